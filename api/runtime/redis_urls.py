"""Parses REDIS_URL, which names one server, Sentinel or a Cluster, each with or without TLS."""

import re
from typing import Any, NamedTuple
from urllib.parse import parse_qsl, urlsplit

import redis
from redis.connection import parse_url

SENTINEL = "sentinel"
CLUSTER = "cluster"

_DEFAULT_PORTS = {SENTINEL: 26379, CLUSTER: 6379}
# urlsplit cannot take a list of hosts.
_URL = re.compile(
    r"(?P<scheme>[\w+]+)://(?P<login>[^/?]*@)?(?P<hosts>[^/?]*)(?P<path>[^?]*)(\?(?P<query>.*))?"
)
# Any other parameter could undo a timeout or the ban on retries, or change the answers' types.
_PARAMETERS = ("db", "username", "password", "client_name", "ssl_")


class Parts(NamedTuple):
    kind: str
    """SENTINEL, CLUSTER, or empty for one server."""
    addresses: list[tuple[str, int]]
    service: str
    """Sentinel's name for the primary."""
    options: dict[str, Any]
    """The keyword arguments for a connection pool of redis-py."""


def check_url(url: str) -> None:
    """Raise ValueError for a URL that no client could ever use. Nothing is connected."""
    options = parse(url).options
    try:
        redis.ConnectionPool(**options).make_connection()
    except (TypeError, redis.RedisError) as error:
        raise ValueError("redis-py refuses a parameter") from error


def parse(url: str) -> Parts:
    if not (parts := _URL.fullmatch(url)):
        raise ValueError("not a URL")
    scheme, _, kind = parts["scheme"].partition("+")
    path, query = parts["path"].strip("/"), parts["query"] or ""
    if not all(name.startswith(_PARAMETERS) for name, _ in parse_qsl(query)):
        raise ValueError("unknown parameter")
    if kind not in _DEFAULT_PORTS or scheme == "unix":
        options = parse_url(url)
        # redis-py would fall back on localhost, and on database 0.
        has_server = "host" in options and options.get("port") != 0 and (path or "0").isdigit()
        if not (has_server or "path" in options):
            raise ValueError("no server, or no such database")
        return Parts("", [], "", options)

    options = parse_url(f"{scheme}://{parts['login'] or ''}?{query}")
    if kind == SENTINEL and (not path or "/" in path):
        raise ValueError("Sentinel needs the primary's name")
    if kind == CLUSTER and (path not in ("", "0") or options.pop("db", 0)):
        raise ValueError("a Cluster has only database 0")
    addresses = [_address(host, _DEFAULT_PORTS[kind]) for host in parts["hosts"].split(",")]
    return Parts(kind, addresses, path, options)


def _address(text: str, default_port: int) -> tuple[str, int]:
    address = urlsplit(f"//{text.strip()}")
    if not address.hostname or address.port == 0:
        raise ValueError("no host")
    return address.hostname, address.port or default_port
