"""Bounds the memory of large requests, however many arrive at once, and charges them by size."""

import contextlib
from collections.abc import Iterable

from flask import Flask, Response, after_this_request, current_app, g

from api.http import rate_limits
from api.runtime.current_client import current_client
from api.runtime.queueing import Line, Room

OWN_BYTES = 16 * 1024
"""The size up to which a body is not large, so that large ones cannot shut it out."""
SHARED_BYTES = 32 * 1024 * 1024
"""How much all large bodies together may hold beyond that."""
BYTES_PER_UNIT = 128 * 1024
MOVES_PER_UNIT = 4000
WAITING_UNITS = 64

_AT_ONCE = 4
_EXTENSION = "schiri.large_requests"


class LargeRequests:
    def __init__(self, body_seconds: float) -> None:
        self.body_seconds = body_seconds
        """How long a body may take to arrive."""
        self._bodies = Room(SHARED_BYTES, "This worker is holding too many large bodies.")
        self._waiting = Room(WAITING_UNITS, "This worker has too many large requests waiting.")
        self._working = Line(_AT_ONCE)

    def gather(self, pieces: Iterable[bytes]) -> bytes:
        """Collect a body. What has arrived counts against the shared bytes until the answer."""
        client, body, held = current_client(), bytearray(), 0
        try:
            for piece in pieces:
                body += piece
                if len(body) > OWN_BYTES:
                    self._bodies.take(client, len(piece))
                    held += len(piece)
            return bytes(body)
        finally:
            if held:
                _until_the_answer().callback(self._bodies.give_back, client, held)

    def admit(self, extra_units: int) -> None:
        """Refuse this request at once, or wait for its turn. Call it before doing the work."""
        client = current_client()
        _until_the_answer().enter_context(self._waiting.taken(client, 1 + extra_units))
        rate_limits.charge_more(extra_units)
        g.place = _until_the_answer()
        g.place.enter_context(self._working.place(client))

    @staticmethod
    def step_aside() -> None:
        """Let the next large request work while this one waits for a search. It stays counted."""
        if place := g.pop("place", None):
            place.close()


def _until_the_answer() -> contextlib.ExitStack:
    stack = contextlib.ExitStack()

    @after_this_request
    def close(response: Response) -> Response:
        stack.close()
        return response

    return stack


def install(app: Flask, body_seconds: float) -> None:
    app.extensions[_EXTENSION] = LargeRequests(body_seconds)


def large_requests() -> LargeRequests:
    installed: LargeRequests = current_app.extensions[_EXTENSION]
    return installed
