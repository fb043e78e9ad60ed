"""Measures how evenly a Redis Cluster's primaries share the load, and what idle workers cost."""

import contextlib
import statistics
import time
from collections.abc import Callable, Sequence
from functools import partial
from pathlib import Path

from benchmarks import harness
from benchmarks.harness import ratio, report
from benchmarks.session_clients import CLOCK, RECORD, Match, client_of
from tests.support import release
from tests.support.redis_setups import Cluster
from tests.support.servers import Redis, Server

SIZES = (3, 6)
ROUNDS = 10
TABLES = 100
MOVES = 3
IDLE_SECONDS = 10


def _commands_during(work: Callable[[], object], nodes: Sequence[Redis]) -> list[int]:
    """Count the commands that each node runs during `work`, including those that scripts call."""

    def count() -> list[int]:
        return [node.ask("INFO", "stats")["total_commands_processed"] for node in nodes]

    before = count()
    work()
    return [later - earlier - 1 for earlier, later in zip(before, count(), strict=True)]


def _play(server: Server) -> None:
    with client_of(server) as client:
        for _ in range(TABLES):
            match = Match(client, RECORD, clock=CLOCK)
            with match.following(seat=0) as catch_up:
                for _ in range(MOVES):
                    match.step()
                    catch_up()


def _round(server: Server, cluster: Cluster) -> tuple[float, list[int]]:
    """Return the milliseconds of CPU per move in all nodes together, and each node's commands."""
    commands: list[int] = []
    used = harness.cpu_during(
        lambda: commands.extend(_commands_during(partial(_play, server), cluster.nodes)),
        *(node.process.pid for node in cluster.nodes),
    )
    return 1000 * sum(used) / (TABLES * MOVES), commands


def _shares(folder: Path, name: str, serve: Callable[..., Server]) -> None:
    with contextlib.ExitStack() as stack:
        setups = []
        for size in SIZES:
            cluster = stack.enter_context(Cluster("redis-server", folder, primaries=size))
            setups.append((stack.enter_context(serve(REDIS_URL=cluster.url)), cluster))
        rounds = [[_round(*setup) for setup in setups] for _ in range(ROUNDS)]
    cpu = []
    for size, runs in zip(SIZES, zip(*rounds, strict=True), strict=True):
        milliseconds, commands = zip(*runs, strict=True)
        cpu.append(milliseconds)
        per_node = list(map(sum, zip(*commands, strict=True)))
        figure = f"{max(per_node) / statistics.mean(per_node):.2f}x an even share"
        report(f"{name}: the busiest of {size} primaries", figure)
    figure = f"{ratio(cpu[1], cpu[0])} of {statistics.median(cpu[0]):.2f} ms"
    report(f"{name}: Redis's CPU per move, {SIZES[1]} primaries against {SIZES[0]}", figure)


def _idle(folder: Path, name: str, serve: Callable[..., Server]) -> None:
    for size in SIZES:
        with (
            Cluster("redis-server", folder, primaries=size) as cluster,
            contextlib.ExitStack() as up,
        ):
            for _ in range(size):
                with client_of(up.enter_context(serve(REDIS_URL=cluster.url))) as client:
                    Match(client, RECORD, clock=CLOCK)
            time.sleep(IDLE_SECONDS)
            commands = _commands_during(partial(time.sleep, IDLE_SECONDS), cluster.nodes)
        figure = f"{sum(commands) / size / IDLE_SECONDS:.1f} commands a second"
        report(f"{name}: one of {size} idle workers on {size} primaries", figure)


def run(folder: Path) -> None:
    # A client's rate limit is one key, so this one busy client would load one primary unevenly.
    unlimited = {"SCHIRI_RATE_LIMIT": "off"}
    for measure in (_shares, _idle):
        measure(folder, "now", partial(harness.gunicorn, folder, **unlimited))
        measure(folder, release.COMMIT, partial(harness.released, folder, **unlimited))
