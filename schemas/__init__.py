"""Turns JSON into the objects of `rules` and back, and describes it for the OpenAPI document."""

from schemas.conversions import move_from_json, move_to_json, state_from_json, state_to_json

__all__ = ["move_from_json", "move_to_json", "state_from_json", "state_to_json"]
