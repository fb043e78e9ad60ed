"""Lets all workers count their clients' budgets together, in Redis."""

import time
from collections.abc import Callable
from typing import Any

from limits.storage import RedisStorage
from limits.strategies import FixedWindowRateLimiter

from api.runtime import redis_clients
from api.runtime.queueing import waiting_lock

# Short, because a silent Redis must not hold up a route that can do without it.
_SECONDS = 0.2
_CONNECTIONS = 10
_SECONDS_WITHOUT_REDIS = 5


class _Storage(RedisStorage):
    """The library's counters, on a client that follows a failover in every form of REDIS_URL."""

    STORAGE_SCHEME: Any = None

    def __init__(self, url: str, sentinel_password: str | None) -> None:
        self._client = redis_clients.connect(
            url, seconds=_SECONDS, connections=_CONNECTIONS, sentinel_password=sentinel_password
        )
        super().__init__("redis://", key_prefix="schiri:rate")

    def get_connection(self, readonly: bool = False) -> Any:
        return self._client


class RedisCounts:
    def __init__(self, url: str, sentinel_password: str | None) -> None:
        self._url, self._sentinel_password = url, sentinel_password
        self._limiter: FixedWindowRateLimiter | None = None
        self._connecting = waiting_lock()
        self._down_until = 0.0

    def attempt(self, count: Callable[[FixedWindowRateLimiter], None]) -> bool:
        """Count in Redis, and say whether that has worked. A failure skips Redis for a while."""
        try:
            with redis_clients.time_limit(2 * _SECONDS):
                with self._connecting:
                    if time.monotonic() < self._down_until:
                        return False
                    self._limiter = self._limiter or FixedWindowRateLimiter(
                        _Storage(self._url, self._sentinel_password)
                    )
                count(self._limiter)
        except redis_clients.FAILURES:
            self._down_until = time.monotonic() + _SECONDS_WITHOUT_REDIS
            return False
        return True
