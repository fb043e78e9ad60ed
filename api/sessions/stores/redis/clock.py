"""Corrects the host's clock by Redis's, so that a host with a wrong clock cuts no turn short."""

import contextlib
import logging
import math
import time
from typing import Any

from redis.exceptions import ResponseError

from api.runtime.redis_clients import info_of, server_for
from api.sessions.errors import StoreUnavailable
from api.sessions.stores.redis.link import Link

_TOLERANCE_SECONDS = 0.5
_COMPARED_EVERY = 60

log = logging.getLogger(__name__)


def _time_of(server: Any) -> float | None:
    """Ask a server for its time: by INFO, which the manual's ACL allows, or else by TIME."""
    if microseconds := info_of(server, "server").get("server_time_usec"):
        return float(microseconds / 1e6)
    with contextlib.suppress(ResponseError):
        seconds, microseconds = server.time()
        return float(seconds + microseconds / 1e6)
    return None


def _setting_of_host() -> float:
    """Return a value that changes only when the host's clock is set or the host is suspended."""
    return time.time() - time.monotonic()


class RedisClock:
    def __init__(self, link: Link) -> None:
        self._link = link
        self.offset = 0.0
        """The seconds to add to this host's time to get Redis's."""
        self._setting = math.inf
        self._compared_at = -math.inf

    def now(self) -> float:
        """Return Redis's time. It asks only the first time, and after the host's clock jumps."""
        if abs(_setting_of_host() - self._setting) > _TOLERANCE_SECONDS:
            self._compare()
        return time.time() + self.offset

    def follow_drift(self) -> None:
        if time.monotonic() > self._compared_at + _COMPARED_EVERY:
            self._compare()

    def _compare(self) -> None:
        """Update the offset from the first primary that answers. All hosts ask in one order."""
        failure = StoreUnavailable()
        for key in self._link.key_of_each_primary():
            try:
                with self._link.calling(key) as client:
                    asked_at, told = time.time(), _time_of(server_for(client, key))
            except StoreUnavailable as error:
                failure = error
                continue
            if told is not None:
                self._adjust(least=told - time.time(), most=told - asked_at)
            self._setting, self._compared_at = _setting_of_host(), time.monotonic()
            return
        raise failure

    def _adjust(self, least: float, most: float) -> None:
        def fits(offset: float) -> bool:
            return least - _TOLERANCE_SECONDS <= offset <= most + _TOLERANCE_SECONDS

        if fits(self.offset):
            return
        self.offset = 0 if fits(0) else (least + most) / 2
        if self.offset:
            log.warning(
                "This host's clock is %.0f s %s Redis's. Sessions go by Redis's clock.",
                abs(self.offset),
                "behind" if self.offset > 0 else "ahead of",
            )
