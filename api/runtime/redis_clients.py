"""redis-py's client for each form of REDIS_URL, made to follow failovers and keep to time."""

import contextlib
import random
import threading
import time
from collections.abc import Iterable, Iterator
from functools import partial
from typing import Any

import gevent
import redis
from redis.backoff import NoBackoff
from redis.cluster import PRIMARY, ClusterNode
from redis.exceptions import (
    MovedError,
    NoPermissionError,
    ReadOnlyError,
    RedisClusterException,
    RedisError,
    ResponseError,
)
from redis.retry import Retry
from redis.sentinel import MasterNotFoundError, Sentinel, SentinelConnectionPool

from api.runtime.redis_urls import CLUSTER, SENTINEL, Parts, parse

FAILURES = (RedisError, RedisClusterException, OSError)
"""What `connect` and its clients raise when Redis cannot be used."""

_SECONDS_BETWEEN_SENTINEL_CHECKS = 0.5
# Short, so that frozen sentinels leave time to ask the next.
_SENTINEL_SECONDS = 0.3


class _Server(redis.Redis):
    def execute_command(self, *args: Any, **options: Any) -> Any:
        try:
            return super().execute_command(*args, **options)  # type: ignore[no-untyped-call]
        except ReadOnlyError:
            # It has become a replica, and only a new connection finds where its name leads now.
            self.connection_pool.disconnect(inuse_connections=False)
            raise


class _Cluster(redis.RedisCluster):
    def command(self, **options: Any) -> Any:
        """A new client asks this of the first primary, and could not start while that is down."""
        nodes = self.nodes_manager.get_nodes_by_server_type("primary")
        *others, last = random.sample(nodes, len(nodes))
        for node in others:
            with contextlib.suppress(*FAILURES):
                return super().command(target_nodes=node)
        return super().command(target_nodes=last)

    def get_node(self, host: Any = None, port: Any = None, node_name: Any = None) -> Any:
        """An ASK can name a node that owns no slot yet, of which redis-py has never heard."""
        node = super().get_node(host, port, node_name)  # type: ignore[no-untyped-call]
        if node is None and host:
            node = ClusterNode(host, port, PRIMARY)
            # There, SCRIPT LOAD reaches it too.
            self.nodes_manager.nodes_cache[node.name] = node
        return node


class _Sentinels(Sentinel):
    """Keeps asking who is primary, since a deposed one takes writes that are then lost.

    Only the first question holds up a call.
    """

    _primary: Any = None
    _next_check = 0.0

    def discover_master(self, service_name: str) -> Any:
        if self._primary is None:
            self._primary = super().discover_master(service_name)
        elif time.monotonic() > self._next_check:
            self._next_check = float("inf")
            threading.Thread(target=self._check, args=(service_name,), daemon=True).start()
        return self._primary

    def _check(self, service_name: str) -> None:
        try:
            with contextlib.suppress(MasterNotFoundError):
                self._primary = super().discover_master(service_name)
        finally:
            self._next_check = time.monotonic() + _SECONDS_BETWEEN_SENTINEL_CHECKS


class _SentinelPool(SentinelConnectionPool, redis.BlockingConnectionPool):
    def get_connection(self, *args: Any, **options: Any) -> Any:
        # This closes the connections to any other.
        self.get_master_address()  # type: ignore[no-untyped-call]
        return super().get_connection(*args, **options)  # type: ignore[no-untyped-call]


def connect(
    url: str, *, seconds: float, connections: int, sentinel_password: str | None = None
) -> redis.Redis | redis.RedisCluster:
    """A client that follows the primary, and never sends a command again once it may have run.

    It keeps up to `connections` to each server, and waits `seconds` for a free one, for a new one
    and for an answer. A Cluster's client connects at once, so call this only when it is needed.
    """
    parts = parse(url)
    options: dict[str, Any] = {"max_connections": connections, "timeout": seconds}
    options |= parts.options | _patience(seconds)
    if name := options.pop("client_name", None):
        options["redis_connect_func"] = partial(_name_connection, name, parts.kind != CLUSTER)
    if not parts.kind:
        return _Server.from_pool(redis.BlockingConnectionPool(**options))
    if options.pop("connection_class", None):
        options["ssl"] = True
    if parts.kind == SENTINEL:
        sentinels = _sentinels(parts, options, sentinel_password)
        pool = _SentinelPool(parts.service, sentinels, **options)  # type: ignore[no-untyped-call]
        return redis.Redis.from_pool(pool)
    return _Cluster(
        startup_nodes=[ClusterNode(*address) for address in parts.addresses],
        # The URL's names outlast the addresses behind them.
        dynamic_startup_nodes=False,
        require_full_coverage=False,
        connection_pool_class=redis.BlockingConnectionPool,
        **options,
    )


def is_cluster(url: str) -> bool:
    return parse(url).kind == CLUSTER


def require_keys(client: Any, keys: Iterable[str]) -> None:
    """A plain client at one node of a Cluster would serve some sessions, and refuse the rest."""
    if isinstance(client, _Server):
        pipeline = client.pipeline(transaction=False)
        for key in keys:
            pipeline.get(key)
        if any(isinstance(told, MovedError) for told in pipeline.execute(raise_on_error=False)):
            raise ResponseError(
                "REDIS_URL names a node of a Redis Cluster, so it must begin with redis+cluster://"
                " or, for TLS, rediss+cluster://"
            )


@contextlib.contextmanager
def time_limit(seconds: float) -> Iterator[None]:
    """For all that a call does. redis-py would take its own TimeoutError for one host's fault."""
    with gevent.Timeout(seconds, False):  # type: ignore[arg-type]
        yield
        return
    raise redis.TimeoutError("no answer in time")


def server_for(client: Any, key: str) -> Any:
    """The client of the primary that holds this key."""
    if isinstance(client, redis.RedisCluster):
        return client.get_redis_connection(client.get_node_from_key(key))
    return client


def primaries(client: Any) -> list[Any]:
    """A client for each."""
    if isinstance(client, redis.RedisCluster):
        return list(map(client.get_redis_connection, client.get_primaries()))
    return [client]


def own_connection(pool: Any) -> Any:
    """Like the pool's, but none that it could close or hand to another."""
    connection = pool.connection_class(**pool.connection_kwargs)
    connection.connect()
    return connection


def refresh_slots(client: Any) -> None:
    if isinstance(client, redis.RedisCluster):
        client.nodes_manager.initialize()


def info_of(server: Any, section: str) -> dict[str, Any]:
    """Return a section of INFO, or nothing if Redis refuses it."""
    try:
        return dict(server.info(section))
    except ResponseError:
        return {}


def _patience(seconds: float) -> dict[str, Any]:
    return {
        "socket_timeout": seconds,
        "socket_connect_timeout": seconds,
        "retry": Retry(NoBackoff(), 0),
        "protocol": 2,
    }


def _name_connection(name: str, must_log_in: bool, connection: Any) -> None:
    """redis-py would give up a connection that the ACL allows no name."""
    if must_log_in:
        connection.on_connect()
    connection.send_command("CLIENT", "SETNAME", name)
    with contextlib.suppress(NoPermissionError):
        connection.read_response()


def _sentinels(parts: Parts, options: dict[str, Any], password: str | None) -> _Sentinels:
    """They get their own password, or else the servers' login. Those that want none refuse both."""
    asking = _patience(_SENTINEL_SECONDS) | {
        k: v for k, v in options.items() if k.startswith("ssl")
    }
    servers_login = {name: options.get(name) for name in ("username", "password")}
    login = {"password": password} if password else servers_login
    sentinels = _Sentinels(parts.addresses, sentinel_kwargs=asking | login)
    if login["password"]:
        sentinels.sentinels += Sentinel(parts.addresses, sentinel_kwargs=asking).sentinels
    return sentinels
