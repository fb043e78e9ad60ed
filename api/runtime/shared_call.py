"""Lets clients share the result of a long library call that cannot pause."""

import math
import time
from collections.abc import Callable
from typing import Generic, TypeVar

from api.runtime.queueing import waiting_lock

T = TypeVar("T")

_REST_PER_SECOND_OF_WORK = 4


class SharedCall(Generic[T]):
    """A call that rests after each run. All who ask meanwhile share the result of the next run."""

    _result: T

    def __init__(self, call: Callable[[], T]) -> None:
        self._call = call
        self._began_at = self._rested_at = -math.inf
        self._lock = waiting_lock()

    def __call__(self) -> T:
        asked_at = time.monotonic()
        with self._lock:
            if self._began_at <= asked_at:
                time.sleep(max(0, self._rested_at - time.monotonic()))
                began_at = time.monotonic()
                self._result, self._began_at = self._call(), began_at
                now = time.monotonic()
                self._rested_at = now + _REST_PER_SECOND_OF_WORK * (now - began_at)
            return self._result
