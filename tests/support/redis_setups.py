"""A real Redis Cluster and a real Sentinel set-up on loopback, for tests and benchmarks."""

import contextlib
import signal
from collections.abc import Iterator
from pathlib import Path
from typing import Self

import redis

from tests.support.servers import Redis, Server, eventually, free_port

_HOST = "127.0.0.1"
_SLOTS = 16384


class _Setup:
    url: str

    def __init__(self, program: str, folder: Path, tls: Path | None = None) -> None:
        """With `tls`, the folder of `make_certificate`, clients are sent to ports that speak it."""
        self._tls = tls
        self._scheme = "rediss" if tls else "redis"
        self._program = program
        self._folder = folder
        self._running = contextlib.ExitStack()

    def _start(self) -> None:
        raise NotImplementedError

    def _node(self, name: str, *flags: object) -> Redis:
        node = Redis(
            self._program,
            self._folder / name,
            "--repl-diskless-sync-delay",
            0,
            *flags,
            tls=self._tls,
        )
        self._running.callback(node.start().kill)
        return node

    def __enter__(self) -> Self:
        with self._running:
            self._start()
            self._running = self._running.pop_all()
        return self

    def __exit__(self, *exception: object) -> None:
        self._running.close()


def _catch_up(replica: Redis, primary: Redis) -> None:
    """Replication is asynchronous, and a test wants to know what a failover keeps."""
    eventually(lambda: replica.ask("ROLE")[3:4] == ["connected"])
    written = primary.ask("ROLE")[1]
    eventually(lambda: replica.ask("ROLE")[4] >= written)


class Cluster(_Setup):
    """Its primaries are in `nodes`."""

    def __init__(
        self, program: str, folder: Path, tls: Path | None = None, primaries: int = 3
    ) -> None:
        super().__init__(program, folder, tls)
        self._primaries = primaries

    def _start(self) -> None:
        self.nodes: list[Redis] = []
        for index in range(self._primaries):
            node = self._join()
            first, beyond = (_SLOTS * share // self._primaries for share in (index, index + 1))
            node.ask("CLUSTER", "ADDSLOTS", *range(first, beyond))
            self.nodes.append(node)
        eventually(lambda: all(map(self._is_whole, self.nodes)))
        self.url = f"{self._scheme}+cluster://" + ",".join(
            f"{_HOST}:{node.port}" for node in self.nodes
        )

    def _join(self) -> Redis:
        bus = free_port()
        node = self._node(f"node-{bus}", "--cluster-enabled", "yes", "--cluster-port", bus)
        node.ask("CLUSTER", "SET-CONFIG-EPOCH", len(self.nodes) + 1)
        for other in self.nodes:
            other.ask("CLUSTER", "MEET", _HOST, node.port, bus)
        return node

    @staticmethod
    def _is_whole(node: Redis) -> bool:
        return "cluster_state:ok" in node.ask("CLUSTER", "INFO")

    def primary_of(self, key: str) -> Redis:
        slot = self.nodes[0].ask("CLUSTER", "KEYSLOT", key)
        ranges = self.nodes[0].ask("CLUSTER", "SLOTS")
        (port,) = (owner[1] for first, last, owner, *_ in ranges if first <= slot <= last)
        return next(node for node in self.nodes if node.port == port)

    def add_node(self) -> Redis:
        """A primary that owns no slot yet."""
        self.nodes.append(node := self._join())
        eventually(lambda: all(self._knows_all(each) for each in self.nodes))
        return node

    def _knows_all(self, node: Redis) -> bool:
        known = node.ask("CLUSTER", "NODES")
        return self._is_whole(node) and all(n.ask("CLUSTER", "MYID") in known for n in self.nodes)

    @contextlib.contextmanager
    def moving(self, key: str, target: Redis) -> Iterator[None]:
        """Within it, the keys of this key's slot are at the target, and its owner answers ASK."""
        source, slot = self.primary_of(key), target.ask("CLUSTER", "KEYSLOT", key)
        target_id = target.ask("CLUSTER", "MYID")
        target.ask("CLUSTER", "SETSLOT", slot, "IMPORTING", source.ask("CLUSTER", "MYID"))
        source.ask("CLUSTER", "SETSLOT", slot, "MIGRATING", target_id)
        if keys := source.ask("CLUSTER", "GETKEYSINSLOT", slot, 1000):
            source.ask("MIGRATE", _HOST, target.port, "", 0, 5000, "KEYS", *keys)
        yield
        for node in dict.fromkeys([target, source, *self.nodes]):
            node.ask("CLUSTER", "SETSLOT", slot, "NODE", target_id)

    def fail_over(self, key: str, stop: int | None = signal.SIGKILL) -> None:
        """Give the key's primary a replica, and return once that is promoted.

        The primary is killed or frozen first, or with None hands over as planned.
        """
        old, new = self.primary_of(key), self._join()
        eventually(lambda: self._is_whole(new))
        new.ask("CLUSTER", "REPLICATE", old.ask("CLUSTER", "MYID"))
        _catch_up(new, old)
        if stop:
            old.process.send_signal(stop)
            new.ask("CLUSTER", "FAILOVER", "TAKEOVER")
        else:
            name = new.ask("CLUSTER", "MYID")
            for node in self.nodes:
                eventually(lambda n=node: name in str(n.ask("CLUSTER", "SLOTS")))  # type: ignore[misc]
            new.ask("CLUSTER", "FAILOVER")
        self.nodes[self.nodes.index(old)] = new
        eventually(lambda: new.ask("ROLE")[0] == "master")


class _Watcher(Redis):
    def __init__(self, program: str, folder: Path, configuration: str, tls: Path | None) -> None:
        port, file = free_port(), folder / "sentinel.conf"
        folder.mkdir()
        file.write_text(f"bind {_HOST}\n{configuration}")
        command = [program, file, "--sentinel", *self._listening(port, tls)]
        Server.__init__(self, command, port, folder / "redis.log")


class Sentinel(_Setup):
    """A `primary`, its `replica` and three `sentinels`."""

    NAME = "schiri"

    def _start(self) -> None:
        self.primary = self._node("first")
        self.replica = self._node("second", "--replicaof", _HOST, self.primary.port)
        _catch_up(self.replica, self.primary)
        configuration = (
            f"sentinel monitor {self.NAME} {_HOST} {self.primary.port} 2\n"
            f"sentinel known-replica {self.NAME} {_HOST} {self.replica.port}\n"
        )
        self.sentinels = [
            _Watcher(self._program, self._folder / f"sentinel-{index}", configuration, self._tls)
            for index in range(3)
        ]
        for sentinel in self.sentinels:
            self._running.callback(sentinel.start().kill)
        addresses = ",".join(f"{_HOST}:{sentinel.port}" for sentinel in self.sentinels)
        self.url = f"{self._scheme}+sentinel://{addresses}/{self.NAME}"

    def fail_over(self, *, crash: bool = True) -> None:
        """Kill the primary, or leave it running, and return once the replica is promoted.

        The sentinels are told to act: a time-out short enough for a test would also fire whenever
        the machine is busy.
        """
        _catch_up(self.replica, self.primary)
        if crash:
            self.primary.kill()
        eventually(self._order_failover)
        eventually(self._is_promoted)
        self.primary, self.replica = self.replica, self.primary

    def _order_failover(self) -> bool:
        with contextlib.suppress(redis.ResponseError):  # until it has heard from the replica
            return bool(self.sentinels[0].ask("SENTINEL", "FAILOVER", self.NAME))
        return False

    def _is_promoted(self) -> bool:
        with contextlib.suppress(redis.ConnectionError):  # the promotion drops every client
            return bool(self.replica.ask("ROLE")[0] == "master")
        return False
