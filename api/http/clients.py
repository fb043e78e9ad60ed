"""Whose request this is. Budgets, queues and the worker's time are all shared by that name."""

import contextlib
import functools
import ipaddress

from flask import Flask, request

from api.observability.logs import KEY_NAME
from api.runtime.pacing import Share

_IPV6_SUBSCRIBER_PREFIX = 64
_REMEMBERED = 4096


def _network(text: str) -> str:
    """An address; for IPv6 its /64, since one subscriber owns all of that."""
    address = ipaddress.ip_address(text.strip("[]"))
    if address.version == 4:
        return str(address)
    return str(
        address.ipv4_mapped or ipaddress.ip_network((int(address), _IPV6_SUBSCRIBER_PREFIX), False)
    )


@functools.lru_cache(_REMEMBERED)
def _client_at(text: str) -> str:
    # Some balancers forward the port too, which is new for each connection.
    for address in (text, text.rpartition(":")[0]):
        with contextlib.suppress(ValueError):
            return _network(address)
    return "unknown"


def address() -> str:
    """Of this request's client."""
    return _client_at(request.environ.get("REMOTE_ADDR", ""))


def install(app: Flask) -> None:
    """After a request's key is known, and before it can be refused."""
    share_of = functools.lru_cache(_REMEMBERED)(Share)

    @app.before_request
    def take_turns() -> None:
        environ = request.environ
        name = environ.get(KEY_NAME)
        share_of(f"key:{name}" if name else _client_at(environ.get("REMOTE_ADDR", ""))).begin()
