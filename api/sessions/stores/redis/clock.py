"""Redis's time, by which all hosts go, so that one with a wrong clock cuts no turn short."""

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
    """INFO comes first, since the manual's ACL allows it. Some providers have only TIME."""
    if microseconds := info_of(server, "server").get("server_time_usec"):
        return float(microseconds / 1e6)
    with contextlib.suppress(ResponseError):
        seconds, microseconds = server.time()
        return float(seconds + microseconds / 1e6)
    return None


def _setting_of_host() -> float:
    """It changes only when the host's clock is set, or the host has been suspended."""
    return time.time() - time.monotonic()


class RedisClock:
    def __init__(self, link: Link) -> None:
        self._link = link
        self.offset = 0.0
        """What to add to a time of this host."""
        self._setting = math.inf
        self._compared_at = -math.inf

    def now(self) -> float:
        """It asks Redis only the first time, and after the host's clock has jumped."""
        if abs(_setting_of_host() - self._setting) > _TOLERANCE_SECONDS:
            self._compare()
        return time.time() + self.offset

    def follow_drift(self) -> None:
        if time.monotonic() > self._compared_at + _COMPARED_EVERY:
            self._compare()

    def _compare(self) -> None:
        """With the first primary that answers, which is the same one for every host."""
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
