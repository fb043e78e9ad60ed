"""Tracks whether a store answers, and tells a failed store from a worker that was too busy."""

import contextlib
import logging
import time
from collections.abc import Iterator

import gevent
from gevent import monkey

from api.sessions.errors import Overloaded, StoreUnavailable

_TICK_SECONDS = 0.1
_MOST_SECONDS_MISSED = 0.5

log = logging.getLogger(__name__)


def _unavailable(cause: BaseException) -> StoreUnavailable:
    """Log a failure and return its refusal. The refusal omits the cause, which may name hosts."""
    log.warning("The session store is unavailable: %s: %s", type(cause).__name__, cause)
    # With Sentinel, redis-py keeps only the text of the TLS error, so there is no type to go by.
    if "CERTIFICATE_VERIFY_FAILED" in str(cause):
        return StoreUnavailable("The session store's TLS certificate is not trusted; see the log.")
    return StoreUnavailable()


class _Attention:
    """A timer that runs during a call. If it misses ticks, the worker was too busy to listen."""

    def __init__(self) -> None:
        self._began, self._ticks = time.monotonic(), 0
        self.timer = gevent.get_hub().loop.timer(_TICK_SECONDS, _TICK_SECONDS)
        self.timer.start(self._tick, update=True)

    def _tick(self) -> None:
        self._ticks += 1

    def was_lacking(self) -> bool:
        missed = time.monotonic() - self._began - self._ticks * _TICK_SECONDS
        return missed > _MOST_SECONDS_MISSED and monkey.is_module_patched("socket")


class Health:
    def __init__(self, failures: tuple[type[Exception], ...]) -> None:
        self._failures = failures
        self._answered_at = self._failed_at = 0.0
        self._answering_since: float | None = None

    @property
    def is_failing(self) -> bool:
        return self._failed_at > self._answered_at

    @property
    def answering_since(self) -> float:
        """Return the time of the first answer since the start, or since the last failure."""
        return self._answering_since or time.time()

    def has_only_failed_since(self, moment: float) -> bool:
        return self._failed_at > moment > self._answered_at

    @contextlib.contextmanager
    def watching(self) -> Iterator[None]:
        """Watch one call to the store, and turn its failure into a refusal."""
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
