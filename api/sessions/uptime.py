"""Tracks since when this worker has been running, so that downtime costs no player a turn."""

import time
from collections.abc import Callable

_PAUSE_SECONDS = 1.0
_WORKING_SHARE = 0.02


class Uptime:
    """The time since which the worker has not been suspended. `Health` covers the store's failures.

    A suspended worker uses no processor time, which tells it from one that is merely busy.
    """

    def __init__(self, now: Callable[[], float]) -> None:
        self._now = now
        self.since = 0.0
        self._confirmed: tuple[float, float] | None = None

    def confirm(self) -> None:
        """Note that the worker is running. Call this several times a second."""
        last, (now, worked) = self._confirmed, (self._now(), time.process_time())
        self._confirmed = now, worked
        if last is None or (
            (pause := now - last[0]) > _PAUSE_SECONDS and worked - last[1] < pause * _WORKING_SHARE
        ):
            self.since = now
