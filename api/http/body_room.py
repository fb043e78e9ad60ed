"""Bounds the memory that a worker's request bodies take, however many arrive at once."""

import threading
from collections.abc import Callable, Iterable

from flask import Response, after_this_request

from api.http.problems import Problem
from schemas.refusals import Code

EXTENSION = "schiri.body_room"

OWN_BYTES = 16 * 1024
"""What any request may hold, so that large bodies never shut out the ordinary ones."""
SHARED_BYTES = 32 * 1024 * 1024
"""What all requests together may hold beyond that."""

_LARGE_BYTES = 64 * 1024
_LARGE_AT_ONCE = 4


class BodyRoom:
    def __init__(self, seconds: float) -> None:
        self.seconds = seconds
        """How long a body may take to arrive."""
        self._free = SHARED_BYTES
        self._lock = threading.Lock()
        self._turns = threading.BoundedSemaphore(_LARGE_AT_ONCE)

    def gather(self, pieces: Iterable[bytes]) -> bytes:
        """What arrives takes room until the answer; merely announcing a body takes none."""
        body, held = bytearray(), 0
        try:
            for piece in pieces:
                body += piece
                if len(body) > OWN_BYTES:
                    self._take(len(piece))
                    held += len(piece)
            return bytes(body)
        finally:
            if held:
                _after_answer(lambda: self._give_back(held))

    def wait_for_turn(self, body: bytes) -> None:
        """A parsed body is many times larger, and long requests would all be under way at once."""
        if len(body) >= _LARGE_BYTES:
            self._turns.acquire()
            _after_answer(self._turns.release)

    def _take(self, size: int) -> None:
        with self._lock:
            if size > self._free:
                detail = "This worker is holding too many large bodies. Try again in a second."
                raise Problem(Code.OVERLOADED, detail, headers={"Retry-After": "1"})
            self._free -= size

    def _give_back(self, size: int) -> None:
        with self._lock:
            self._free += size


def _after_answer(action: Callable[[], None]) -> None:
    @after_this_request
    def act(response: Response) -> Response:
        action()
        return response
