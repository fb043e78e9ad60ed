"""Sessions that a release has stored open whole, and are answered as that release did."""

import contextlib
import gzip
import itertools
import json
import random
import sqlite3
import time
from pathlib import Path

import pytest
import redis

from api.sessions.stores import Commit
from api.sessions.stores.redis import session_key
from api.sessions.stores.sqlite import FILE_NAME
from api.sessions.tokens import new_session_id
from tests.support.client import in_process, outcome
from tests.support.sessions import Session, bearer, in_whole_seconds, messages

HERE = Path(__file__).parent
KEPT = {
    n: json.loads(gzip.decompress((HERE / f"sessions_{n}.json.gz").read_bytes()))
    for n in (1, 2, 3, 4)
}


def updates_of(session):
    numbered = enumerate(session["updates"], session.get("first_update", 0))
    return {version: body.encode("latin-1") for version, body in numbered}


def fill_sqlite(folder, kept):
    folder.mkdir()
    with contextlib.closing(sqlite3.connect(folder / FILE_NAME)) as db, db:
        db.executescript(";".join(kept["sqlite"]))
        for session in kept["sessions"].values():
            key = session["created"]["id"]
            row = key, session["revision"], time.time() + 3600, session["head"].encode()
            db.execute("INSERT INTO sessions VALUES (?, ?, ?, ?)", row)
            rows = [(key, *update) for update in updates_of(session).items()]
            db.executemany("INSERT INTO updates VALUES (?, ?, ?)", rows)


def fill_redis(url, kept):
    with redis.from_url(url) as server:
        for session in kept["sessions"].values():
            fields = updates_of(session)
            fields |= {"revision": session["revision"], "head": session["head"]}
            server.hset(session_key(session["created"]["id"]), mapping=fields)


def known_part(answer, old):
    """The answer without the fields that were added since."""
    if isinstance(old, dict) and isinstance(answer, dict):
        return {name: known_part(answer[name], value) for name, value in old.items()}
    if isinstance(old, list) and isinstance(answer, list):
        return [known_part(*pair) for pair in zip(answer, old, strict=True)]
    return answer


def with_the_ending(old):
    """A match that a concession had ended was told with the turn at which it stopped."""
    events = old.get("events") or [{}]
    if old.get("status") == "over" or events[-1].get("type") == "match_over":
        return old | {"state": old["state"] | {"phase": "over", "turn": None}}
    return old


def check_history(session, kept):
    for retry in kept["retries"]:
        answer = session.post(retry["token"], "/moves", **retry["body"]).raise_for_status().json()
        assert known_part(answer, retry["answer"]) == retry["answer"]
    for token, old in kept["answers"].items():
        versions = old["session"]["version"]
        assert session.updates(token)[:versions] == old["events"]["updates"]
        with session.stream(token, after=0) as response:
            streamed = list(itertools.islice(messages(response), versions))
        assert known_part(streamed, old["stream"]) == list(map(with_the_ending, old["stream"]))


def play_on(session, name):
    if name in ("half joined", "waiting"):
        tokens = session.tokens or []
        session.tokens = tokens + [
            session.join(seat).json()["token"] for seat in range(len(tokens), len(session.invites))
        ]
    if name == "resting":
        assert session.post(session.tokens[0], "/return").json()["seats"][0]["away"] is False
    elif name == "resigned":
        assert session.rematch(session.admin).seen_by(session.admin)["status"] == "waiting"
    elif name in ("finished", "abandoned", "resigned to bots", "forfeited"):
        successor = session.rematch(session.admin)
        assert successor.step(random.Random(0))["version"] == 1
    else:
        if name == "undone":
            version = session.seen_by(session.admin)["version"]
            assert session.post(session.admin, "/undo", version=version).is_success
        rng = random.Random(0)
        last = [answer for _ in range(20) if (answer := session.step(rng))][-1]
        session.post(session.admin, "/abandon")
        replayed = session.client.ask(
            "/records/replay", **session.get(session.admin, "/record").json()
        )
        view = session.client.ask("/states/view", state=replayed["state"], seat=last["seat"])
        assert view["state"] == last["state"]


@pytest.mark.parametrize("stored_format", KEPT)
def test_stored_sessions_open_whole_and_play_on(tmp_path, store_settings, stored_format):
    if store_settings:
        fill_redis(store_settings["REDIS_URL"], KEPT[stored_format])
    else:
        fill_sqlite(tmp_path / "data", KEPT[stored_format])
    with in_process(
        redis_url=store_settings.get("REDIS_URL"), data_dir=tmp_path / "data"
    ) as client:
        for name, kept in KEPT[stored_format]["sessions"].items():
            session = Session.of(client, kept["created"])
            for token, old in kept["answers"].items():
                seen = known_part(session.seen_by(token), old["session"])
                assert seen == with_the_ending(old["session"])
            if record := in_whole_seconds(kept["record"]):
                assert known_part(session.get(session.admin, "/record").json(), record) == record
            check_history(session, kept)
            play_on(session, name)
            check_history(session, kept)


@pytest.mark.parametrize("game", ["rucki-zucki", "twenty-four"])
def test_the_first_stored_sessions_still_open(local, store, game):
    kept = json.loads((HERE / "format_1.json").read_text())[game]
    updates = {n: json.dumps(update).encode() for n, update in enumerate(kept["updates"])}
    store.commit(kept["id"], 0, Commit(json.dumps(kept["head"]).encode(), updates, 60))
    path, headers = f"/sessions/{kept['id']}", bearer(kept["token"])

    session = local.get(path, headers=headers).json()
    assert known_part(session, kept["session"]) == kept["session"]
    assert session["reissue"] == (session["seating"] == "host")
    retried = local.post(f"{path}/moves", json=kept["last_request"], headers=headers).json()
    assert known_part(retried, kept["last_answer"]) == kept["last_answer"]
    assert local.get(f"{path}/events", headers=headers).json()["updates"] == kept["events"]


def test_a_field_that_this_release_does_not_know_is_passed_over(local, store):
    session = Session(local)
    revision, head = store.load(session.id)
    store.commit(session.id, revision, Commit(head.replace(b'{"', b'{"later":1,"', 4)))
    assert session.draw(0)["version"] == 1


def test_a_session_from_a_later_release_is_left_untouched(local, store):
    key = new_session_id()
    store.commit(key, 0, Commit(b'{"format": 99}', {}, 60))
    for method in ("GET", "DELETE"):
        response = local.request(method, f"/sessions/{key}", headers=bearer("any"))
        assert outcome(response) == (503, "store_unavailable")
        assert "format 99" in response.json()["detail"]
    assert store.load(key) == (1, b'{"format": 99}')


@pytest.mark.parametrize(
    ("known", "later"), [(b'"rounds":', b'"later":1,"rounds":'), (b'"blue"', b'"green"')]
)
def test_a_session_with_an_option_of_a_later_release_is_left_untouched(local, store, known, later):
    session = Session(local)
    revision, head = store.load(session.id)
    store.commit(session.id, revision, Commit(head.replace(known, later)))
    stored = store.load(session.id)
    for method in ("GET", "DELETE"):
        response = local.request(method, session.path, headers=bearer(session.admin))
        assert outcome(response) == (503, "store_unavailable")
        assert "later release" in response.json()["detail"]
    assert store.load(session.id) == stored
