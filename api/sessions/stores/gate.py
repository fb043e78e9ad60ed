"""Bounds the calls that a worker has under way at its store."""

import contextlib
import logging
import threading
import time
from collections.abc import Iterator

from api.sessions.errors import Overloaded, StoreUnavailable

_LOOK_SECONDS = 0.5
_LONGEST_WAIT = 8

log = logging.getLogger(__name__)


def unavailable(cause: BaseException) -> StoreUnavailable:
    """The cause goes to the log only: it may name hosts and paths."""
    log.warning("The session store is unavailable: %s: %s", type(cause).__name__, cause)
    return StoreUnavailable()


class Gate:
    """Calls wait here, before their time limit begins, so a crowd is not taken for a dead store."""

    def __init__(self, calls: int) -> None:
        self._free = threading.BoundedSemaphore(calls)
        self._answered_at = self._failed_at = 0.0

    @contextlib.contextmanager
    def passing(self) -> Iterator[None]:
        self._enter()
        try:
            yield
        except StoreUnavailable:
            self._failed_at = time.monotonic()
            raise
        else:
            self._answered_at = time.monotonic()
        finally:
            self._free.release()

    def _enter(self) -> None:
        arrived = time.monotonic()
        while True:
            entered = self._free.acquire(timeout=_LOOK_SECONDS)
            # Those in front have just found the store silent, so do not try it again one by one.
            if self._failed_at > arrived > self._answered_at:
                if entered:
                    self._free.release()
                raise StoreUnavailable
            if entered:
                return
            if time.monotonic() - arrived > _LONGEST_WAIT:
                log.warning("Overloaded: a call waited %d s for its turn", _LONGEST_WAIT)
                raise Overloaded
