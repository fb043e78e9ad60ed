"""Runs one worker on one core and wrk on another, and measures them. It needs Linux."""

import ctypes
import json
import os
import re
import statistics
import subprocess
import time
from collections.abc import Callable, Iterable, Sequence
from pathlib import Path
from typing import NamedTuple

import orjson

from tests.support import release
from tests.support.programs import ROOT
from tests.support.servers import BIN, Server, free_port

SERVER_CORE, CLIENT_CORE = sorted(os.sched_getaffinity(0))[:2]
CONNECTIONS = 16


class Load(NamedTuple):
    requests: int
    per_second: float
    p99_ms: float


def _pinned(folder: Path, port: int, *command: object, cwd: Path = ROOT, **settings: str) -> Server:
    environment = {
        "SCHIRI_PORT": str(port),
        "SCHIRI_WORKERS": "1",
        "SCHIRI_DATA_DIR": str(folder / "data"),
        # The limiter stays in the path, with a budget that cannot run out.
        "SCHIRI_RATE_LIMIT_HEAVY": "1000000/second",
        "SCHIRI_RATE_LIMIT_CREATE": "1000000/second",
    }
    pin = ["taskset", "-c", SERVER_CORE]
    return Server([*pin, *command], port, folder / f"{port}.log", environment | settings, cwd)


def gunicorn(folder: Path, application: str = "wsgi:app", **settings: str) -> Server:
    return _pinned(folder, free_port(), BIN / "gunicorn", application, cwd=ROOT, **settings)


def released(folder: Path, **settings: str) -> Server:
    """Return a server of the last release, which starts as `gunicorn` does."""
    program = release.install().with_name("gunicorn")
    return _pinned(folder, free_port(), program, "wsgi:app", cwd=program.parents[2], **settings)


def _with_metrics(folder: Path, port: int, *command: object) -> Server:
    """Return a server whose metrics go to files, as they must where there are several workers."""
    (metrics := folder / f"metrics-{port}").mkdir()
    return _pinned(folder, port, *command, PROMETHEUS_MULTIPROC_DIR=str(metrics))


def uvicorn(folder: Path, application: str) -> Server:
    port = free_port()
    options = ["--port", port, "--no-access-log"]
    return _with_metrics(folder, port, BIN / "uvicorn", application, *options)


def granian(folder: Path) -> Server:
    """Return a granian server with the options that docs/deployment.md gives."""
    port = free_port()
    options = ["--interface", "wsgi", "--blocking-threads", 1, "--port", port]
    return _with_metrics(folder, port, BIN / "granian", *options, "wsgi:app")


def write_bodies(path: Path, bodies: Iterable[object]) -> Path:
    path.write_bytes(b"\n".join(map(orjson.dumps, bodies)))
    return path


def wrk(url: str, bodies: Path, seconds: int, clients: int = 1) -> Load:
    """Post the bodies in rotation. For several `clients`, the server must trust a proxy."""
    script = Path(__file__).with_name("bodies.lua")
    options = [f"-t{clients}", f"-c{CONNECTIONS}", f"-d{seconds}s", "--timeout", "30s"]
    options += ["-s", str(script)]
    command = ["taskset", "-c", str(CLIENT_CORE), "wrk", *options, url, "--", str(bodies)]
    command += ["proxied"] if clients > 1 else []
    output = subprocess.run(command, capture_output=True, text=True, check=True).stdout
    result = json.loads(output.splitlines()[-1])
    if result["failures"]:
        raise RuntimeError(f"{result['failures']} requests to {url} failed")
    # The server is still finishing what wrk left behind, on the core that the next run needs.
    time.sleep(0.05 + 2 * result["p99_ms"] / 1000)
    return Load(result["requests"], result["requests"] / result["seconds"], result["p99_ms"])


def validation_rates(bodies: Path, rounds: int, *servers: Server) -> list[list[float]]:
    """Return each server's requests per second in each round. They take turns, a second each."""
    rates: list[list[float]] = [[] for _ in servers]
    for _ in range(rounds):
        for server, measured in zip(servers, rates, strict=True):
            measured.append(wrk(f"{server.url}/moves/validate", bodies, 1).per_second)
    return rates


def worker_pid(server: Server) -> int:
    (pid,) = server.workers()
    return pid


def worker_megabytes(server: Server) -> float:
    """Return the worker's resident memory, including the pages that it shares with its master."""
    pages = int(Path(f"/proc/{worker_pid(server)}/statm").read_text().split()[1])
    return pages * os.sysconf("SC_PAGE_SIZE") / 1e6


def peak_megabytes(pid: int) -> float:
    """Return the most resident memory that a process has had, or 0 once it has ended."""
    found = re.search(r"VmHWM:\s*(\d+) kB", Path(f"/proc/{pid}/status").read_text())
    return int(found[1]) * 1024 / 1e6 if found else 0


def _cpu(pid: int) -> float:
    """Return the CPU seconds that a process has used, also in threads that have ended."""
    clock = ctypes.c_int()
    if error := ctypes.CDLL(None).clock_getcpuclockid(pid, ctypes.byref(clock)):
        raise OSError(error, os.strerror(error))
    return time.clock_gettime(clock.value)


def cpu_during(work: Callable[[], object], *pids: int) -> list[float]:
    """Return the CPU seconds that each process uses during `work`."""
    before = list(map(_cpu, pids))
    work()
    return [_cpu(pid) - earlier for pid, earlier in zip(pids, before, strict=True)]


def ratio(ours: Sequence[float], theirs: Sequence[float]) -> str:
    """Divide our figure by theirs in each round, and return the median and quartiles as text."""
    ratios = [a / b for a, b in zip(ours, theirs, strict=True)]
    low, median, high = statistics.quantiles(ratios)
    return f"{median:.2f}x ({low:.2f} to {high:.2f})"


def percentiles(seconds: Sequence[float]) -> str:
    cuts = statistics.quantiles(seconds, n=100)
    return f"median {1000 * cuts[49]:.0f} ms, p99 {1000 * cuts[98]:.0f} ms"


def report(label: str, figure: str) -> None:
    print(f"  {label:<58} {figure}", flush=True)
