"""Measures what 1,000 idle streams cost a worker, on each store."""

import contextlib
from pathlib import Path

from benchmarks import harness, workload
from benchmarks.harness import report
from benchmarks.session_clients import client_of, each_store, idle_stream

STREAMS = 1000
# The rounds must span more than two heartbeats, since an idle stream costs CPU only at those.
ROUNDS = 30


def _measure(folder: Path, store: str, bodies: Path, **settings: str) -> None:
    with (
        harness.gunicorn(folder, **settings) as loaded,
        harness.gunicorn(folder, **settings) as empty,
        client_of(loaded) as client,
        contextlib.ExitStack() as connections,
    ):
        harness.validation_rates(bodies, 1, loaded, empty)  # to warm up
        before = harness.worker_megabytes(loaded)
        for _ in range(STREAMS):
            connections.enter_context(idle_stream(loaded, client))
        beside, alone = harness.validation_rates(bodies, ROUNDS, loaded, empty)
        if f"schiri_open_streams {STREAMS}.0" not in client.get("/metrics").text:
            raise RuntimeError("streams were lost")
        report(f"{store}: extra memory", f"{harness.worker_megabytes(loaded) - before:.1f} MB")
        report(
            f"{store}: validate against a worker without streams",
            f"{sum(beside) / sum(alone):.2f}x",
        )


def run(folder: Path) -> None:
    bodies = harness.write_bodies(folder / "validate", workload.validations())
    for store, settings in each_store(folder):
        _measure(folder, store, bodies, **settings)
