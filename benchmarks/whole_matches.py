"""Measures a match against three steady bots: the server's CPU, and a phone's downloads."""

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
from benchmarks.throughput import STARTS
from rules import GAMES
from schemas.common.base import Json
from tests.support import release

MATCHES = 15
DESCRIBED = {"describe": "true"}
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
    """Play a match in which the client fetches each bot's moves from /moves/suggest."""
    # The person must hear of the bots' moves too, so each request asks for views.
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


def downloads(folder: Path) -> None:
    """Measure the size of answers with `describe` and `explain`, as a phone asks for them."""
    with harness.gunicorn(folder) as server, client_of(server) as client:
        client.params = DESCRIBED
        for game in GAMES:
            answers: list[httpx.Response] = []
            client.event_hooks = {"response": [answers.append]}
            for number in range(MATCHES):
                with_bots(client, _setup(game, number), explain=True)
            sent = statistics.mean(answer.num_bytes_downloaded for answer in answers) / 1000
            plain = statistics.mean(len(answer.content) for answer in answers) / 1000
            report(f"{game}: downloaded for a move", f"{sent:.2f} KB, of {plain:.1f} KB")


def against_release(folder: Path) -> None:
    """Measure a match's CPU against the last release, with `describe` and gzip."""
    seconds: dict[str, tuple[list[float], ...]] = {game: ([], []) for game in GAMES}
    for _ in range(STARTS):
        with (
            harness.gunicorn(folder) as server,
            harness.released(folder) as released,
            client_of(server) as client,
            client_of(released) as old_client,
        ):
            client.params = old_client.params = DESCRIBED
            hosts = (client, harness.worker_pid(server)), (old_client, harness.worker_pid(released))
            for game, number in itertools.product(GAMES, range(2 * MATCHES)):
                for (asker, pid), spent in zip(hosts, seconds[game], strict=True):
                    spent += harness.cpu_during(
                        partial(with_bots, asker, _setup(game, number)), pid
                    )
    for game, both in seconds.items():
        report(f"{game}: CPU against {release.COMMIT}", ratio(*both))


def run(folder: Path) -> None:
    for measure in (against_suggestions, downloads, against_release):
        measure(folder)
