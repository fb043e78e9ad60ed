"""Connects a worker to Redis: one client, a gate for each primary, and a time limit per call."""

import contextlib
import functools
import hashlib
from collections import defaultdict
from collections.abc import Iterator, Sequence
from typing import Any

from redis.exceptions import NoScriptError

from api.runtime.queueing import waiting_lock
from api.runtime.redis_clients import (
    FAILURES,
    connect,
    is_cluster,
    refuse_cluster_node,
    server_for,
    time_limit,
)
from api.sessions.stores.gate import Gate

_CALLS = 32
_SOCKET_SECONDS = 1.0
_CALL_SECONDS = 1.2
_KEYS_TO_TELL_A_CLUSTER = 8

PROBE_KEYS = [f"schiri:probe:{number}" for number in range(256)]
"""Keys for probing. There are enough of them to land on every primary of a cluster."""


def session_key(session_id: str) -> str:
    return f"schiri:session:{{{session_id}}}"


def note_key(key: str) -> str:
    return f"schiri:note:{key}"


class Link:
    def __init__(self, url: str, sentinel_password: str | None) -> None:
        self.is_cluster = is_cluster(url)
        self._url = url
        self._sentinel_password = sentinel_password
        self._gates: dict[str, Gate] = defaultdict(lambda: Gate(_CALLS, FAILURES))
        self._connecting = waiting_lock()
        self._client: Any = None

    @contextlib.contextmanager
    def calling(self, key: str | None = None) -> Iterator[Any]:
        """Yield the client for one call. One time limit covers name look-up, connecting and answer.

        Name the key, so that one primary's failure is not taken for another's.
        """
        with self.gate_of(key).passing(), time_limit(_CALL_SECONDS):
            yield self._client or self._connect()

    def gate_of(self, key: str | None) -> Gate:
        return self._gates[self._primary_of(key)]

    def key_of_each_primary(self) -> list[str]:
        """Return one key that lies on each primary, in the same order on every host."""
        if not self._client:
            with self.calling():
                pass  # a cluster's client learns of the primaries as it connects
        return list({self._primary_of(key): key for key in PROBE_KEYS}.values())

    def run(self, script: bytes, key: str, arguments: Sequence[Any]) -> Any:
        digest = hashlib.sha1(script, usedforsecurity=False).hexdigest()
        with self.calling(key) as client:
            run = functools.partial(client.evalsha, digest, 1, key, *arguments)
            with contextlib.suppress(NoScriptError):
                return run()
            # A `Script` would load itself on every primary, and so fail while any one is down.
            server_for(client, key).script_load(script)
            with contextlib.suppress(NoScriptError):  # if the slot is moving to another node
                return run()
            client.script_load(script)
            return run()

    def close(self) -> None:
        if self._client:
            self._client.close()

    def _primary_of(self, key: str | None) -> str:
        if self.is_cluster and self._client and key:
            with contextlib.suppress(*FAILURES):  # its slot may have no owner
                return str(self._client.get_node_from_key(key).name)
        return ""

    def _connect(self) -> Any:
        """Create the client on first use, so that the service starts while Redis is down."""
        with self._connecting:
            if not self._client:
                client = connect(
                    self._url,
                    seconds=_SOCKET_SECONDS,
                    connections=_CALLS,
                    sentinel_password=self._sentinel_password,
                )
                with contextlib.ExitStack() as unless_usable:
                    unless_usable.callback(client.close)
                    refuse_cluster_node(client, PROBE_KEYS[:_KEYS_TO_TELL_A_CLUSTER])
                    unless_usable.pop_all()
                self._client = client
        return self._client
