"""What a match of 24 against three steady bots costs a server that a backend calls."""

from collections.abc import Callable
from functools import partial
from pathlib import Path
from typing import Any

import httpx

from benchmarks import harness
from benchmarks.harness import ratio, report
from benchmarks.session_clients import client_of
from schemas.base import Json

MATCHES = 15
BOTS = [{"seat": seat} for seat in (1, 2, 3)]


def _ask(client: httpx.Client, path: str, **body: object) -> Any:
    return client.post(path, json=body).raise_for_status().json()


def with_bots(client: httpx.Client, setup: Json) -> Any:
    answer = _ask(client, "/states", **setup, bots=BOTS, views=True)
    while moves := answer["views"][0]["legal_moves"]:
        body = {"state": answer["state"], "seat": 0, "move": moves[-1]}
        answer = _ask(client, "/moves/apply", **body, bots=BOTS, views=True)
    return answer["state"]


def with_suggestions(client: httpx.Client, setup: Json) -> Any:
    """The person must hear of the bots' moves too, so each request asks for views."""
    answer = _ask(client, "/states", **setup, views=True)
    while (seat := (state := answer["state"])["turn"]) is not None:
        own = answer["views"][0]["legal_moves"][-1:]
        moves = own or _ask(client, "/moves/suggest", state=state)["moves"]
        answer = _ask(client, "/moves/apply", state=state, seat=seat, moves=moves, views=True)
    return state


def run(folder: Path) -> None:
    loops: list[Callable[[httpx.Client, Json], Any]] = [with_bots, with_suggestions]
    seconds: list[list[float]] = [[], []]
    with harness.gunicorn(folder) as server, client_of(server) as client:
        for number in range(MATCHES):
            setup = {"game": "24", "players": 4, "seed": f"match {number}"}
            if with_bots(client, setup) != with_suggestions(client, setup):
                raise SystemExit("The two loops have played different matches.")
            for loop, spent in zip(loops, seconds, strict=True):
                spent += harness.cpu_during(
                    partial(loop, client, setup), harness.worker_pid(server)
                )
    report("CPU for a match with bots", f"{1000 * sum(seconds[0]) / MATCHES:.0f} ms")
    report("against the loop over /moves/suggest", ratio(*seconds))
