"""The moves that have reached this worker and wait for their turn, so that no clock beats them."""

import contextlib
import math
from collections.abc import Callable, Iterator
from dataclasses import dataclass

# Enough to make the move, and too little to gain time by holding its body back.
_SECONDS_AFTER_ITS_TURN = 1


@dataclass(eq=False)
class _Arrival:
    session_id: str
    at: float
    counts_until: float = math.inf


class Arrivals:
    def __init__(self, now: Callable[[], float]) -> None:
        self._now = now
        self._under_way: set[_Arrival] = set()

    @contextlib.contextmanager
    def of_a_move(self, session_id: str, wait_for_turn: Callable[[], None]) -> Iterator[None]:
        self._under_way.add(arrival := _Arrival(session_id, self._now()))
        try:
            wait_for_turn()
            arrival.counts_until = self._now() + _SECONDS_AFTER_ITS_TURN
            yield
        finally:
            self._under_way.remove(arrival)

    def has_timely_move(self, session_id: str, deadline: float) -> bool:
        own = (each for each in list(self._under_way) if each.session_id == session_id)
        return any(each.at <= deadline and self._now() < each.counts_until for each in own)
