"""Sessions over HTTP: the only part of them that knows status codes."""

from api.sessions.http import following, keeping, learning, playing, records, seating
from api.sessions.http.blueprint import blp

__all__ = ["blp", "following", "keeping", "learning", "playing", "records", "seating"]
