"""The store interface, and what lies in a store."""

import json
import random
import stat
import time
from pathlib import Path

import pytest
import redis

from api.sessions.redis_store import RedisStore
from api.sessions.sqlite_store import FILE_NAME, SqliteStore
from api.sessions.tokens import new_session_id
from tests.support.client import in_process, outcome
from tests.support.sessions import Table, bearer


@pytest.fixture
def key():
    return new_session_id()


@pytest.fixture
def local(store_settings, tmp_path):
    """The application in this process, on the same data as `store`."""
    with in_process(redis_url=store_settings.get("REDIS_URL"), data_dir=tmp_path) as client:
        yield client


def test_a_commit_needs_the_current_revision(store, key):
    assert not store.commit(key, 1, b"nothing to follow", {}, 60)
    assert store.commit(key, 0, b"first", {0: b"zero"}, 60)
    assert not store.commit(key, 0, b"again", {0: b"other"}, 60)
    assert store.commit(key, 1, b"second", {1: b"one", 2: b"two"}, None)
    assert not store.commit(key, 1, b"stale", {3: b"three"}, 60)
    assert store.load(key) == (2, b"second")
    assert store.updates(key, range(5)) == [b"zero", b"one", b"two"]


def test_a_deleted_session_cannot_be_revived(store, key):
    store.commit(key, 0, b"head", {0: b"zero"}, 60)
    store.delete(key)
    assert not store.commit(key, 1, b"late", {1: b"one"}, 60)
    assert (store.load(key), store.updates(key, range(2))) == (None, [])


def test_a_change_is_announced_once_it_can_be_read(store, key):
    changes = store.changes()
    assert next(changes) is None
    store.commit(key, 0, b"head", {}, 60)
    next(changed for changed in changes if key in changed)
    assert store.load(key) == (1, b"head")
    changes.close()


def test_sqlite_gives_back_the_space_of_expired_sessions_and_is_private(tmp_path, key):
    store, file = SqliteStore(tmp_path), tmp_path / FILE_NAME
    store.commit(key, 0, b"head", {0: bytes(1_000_000)}, 1)
    store.close()
    assert file.stat().st_size > 1_000_000
    time.sleep(1.1)
    store.commit(new_session_id(), 0, b"head", {}, 60)
    assert {stat.S_IMODE(path.stat().st_mode) for path in tmp_path.iterdir()} == {0o600}
    store.close()
    assert file.stat().st_size < 100_000


def test_in_redis_a_session_is_one_key_that_always_expires(redis_server, key):
    store = RedisStore(redis_server.url)
    store.commit(key, 0, b"head", {0: b"zero"}, 60)
    store.commit(key, 1, b"head", {}, None)
    store.close()
    with redis.from_url(redis_server.url) as server:
        (name,) = server.keys(f"*{key}*")
        assert 0 < server.ttl(name) <= 60


def test_a_late_move_stores_no_more_than_an_early_one(local, store):
    table = Table(local, seed="long", options={"rounds": 12})
    last = table.play_out(random.Random(0))[-1]["version"]
    sizes = [len(update) for update in store.updates(table.created["id"], range(last + 1))]
    quarter = len(sizes) // 4
    assert sum(sizes[-quarter:]) < 1.25 * sum(sizes[quarter : 2 * quarter])


@pytest.mark.parametrize("game", ["rucki-zucki", "twenty-four"])
def test_a_session_stored_in_format_1_still_opens(local, store, game):
    """The fixture holds what the first release stored and answered. Never regenerate it."""
    kept = json.loads(Path(__file__).with_name("format_1.json").read_text())[game]
    updates = {n: json.dumps(update).encode() for n, update in enumerate(kept["updates"])}
    store.commit(kept["id"], 0, json.dumps(kept["head"]).encode(), updates, 60)
    path, headers = f"/sessions/{kept['id']}", bearer(kept["token"])

    session = local.get(path, headers=headers).json()
    assert session.items() >= kept["session"].items()
    retried = local.post(f"{path}/moves", json=kept["last_request"], headers=headers).json()
    assert retried.items() >= kept["last_answer"].items()
    assert local.get(f"{path}/events", headers=headers).json()["updates"] == kept["events"]
    move = {"version": session["version"], "move": session["legal_moves"][0]}
    assert local.post(f"{path}/moves", json=move, headers=headers).status_code == 200


def test_a_session_from_a_later_release_is_left_untouched(local, store, key):
    store.commit(key, 0, b'{"format": 2}', {}, 60)
    response = local.get(f"/sessions/{key}", headers=bearer("any"))
    assert outcome(response) == (503, "store_unavailable")
    assert "format 2" in response.json()["detail"]
    assert store.load(key) == (1, b'{"format": 2}')
