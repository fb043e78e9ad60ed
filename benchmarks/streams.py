"""What 1,000 idle streams cost a worker, on each store."""

import contextlib
from pathlib import Path

import httpx

from benchmarks import harness, workload
from benchmarks.harness import report
from benchmarks.tables import idle_stream
from tests.support.servers import Redis, Server

STREAMS = 1000
# Together longer than two heartbeat periods, which is when an idle stream costs something.
ROUNDS = 30
SECONDS = 1


def _measure(folder: Path, store: str, bodies: Path, **settings: str) -> None:
    with (
        harness.gunicorn(folder, **settings) as loaded,
        harness.gunicorn(folder, **settings) as empty,
        httpx.Client(base_url=loaded.url, trust_env=False) as client,
        contextlib.ExitStack() as connections,
    ):
        for server in (loaded, empty):
            harness.wrk(f"{server.url}/moves/validate", bodies, 1)
        before = harness.worker_megabytes(loaded)
        for _ in range(STREAMS):
            connections.enter_context(idle_stream(loaded, client))
        rates: dict[Server, list[float]] = {loaded: [], empty: []}
        for _ in range(ROUNDS):
            for server, measured in rates.items():
                measured.append(
                    harness.wrk(f"{server.url}/moves/validate", bodies, SECONDS).per_second
                )
        if f"schiri_open_streams {STREAMS}.0" not in client.get("/metrics").text:
            raise RuntimeError("streams were lost")
        report(f"{store}: extra memory", f"{harness.worker_megabytes(loaded) - before:.1f} MB")
        report(
            f"{store}: validate against a worker without streams",
            f"{sum(rates[loaded]) / sum(rates[empty]):.2f}x",
        )


def run(folder: Path) -> None:
    bodies = harness.write_bodies(folder / "validate", workload.validations())
    _measure(folder, "SQLite", bodies)
    with Redis("redis-server", folder) as redis:
        _measure(folder, "Redis", bodies, REDIS_URL=redis.url)
