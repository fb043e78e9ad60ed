"""What a match against three steady bots costs a server, and what a phone downloads for it."""

import itertools
import statistics
from collections.abc import Callable
from functools import partial
from pathlib import Path
from typing import Any

import httpx

from benchmarks import harness
from benchmarks.harness import ratio, report
from benchmarks.session_clients import client_of
from rules import GAMES
from schemas.base import Json
from tests.support import release

MATCHES = 15
BOTS = [{"seat": seat} for seat in (1, 2, 3)]


def _setup(game: str, number: int) -> Json:
    return {"game": game, "players": 4, "seed": f"match {number}"}


def _ask(client: httpx.Client, path: str, **body: object) -> Any:
    return client.post(path, json=body).raise_for_status().json()


def with_bots(client: httpx.Client, setup: Json, **more: object) -> Any:
    answer = _ask(client, "/states", **setup, bots=BOTS, views=True, **more)
    while moves := answer["views"][0]["legal_moves"]:
        body = {"state": answer["state"], "seat": 0, "move": moves[-1]}
        answer = _ask(client, "/moves/apply", **body, bots=BOTS, views=True, **more)
    return answer["state"]


def with_suggestions(client: httpx.Client, setup: Json) -> Any:
    """The person must hear of the bots' moves too, so each request asks for views."""
    answer = _ask(client, "/states", **setup, views=True)
    while (seat := (state := answer["state"])["turn"]) is not None:
        own = answer["views"][0]["legal_moves"][-1:]
        moves = own or _ask(client, "/moves/suggest", state=state)["moves"]
        answer = _ask(client, "/moves/apply", state=state, seat=seat, moves=moves, views=True)
    return state


def against_suggestions(folder: Path) -> None:
    loops: list[Callable[[httpx.Client, Json], Any]] = [with_bots, with_suggestions]
    seconds: list[list[float]] = [[], []]
    with harness.gunicorn(folder) as server, client_of(server) as client:
        for number in range(MATCHES):
            setup = _setup("24", number)
            if with_bots(client, setup) != with_suggestions(client, setup):
                raise SystemExit("The two loops have played different matches.")
            for loop, spent in zip(loops, seconds, strict=True):
                spent += harness.cpu_during(
                    partial(loop, client, setup), harness.worker_pid(server)
                )
    report("CPU for a match with bots", f"{1000 * sum(seconds[0]) / MATCHES:.0f} ms")
    report("against the loop over /moves/suggest", ratio(*seconds))


def _kilobytes_a_move(client: httpx.Client, game: str) -> str:
    answers: list[httpx.Response] = []
    client.event_hooks = {"response": [answers.append]}
    for number in range(MATCHES):
        with_bots(client, _setup(game, number), explain=True)
    client.event_hooks = {}
    sent = statistics.mean(answer.num_bytes_downloaded for answer in answers)
    plain = statistics.mean(len(answer.content) for answer in answers)
    return f"{sent / 1000:.2f} KB, of {plain / 1000:.1f} KB"


def for_a_phone(folder: Path) -> None:
    """With `describe`. The CPU is held against the last release, which is not sent `explain`."""
    with (
        harness.gunicorn(folder) as server,
        harness.released(folder) as released,
        client_of(server) as client,
        client_of(released) as old_client,
    ):
        client.params = old_client.params = {"describe": "true"}
        contenders = {harness.worker_pid(server): client, harness.worker_pid(released): old_client}
        for game in GAMES:
            report(f"{game}: downloaded for a move", _kilobytes_a_move(client, game))
            with_bots(old_client, _setup(game, 0))
            seconds: dict[int, list[float]] = {pid: [] for pid in contenders}
            for number, pid in itertools.product(range(2 * MATCHES), contenders):
                match = partial(with_bots, contenders[pid], _setup(game, number))
                seconds[pid] += harness.cpu_during(match, pid)
            report(f"{game}: CPU against {release.COMMIT}", ratio(*seconds.values()))


def run(folder: Path) -> None:
    against_suggestions(folder)
    for_a_phone(folder)
