"""What 1,000 idle streams cost a worker, on each store."""

import contextlib
import resource
import socket
from pathlib import Path

import httpx

from benchmarks import harness, workload
from benchmarks.harness import report
from tests.support.servers import Redis, Server

STREAMS = 1000
# Together longer than two heartbeat periods, which is when an idle stream costs something.
ROUNDS = 30
SECONDS = 1


def _open_stream(server: Server, client: httpx.Client) -> socket.socket:
    created = client.post("/sessions", json={"game": "24", "players": 3}).json()
    connection = socket.create_connection(("127.0.0.1", server.port), 10)
    connection.sendall(
        f"GET /sessions/{created['id']}/stream HTTP/1.1\r\nHost: bench\r\n"
        f"Authorization: Bearer {created['tokens'][0]}\r\n\r\n".encode()
    )
    if not connection.recv(4096).startswith(b"HTTP/1.1 200"):
        raise RuntimeError("a stream was refused")
    return connection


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
            connections.enter_context(_open_stream(loaded, client))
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
    _, most_files = resource.getrlimit(resource.RLIMIT_NOFILE)
    resource.setrlimit(resource.RLIMIT_NOFILE, (most_files, most_files))
    bodies = harness.write_bodies(folder / "validate", workload.validations())
    _measure(folder, "SQLite", bodies)
    with Redis("redis-server", folder) as redis:
        _measure(folder, "Redis", bodies, REDIS_URL=redis.url)
