"""Since when players have been able to move, as far as one worker can tell."""

import time
from collections.abc import Callable

_PAUSE_SECONDS = 1.0
_WORKING_SHARE = 0.02


class Uptime:
    """It begins anew at the start, and after a standstill. The store tells of its own failures.

    A worker that is merely busy uses the processor, and a suspended one does not.
    """

    def __init__(self, now: Callable[[], float]) -> None:
        self._now = now
        self.since = 0.0
        self._confirmed: tuple[float, float] | None = None

    def confirm(self) -> None:
        """Call this several times a second."""
        last, (now, worked) = self._confirmed, (self._now(), time.process_time())
        self._confirmed = now, worked
        if last is None or (
            (pause := now - last[0]) > _PAUSE_SECONDS and worked - last[1] < pause * _WORKING_SHARE
        ):
            self.since = now
