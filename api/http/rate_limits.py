"""Per-client budgets for the routes that create state or cost much CPU."""

import contextlib
import functools
import ipaddress
import math
import time
from collections.abc import Callable
from enum import StrEnum, auto
from typing import Any

from flask import Flask, current_app, request
from limits import parse_many
from limits.storage import MemoryStorage, RedisStorage
from limits.strategies import FixedWindowRateLimiter

from api.http.api_keys import key_name
from api.http.blueprint import View
from api.http.problems import Problem
from api.runtime import redis_clients
from api.runtime.pacing import waiting_lock
from api.settings import Settings
from schemas.refusals import Code

_EXTENSION = "schiri.rate_limits"
# Short, because a silent Redis must not hold up a route that can do without it.
_REDIS_SECONDS = 0.2
_REDIS_CONNECTIONS = 10
_SECONDS_WITHOUT_REDIS = 5
# Redis rounds the time that a window has left to whole seconds.
_TTL_ROUNDING = 0.5
_IPV6_SUBSCRIBER_PREFIX = 64


class Budget(StrEnum):
    CREATE = auto()
    JOIN = auto()
    HEAVY = auto()


def _network(text: str) -> str:
    """An address; for IPv6 its /64, since one subscriber owns all of that."""
    address = ipaddress.ip_address(text.strip("[]"))
    if address.version == 4:
        return str(address)
    return str(
        address.ipv4_mapped or ipaddress.ip_network((int(address), _IPV6_SUBSCRIBER_PREFIX), False)
    )


def client_key() -> str:
    """Whose budget this request spends: its API key's, or else its address's."""
    if name := key_name():
        return f"key:{name}"
    text = request.remote_addr or ""
    # Some balancers forward the port too, which is new for each connection.
    for address in (text, text.rpartition(":")[0]):
        with contextlib.suppress(ValueError):
            return _network(address)
    return "unknown"


class _RedisCounts(RedisStorage):
    """The library's counters, on a client that follows a failover in every form of REDIS_URL."""

    STORAGE_SCHEME: Any = None

    def __init__(self, url: str, sentinel_password: str | None) -> None:
        self._client = redis_clients.connect(
            url,
            seconds=_REDIS_SECONDS,
            connections=_REDIS_CONNECTIONS,
            sentinel_password=sentinel_password,
        )
        super().__init__("redis://", key_prefix="schiri:rate")

    def get_connection(self, readonly: bool = False) -> Any:
        return self._client


class RateLimits:
    def __init__(self, settings: Settings) -> None:
        self._rates = {
            Budget.CREATE: parse_many(settings.rate_limit_create),
            Budget.JOIN: parse_many(settings.rate_limit_join),
            Budget.HEAVY: parse_many(settings.rate_limit_heavy),
        }
        self._redis_url = settings.redis_url
        self._sentinel_password = settings.sentinel_password
        self._shared: FixedWindowRateLimiter | None = None
        self._connecting = waiting_lock()
        self._alone_until = 0.0

    @functools.cached_property
    def _own(self) -> FixedWindowRateLimiter:
        """Made on first use: it starts a thread, which must not cross gunicorn's fork."""
        return FixedWindowRateLimiter(MemoryStorage())

    def charge(self, budget: Budget) -> None:
        try:
            with redis_clients.time_limit(2 * _REDIS_SECONDS):
                self._count(self._limiter(), budget)
        except redis_clients.FAILURES:
            self._alone_until = time.monotonic() + _SECONDS_WITHOUT_REDIS
            self._count(self._own, budget)

    def _limiter(self) -> FixedWindowRateLimiter:
        with self._connecting:
            if not self._redis_url or time.monotonic() < self._alone_until:
                return self._own
            if not self._shared:
                counts = _RedisCounts(self._redis_url, self._sentinel_password)
                self._shared = FixedWindowRateLimiter(counts)
            return self._shared

    def _count(self, limiter: FixedWindowRateLimiter, budget: Budget) -> None:
        client, rates = client_key(), self._rates[budget]
        if all(limiter.hit(rate, budget, client) for rate in rates):
            return
        # Of several rates, the one that is spent for longest decides.
        waits = {
            rate: min(window.reset_time - time.time() + _TTL_ROUNDING, rate.get_expiry())
            for rate in rates
            if not (window := limiter.get_window_stats(rate, budget, client)).remaining
        }
        rate = max(rates, key=lambda rate: waits.get(rate, 0))
        wait = max(1, math.ceil(waits.get(rate, 0)))
        detail = f"Over the limit of {rate}. Try again in {wait} seconds."
        raise Problem(Code.RATE_LIMITED, detail, headers={"Retry-After": str(wait)})


def install(app: Flask, settings: Settings) -> None:
    if settings.rate_limit:
        app.extensions[_EXTENSION] = RateLimits(settings)


def charge(budget: Budget) -> None:
    """Count this request, and refuse it if the client has spent the budget."""
    if limits := current_app.extensions.get(_EXTENSION):
        limits.charge(budget)


def charging(budget: Budget) -> Callable[[View], View]:
    """Decorates a view. Above `arguments`, it charges before the body is read."""

    def decorate(view: View) -> View:
        @functools.wraps(view)
        def charged(**variables: Any) -> Any:
            charge(budget)
            return view(**variables)

        return charged

    return decorate
