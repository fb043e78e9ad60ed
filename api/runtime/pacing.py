"""Lets long loops share their worker."""

import threading
import time
from collections.abc import Iterable, Iterator
from typing import TypeVar

T = TypeVar("T")

_SLICE_SECONDS = 0.002
_AN_INSTANT = 1e-9


def give_way() -> None:
    # Not sleep(0): after that, gevent looks at its sockets only every fiftieth time.
    time.sleep(_AN_INSTANT)


class Pace:
    """Call this often during long work: every few milliseconds it lets other requests run."""

    def __init__(self) -> None:
        self._due = time.perf_counter() + _SLICE_SECONDS

    def __call__(self) -> None:
        if time.perf_counter() > self._due:
            give_way()
            self._due = time.perf_counter() + _SLICE_SECONDS


def paced(items: Iterable[T]) -> Iterator[T]:
    pace = Pace()
    for item in items:
        yield item
        pace()


def waiting_lock() -> threading.BoundedSemaphore:
    """For holding across a pause. A `Lock` made before gevent has patched would stop the worker."""
    return threading.BoundedSemaphore()
