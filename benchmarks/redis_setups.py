"""Measures sessions on one Redis against a cluster, and how soon play resumes after a failover."""

import contextlib
import statistics
import tempfile
import time
from collections.abc import Callable, Sequence
from pathlib import Path

import httpx

from api.sessions.stores.redis import session_key
from benchmarks import harness
from benchmarks.harness import ratio, report
from benchmarks.session_clients import CLOCK, RECORD, Match, client_of
from tests.support.redis_setups import Cluster, Sentinel
from tests.support.servers import Redis, Server, eventually

MATCHES = 15
FAILOVERS = 3


def _milliseconds_per_move(server: Server, nodes: Sequence[Redis]) -> list[float]:
    """Return the worker's CPU per move, and that of all Redis nodes together."""
    pids = [harness.worker_pid(server), *(node.process.pid for node in nodes)]
    with client_of(server) as client:
        match = Match(client, RECORD, clock=CLOCK)
        worker, *in_nodes = harness.cpu_during(match.play_out, *pids)
    return [1000 * seconds / match.version for seconds in (worker, sum(in_nodes))]


def _costs(folder: Path) -> None:
    with (
        Redis("redis-server", folder / "one") as single,
        Cluster("redis-server", folder) as cluster,
        harness.gunicorn(folder, REDIS_URL=single.url) as on_single,
        harness.gunicorn(folder, REDIS_URL=cluster.url) as on_cluster,
    ):
        rounds = [
            _milliseconds_per_move(on_single, [single])
            + _milliseconds_per_move(on_cluster, cluster.nodes)
            for _ in range(MATCHES)
        ]
    worker, store, cluster_worker, cluster_store = zip(*rounds, strict=True)
    for who, one, three in (("worker", worker, cluster_worker), ("Redis", store, cluster_store)):
        report(f"one Redis: {who} CPU per move with a clock", f"{statistics.median(one):.2f} ms")
        report(f"cluster: {who} CPU against that", ratio(three, one))


def _seconds_to_resume(folder: Path, url: str, fail_over: Callable[[str], None]) -> float:
    """Return the time from a failover until a move is answered and has reached an open stream."""
    with harness.gunicorn(folder, REDIS_URL=url) as server, client_of(server) as client:
        match = Match(client, RECORD, clock=CLOCK)
        match.step()
        with match.following(seat=0) as catch_up:
            catch_up()
            fail_over(session_key(match.id))
            promoted = time.monotonic()

            def moved() -> bool:
                with contextlib.suppress(httpx.HTTPStatusError):
                    match.step()
                return match.version == 2

            eventually(moved)
            catch_up()
            return time.monotonic() - promoted


def _sentinel(folder: Path) -> float:
    with Sentinel("redis-server", folder) as sentinel:
        return _seconds_to_resume(folder, sentinel.url, lambda key: sentinel.fail_over())


def _cluster(folder: Path) -> float:
    with Cluster("redis-server", folder) as cluster:
        return _seconds_to_resume(folder, cluster.url, cluster.fail_over)


def run(folder: Path) -> None:
    _costs(folder)
    for name, measure in (("Sentinel", _sentinel), ("cluster", _cluster)):
        waits = [measure(Path(tempfile.mkdtemp(dir=folder))) for _ in range(FAILOVERS)]
        report(f"{name}: the slowest of {FAILOVERS} resumptions", f"{max(waits):.1f} s")
