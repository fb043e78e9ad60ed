"""Bounds the calls that a worker has under way at its store, and says whose fault a failure is."""

import contextlib
import functools
import logging
import threading
import time
from collections.abc import Iterator
from typing import TypeAlias
from weakref import WeakValueDictionary

import gevent
from gevent import monkey
from gevent.lock import BoundedSemaphore

from api.runtime.pacing import current_client
from api.sessions.errors import Overloaded, StoreUnavailable

Places: TypeAlias = BoundedSemaphore | threading.BoundedSemaphore

_LOOK_SECONDS = 0.5
_LONGEST_WAIT = 8
_TICK_SECONDS = 0.1

log = logging.getLogger(__name__)


def _unavailable(cause: BaseException) -> StoreUnavailable:
    """The cause goes to the log only: it may name hosts and paths."""
    log.warning("The session store is unavailable: %s: %s", type(cause).__name__, cause)
    if "CERTIFICATE_VERIFY_FAILED" in str(cause):
        return StoreUnavailable("The session store's TLS certificate is not trusted; see the log.")
    return StoreUnavailable()


def _places(count: int) -> Places:
    """gevent's serves greenlets in order, but real threads can hang in it for good."""
    is_cooperative = monkey.is_module_patched("threading")
    return (BoundedSemaphore if is_cooperative else threading.BoundedSemaphore)(count)


class _Attention:
    """For how much of a call the worker was free to hear the answer. A busy one misses ticks."""

    def __init__(self) -> None:
        self._began, self._ticks = time.monotonic(), 0
        self.timer = gevent.get_hub().loop.timer(_TICK_SECONDS, _TICK_SECONDS)
        self.timer.start(self._tick, update=True)

    def _tick(self) -> None:
        self._ticks += 1

    def was_lacking(self) -> bool:
        missed = time.monotonic() - self._began - self._ticks * _TICK_SECONDS
        return missed > _LOOK_SECONDS and monkey.is_module_patched("socket")


class Gate:
    """Calls wait here, before their time limit begins, so a crowd is not taken for a dead store."""

    def __init__(self, calls: int, failures: tuple[type[Exception], ...]) -> None:
        self._calls = calls
        self._failures = failures
        self._of_client = WeakValueDictionary[str, Places]()
        """A client's further calls wait here first, so that others queue behind only a few."""
        self._answered_at = self._failed_at = 0.0
        self._answering_since: float | None = None

    @property
    def is_failing(self) -> bool:
        return self._failed_at > self._answered_at

    @property
    def answering_since(self) -> float:
        """The time of the first answer since the start, or since the last failure."""
        return self._answering_since or time.time()

    @functools.cached_property
    def _of_all(self) -> Places:
        """Made on first use, when it is known whether gevent has patched."""
        return _places(self._calls)

    @contextlib.contextmanager
    def passing(self) -> Iterator[None]:
        arrived = time.monotonic()
        own = self._of_client.setdefault(current_client(), _places(self._calls))
        with self._one_of(own, arrived), self._one_of(self._of_all, arrived):
            attention = _Attention()
            try:
                yield
            except self._failures as error:
                if attention.was_lacking():
                    log.warning("Overloaded: this worker was too busy to hear from its store")
                    raise Overloaded from None
                self._failed_at, self._answering_since = time.monotonic(), None
                raise _unavailable(error) from None
            else:
                self._answered_at, self._answering_since = time.monotonic(), self.answering_since
            finally:
                attention.timer.close()

    @contextlib.contextmanager
    def _one_of(self, places: Places, arrived: float) -> Iterator[None]:
        while not places.acquire(timeout=_LOOK_SECONDS):
            self._refuse_if_failed_since(arrived)
            if time.monotonic() - arrived > _LONGEST_WAIT:
                log.warning("Overloaded: a call waited %d s for its turn", _LONGEST_WAIT)
                raise Overloaded
        try:
            self._refuse_if_failed_since(arrived)
            yield
        finally:
            places.release()

    def _refuse_if_failed_since(self, arrived: float) -> None:
        """Those in front have just found the store silent, so do not try it again one by one."""
        if self._failed_at > arrived > self._answered_at:
            raise StoreUnavailable
