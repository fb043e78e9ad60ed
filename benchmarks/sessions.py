"""Measures a session's cost against the last release, late in a match, and among many bots."""

import contextlib
import signal
import statistics
import time
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import redis

from api.sessions.stores.redis import session_key
from api.sessions.stores.sqlite import FILE_NAME
from benchmarks import harness
from benchmarks.harness import ratio, report
from benchmarks.session_clients import CLOCK, RECORD, Match, client_of, each_store
from tests.support.long_match import long_record
from tests.support.servers import Redis, Server

MATCHES = 30
COMPARED_MOVES = 1000
CROWD = 400


def _kilobytes(folder: Path, url: str | None, session_id: str) -> float:
    if not url:
        return (folder / "data" / FILE_NAME).stat().st_size / MATCHES / 1000
    with redis.from_url(url) as server:
        return float(server.memory_usage(session_key(session_id), samples=0)) / 1000


def _cpu_of_a_match(*servers: Server) -> list[tuple[float, str]]:
    """Return each server's seconds per move and session id. They take turns, to even out noise."""

    def take_turns() -> None:
        for _ in RECORD["moves"]:
            for match in matches:
                match.step()

    with contextlib.ExitStack() as stack:
        clients = [stack.enter_context(client_of(server)) for server in servers]
        matches = [Match(client, RECORD, clock=CLOCK) for client in clients]
        used = harness.cpu_during(take_turns, *map(harness.worker_pid, servers))
    return [(seconds / m.version, m.id) for seconds, m in zip(used, matches, strict=True)]


def against_release(folder: Path) -> None:
    for store, settings in each_store(folder):
        (ours := folder / f"{store}-now").mkdir()
        (theirs := folder / f"{store}-then").mkdir()
        with (
            harness.gunicorn(ours, **settings) as now,
            harness.released(theirs, **settings) as then,
        ):
            rounds = [_cpu_of_a_match(now, then) for _ in range(MATCHES)]
        new, old = ([seconds for seconds, _ in runs] for runs in zip(*rounds, strict=True))
        figure = f"{ratio(new, old)} of {1000 * statistics.median(old):.2f} ms"
        report(f"{store}: CPU per move with a clock", figure)
        url, ((_, new_id), (_, old_id)) = settings.get("REDIS_URL"), rounds[0]
        sizes = (
            f"{_kilobytes(ours, url, new_id):.0f} KB, from {_kilobytes(theirs, url, old_id):.0f}"
        )
        report(f"{store}: a match of {len(RECORD['moves'])} versions", sizes)


def late_moves(folder: Path) -> None:
    record = long_record(60)
    for store, settings in each_store(folder):
        with harness.gunicorn(folder, **settings) as server, client_of(server) as client:
            early, late = Match(client, record), Match(client, record)
            while late.version < len(record["moves"]) - COMPARED_MOVES:
                late.step()
            pairs = [(late.step(), early.step()) for _ in range(COMPARED_MOVES)]
        lates, earlies = zip(*pairs, strict=True)
        figure = f"{ratio(lates, earlies)} of {1000 * statistics.median(earlies):.1f} ms"
        report(f"{store}: a move after version {late.version - COMPARED_MOVES}", figure)


def crowd(folder: Path) -> None:
    setup = {"game": "24", "players": 2, "bots": [{"seat": 1, "level": "strong"}]}
    record = setup | {"moves": [{"type": "call_blind"}, {"type": "exchange", "cards": []}]}
    for store, settings in each_store(folder):
        with harness.gunicorn(folder, **settings) as server, client_of(server) as client:
            matches = [Match(client, record) for _ in range(CROWD)]
            for match in matches:
                match.step()
            with ThreadPoolExecutor(CROWD) as pool:
                moves = [pool.submit(match.step) for match in matches]
        answered = [move.result() for move in moves if not move.exception()]
        figure = f"{CROWD - len(answered)} refused, the slowest {max(answered):.1f} s"
        report(f"{store}: {CROWD} moves at once against strong bots", figure)


def frozen_redis(folder: Path) -> None:
    with (
        Redis("redis-server", folder) as store,
        harness.gunicorn(folder, REDIS_URL=store.url) as server,
        client_of(server) as client,
    ):
        store.process.send_signal(signal.SIGSTOP)
        waits = []
        for _ in range(5):
            started = time.perf_counter()
            if client.post("/sessions", json={"game": "24", "players": 2}).status_code != 503:
                raise RuntimeError("a frozen Redis went unnoticed")
            waits.append(time.perf_counter() - started)
        report("a frozen Redis: the slowest of five 503 answers", f"{max(waits):.2f} s")


def run(folder: Path) -> None:
    for measure in (against_release, late_moves, crowd, frozen_redis):
        (own := folder / measure.__name__).mkdir()
        measure(own)
