"""Records what a release stores and answers, for test_formats.py. Never record a format twice.

python -m tests.api.sessions.record_fixtures path/to/that/releases/schiri FORMAT
"""

import contextlib
import gzip
import itertools
import json
import random
import sqlite3
import sys
import tempfile
from pathlib import Path

import httpx

from tests.support.servers import Server, eventually, free_port
from tests.support.sessions import Session, messages

BOTS = [{"seat": 0, "level": "random"}, {"seat": 2}]


class Plain(httpx.Client):
    """Today's spec does not describe an earlier release, so nothing is checked against it."""

    def ask(self, path, /, **body):
        return self.post(path, json=body).raise_for_status().json()


def play(session, most):
    rng, retries = random.Random(0), []
    while (
        len(retries) < most
        and (turn := session.seen_by(session.admin)["state"]["turn"]) is not None
    ):
        seen = session.seen_by(session.tokens[turn])
        body = {"version": seen["version"], "move": rng.choice(seen["legal_moves"])}
        answer = session.post(session.tokens[turn], "/moves", **body).json()
        retries.append({"token": session.tokens[turn], "body": body, "answer": answer})
    return retries


def made_sessions(client, stored_format):
    running = Session(client, options={"rounds": 8}, seed="format")
    yield "running", running, play(running, 70)
    finished = Session(client, "twenty-four", options={"max_rounds": 2})
    yield "finished", finished, play(finished, 99)
    abandoned = Session(client, "twenty-four", 3)
    retries = play(abandoned, 3)
    abandoned.post(abandoned.admin, "/abandon")
    yield "abandoned", abandoned, retries
    half_joined = Session(client, players=3, seating="invite")
    half_joined.tokens = [half_joined.join(0, name="Jörg").json()["token"]]
    retries = play(half_joined, 1)
    yield "half joined", half_joined, retries
    with_bots = Session(client, "twenty-four", 3, bots=BOTS, options={"drop_out": True})
    yield "with bots", with_bots, play(with_bots, 5)
    if stored_format >= 2:
        terms = {"clock": {"seconds": 1, "misses": 1}, "bot_delay": 0.01, "metadata": {"a": "b"}}
        resting = Session(client, players=3, dealer=0, **terms)
        resting.post(resting.tokens[2], "/leave")
        eventually(lambda: resting.seen_by(resting.admin)["seats"][0]["away"])
        yield "resting", resting, []
        yield "waiting", Session(client, seating="invite", start="when_full"), []
    if stored_format >= 3:
        undone = Session(client, "twenty-four", undo=True, tags=["a"], ttl=600, seed="format")
        retries = play(undone, 20)
        for version in range(20, 28):
            undone.post(undone.admin, "/undo", version=version).raise_for_status()
        yield "undone", undone, retries + play(undone, 3)
        resigned = Session(client, rematch_policy="when_all_ask", record_for="admin")
        retries = play(resigned, 3)
        resigned.post(resigned.tokens[0], "/resign")
        yield "resigned", resigned, [it for it in retries if it["token"] != resigned.tokens[0]]
        record = finished.get(finished.admin, "/record").json() | {"upto": 20}
        imported = Session.of(client, client.ask("/sessions", record=record))
        yield "imported", imported, play(imported, 3)
    if stored_format >= 4:
        against_bots = Session(client, "twenty-four", 3, bots=BOTS, options={"starting_points": 9})
        retries = play(against_bots, 3)
        against_bots.post(against_bots.tokens[1], "/resign", stay=True)
        yield "resigned to bots", against_bots, retries
        forfeited = Session(client, absence="forfeit", options={"points_limit": 99})
        retries = play(forfeited, 3)
        forfeited.post(forfeited.admin, "/seats/1/forfeit")
        yield "forfeited", forfeited, retries
        record = {"game": "24", "players": 3, "seed": "a", "conceded": [{"seat": 2, "at": 0}]}
        conceded = Session.of(client, client.ask("/sessions", record=record))
        yield "imported concession", conceded, play(conceded, 3)


def answers_to(session, token):
    seen = session.seen_by(token)
    with session.stream(token, after=0) as response:
        streamed = list(itertools.islice(messages(response), seen["version"]))
    return {"session": seen, "events": session.get(token, "/events").json(), "stream": streamed}


def describe(session, retries, db):
    tokens = filter(None, [session.admin, session.spectator, *(session.tokens or ())])
    answers = {token: answers_to(session, token) for token in tokens}
    record = session.get(session.admin, "/record")
    query = "SELECT revision, head FROM sessions WHERE id = ?"
    revision, head = db.execute(query, [session.id]).fetchone()
    query = "SELECT version, body FROM updates WHERE session_id = ? ORDER BY version"
    updates = dict(db.execute(query, [session.id]))
    return {
        "created": session.created | {"tokens": session.tokens},
        "revision": revision,
        "head": head.decode(),
        "first_update": min(updates),
        "updates": [body.decode("latin-1") for body in updates.values()],
        "answers": answers,
        "retries": retries,
        "record": record.json() if record.is_success else None,
    }


def main(program, stored_format):
    with tempfile.TemporaryDirectory() as name, contextlib.ExitStack() as stack:
        folder, port = Path(name), free_port()
        command, settings = [program, "serve", "--port", port], {"SCHIRI_DATA_DIR": name}
        server = stack.enter_context(Server(command, port, folder / "log", settings, folder))
        client = stack.enter_context(Plain(base_url=server.url, trust_env=False))
        made = list(made_sessions(client, stored_format))
        db = stack.enter_context(contextlib.closing(sqlite3.connect(folder / "sessions.sqlite3")))
        pragmas = [
            f"PRAGMA {pragma} = {db.execute(f'PRAGMA {pragma}').fetchone()[0]}"
            for pragma in ("auto_vacuum", "journal_mode", "user_version")
        ]
        schema = [sql for (sql,) in db.execute("SELECT sql FROM sqlite_schema") if sql]
        sessions = {name: describe(session, retries, db) for name, session, retries in made}
    text = json.dumps({"sqlite": pragmas + schema, "sessions": sessions})
    target = Path(__file__).with_name(f"sessions_{stored_format}.json.gz")
    target.write_bytes(gzip.compress(text.encode()))


if __name__ == "__main__":
    main(Path(sys.argv[1]).absolute(), int(sys.argv[2]))
