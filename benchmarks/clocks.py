"""Measures how late deadlines are carried out among 10,000 clocks, and what idle clocks cost."""

import itertools
import math
import statistics
import time
from collections.abc import Iterator
from pathlib import Path

import httpx

from api.runtime.thinking import Thinking
from api.sessions.extension import Sessions
from api.sessions.model import GRACE_SECONDS
from api.settings import Settings
from benchmarks import harness, workload
from benchmarks.harness import ratio, report
from benchmarks.session_clients import client_of, each_store
from tests.support.redis_setups import Cluster

CLOCKS = 10_000
SECONDS = 60
IDLE_SECONDS = 10
ROUNDS = 30


def _create(client: httpx.Client, seconds: int) -> str:
    setup = {"game": "rucki-zucki", "players": 4, "clock": {"seconds": seconds}}
    return str(client.post("/sessions", json=setup).raise_for_status().json()["id"])


def _cluster(folder: Path) -> Iterator[tuple[str, dict[str, str]]]:
    with Cluster("redis-server", folder) as cluster:
        yield "cluster", {"REDIS_URL": cluster.url}


def lateness(folder: Path) -> None:
    """Measure how late timeouts come. Nobody moves, so each clock runs out once a minute."""
    for store, settings in itertools.chain(each_store(folder), _cluster(folder)):
        reader = Settings(redis_url=settings.get("REDIS_URL"), data_dir=folder / "data")
        runner, deadlines = Sessions(reader, Thinking()).runner, {}
        with harness.gunicorn(folder, **settings) as server, client_of(server) as client:
            started = time.monotonic()
            for number in range(CLOCKS):
                time.sleep(max(0, started + SECONDS * number / CLOCKS - time.monotonic()))
                session = runner.load(_create(client, SECONDS))
                deadlines[session.id] = session.deadline or 0
            time.sleep(SECONDS + GRACE_SECONDS + 5)
            megabytes = harness.worker_megabytes(server)
        late = []
        for session_id, deadline in deadlines.items():
            if (session := runner.load(session_id)).version > 1:
                (before,) = runner.updates(session, range(session.version - 1, session.version))
                deadline = before.deadline or 0
            # `news_at` is when the last timeout was carried out.
            late.append(
                (session.news_at or 0) - deadline - GRACE_SECONDS if session.version else math.inf
            )
        runner.store.close()
        median, p99 = (statistics.quantiles(late, n=100)[index] for index in (49, 98))
        figure = f"{median:.2f} s, {p99:.2f} s, {max(late):.2f} s; worker {megabytes:.0f} MB"
        report(f"{store}: late by median, p99, most", figure)


def idle(folder: Path) -> None:
    bodies = harness.write_bodies(folder / "validate", workload.validations())
    (bare := folder / "bare").mkdir()
    for store, settings in each_store(folder):
        with (
            harness.gunicorn(folder, **settings) as loaded,
            harness.gunicorn(bare) as empty,
            client_of(loaded) as client,
        ):
            for _ in range(CLOCKS):
                _create(client, 24 * 60 * 60)
            (used,) = harness.cpu_during(
                lambda: time.sleep(IDLE_SECONDS), harness.worker_pid(loaded)
            )
            rates = harness.validation_rates(bodies, ROUNDS, loaded, empty)
        report(f"{store}: an idle worker's share of its core", f"{used / IDLE_SECONDS:.1%}")
        report(f"{store}: validate against a worker with no store", ratio(*rates))


def run(folder: Path) -> None:
    for measure in (lateness, idle):
        (own := folder / measure.__name__).mkdir()
        measure(own)
