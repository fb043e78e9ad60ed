"""Measures how the cost of large requests grows, and how long they keep others waiting."""

import http.client
import statistics
import subprocess
import time
import tracemalloc
from collections.abc import Iterator
from pathlib import Path

import orjson
from flask.testing import FlaskClient

import rules
from api.app import create_app
from api.server.worker import calm_garbage_collector
from api.settings import Settings
from benchmarks import harness, workload
from benchmarks.harness import ratio, report
from schemas import limits
from schemas.games.registry import write_state
from tests.support.long_match import long_record

ROUNDS = 9


def _post(client: FlaskClient, path: str, body: bytes) -> float:
    started = time.process_time()
    if client.post(path, data=body).status_code != 200:
        raise RuntimeError(f"{path} failed")
    return time.process_time() - started


def _peak_bytes(client: FlaskClient, path: str, body: bytes) -> int:
    tracemalloc.start()
    _post(client, path, body)
    peak = tracemalloc.get_traced_memory()[1]
    tracemalloc.stop()
    return peak


def growth(folder: Path) -> None:
    """Measure CPU and peak memory in this process, at the largest size against a tenth of it."""
    client = create_app(Settings(rate_limit=False, log_level="error")).test_client()
    bodies = workload.validations()
    chains = [workload.chain(limits.CHAIN_MOVES // 10), workload.chain(limits.CHAIN_MOVES)]
    pairs = {
        "/batch": [workload.batches(bodies, limits.BATCH_REQUESTS // n)[0] for n in (10, 1)],
        "/moves/validate": chains,
        "/moves/apply": chains,
        "/records/replay": [long_record(20), long_record(200)],
    }
    calm_garbage_collector()  # as in a worker
    for path, pair in pairs.items():
        small, large = map(orjson.dumps, pair)
        times = [(_post(client, path, large), _post(client, path, small)) for _ in range(ROUNDS)]
        memory = _peak_bytes(client, path, large) / _peak_bytes(client, path, small)
        report(
            f"{path} at ten times the size",
            f"time {ratio(*zip(*times, strict=True))}, memory {memory:.1f}x",
        )


def _heavy_requests() -> Iterator[tuple[str, str, object]]:
    chain = workload.chain(limits.CHAIN_MOVES)
    with_views = {"path": "/moves/apply", "body": chain | {"views": True}}
    misspelt = {"path": "/scores", "body": {"state": chain["state"] | {"stock": ["x" * 40] * 20}}}
    opening = rules.new_match(workload.GAMES[1], 2, "wait")
    yield "500 validations", "/batch", workload.batches(workload.validations(), 500)[0]
    yield "10,000 moves with views", "/batch", {"requests": [with_views] * 5}
    yield "100 times 20 unknown cards", "/batch", {"requests": [misspelt] * 100}
    yield "a strong bot", "/moves/suggest", {"state": write_state(opening), "level": "strong"}
    yield "a 200-round replay", "/records/replay", long_record(200)
    most = limits.BODY_BYTES // 4
    yield "as many empty lists as fit", "/scores", {"state": [[]] * most}
    yield "as many short strings as fit", "/records/replay", {"moves": ["a]"] * most}
    yield "as many fields as fit", "/records/replay", dict.fromkeys(map(str, range(most // 2)), 0)


def _longest_wait(port: int, heavy: list[str]) -> float:
    probe = http.client.HTTPConnection("127.0.0.1", port)
    longest = 0.0
    with subprocess.Popen(heavy, stdout=subprocess.DEVNULL) as process:
        while process.poll() is None:
            started = time.perf_counter()
            probe.request("GET", "/healthz")
            probe.getresponse().read()
            longest = max(longest, time.perf_counter() - started)
            time.sleep(0.001)
    probe.close()
    return longest * 1000


def waiting(folder: Path) -> None:
    """Measure the slowest /healthz while one heavy request runs in the same worker."""
    with harness.gunicorn(folder) as server:
        for name, path, body in _heavy_requests():
            file = harness.write_bodies(folder / "heavy", [body])
            curl = ["curl", "-s", "--noproxy", "*", "--data-binary", f"@{file}", server.url + path]
            waits = [_longest_wait(server.port, curl) for _ in range(5)]
            report(name, f"{statistics.median(waits):.0f} ms (worst of five: {max(waits):.0f} ms)")
