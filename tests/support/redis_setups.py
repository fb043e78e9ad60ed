"""A real Redis Cluster and a real Sentinel set-up on loopback, for tests and benchmarks."""

import contextlib
from pathlib import Path
from typing import Self

from redis import ResponseError

from tests.support.servers import Redis, Server, eventually, free_port

_HOST = "127.0.0.1"
_SLOTS = 16384


class _Setup:
    url: str

    def __init__(self, program: str, folder: Path) -> None:
        self._program = program
        self._folder = folder
        self._running = contextlib.ExitStack()

    def _start(self) -> None:
        raise NotImplementedError

    def _node(self, name: str, *flags: object) -> Redis:
        node = Redis(self._program, self._folder / name, "--repl-diskless-sync-delay", 0, *flags)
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
    """Three primaries, in `nodes`."""

    def _start(self) -> None:
        self.nodes: list[Redis] = []
        for index in range(3):
            node = self._join()
            first, beyond = (_SLOTS * share // 3 for share in (index, index + 1))
            node.ask("CLUSTER", "ADDSLOTSRANGE", first, beyond - 1)
            self.nodes.append(node)
        eventually(lambda: all(map(self._is_whole, self.nodes)))
        self.url = "redis+cluster://" + ",".join(f"{_HOST}:{node.port}" for node in self.nodes)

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

    def fail_over(self, key: str) -> None:
        """Give the key's primary a replica, and kill it. Returns once the replica is promoted."""
        old, new = self.primary_of(key), self._join()
        eventually(lambda: self._is_whole(new))
        new.ask("CLUSTER", "REPLICATE", old.ask("CLUSTER", "MYID"))
        _catch_up(new, old)
        old.kill()
        new.ask("CLUSTER", "FAILOVER", "TAKEOVER")
        self.nodes[self.nodes.index(old)] = new
        eventually(lambda: new.ask("ROLE")[0] == "master")


class _Watcher(Redis):
    def __init__(self, program: str, folder: Path, configuration: str) -> None:
        port, file = free_port(), folder / "sentinel.conf"
        folder.mkdir()
        file.write_text(f"bind {_HOST}\nport {port}\n{configuration}")
        Server.__init__(self, [program, file, "--sentinel"], port, folder / "redis.log")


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
            _Watcher(self._program, self._folder / f"sentinel-{index}", configuration)
            for index in range(3)
        ]
        for sentinel in self.sentinels:
            self._running.callback(sentinel.start().kill)
        addresses = ",".join(f"{_HOST}:{sentinel.port}" for sentinel in self.sentinels)
        self.url = f"redis+sentinel://{addresses}/{self.NAME}"

    def fail_over(self, *, crash: bool = True) -> None:
        """Kill the primary, or leave it running, and return once the replica is promoted.

        The sentinels are told to act: a time-out short enough for a test would also fire whenever
        the machine is busy.
        """
        _catch_up(self.replica, self.primary)
        if crash:
            self.primary.kill()
        eventually(self._order_failover)
        eventually(lambda: self.replica.ask("ROLE")[0] == "master")
        self.primary, self.replica = self.replica, self.primary

    def _order_failover(self) -> bool:
        with contextlib.suppress(ResponseError):  # until it has heard from the replica
            return bool(self.sentinels[0].ask("SENTINEL", "FAILOVER", self.NAME))
        return False
