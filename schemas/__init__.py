"""The wire format: JSON to rules objects and back, and the source of the OpenAPI schemas."""

from schemas.conversions import move_from_json, move_to_json, state_from_json, state_to_json

__all__ = ["move_from_json", "move_to_json", "state_from_json", "state_to_json"]
