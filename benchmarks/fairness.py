"""Measures what one client can cost the others by refusals, busy workers and unfinished bodies."""

import contextlib
import itertools
import select
import socket
import statistics
import subprocess
import time
from collections.abc import Callable, Iterator
from pathlib import Path
from typing import Any

import orjson

from api.app import create_app
from api.settings import Settings
from benchmarks import harness, workload
from benchmarks.harness import ratio, report
from schemas import limits
from schemas.common.base import Json
from tests.support import servers

ROUNDS = 5
BUSY_CONNECTIONS = 300
NEWCOMERS = 200
UPLOADS = 300

_serial = itertools.count()


def _misspelt(value: Any, spell: Callable[[int], str]) -> Any:
    """Misspell every card in these piles, each a little differently, so that no cache helps."""
    if isinstance(value, list | tuple):
        return [_misspelt(entry, spell) for entry in value]
    return spell(next(_serial))


def _with_cards(body: Json, spell: Callable[[int], str]) -> Json:
    piles = {name: _misspelt(body["state"][name], spell) for name in ("hands", "stock")}
    return body | {"state": body["state"] | piles}


def _stray_fields(count: int) -> Json:
    return {f"hand{next(_serial)}": 1 for _ in range(count)}


def _with_state(body: Json, **members: Any) -> Json:
    return body | {"state": body["state"] | members}


MISTAKES: dict[str, Callable[[Json], Json]] = {
    'cards like "R7"': lambda body: _with_cards(body, "R{}".format),
    'cards like "1-red7"': lambda body: _with_cards(body, "{}-red7".format),
    'cards like "7-red"': lambda body: _with_cards(body, "{}-red".format),
    'cards like "red-700"': lambda body: _with_cards(body, lambda n: f"red-{n + 100}"),
    "16 hands of null cards": lambda body: _with_state(body, hands=[[None] * 16] * 16),
    "16 hands of wrong numbers": lambda body: _with_state(body, hands=[[0] * 32] * 16),
    "60 unknown fields": lambda body: body | _stray_fields(60),
    "60 unknown options": lambda body: _with_state(body, options=_stray_fields(60)),
    "20 moves of unknown types": lambda body: {
        "state": body["state"],
        "moves": [{"type": f"play{next(_serial)}"} for _ in range(20)],
    },
    "20 rows of unknown fields": lambda body: _with_state(
        body, sheet=[_stray_fields(3) for _ in range(20)]
    ),
}


def refusals(folder: Path) -> None:
    """Measure the CPU for a full batch with a mistake in each item, against a valid batch."""
    client = create_app(
        Settings(rate_limit=False, log_level="error", data_dir=folder)
    ).test_client()
    bodies = workload.validations()[: limits.BATCH_REQUESTS]

    def seconds(items: list[Json], status: int) -> float:
        batch = orjson.dumps(workload.batches(items, len(items))[0])
        began = time.process_time()
        answer = client.post("/batch", data=batch).get_json()
        spent = time.process_time() - began
        assert {response["status"] for response in answer["responses"]} == {status}
        return spent

    for name, spoil in MISTAKES.items():
        rounds = [
            (seconds([spoil(body) for body in bodies], 422), seconds(bodies, 200))
            for _ in range(ROUNDS)
        ]
        report(f"{name}, against a valid batch", ratio(*zip(*rounds, strict=True)))


@contextlib.contextmanager
def _connections(server: servers.Server, count: int, sent: bytes) -> Iterator[list[socket.socket]]:
    with contextlib.ExitStack() as stack:
        opened = []
        for _ in range(count):
            opened.append(stack.enter_context(socket.create_connection(("127.0.0.1", server.port))))
            opened[-1].sendall(sent)
        yield opened


def _slowest_newcomer(server: servers.Server) -> float:
    began = time.perf_counter()
    with _connections(server, NEWCOMERS, server.probe) as newcomers:
        for newcomer in newcomers:
            select.select([newcomer], [], [])
        return time.perf_counter() - began


def newcomers(folder: Path) -> None:
    """Measure how long new clients wait for a first answer, while others keep all workers busy."""
    bodies = harness.write_bodies(folder / "validate", workload.validations())
    script = Path(__file__).with_name("bodies.lua")
    for workers in (1, 2):
        with servers.schiri(folder, workers) as server:
            options = ["-t1", f"-c{BUSY_CONNECTIONS}", "-d60s", "-s", str(script)]
            command = ["wrk", *options, f"{server.url}/moves/validate", "--", str(bodies)]
            with subprocess.Popen(command, stdout=subprocess.DEVNULL) as load:
                try:
                    time.sleep(3)
                    waits = [_slowest_newcomer(server) for _ in range(ROUNDS)]
                finally:
                    load.terminate()
        label = f"slowest of {NEWCOMERS} newcomers, workers: {workers}"
        report(label, f"{statistics.median(waits):.2f} s")


def uploads(folder: Path) -> None:
    """Measure a worker's memory while many clients have each sent most of the largest body."""
    head = b"POST /scores HTTP/1.1\r\nHost: bench\r\nContent-Length: %d\r\n\r\n" % limits.BODY_BYTES
    with harness.gunicorn(folder) as server:
        report("worker at rest", f"{harness.worker_megabytes(server):.0f} MB")
        with _connections(server, UPLOADS, head + b" " * (limits.BODY_BYTES - 1)):
            time.sleep(2)
            report(
                f"with {UPLOADS} unfinished bodies", f"{harness.worker_megabytes(server):.0f} MB"
            )
