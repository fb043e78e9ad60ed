"""Measures how the time and memory of a backup and a restore grow with ten times the sessions."""

import contextlib
import os
import subprocess
import time
from pathlib import Path

from api.sessions.backups import file
from api.sessions.stores.sqlite import SqliteStore
from benchmarks import harness
from benchmarks.harness import report
from benchmarks.session_clients import CLOCK, RECORD, Match, client_of
from tests.support.servers import BIN, OWNER_KEY, OWNER_KEYS, Redis, clean_environment

SIZES = (10_000, 100_000)
MOVES = 20


def _running_match(folder: Path) -> file.Saved:
    with harness.gunicorn(folder, SCHIRI_OWNER_KEYS=OWNER_KEYS) as server, client_of(server) as c:
        c.headers["X-API-Key"] = OWNER_KEY
        match = Match(c, RECORD, clock=CLOCK, tags=["league:7"])
        for _ in range(MOVES):
            match.step()
    with contextlib.closing(SqliteStore(folder / "data")) as store:
        copy = store.archive.copy(match.id)
    assert copy
    return file.Saved(copy, news_waits=False)


def _cost(command: str, path: Path, settings: dict[str, str]) -> tuple[float, float]:
    """Run `schiri backup` or `schiri restore`, and return its seconds and its peak megabytes."""
    began, environment = time.perf_counter(), clean_environment(**settings)
    most = 0.0
    with subprocess.Popen([BIN / "schiri", command, path], env=environment) as process:
        while process.poll() is None:
            most = max(most, harness.peak_megabytes(process.pid))
            time.sleep(0.05)
    if process.returncode:
        raise RuntimeError(f"the {command} failed")
    return time.perf_counter() - began, most


def run(folder: Path) -> None:
    saved = _running_match(folder)
    for size in SIZES:
        copies = (saved.copy._replace(session_id=os.urandom(16).hex()) for _ in range(size))
        items = (saved._replace(copy=copy) for copy in copies)
        file.write(folder / f"{size}.backup", file.Backup(time.time(), items))
    for store in ("SQLite", "Redis"):
        costs: dict[str, list[tuple[float, float]]] = {"restore": [], "backup": []}
        for size in SIZES:
            own = folder / f"{store}-{size}"
            with contextlib.ExitStack() as stack:
                settings = {"SCHIRI_DATA_DIR": str(own)}
                if store == "Redis":
                    settings["REDIS_URL"] = stack.enter_context(Redis("redis-server", own)).url
                for command, measured in costs.items():
                    measured.append(_cost(command, folder / f"{size}.backup", settings))
        for command, ((few_s, few_mb), (many_s, many_mb)) in costs.items():
            figure = f"{many_s / few_s:.1f}x of {few_s:.1f} s, "
            figure += f"{many_mb / few_mb:.2f}x of {few_mb:.0f} MB"
            report(f"{store}: {command} of {SIZES[1]:,} against {SIZES[0]:,}", figure)
