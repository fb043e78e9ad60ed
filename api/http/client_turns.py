"""Names each request's client, and lets the request wait for that client's turn."""

import contextlib
import functools
import ipaddress
import time
from collections.abc import Container
from wsgiref.types import WSGIEnvironment

from flask import Flask, request

from api.http.application import current_request
from api.http.proxies import unbelieved_addresses
from api.observability.logs import KEY_NAME
from api.runtime.current_client import CLIENT
from api.runtime.pacing import Share

_IPV6_SUBSCRIBER_PREFIX = 64
_REMEMBERED = 4096
# For this long after a second client's request, long work pauses more often.
_COMPANY_SECONDS = 2


def _network(text: str) -> str:
    """Return the address, or for IPv6 its /64 network, since one subscriber owns all of that."""
    address = ipaddress.ip_address(text.strip("[]"))
    if address.version == 4:
        return str(address)
    return str(
        address.ipv4_mapped or ipaddress.ip_network((int(address), _IPV6_SUBSCRIBER_PREFIX), False)
    )


@functools.lru_cache(_REMEMBERED)  # saves 3% of a validation
def _client_at(text: str) -> str:
    # Some balancers forward the port too, which is new for each connection.
    for address in (text, text.rpartition(":")[0]):
        with contextlib.suppress(ValueError):
            return _network(address)
    return "unknown"


def claimed_address(trusted_proxies: int) -> str:
    """Return the client's address, followed by those that were forwarded without being believed.

    Anyone can make the latter up, so the result may tell clients apart but must not limit them.
    """
    claimed = unbelieved_addresses(request.environ, trusted_proxies)
    return " ".join(map(_client_at, [request.environ.get("REMOTE_ADDR", ""), *claimed]))


class Clients:
    """The clients that this worker has heard from, each with its share of the time."""

    def __init__(self) -> None:
        self._share_of = functools.lru_cache(_REMEMBERED)(lambda name, is_urgent: Share())
        self._latest: Share | None = None
        self._company_until = 0.0

    def take_turn(self, environ: WSGIEnvironment, *, is_urgent: bool) -> None:
        """Wait for this client's turn. Its urgent requests wait only for each other."""
        key = environ.get(KEY_NAME)
        CLIENT.set(name := f"key:{key}" if key else _client_at(environ.get("REMOTE_ADDR", "")))
        share, now = self._share_of(name, is_urgent), time.monotonic()
        if self._latest not in (share, None):
            self._company_until = now + _COMPANY_SECONDS
        self._latest = share
        share.begin(is_alone=now > self._company_until)


def install(app: Flask, urgent_endpoints: Container[str | None]) -> None:
    """Let each request wait for its turn, after its key is known and before it can be refused."""
    clients = Clients()

    @app.before_request
    def take_turn() -> None:
        current = current_request()
        clients.take_turn(current.environ, is_urgent=current.endpoint in urgent_endpoints)
