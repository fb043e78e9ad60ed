"""Per-client budgets for the routes that create state or cost much CPU."""

import ipaddress
import math
import time
from collections.abc import Callable
from enum import StrEnum, auto
from typing import Any

from flask import Flask, current_app, request
from flask_limiter import Limiter, RateLimitExceeded
from redis.backoff import NoBackoff
from redis.exceptions import RedisError
from redis.retry import Retry

from api.problems import Code, Problem
from api.settings import Settings
from schemas.base import Json

_EXTENSION = "schiri.rate_limits"
# Short, because a silent Redis must not hold up a route that can do without it.
_REDIS_SECONDS = 0.2
_IPV6_SUBSCRIBER_PREFIX = 64


class Budget(StrEnum):
    CREATE = auto()
    JOIN = auto()
    HEAVY = auto()


def client_key() -> str:
    """The client's address; for IPv6 its /64, since one subscriber owns all of that."""
    text = request.remote_addr or "local"
    try:
        address = ipaddress.ip_address(text)
    except ValueError:
        return text[:64]
    if address.version == 4:
        return text
    return str(
        address.ipv4_mapped or ipaddress.ip_network((int(address), _IPV6_SUBSCRIBER_PREFIX), False)
    )


class RateLimits:
    def __init__(self, app: Flask, settings: Settings) -> None:
        redis_options: dict[str, Any] = {
            "socket_timeout": _REDIS_SECONDS,
            "socket_connect_timeout": _REDIS_SECONDS,
            "retry": Retry(NoBackoff(), 0),
        }
        url = settings.redis_url
        self._limiter = Limiter(
            client_key,
            storage_uri=url.replace("unix://", "redis+unix://", 1) if url else "memory://",
            storage_options=redis_options if url else {},
            key_prefix="schiri",
            in_memory_fallback_enabled=True,
            # Only the first request to meet an outage falls back; those beside it would raise.
            swallow_errors=True,
        )
        _attach_without_hooks(self._limiter, app)
        rates = {
            Budget.CREATE: settings.rate_limit_create,
            Budget.JOIN: settings.rate_limit_join,
            Budget.HEAVY: settings.rate_limit_heavy,
        }
        self._checks = {budget: self._check_for(budget, rate) for budget, rate in rates.items()}

    def _check_for(self, budget: Budget, rate: str) -> Callable[[], None]:
        def check() -> None:
            """The decorator does the counting."""

        # Flask-Limiter files limits under the function's name.
        check.__name__ = check.__qualname__ = f"check_{budget}"
        return self._limiter.shared_limit(rate, scope=budget)(check)

    def charge(self, budget: Budget) -> None:
        try:
            self._checks[budget]()
        except RateLimitExceeded as error:
            wait = self._seconds_to_wait(error)
            detail = f"Over the limit of {error.limit.limit}. Try again in {wait} seconds."
            raise Problem(Code.RATE_LIMITED, detail, headers={"Retry-After": str(wait)}) from None

    def _seconds_to_wait(self, error: RateLimitExceeded) -> int:
        window = error.limit.limit.get_expiry()
        try:
            breached = self._limiter.current_limit
            left = breached.window[0] - time.time() if breached else window
        except RedisError:
            left = window
        return max(1, math.ceil(left))


def _attach_without_hooks(limiter: Limiter, app: Flask) -> None:
    """Its hooks serve app-wide limits, which are unused here, and would tax every request."""
    limiter.init_app(app)
    app.before_request_funcs[None].pop()
    app.after_request_funcs[None].pop()
    app.teardown_request_funcs[None].pop()


def install(app: Flask, settings: Settings) -> None:
    if settings.rate_limit:
        app.extensions[_EXTENSION] = RateLimits(app, settings)


def charge(budget: Budget) -> None:
    """Count this request, and refuse it if the client has spent the budget."""
    if limits := current_app.extensions.get(_EXTENSION):
        limits.charge(budget)


def charging(budget: Budget) -> Callable[..., Json]:
    """An operation's guard that charges before the body is read."""

    def guard(**variables: Any) -> Json:
        charge(budget)
        return variables

    return guard
