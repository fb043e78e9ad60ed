"""Measures what a client notices while another sends the costliest requests on 300 connections.

Choose routes by a pattern in ROUTES, and the time for each large request in FLOOD_SECONDS.
"""

import contextlib
import functools
import http.client
import itertools
import os
import re
import statistics
import subprocess
import threading
import time
from collections.abc import Callable, Iterator
from concurrent.futures import Future, ThreadPoolExecutor
from datetime import datetime
from pathlib import Path
from typing import TypeVar

import orjson

from api.sessions.model import GRACE_SECONDS
from api.settings import Settings
from benchmarks import costliest, harness, workload
from benchmarks.costliest import Request
from benchmarks.harness import report
from benchmarks.session_clients import client_of
from rules.match import MAX_ROUNDS
from schemas.common.base import Json
from tests.support.servers import OWNER_KEY, OWNER_KEYS, Server

T = TypeVar("T")

CONNECTIONS = 300
SECONDS = int(os.environ.get("FLOOD_SECONDS", 30))
SECONDS_FOR_OTHERS = 3 + GRACE_SECONDS  # or no deadline could be late within the flood
MOST_MEGABYTES, MOST_SLOWDOWN, LEAST_HINTS, MOST_LATENESS = 250, 10, 0.9, 1

_addresses = (f"198.51.100.{number}" for number in itertools.count(1))


@functools.cache
def _validation() -> bytes:
    return orjson.dumps(workload.validations()[0])


class Bystander:
    """The other client: it validates, asks for hints, and has a clock of one second running."""

    def __init__(self, server: Server) -> None:
        self._port, self._address = server.port, next(_addresses)
        self._own, self._body = threading.local(), _validation()

    def _ask(self, path: str, body: bytes | None = None, token: str = "") -> tuple[int, Json]:
        if not hasattr(self._own, "connection"):
            self._own.connection = http.client.HTTPConnection("127.0.0.1", self._port)
        headers = {"X-Forwarded-For": self._address, "Authorization": f"Bearer {token}"}
        self._own.connection.request("POST" if body else "GET", path, body, headers)
        response = self._own.connection.getresponse()
        return response.status, orjson.loads(response.read())

    def _create(self, **terms: object) -> tuple[str, str]:
        setup = {"game": "rucki-zucki", "players": 2, "options": {"rounds": MAX_ROUNDS}, **terms}
        _, created = self._ask("/sessions", orjson.dumps(setup))
        return f"/sessions/{created['id']}", created["tokens"][0]

    def validation_seconds(self, seconds: float, pause: float = 0.02) -> float:
        def validate() -> float:
            began = time.perf_counter()
            self._ask("/moves/validate", self._body)
            return time.perf_counter() - began

        return statistics.median(_repeat(validate, pause, seconds))

    def share_of_hints(self, seconds: float) -> float:
        path, token = self._create()
        statuses = _repeat(lambda: self._ask(f"{path}/hint", token=token)[0], 1, seconds)
        return statistics.mean(status == 200 for status in statuses)

    def lateness(self, seconds: float) -> float:
        """Return the most seconds for which a deadline was still shown after its grace."""
        path, token = self._create(clock={"seconds": 1, "misses": 1000})

        def overdue() -> float:
            deadline = self._ask(path, token=token)[1]["deadline"]
            return time.time() - datetime.fromisoformat(deadline).timestamp() - GRACE_SECONDS

        latest = max(0, *_repeat(overdue, 0.05, seconds))
        self._ask(f"{path}/resign", b"{}", token)
        return latest


def _repeat(work: Callable[[], T], pause: float, seconds: float) -> Iterator[T]:
    until = time.monotonic() + seconds
    while time.monotonic() < until:
        yield work()
        time.sleep(pause)


@contextlib.contextmanager
def _flood(
    server: Server, body: Path, method: str, request: Request, seconds: int
) -> Iterator[dict[str, int]]:
    """Flood the server with a request. The yielded dict then gets the count of each status.

    A refusal without Retry-After counts as status 0.
    """
    body.write_bytes(b"" if request.body is None else orjson.dumps(request.body))
    headers = [f"X-Forwarded-For: {next(_addresses)}", "Accept-Encoding: gzip"]
    if request.token:
        headers.append(f"Authorization: Bearer {request.token}")
    elif (method, request.path.partition("?")[0]) == ("GET", "/sessions"):
        headers.append(f"X-API-Key: {OWNER_KEY}")
    options = ["-t1", f"-c{CONNECTIONS}", f"-d{seconds}s", "--timeout", "60s"]
    options += ["-s", str(Path(__file__).with_name("greed.lua"))]
    options += [part for header in headers for part in ("-H", header)]
    pinned = ["taskset", "-c", str(harness.CLIENT_CORE)]
    command = [*pinned, "wrk", *options, server.url + request.path, "--", method, str(body)]
    statuses: dict[str, int] = {}
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as process:
        yield statuses
        printed = process.communicate()[0]
    statuses |= sorted((s, int(n)) for s, n in re.findall(r"^status (\d+) (\d+)", printed, re.M))


def _wait_until_idle(server: Server) -> None:
    """Wait while the worker still works on the requests of connections that wrk has closed."""
    while harness.cpu_during(lambda: time.sleep(0.3), harness.worker_pid(server))[0] > 0.05:
        pass


def _measure(server: Server, folder: Path, route: str, request: Request, seconds: int) -> bool:
    worker, bystander = harness.worker_pid(server), Bystander(server)
    idle = bystander.validation_seconds(0.2, pause=0)
    watches = (bystander.validation_seconds, bystander.share_of_hints, bystander.lateness)
    with (
        _flood(server, folder / "body", route.split()[0], request, seconds) as statuses,
        ThreadPoolExecutor(len(watches)) as pool,
    ):
        watching: list[Future[float]] = [pool.submit(watch, seconds) for watch in watches]
    busy, hints, lateness = (each.result() for each in watching)
    _wait_until_idle(server)
    megabytes = harness.peak_megabytes(worker)
    holds = (
        megabytes < MOST_MEGABYTES
        and busy <= MOST_SLOWDOWN * idle
        and hints >= LEAST_HINTS
        and lateness <= MOST_LATENESS
        and not statuses.keys() & {"0", "500"}
    )
    figure = f"{busy / idle:.1f}x of {1000 * idle:.1f} ms, {hints:.0%} of hints, "
    figure += f"{lateness:.2f} s late, {megabytes:.0f} MB"
    report(route[:58], f"{figure} {statuses}{'' if holds else ' MISSED'}")
    return holds


def run(folder: Path) -> None:
    if unknown := costliest.unknown_routes():
        raise SystemExit(f"Give these routes their costliest request: {', '.join(unknown)}")
    defaults = Settings()
    settings = {
        "SCHIRI_RATE_LIMIT_HEAVY": defaults.rate_limit_heavy,
        "SCHIRI_RATE_LIMIT_CREATE": defaults.rate_limit_create,
        "SCHIRI_TRUSTED_PROXIES": "1",
        "SCHIRI_OWNER_KEYS": OWNER_KEYS,
    }
    with harness.gunicorn(folder, **settings) as server, client_of(server) as client:
        client.headers["X-API-Key"] = OWNER_KEY
        stage, missed = costliest.Stage(client), 0
        for routes, seconds in [(costliest.LARGE, SECONDS), (costliest.OTHERS, SECONDS_FOR_OTHERS)]:
            for route in filter(re.compile(os.environ.get("ROUTES", "")).search, routes):
                for request in routes[route](stage):
                    missed += not _measure(server, folder, route, request, seconds)
    if missed:
        raise SystemExit(f"Requests that missed a target: {missed}")
