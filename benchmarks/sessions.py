"""A late move against an early one, and how soon a silent Redis is reported."""

import signal
import statistics
import time
from pathlib import Path

import httpx

from benchmarks import harness
from benchmarks.harness import ratio, report
from schemas.base import Json
from tests.support.long_match import long_record
from tests.support.servers import Redis

COMPARED_MOVES = 1000


class _Match:
    """Plays a record into a session."""

    def __init__(self, client: httpx.Client, record: Json) -> None:
        setup = {key: value for key, value in record.items() if key != "moves"}
        created = client.post("/sessions", json=setup).json()
        self._client, self._moves = client, record["moves"]
        self._path, self._tokens = f"/sessions/{created['id']}/moves", created["tokens"]
        self._turn = self.version = 0

    def step(self) -> float:
        headers = {"Authorization": f"Bearer {self._tokens[self._turn]}"}
        body = {"version": self.version, "move": self._moves[self.version]}
        response = self._client.post(self._path, json=body, headers=headers).raise_for_status()
        self._turn = response.json()["state"]["turn"]
        self.version += 1
        return response.elapsed.total_seconds()


def _late_against_early(client: httpx.Client, store: str, record: Json) -> None:
    early, late = _Match(client, record), _Match(client, record)
    while late.version < len(record["moves"]) - COMPARED_MOVES:
        late.step()
    lates, earlies = zip(*[(late.step(), early.step()) for _ in range(COMPARED_MOVES)], strict=True)
    figure = f"{ratio(lates, earlies)} of {1000 * statistics.median(earlies):.1f} ms"
    report(f"{store}: a move after version {late.version - COMPARED_MOVES}", figure)


def run(folder: Path) -> None:
    record = long_record(60)
    with (
        harness.gunicorn(folder) as server,
        httpx.Client(base_url=server.url, trust_env=False) as client,
    ):
        _late_against_early(client, "SQLite", record)
    with (
        Redis("redis-server", folder) as redis,
        harness.gunicorn(folder, REDIS_URL=redis.url) as server,
        httpx.Client(base_url=server.url, trust_env=False) as client,
    ):
        _late_against_early(client, "Redis", record)
        redis.process.send_signal(signal.SIGSTOP)
        waits = []
        for _ in range(5):
            started = time.perf_counter()
            if client.post("/sessions", json={"game": "24", "players": 2}).status_code != 503:
                raise RuntimeError("a frozen Redis went unnoticed")
            waits.append(time.perf_counter() - started)
        report("a frozen Redis: the slowest of five 503 answers", f"{max(waits):.2f} s")
