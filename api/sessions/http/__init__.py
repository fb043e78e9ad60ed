"""The session routes, and their answers and streams."""

# Importing these modules adds their routes to the blueprint.
from api.sessions.http import coach, lifecycle, playing, records, seating, updates  # noqa: F401
from api.sessions.http.blueprint import TOKEN_SCHEME, blp
from api.sessions.http.playing import MOVES_ENDPOINT

__all__ = ["MOVES_ENDPOINT", "TOKEN_SCHEME", "blp"]
