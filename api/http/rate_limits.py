"""Gives each client budgets for the routes that create sessions or cost much CPU."""

import functools
import math
import time
from collections.abc import Callable
from enum import StrEnum, auto
from typing import Any, TypeVar

from flask import Flask, current_app, g, has_request_context, request
from limits import parse_many
from limits.storage import MemoryStorage
from limits.strategies import FixedWindowRateLimiter

from api.http.problems import Problem
from api.http.proxies import ProxyWarning
from api.runtime.current_client import current_client
from api.runtime.recent import Recent
from api.settings import Settings
from schemas.refusals import Code

T = TypeVar("T")

_EXTENSION = "schiri.rate_limits"
# Redis rounds the time that a window has left to whole seconds.
_TTL_ROUNDING = 0.5
_MEGABYTE = 1_000_000
_REMEMBERED_CLIENTS = 10_000


class Budget(StrEnum):
    CREATE = auto()
    JOIN = auto()
    HEAVY = auto()
    STORE = auto()


class RateLimits:
    def __init__(self, settings: Settings) -> None:
        self._rates = {
            Budget.CREATE: parse_many(settings.rate_limit_create),
            Budget.JOIN: parse_many(settings.rate_limit_join),
            Budget.HEAVY: parse_many(settings.rate_limit_heavy),
            Budget.STORE: parse_many(settings.rate_limit_store),
        }
        self._shared = None
        if settings.redis_url:
            # This is imported late, so that a server without Redis starts sooner.
            from api.http.redis_counts import RedisCounts

            self._shared = RedisCounts(settings.redis_url, settings.sentinel_password)
        self._unpaid_bytes = Recent[str, int](_REMEMBERED_CLIENTS)
        self._proxy_warning = ProxyWarning(settings.trusted_proxies)

    @functools.cached_property
    def _own(self) -> FixedWindowRateLimiter:
        """Make this worker's own counts on first use, since their thread cannot survive a fork."""
        return FixedWindowRateLimiter(MemoryStorage())

    def charge(self, budget: Budget, units: int, paid: int = 0) -> None:
        self._proxy_warning.consider(request.environ)
        count = functools.partial(self._count, budget=budget, units=units, paid=paid)
        if not (self._shared and self._shared.attempt(count)):
            count(self._own)

    def charge_bytes(self, size: int) -> None:
        """Charge for stored bytes by the megabyte, so that only one move in thousands has to."""
        client, unpaid = current_client(), self._unpaid_bytes
        megabytes, rest = divmod((unpaid.get(client) or 0) + size, _MEGABYTE)
        if megabytes:
            unpaid.set(client, _MEGABYTE)  # so that after a refusal, the next write asks too
            self.charge(Budget.STORE, megabytes)
        unpaid.set(client, rest)

    def _count(
        self, limiter: FixedWindowRateLimiter, budget: Budget, units: int, paid: int
    ) -> None:
        client, rates = current_client(), self._rates[budget]
        # No request costs more than a whole budget, or it could never be answered.
        costs = ((rate, min(units, rate.amount - paid)) for rate in rates)
        if all(cost <= 0 or limiter.hit(rate, budget, client, cost=cost) for rate, cost in costs):
            return
        # Of several rates, the one that is spent for longest decides.
        waits = {
            rate: min(window.reset_time - time.time() + _TTL_ROUNDING, rate.get_expiry())
            for rate in rates
            if not (window := limiter.get_window_stats(rate, budget, client)).remaining
        }
        rate = max(rates, key=lambda rate: waits.get(rate, 0))
        wait = max(1, math.ceil(waits.get(rate, 0)))
        limit = f"{rate}, in megabytes stored" if budget == Budget.STORE else rate
        detail = f"Over the limit of {limit}. Try again in {wait} seconds."
        raise Problem(Code.RATE_LIMITED, detail, headers={"Retry-After": str(wait)})


def install(app: Flask, settings: Settings) -> None:
    if settings.rate_limit:
        app.extensions[_EXTENSION] = RateLimits(settings)


def charge(budget: Budget, paid: int = 0) -> None:
    """Charge a unit, or refuse if the budget is spent. This request has `paid` so many already."""
    if limits := current_app.extensions.get(_EXTENSION):
        limits.charge(budget, 1, paid)
        g.setdefault("budgets", set()).add(budget)


def charge_more(units: int) -> None:
    """Charge a request that has turned out to be large more, in each budget that it spends."""
    for budget in g.get("budgets", ()) if units else ():
        current_app.extensions[_EXTENSION].charge(budget, units, paid=1)


def charge_bytes(size: int) -> None:
    """Charge for what a request is about to store. What clocks and bots store is free."""
    if has_request_context() and (limits := current_app.extensions.get(_EXTENSION)):
        limits.charge_bytes(size)


def charging(budget: Budget) -> Callable[[Callable[..., T]], Callable[..., T]]:
    """Make a view cost a unit. Above `arguments`, this charges before the body is read."""

    def decorate(view: Callable[..., T]) -> Callable[..., T]:
        @functools.wraps(view)
        def charged(**variables: Any) -> T:
            charge(budget)
            return view(**variables)

        return charged

    return decorate
