"""Sessions over HTTP: the only part of them that knows status codes."""

from api.sessions.http import coach, lifecycle, playing, records, seating, updates
from api.sessions.http.blueprint import TOKEN_SCHEME, blp
from api.sessions.http.playing import MOVES_ENDPOINT

__all__ = [
    "MOVES_ENDPOINT",
    "TOKEN_SCHEME",
    "blp",
    "coach",
    "lifecycle",
    "playing",
    "records",
    "seating",
    "updates",
]
