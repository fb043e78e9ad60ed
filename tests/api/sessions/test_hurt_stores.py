"""Stores that are damaged, full, restricted or restored."""

import contextlib
import os
import resource
import signal
import subprocess
import sys

import apsw
import pytest
import redis

from api.sessions.stores import Commit
from api.sessions.stores.redis import RedisStore, session_key
from api.sessions.stores.redis.announcements import channel_of
from api.sessions.stores.sqlite import FILE_NAME, SqliteStore
from tests.support import servers
from tests.support.client import Client, in_process, outcome
from tests.support.sessions import Session, bearer, messages

DRAW = {"type": "draw"}
UNAVAILABLE = (503, "store_unavailable")


@pytest.mark.parametrize(
    ("damage", "knows_its_admin"),
    [
        (lambda head: head[:-9], False),
        (lambda head: b"[]", False),
        (lambda head: head.replace(b'"hands"', b'"hand"'), True),
        (lambda head: head.replace(b'"running"', b'"runnin"'), True),
    ],
)
def test_an_unreadable_session_says_so_and_can_be_deleted(local, store, damage, knows_its_admin):
    session = Session(local)
    revision, head = store.load(session.id)
    store.commit(session.id, revision, Commit(damage(head)))
    for response in (session.get(session.admin), session.move(0, 0, DRAW)):
        assert outcome(response) == (410, "session_damaged")
    if knows_its_admin:
        assert local.delete(session.path, headers=bearer(session.spectator)).status_code == 401
    assert local.delete(session.path, headers=bearer(session.admin)).status_code == 204
    assert outcome(session.get(session.admin)) == (404, "not_found")


def wreck_page_with(file, marker):
    data = bytearray(file.read_bytes())
    page = data.index(marker) // 4096 * 4096
    data[page : page + 4096] = b"\xff" * 4096
    file.write_bytes(data)


@pytest.mark.parametrize("place", ["head", "updates"])
def test_a_damaged_sqlite_page_stops_no_other_session_when_it_expires(tmp_path, place):
    store, marker, filling = SqliteStore(tmp_path), b"hurt" * 200, b"fine" * 200
    for key in range(100, 160):
        head, update = (
            marker if (key, place) == (130, p) else filling for p in ("head", "updates")
        )
        store.commit(str(key), 0, Commit(head, {0: update}, 0 if key < 150 else 60))
    store.close()
    wreck_page_with(tmp_path / FILE_NAME, marker)

    for _ in range(2):
        store.sweep()
    assert store.updates("100", range(1)) == store.updates("149", range(1)) == []
    assert store.commit("159", 1, Commit(b"changed", {1: filling}, 60))
    for key in range(100, 160):
        assert store.commit(f"{key} anew", 0, Commit(filling, {0: filling}, 60))
    store.close()


def test_a_session_on_a_damaged_sqlite_page_says_so(tmp_path):
    with in_process(data_dir=tmp_path) as client:
        hurt, *_, other = (Session(client, names=[f"number {n}", None]) for n in range(9))
    wreck_page_with(tmp_path / FILE_NAME, b"number 0")
    with in_process(data_dir=tmp_path) as hurt.client:
        other.client = hurt.client
        assert outcome(hurt.get(hurt.admin)) == (410, "session_damaged")
        assert other.draw(0)["version"] == 1


def test_no_move_is_acknowledged_into_a_removed_sqlite_file(tmp_path):
    file = tmp_path / "data" / FILE_NAME
    with servers.schiri(tmp_path, 1) as server, Client(server.url) as client:
        session = Session(client)
        aside = file.rename(tmp_path / "aside")
        for _ in range(2):
            assert (
                outcome(session.move(0, 0, DRAW)) == outcome(client.get("/readyz")) == UNAVAILABLE
            )
            file.touch()
        aside.replace(file)
        assert session.draw(0)["version"] == 1


@pytest.mark.skipif(sys.platform != "linux", reason="limits another process")
def test_readiness_fails_while_the_sqlite_file_cannot_grow(tmp_path):
    with (
        servers.schiri(tmp_path, 1, SCHIRI_LOG_LEVEL="error") as server,
        Client(server.url) as client,
    ):
        session, (worker,) = Session(client), server.workers()
        size = (tmp_path / "data" / f"{FILE_NAME}-wal").stat().st_size
        usual = resource.prlimit(worker, resource.RLIMIT_FSIZE, (size, resource.RLIM_INFINITY))
        assert outcome(session.move(0, 0, DRAW)) == outcome(client.get("/readyz")) == UNAVAILABLE
        resource.prlimit(worker, resource.RLIMIT_FSIZE, usual)
        assert client.get("/readyz").status_code == session.move(0, 0, DRAW).status_code == 200


@pytest.fixture
def on_own_redis(own_redis, tmp_path):
    settings = {"REDIS_URL": own_redis.url, "SCHIRI_HEARTBEAT": "600"}
    with servers.schiri(tmp_path, 1, **settings) as server, Client(server.url) as client:
        client.server = server
        yield client


def test_a_full_redis_is_not_ready_but_deletes(own_redis, on_own_redis):
    client, session = on_own_redis, Session(on_own_redis)
    own_redis.ask("CONFIG", "SET", "maxmemory", 1)
    assert outcome(session.move(0, 0, DRAW)) == outcome(client.get("/readyz")) == UNAVAILABLE
    assert client.delete(session.path, headers=bearer(session.admin)).status_code == 204
    own_redis.ask("CONFIG", "SET", "maxmemory", 0)
    assert client.get("/readyz").status_code == 200


@pytest.mark.parametrize("setup", ["own_redis", "own_cluster"])
def test_a_redis_that_may_evict_sessions_earns_a_warning(request, caplog, setup):
    setup = request.getfixturevalue(setup)
    for policy in ("noeviction", "volatile-lru"):
        getattr(setup, "nodes", [setup])[0].ask("CONFIG", "SET", "maxmemory-policy", policy)
        with contextlib.closing(RedisStore(setup.url)) as store:
            store.sweep()
        assert ("evicts sessions" in caplog.text) == (policy != "noeviction")


def test_a_redis_that_would_lose_moves_if_it_is_killed_earns_a_warning(own_redis, caplog):
    for appendonly in ("yes", "no"):
        own_redis.ask("CONFIG", "SET", "appendonly", appendonly)
        with contextlib.closing(RedisStore(own_redis.url)) as store:
            store.sweep()
        assert ("appendonly is off" in caplog.text) == (appendonly == "no")


def test_a_redis_that_does_not_tell_its_policy_is_used_all_the_same(own_redis, caplog):
    own_redis.ask("ACL", "SETUSER", "default", "-info")
    with contextlib.closing(RedisStore(own_redis.url)) as store:
        store.sweep()
    assert caplog.text == ""


BUSY_WORKER = """
from gevent import monkey; monkey.patch_all()
import sys, time, gevent
from api.sessions.stores.redis import RedisStore
call = gevent.spawn(RedisStore(sys.argv[1]).load, "any")
for _ in range(2):
    gevent.sleep(0)
    monkey.get_original("time", "sleep")(1.3)
call.get()
"""


def test_a_worker_too_busy_to_hear_redis_does_not_blame_it(own_redis):
    ended = subprocess.run(
        [sys.executable, "-c", BUSY_WORKER, own_redis.url], capture_output=True, text=True
    )
    assert ended.stderr.splitlines()[-1].startswith("api.sessions.errors.Overloaded")


def test_a_read_only_redis_is_not_ready(own_redis, on_own_redis, redis_server):
    own_redis.ask("REPLICAOF", "127.0.0.1", redis_server.port)
    assert outcome(on_own_redis.get("/readyz")) == UNAVAILABLE
    own_redis.ask("REPLICAOF", "NO", "ONE")
    servers.eventually(lambda: on_own_redis.get("/readyz").is_success)


def test_without_the_right_to_publish_moves_succeed_and_arrive(own_redis, on_own_redis):
    own_redis.ask("ACL", "SETUSER", "default", "-publish")
    session = Session(on_own_redis)
    with session.stream(session.spectator) as response:
        stream = messages(response)
        assert [next(stream)["version"], session.draw(0)["version"]] == [0, 1]
        assert next(stream)["version"] == 1
    assert on_own_redis.delete(session.path, headers=bearer(session.admin)).status_code == 204
    assert "Redis refuses PUBLISH" in on_own_redis.server.log.read_text()


@contextlib.contextmanager
def frozen(server):
    os.killpg(server.process.pid, signal.SIGSTOP)
    try:
        yield
    finally:
        os.killpg(server.process.pid, signal.SIGCONT)


@pytest.mark.parametrize("replayed", [0, 2, 3])
def test_a_stream_closes_when_redis_is_restored_under_it(own_redis, on_own_redis, replayed):
    """It hears of nothing until other moves have been given the numbers of the lost ones."""
    session = Session(on_own_redis, seed="demo")
    key = session_key(session.id)
    with (
        redis.from_url(own_redis.url) as server,
        in_process(redis_url=own_redis.url) as elsewhere,
        session.stream(session.spectator, after=0) as response,
    ):
        stream, older = messages(response), server.dump(key)
        session.move(0, 0, session.seen_by(session.tokens[0])["legal_moves"][0])
        session.move(0, 1, {"type": "end_turn"})
        assert [next(stream)["version"] for _ in range(2)] == [1, 2]
        with frozen(on_own_redis.server):
            server.restore(key, 60_000, older, replace=True)
            server.publish(channel_of(session.id), "changed")
            for version in range(replayed):
                Session.of(elsewhere, session.created).draw(version)
        assert list(stream) == []
    assert session.get(session.admin, "/events", after=2).status_code == (200 if replayed else 409)


def test_sqlite_has_no_bug_that_loses_commits_at_a_checkpoint():
    assert apsw.SQLITE_VERSION_NUMBER >= 3_051_003


def files_with(folder, text):
    """By another process, since closing a file would drop this one's locks on it."""
    found = subprocess.run(["grep", "-rl", text, folder], capture_output=True, text=True)
    return found.stdout.split()


def test_a_deleted_sessions_names_leave_every_sqlite_file(tmp_path):
    with in_process(data_dir=tmp_path) as client:
        client.app.extensions["schiri.sessions"].close()  # so that no sweep helps
        sessions = [Session(client, names=[f"Player-{n}-", None]) for n in range(40)]
        for version in range(3):
            for session in sessions:
                session.draw(version)
        for number, session in enumerate(sessions):
            assert files_with(tmp_path, f"Player-{number}-")
            client.delete(session.path, headers=bearer(session.admin))
            assert not files_with(tmp_path, f"Player-{number}-")


@pytest.mark.parametrize("how", ["expired", "deleted during a long read"])
def test_a_sweep_removes_the_names_that_are_left_in_the_log(tmp_path, how):
    with contextlib.closing(SqliteStore(tmp_path)) as store:
        store.commit("id", 0, Commit(b"Ada Lovelace", {}, 0 if how == "expired" else 60))
        if how != "expired":
            with contextlib.closing(apsw.Connection(str(tmp_path / FILE_NAME))) as reader:
                reader.execute("BEGIN; SELECT * FROM sessions").fetchall()
                assert store.delete("id")
        assert files_with(tmp_path, "Ada Lovelace")
        store.sweep()
        assert not files_with(tmp_path, "Ada Lovelace")
