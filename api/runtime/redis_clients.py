"""Makes a redis-py client for each form of REDIS_URL, which follows failovers and times out."""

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
# This timeout is short, so that a frozen sentinel leaves time to ask the next one.
_SENTINEL_SECONDS = 0.3


class _Server(redis.Redis):
    def execute_command(self, *args: Any, **options: Any) -> Any:
        try:
            return super().execute_command(*args, **options)  # type: ignore[no-untyped-call]
        except ReadOnlyError:
            # The server has become a replica. Only a new connection looks up the host name again.
            self.connection_pool.disconnect(inuse_connections=False)
            raise


class _Cluster(redis.RedisCluster):
    def command(self, **options: Any) -> Any:
        """Send COMMAND to any primary that answers."""
        # redis-py asks only the first one, so a new client could not start while that is down.
        nodes = self.nodes_manager.get_nodes_by_server_type("primary")
        *others, last = random.sample(nodes, len(nodes))
        for node in others:
            with contextlib.suppress(*FAILURES):
                return super().command(target_nodes=node)
        return super().command(target_nodes=last)

    def get_node(self, host: Any = None, port: Any = None, node_name: Any = None) -> Any:
        """Return a node, and add it if it is new. An ASK can name one that owns no slot yet."""
        node = super().get_node(host, port, node_name)  # type: ignore[no-untyped-call]
        if node is None and host:
            node = ClusterNode(host, port, PRIMARY)
            # SCRIPT LOAD reaches only the nodes in this cache.
            self.nodes_manager.nodes_cache[node.name] = node
        return node


class _Sentinels(Sentinel):
    """A Sentinel client that keeps asking which server is the primary.

    A former primary takes writes that are then lost. A call waits only for the first answer; the
    later questions are asked in the background.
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
        # If the primary has changed, this closes the idle connections to the former one.
        self.get_master_address()  # type: ignore[no-untyped-call]
        return super().get_connection(*args, **options)  # type: ignore[no-untyped-call]


def connect(
    url: str, *, seconds: float, connections: int, sentinel_password: str | None = None
) -> redis.Redis | redis.RedisCluster:
    """Return a client that follows the primary, and never repeats a command that may have run.

    It keeps up to `connections` to each server, and waits `seconds` for a free one, for a new one
    and for an answer. A Cluster's client connects at once, so call this only when it is needed.
    """
    parts = parse(url)
    options: dict[str, Any] = {"max_connections": connections, "timeout": seconds}
    options |= parts.options | _timeouts_without_retries(seconds)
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
        # Keep the URL's host names, since the addresses behind them can change.
        dynamic_startup_nodes=False,
        require_full_coverage=False,
        connection_pool_class=redis.BlockingConnectionPool,
        **options,
    )


def is_cluster(url: str) -> bool:
    return parse(url).kind == CLUSTER


def refuse_cluster_node(client: Any, keys: Iterable[str]) -> None:
    """Raise if a client for one server is sent elsewhere for any of the keys.

    It is then at one node of a Cluster, where it would serve some sessions and refuse the rest.
    """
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
    """Raise redis-py's TimeoutError if the whole block takes longer than this."""
    # Raised inside redis-py, that error would be caught and blamed on one host.
    with gevent.Timeout(seconds, False):  # type: ignore[arg-type]
        yield
        return
    raise redis.TimeoutError("no answer in time")


def server_for(client: Any, key: str) -> Any:
    """Return the client of the primary that holds this key."""
    if isinstance(client, redis.RedisCluster):
        return client.get_redis_connection(client.get_node_from_key(key))
    return client


def primaries(client: Any) -> list[Any]:
    """Return a client for each primary."""
    if isinstance(client, redis.RedisCluster):
        return list(map(client.get_redis_connection, client.get_primaries()))
    return [client]


def own_connection(pool: Any) -> Any:
    """Open a connection with the pool's settings, which the pool cannot close or hand out."""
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


def _timeouts_without_retries(seconds: float) -> dict[str, Any]:
    return {
        "socket_timeout": seconds,
        "socket_connect_timeout": seconds,
        "retry": Retry(NoBackoff(), 0),
        "protocol": 2,
    }


def _name_connection(name: str, must_log_in: bool, connection: Any) -> None:
    """Name a new connection if the ACL allows it. If it does not, redis-py's own way would fail."""
    if must_log_in:
        connection.on_connect()
    connection.send_command("CLIENT", "SETNAME", name)
    with contextlib.suppress(NoPermissionError):
        connection.read_response()


def _sentinels(parts: Parts, options: dict[str, Any], password: str | None) -> _Sentinels:
    """Return a client that logs in to the sentinels with `password`, or else as to the servers."""
    asking = _timeouts_without_retries(_SENTINEL_SECONDS) | {
        k: v for k, v in options.items() if k.startswith("ssl")
    }
    servers_login = {name: options.get(name) for name in ("username", "password")}
    login = {"password": password} if password else servers_login
    sentinels = _Sentinels(parts.addresses, sentinel_kwargs=asking | login)
    if login["password"]:
        # A sentinel that wants no password refuses any, so each is also tried without one.
        sentinels.sentinels += Sentinel(parts.addresses, sentinel_kwargs=asking).sentinels
    return sentinels
