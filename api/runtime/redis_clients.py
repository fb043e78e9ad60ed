"""redis-py's client for each form of REDIS_URL: one server, Sentinel or Cluster."""

import contextlib
import re
import time
from typing import Any
from urllib.parse import parse_qsl, urlsplit

import redis
from redis.backoff import NoBackoff
from redis.cluster import ClusterNode
from redis.connection import parse_url
from redis.exceptions import ReadOnlyError, RedisClusterException, RedisError, ResponseError
from redis.retry import Retry
from redis.sentinel import MasterNotFoundError, Sentinel, SentinelConnectionPool

FAILURES = (RedisError, RedisClusterException, OSError)
"""What `connect` and its clients raise when Redis cannot be used."""

_SENTINEL = "redis+sentinel"
_CLUSTER = "redis+cluster"
_DEFAULT_PORTS = {_SENTINEL: 26379, _CLUSTER: 6379}
# urlsplit cannot take a list of hosts.
_URL = re.compile(
    r"(?P<scheme>[\w+]+)://(?P<login>[^/?]*@)?(?P<hosts>[^/?]*)(?P<path>[^?]*)(\?(?P<query>.*))?"
)
# Any other would undo a timeout or the ban on retries, or change the type of the answers.
_PARAMETERS = ("db", "username", "password", "client_name", "ssl_")
_SECONDS_BETWEEN_SENTINEL_CHECKS = 1.0


class _Server(redis.Redis):
    def execute_command(self, *args: Any, **options: Any) -> Any:
        try:
            return super().execute_command(*args, **options)  # type: ignore[no-untyped-call]
        except ReadOnlyError:
            # It has become a replica, and only a new connection finds where its name leads now.
            self.connection_pool.disconnect(inuse_connections=False)
            raise


class _SentinelPool(SentinelConnectionPool, redis.BlockingConnectionPool):
    """Keeps asking who is primary: a deposed one goes on taking writes, which are then lost."""

    _next_check = 0.0

    def get_connection(self, *args: Any, **options: Any) -> Any:
        if self.master_address and time.monotonic() > self._next_check:
            self._next_check = time.monotonic() + _SECONDS_BETWEEN_SENTINEL_CHECKS
            with contextlib.suppress(MasterNotFoundError):
                # This closes the connections to any other.
                self.get_master_address()  # type: ignore[no-untyped-call]
        return super().get_connection(*args, **options)  # type: ignore[no-untyped-call]


def connect(url: str, *, seconds: float, connections: int) -> redis.Redis | redis.RedisCluster:
    """A client that follows the primary, and never sends a command again once it may have run.

    It keeps up to `connections` to each server, and waits `seconds` for a free one, for a new one
    and for an answer. A Cluster's client connects at once, so call this only when it is needed.
    """
    scheme, addresses, service, options = _parse(url)
    each_connection = {
        "socket_timeout": seconds,
        "socket_connect_timeout": seconds,
        "retry": Retry(NoBackoff(), 0),
        "protocol": 2,
    }
    options |= each_connection | {"max_connections": connections, "timeout": seconds}
    if scheme == _CLUSTER:
        return redis.RedisCluster(
            startup_nodes=[ClusterNode(*address) for address in addresses],
            # The URL's names outlast the addresses behind them.
            dynamic_startup_nodes=False,
            require_full_coverage=False,
            connection_pool_class=redis.BlockingConnectionPool,
            **options,
        )
    if scheme == _SENTINEL:
        # With the user named, sentinels that want no password accept one too.
        login = {
            "username": options.get("username", "default"),
            "password": options.get("password"),
        }
        asking = each_connection | (login if login["password"] else {})
        sentinels = Sentinel(addresses, sentinel_kwargs=asking)
        pool = _SentinelPool(service, sentinels, **options)  # type: ignore[no-untyped-call]
        return redis.Redis.from_pool(pool)
    return _Server.from_pool(redis.BlockingConnectionPool(**options))


def eviction_policies(client: Any) -> set[str]:
    """Of each primary; none if Redis does not let us ask. Managed ones allow INFO, not CONFIG."""
    try:
        if isinstance(client, redis.RedisCluster):
            told = [client.info("memory", target_nodes=node) for node in client.get_primaries()]
        else:
            told = [client.info("memory")]
    except ResponseError:
        return set()
    return {info["maxmemory_policy"] for info in told if "maxmemory_policy" in info}


def check_url(url: str) -> None:
    """Raise ValueError for a URL that `connect` could never use. Nothing is connected."""
    *_, options = _parse(url)
    try:
        redis.ConnectionPool(**options).make_connection()
    except (TypeError, RedisError) as error:
        raise ValueError("redis-py refuses a parameter") from error


def _parse(url: str) -> tuple[str, list[tuple[str, int]], str, dict[str, Any]]:
    """The scheme, the listed servers, Sentinel's name for the primary, and redis-py's options."""
    if not (parts := _URL.fullmatch(url)):
        raise ValueError("not a URL")
    scheme, path, query = parts["scheme"], parts["path"].strip("/"), parts["query"] or ""
    if not all(name.startswith(_PARAMETERS) for name, _ in parse_qsl(query)):
        raise ValueError("unknown parameter")
    if scheme not in _DEFAULT_PORTS:
        options = parse_url(url)
        # redis-py would fall back on localhost, and on database 0.
        has_server = "host" in options and options.get("port") != 0 and (path or "0").isdigit()
        if not (has_server or "path" in options):
            raise ValueError("no server, or no such database")
        return scheme, [], "", options

    options = parse_url(f"redis://{parts['login'] or ''}?{query}")
    if scheme == _SENTINEL and (not path or "/" in path):
        raise ValueError("Sentinel needs the primary's name")
    if scheme == _CLUSTER and (path not in ("", "0") or options.pop("db", 0)):
        raise ValueError("a Cluster has only database 0")
    addresses = [_address(host, _DEFAULT_PORTS[scheme]) for host in parts["hosts"].split(",")]
    return scheme, addresses, path, options


def _address(text: str, default_port: int) -> tuple[str, int]:
    address = urlsplit(f"//{text.strip()}")
    if not address.hostname or address.port == 0:
        raise ValueError("no host")
    return address.hostname, address.port or default_port
