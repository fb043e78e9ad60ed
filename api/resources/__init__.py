"""The routes that need no session, one blueprint per resource."""
