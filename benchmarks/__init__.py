"""Measurements. docs/performance.md gives the method and the current figures."""
