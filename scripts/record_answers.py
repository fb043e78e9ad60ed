"""Asks the service for the answer examples of the OpenAPI document, and prints them.

The service runs in this process, on a store of its own and with no setting from the environment.
"""

import dataclasses
import io
import json
import logging
import re
import sys
import tempfile
from collections import defaultdict
from itertools import count
from pathlib import Path
from typing import Any

import gevent
from werkzeug.test import TestResponse

from api.app import create_app
from api.http.problems import Problem
from api.openapi import examples
from api.openapi.answers import operations
from api.openapi.spec import bare_document
from api.settings import Settings
from rules import GAMES
from schemas import limits
from schemas.common.base import Json
from schemas.refusals import Code

# Ids, tokens, hashes and times differ on every run, so each gets a stand-in of the same form.
_RANDOM = re.compile(r"\b[0-9a-f]{32,64}\b")
_TIME = re.compile(r"\d{4}-\d\d-\d\dT[\d:.]+")
_WAIT = re.compile(r"(?<=Try again in )\d+")


class Service:
    """Calls operations by their ids, and keeps the answers that are to be examples."""

    def __init__(self, settings: Settings) -> None:
        app = create_app(settings)
        self._client = app.test_client()
        self.headers: dict[str, str] = {}
        self.operations = {each[2]["operationId"]: each for each in operations(bare_document(app))}
        self.answers: dict[str, Json] = defaultdict(dict)

    def call(
        self, operation_id: str, token: str = "", path: Json | None = None, **request: Any
    ) -> TestResponse:
        method, template, _ = self.operations[operation_id]
        headers = request.pop("headers", self.headers)
        headers = headers | {"Authorization": f"Bearer {token}"} if token else headers
        url = template.format(**path or {})
        return self._client.open(url, method=method, headers=headers, **request)

    def record(self, operation_id: str, name: str, summary: str, **request: Any) -> Any:
        response = self.call(operation_id, **request)
        if response.status_code >= 300:
            sys.exit(f"{operation_id} refuses the example {name}: {response.text}")
        if response.mimetype == "text/event-stream":
            value = next(part for part in response.iter_encoded() if b"data:" in part).decode()
            response.close()
        else:
            value = response.json or response.text
        self.answers[operation_id][name] = {"summary": summary, "value": value}
        return value


def record_request_examples(service: Service) -> None:
    """Record the answer to each example that needs no session, under the example's name."""
    for operation_id, (_, path, operation) in service.operations.items():
        # A picture's markup would tell a reader nothing.
        if "requestBody" in operation and "{" not in path and operation_id != "drawState":
            asked = operation["requestBody"]["content"]["application/json"]["examples"]
            for name, example in asked.items():
                service.record(operation_id, name, example["summary"], json=example["value"])


def record_lookups(service: Service) -> None:
    service.record("listGames", "both", "Both games")
    service.record("getGame", "twenty-four", "24", path={"game": "twenty-four"})
    service.record("checkHealth", "ok", "Running")
    service.record("checkReadiness", "ok", "Ready")
    counted = re.findall(r".*_count.*/healthz.*\n", service.call("getMetrics").text)
    service.answers["getMetrics"]["excerpt"] = {"summary": "One line of many", "value": counted[0]}


def begin(service: Service, game: str, **setup: Any) -> tuple[Json, Json]:
    """Make a session for two, and return it with the variables of its paths."""
    created = service.call("createSession", json={"game": game, "players": 2, **setup}).get_json()
    return created, {"id": created["id"]}


def record_sessions(service: Service) -> None:
    for game, move in examples.SESSION_MOVES.items():
        created, path = begin(service, game, seed="demo", bots=[{"seat": 1}])
        seat = {"token": created["tokens"][0], "path": path}
        service.record("getSession", game, f"{GAMES[game].TITLE}: what seat 0 sees", **seat)
        service.record("playSessionMoves", game, move["summary"], json=move["value"], **seat)

    created, path = begin(service, "twenty-four", seed="demo")
    seat = {"token": created["tokens"][0], "path": path}
    service.call("playSessionMoves", json=examples.SESSION_MOVES["twenty-four"]["value"], **seat)
    described = {"describe": "true"}
    service.record("getSessionHint", "described", "24: the call", query_string=described, **seat)
    service.record("listSessionEvents", "described", "With texts", query_string=described, **seat)
    service.record("streamSession", "first", "One message", **seat)
    service.record("abandonSession", "abandoned", "24", token=created["admin_token"], path=path)
    service.record("getSessionRecord", "abandoned", "24, after one move", **seat)
    service.record("getSessionReview", "described", "24: the look", query_string=described, **seat)
    service.record("rematchSession", "rematch", "The successor", **seat)

    created, path = begin(service, "twenty-four", seed="demo")
    admin = {"token": created["admin_token"], "path": path | {"seat": 1}}
    service.record("reissueSeat", "host", "With host seating", **admin)
    seat = {"token": created["tokens"][0], "path": path}
    service.record("returnToSession", "present", "24", **seat)
    service.record("leaveSession", "left", "24: a bot has played on", **seat)

    created, path = begin(service, "twenty-four", seating="invite", start="when_full")
    invite = {"invite": created["invites"][0], "name": "North"}
    looking = {"invite": invite["invite"]}
    service.record("getInvitation", "usable", "24, not yet begun", path=path, json=looking)
    service.record("joinSession", "joined", "Seat 0", path=path, json=invite)
    service.record("startSession", "started", "24", token=created["admin_token"], path=path)


def record_a_backends_calls(service: Service) -> None:
    service.headers["X-API-Key"] = "secret"
    created, path = begin(service, "twenty-four", seed="demo", undo=True, tags=["user:42"])
    seat = {"token": created["tokens"][0], "path": path}
    service.call("playSessionMoves", json=examples.SESSION_MOVES["twenty-four"]["value"], **seat)
    service.record("undoSessionMoves", "undone", "24: the look", json={"version": 1}, **seat)
    service.record("listSessions", "tagged", "By a tag", query_string={"tag": "user:42"})
    service.record("resignSession", "resigned", "24: the other seat has won", **seat)
    _, path = begin(service, "twenty-four", seed="demo", absence="forfeit")
    service.record("forfeitSeat", "forfeited", "24: seat 1 never came", path=path | {"seat": 1})


class _Stalled(io.RawIOBase):
    def readinto(self, buffer: object) -> int:
        gevent.sleep(60)
        return 0


def refusals(service: Service) -> list[TestResponse]:
    """Provoke the problems that a client can cause."""
    call, view = service.call, examples.TWENTY_FOUR_VIEW
    created, path = begin(service, "twenty-four", seating="invite")
    admin = {"token": created["admin_token"], "path": path}
    invite: Json = {"path": path, "json": {"invite": created["invites"][0]}}
    seat = {"token": call("joinSession", **invite).get_json()["token"], "path": path}
    look = {"version": 0, "move": {"type": "look"}}
    refused = [
        call("createState", data="game=24&players=3"),
        call("createState", data="{}", environ_overrides={"CONTENT_LENGTH": "9"}),
        call("createState", data=" " * (limits.BODY_BYTES + 1)),
        call("createState", data="[" * 99 + "]" * 99),
        call("createState", json={"game": "24", "players": 3, "options": {"dropout": True}}),
        call("getScores", json={"state": view | {"format": 2}}),
        call("getScores", json={"state": view | {"turn": 2}}),
        call(
            "validateMoves",
            json={
                "state": view | {"hands": [["?"], ["?", "?"], ["?", "?"]]},
                "move": {"type": "play", "card": "red-3"},
            },
        ),
        call("getSession", path=path, headers={}),
        call("getSession", token="unknown", path={"id": "0" * 32}),
        call("deleteSession", **seat),
        call("getSessionRecord", **seat),
        call("joinSession", **invite),
        call("playSessionMoves", json=look | {"version": 7}, **seat),
        call("playSessionMoves", json=look | {"move": {"type": "stay"}}, **seat),
    ]
    call("abandonSession", **admin)
    refused.append(call("playSessionMoves", json=look, **seat))
    call("deleteSession", token=admin["token"], path=call("rematchSession", **admin).get_json())
    refused.append(call("rematchSession", **admin))
    _, path = begin(service, "twenty-four", undo=True, rematch_policy="off")
    refused += [
        call(name, path=path, json={"version": 0})
        for name in ("undoSessionMoves", "rematchSession")
    ]
    once = {"Idempotency-Key": "a key for one session"}
    call("createSession", headers=once, json={"game": "24", "players": 2})
    refused.append(call("createSession", headers=once, json={"game": "24", "players": 3}))
    created, path = begin(service, "twenty-four", seating="invite", start="when_full")
    return [*refused, call("startSession", token=created["admin_token"], path=path)]


def outages(settings: Settings) -> list[TestResponse]:
    """Provoke the problems of a strict or a broken server."""
    setup = examples.SESSION_SETUPS["rucki-zucki"]["value"]
    strict = Service(dataclasses.replace(settings, rate_limit_create="1/minute"))
    strict.call("createSession", json=setup)
    no_folder = Service(dataclasses.replace(settings, data_dir=Path(__file__)))
    impatient = Service(dataclasses.replace(settings, body_timeout=0.5))
    locked = Service(dataclasses.replace(settings, api_keys=(("app", "another"),)))
    logging.disable(logging.ERROR)  # the broken store is meant
    return [
        strict.call("createSession", json=setup),
        locked.call("createSession", json=setup),
        no_folder.call("checkReadiness"),
        impatient.call("createState", data="{}", environ_overrides={"wsgi.input": _Stalled()}),
    ]


def steady(text: str) -> str:
    serial = count(1)
    stand_ins: dict[str, str] = defaultdict(lambda: f"{next(serial):02x}")
    text = _RANDOM.sub(lambda found: stand_ins[found[0]] * (len(found[0]) // 2), text)
    return _WAIT.sub("60", _TIME.sub("2030-01-01T12:00:00", text))


def main() -> None:
    with tempfile.TemporaryDirectory() as folder:
        settings = Settings(
            data_dir=Path(folder), log_level="error", owner_keys=(("app", "secret"),)
        )
        service = Service(settings)
        record_request_examples(service)
        record_lookups(service)
        record_sessions(service)
        record_a_backends_calls(service)
        provoked = [response.get_json() for response in refusals(service) + outages(settings)]
    # What only load or damage would cause is shown as the error handler would write it.
    problems = {str(code): Problem(code).body() for code in Code}
    problems |= {problem["code"]: problem for problem in provoked}
    recording = {"answers": service.answers, "problems": problems}
    print(steady(json.dumps(recording, indent=1)))


if __name__ == "__main__":
    main()
