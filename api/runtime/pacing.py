"""Shares a worker's time among its clients.

Each time that the event loop has looked at its sockets, each client gets one slice, however many
requests it has under way. Long loops must call `pause`, since nothing can interrupt them.
"""

import threading
import time
from collections import deque
from collections.abc import Iterable, Iterator
from contextvars import ContextVar
from typing import TypeVar

import gevent
from gevent import monkey
from gevent.event import Event

from schemas.refusals import Code, Refusal

T = TypeVar("T")

_SLICE_SECONDS = 0.001
_AN_INSTANT = 1e-9
# A request that has begun holds memory, so further ones of its client wait for these to finish.
_MOST_UNDER_WAY = 8
_PATIENCE_SECONDS = 1
# In a crowd, even a short request is paused a few times.
_PAUSES_OF_A_LONG_REQUEST = 20


class Share:
    """One client's part of the worker's time."""

    def __init__(self, client: str) -> None:
        self.client = client
        self._waiting: deque[Event] = deque()
        self._long_requests = 0
        self._is_serving = False
        self._round = -1
        self._slice_ends = 0.0

    def begin(self) -> None:
        """Wait behind this client's other work. What follows in this greenlet is its work too."""
        _current.set(self)
        _pauses.set(0)
        if turn := self._line_up(place=len(self._waiting)):
            # A crowd of short requests is soon served, so only long ones lead to a refusal.
            while not turn.wait(_PATIENCE_SECONDS):
                if self._long_requests >= _MOST_UNDER_WAY and not turn.is_set():
                    self._waiting.remove(turn)
                    raise Refusal(Code.OVERLOADED, "This client has too much work under way.")
        self._start_slice()

    def pause(self) -> None:
        if time.perf_counter() <= self._slice_ends:
            return
        if turn := self._line_up(place=_MOST_UNDER_WAY):
            _pauses.set(pauses := _pauses.get() + 1)
            is_long = pauses >= _PAUSES_OF_A_LONG_REQUEST
            self._long_requests += is_long
            try:
                turn.wait()
            finally:
                self._long_requests -= is_long
        self._start_slice()

    def _line_up(self, place: int) -> Event | None:
        """None if there is no need to wait. Real threads are interrupted by the system."""
        if (not self._waiting and self._has_time()) or not monkey.is_module_patched("threading"):
            return None
        self._waiting.insert(place, turn := Event())
        if not self._is_serving:
            self._is_serving = True
            gevent.spawn_raw(self._serve)
        return turn

    def _has_time(self) -> bool:
        is_new_round = gevent.get_hub().loop.iteration != self._round
        return is_new_round or time.perf_counter() <= self._slice_ends

    def _start_slice(self) -> None:
        """Not before the work goes on: until then, another client may have had its slice."""
        if (this_round := gevent.get_hub().loop.iteration) != self._round:
            self._round, self._slice_ends = this_round, time.perf_counter() + _SLICE_SECONDS

    def _serve(self) -> None:
        while self._waiting:
            if self._has_time():
                self._waiting.popleft().set()
                gevent.sleep(0)
            else:
                # Not sleep(0): after that, gevent looks at its sockets only every fiftieth time.
                gevent.sleep(_AN_INSTANT)
        self._is_serving = False


_current = ContextVar("share", default=Share("the server itself"))  # noqa: B039 - meant to be shared
_pauses = ContextVar("pauses", default=0)


def current_client() -> str:
    return _current.get().client


def pause() -> None:
    """Call this often during long work."""
    _current.get().pause()


def paced(items: Iterable[T]) -> Iterator[T]:
    share = _current.get()
    for item in items:
        yield item
        share.pause()


def waiting_lock() -> threading.BoundedSemaphore:
    """For holding across a pause. A `Lock` made before gevent has patched would stop the worker."""
    return threading.BoundedSemaphore()
