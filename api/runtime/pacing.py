"""Shares a worker's time among its clients.

A round is one pass of the event loop over its sockets. In each round a client gets one slice of
time, however many requests it has under way. Long loops must call `pause`, since nothing can
interrupt them.
"""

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
# A client that is alone gets this much per round, so that all its short requests fit into one.
_SECONDS_IF_ALONE = 0.05
_AN_INSTANT = 1e-9
# A request that has begun holds memory, so a client's further ones wait once this many take turns.
_MOST_UNDER_WAY = 8
_PATIENCE_SECONDS = 1
# In a crowd, even a short request is paused a few times.
_PAUSES_OF_A_LONG_REQUEST = 20


class Share:
    """One client's part of the worker's time."""

    def __init__(self) -> None:
        self._waiting: deque[Event] = deque()
        self._long_requests = 0
        self._is_waking = False
        self._round = -1
        self._seconds_a_round = _SLICE_SECONDS
        self._round_ends = self._slice_ends = 0.0

    def begin(self, *, is_alone: bool) -> None:
        """Wait behind this client's other work, and count this greenlet's time as the client's."""
        _current.set(self)
        _pauses.set(0)
        self._seconds_a_round = _SECONDS_IF_ALONE if is_alone else _SLICE_SECONDS
        if self._waiting or not self._take_slice():
            turn = self._join_queue(place=len(self._waiting))
            # A crowd of short requests is soon served, so only long ones lead to a refusal.
            while not turn.wait(_PATIENCE_SECONDS):
                if self._long_requests >= _MOST_UNDER_WAY and not turn.is_set():
                    self._waiting.remove(turn)
                    raise Refusal(Code.OVERLOADED, "This client has too much work under way.")
            self._take_slice()

    def pause(self) -> None:
        """Wait for the next slice, if the current one is used up."""
        if time.perf_counter() <= self._slice_ends:
            return
        self._round_ends = 0  # long work gets one slice a round, even if it is alone
        if not self._waiting and self._take_slice():
            return
        _pauses.set(pauses := _pauses.get() + 1)
        is_long = pauses >= _PAUSES_OF_A_LONG_REQUEST
        self._long_requests += is_long
        try:
            self._join_queue(place=_MOST_UNDER_WAY).wait()
        finally:
            self._long_requests -= is_long
        self._take_slice()

    def _take_slice(self) -> bool:
        """Begin a slice. Return False if this round's time is used up."""
        now = time.perf_counter()
        if (this_round := gevent.get_hub().loop.iteration) != self._round:
            self._round, self._round_ends = this_round, now + self._seconds_a_round
        self._slice_ends = min(now + _SLICE_SECONDS, self._round_ends)
        # Real threads need no turns, since the system interrupts them.
        return now <= self._slice_ends or not monkey.is_module_patched("threading")

    def _join_queue(self, place: int) -> Event:
        self._waiting.insert(place, turn := Event())
        if not self._is_waking:
            self._is_waking = True
            gevent.spawn_raw(self._wake_waiting)
        return turn

    def _wake_waiting(self) -> None:
        """Wake the waiting work in order. It takes its slice itself, since others may run first."""
        while self._waiting:
            is_new_round = gevent.get_hub().loop.iteration != self._round
            if is_new_round or time.perf_counter() <= self._round_ends:
                self._waiting.popleft().set()
                gevent.sleep(0)
            else:
                wait_for_next_round()
        self._is_waking = False


_current = ContextVar("share", default=Share())  # noqa: B039 - the server's own work shares one
_pauses = ContextVar("pauses", default=0)


def wait_for_next_round() -> None:
    """Sleep until gevent has looked at its sockets. After `sleep(0)` it does so once in fifty."""
    gevent.sleep(_AN_INSTANT)


def pause() -> None:
    """Let other clients work if this one's slice is used up. Call it often during long work."""
    _current.get().pause()


def paced(items: Iterable[T]) -> Iterator[T]:
    share = _current.get()
    for item in items:
        yield item
        share.pause()
