"""A worker's way to its Redis: one client, and a time limit on each call."""

import contextlib
from collections.abc import Iterator, Sequence
from typing import Any

from redis.commands.core import Script

from api.runtime.pacing import waiting_lock
from api.runtime.redis_clients import FAILURES, connect, is_cluster, require_keys, time_limit
from api.sessions.stores.gate import Gate

_CALLS = 32
_SOCKET_SECONDS = 1.0
_CALL_SECONDS = 1.2
_KEYS_TO_TELL_A_CLUSTER = 8

PROBE_KEYS = [f"schiri:probe:{number}" for number in range(256)]
"""Enough to land on every primary of a cluster."""


def session_key(session_id: str) -> str:
    return f"schiri:session:{{{session_id}}}"


def note_key(key: str) -> str:
    return f"schiri:note:{key}"


class Link:
    def __init__(self, url: str, sentinel_password: str | None) -> None:
        self.is_cluster = is_cluster(url)
        self._url = url
        self._sentinel_password = sentinel_password
        self._gate = Gate(_CALLS, FAILURES)
        self._connecting = waiting_lock()
        self._client: Any = None
        self._scripts: dict[bytes, Script] = {}

    @contextlib.contextmanager
    def calling(self) -> Iterator[Any]:
        """One time limit for the whole call: the name look-up, connecting and the answer."""
        with self._gate.passing(), time_limit(_CALL_SECONDS):
            yield self._client or self._connect()

    def run(self, script: bytes, key: str, arguments: Sequence[Any]) -> Any:
        """Only within `calling`."""
        if script not in self._scripts:
            self._scripts[script] = self._client.register_script(script)
        return self._scripts[script]([key], arguments)

    def close(self) -> None:
        if self._client:
            self._client.close()

    def _connect(self) -> Any:
        """On first use, so that the service starts while Redis is down."""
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
                    require_keys(client, PROBE_KEYS[:_KEYS_TO_TELL_A_CLUSTER])
                    unless_usable.pop_all()
                self._client = client
        return self._client
