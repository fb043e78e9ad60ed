"""Limits how many calls a worker has under way at its store."""

import contextlib
import logging
import time
from collections.abc import Iterator

from api.runtime.current_client import current_client
from api.runtime.queueing import Line
from api.sessions.errors import Overloaded, StoreUnavailable
from api.sessions.stores.health import Health

_LONGEST_WAIT = 8

log = logging.getLogger(__name__)


class Gate:
    """A queue in which calls wait for their turn at the store.

    A call's time limit begins only after the wait, so that a crowd is not taken for an outage.
    """

    def __init__(self, calls: int, failures: tuple[type[Exception], ...]) -> None:
        self.health = Health(failures)
        self._line = Line(calls, for_each=calls)

    @contextlib.contextmanager
    def passing(self) -> Iterator[None]:
        arrived = time.monotonic()

        def refuse_if_silent() -> None:
            """Raise at once if every call has failed since this one arrived."""
            if self.health.has_only_failed_since(arrived):
                raise StoreUnavailable

        def give_up() -> None:
            refuse_if_silent()
            if time.monotonic() - arrived > _LONGEST_WAIT:
                log.warning("Overloaded: a call waited %d s for its turn", _LONGEST_WAIT)
                raise Overloaded

        with self._line.place(current_client(), give_up):
            refuse_if_silent()
            with self.health.watching():
                yield
