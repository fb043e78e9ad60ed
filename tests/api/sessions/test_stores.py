"""The store interface, and what lies in a store."""

import json
import queue
import random
import stat
import threading
import time

import pytest
import redis

import rules
from api.runtime.current_client import CLIENT
from api.sessions.stores import Commit, Queue, Reminder
from api.sessions.stores.gate import Gate
from api.sessions.stores.redis import RedisStore, session_key
from api.sessions.stores.sqlite import FILE_NAME, SqliteStore
from api.sessions.tokens import new_session_id
from tests.support import servers
from tests.support.client import in_process
from tests.support.receiver import SECRET
from tests.support.sessions import Session, bearer


@pytest.fixture
def key():
    return new_session_id()


def test_a_commit_needs_the_current_revision(store, key):
    assert not store.commit(key, 1, Commit(b"nothing to follow", {}, 60))
    assert store.commit(key, 0, Commit(b"first", {0: b"zero"}, 60))
    assert not store.commit(key, 0, Commit(b"again", {0: b"other"}, 60))
    assert store.commit(key, 1, Commit(b"second", {1: b"one", 2: b"two"}))
    assert not store.commit(key, 1, Commit(b"stale", {3: b"three"}, 60))
    assert store.load(key) == (2, b"second")
    assert store.updates(key, range(5)) == [b"zero", b"one", b"two"]


def test_a_deleted_session_cannot_be_revived(store, key):
    store.commit(key, 0, Commit(b"head", {0: b"zero"}, 60))
    assert (store.delete(key), store.delete(key)) == (b"head", None)
    assert not store.commit(key, 1, Commit(b"late", {1: b"one"}, 60))
    assert (store.load(key), store.updates(key, range(2))) == (None, [])


class SlowToWrite(dict):
    """Updates that dawdle while a store takes them in, so an early announcement would be heard."""

    def items(self):
        time.sleep(0.3)
        return super().items()


def test_a_change_is_announced_once_it_can_be_read(store, key):
    wakings = queue.Queue()
    store.announcements.watch(key, lambda: wakings.put(store.load(key)))
    assert wakings.get(timeout=30) is None
    store.commit(key, 0, Commit(b"head", SlowToWrite({0: b"zero"}), 60))
    assert wakings.get(timeout=30) == (1, b"head")
    store.announcements.unwatch(key)


def test_a_reminder_is_lent_until_its_lease_ends(own_store, key):
    store = own_store
    early, late = (Reminder(Queue.TURNS, key, at) for at in (100.123456789, 200.5))
    news = Reminder(Queue.NEWS, key, 50.5)
    store.commit(key, 0, Commit(b"head", {}, 60, remind=[late, early, news]))
    assert store.queues.take(Queue.TURNS, 100, 9, lease=10) == []
    assert store.queues.take(Queue.TURNS, 300, 1, lease=10) == [early]
    assert store.queues.take(Queue.TURNS, 301, 9, lease=10) == [late]
    assert store.queues.take(Queue.TURNS, 309, 9, lease=10) == []
    assert store.queues.take(Queue.TURNS, 310, 9, lease=10) == [early]
    store.commit(key, 1, Commit(b"head", forget=[early]))
    store.queues.forget(late)
    assert [store.queues.backlog(each) for each in Queue] == [0, 0, 1]


def test_a_reminder_at_a_whole_second_can_be_put_off_and_forgotten_once_taken(own_store, key):
    queues = own_store.queues
    own_store.commit(key, 0, Commit(b"head", {}, 60, remind=[Reminder(Queue.TURNS, key, 100)]))
    (taken,) = queues.take(Queue.TURNS, 101, 9, lease=1)
    queues.remind(taken, 200)
    assert (queues.take(Queue.TURNS, 199, 9, lease=1), queues.backlog(Queue.TURNS)) == ([], 1)
    queues.forget(taken)
    assert queues.backlog(Queue.TURNS) == 0


def test_a_deadline_is_stored_as_a_float(tmp_path):
    """The last release names a reminder in Redis by this number's text, and takes it as a float."""
    with in_process(data_dir=tmp_path) as client:
        session = Session(client, clock={"seconds": 60})
        head = json.loads(client.app.extensions["schiri.sessions"].store.load(session.id).head)
    assert (type(head["turn_due_at"]), type(head["reminded_at"])) == (float, float)


def test_a_lost_race_leaves_the_reminders_alone(own_store, key):
    kept, lost = (Reminder(Queue.TURNS, key, at) for at in (1.5, 2.5))
    own_store.commit(key, 0, Commit(b"head", {}, 60, remind=[kept]))
    assert not own_store.commit(key, 0, Commit(b"head", {}, 60, remind=[lost], forget=[kept]))
    assert own_store.queues.take(Queue.TURNS, 9, 9, lease=1) == [kept]


def test_a_note_is_kept_for_its_time(store, key):
    store.note(key, b"first", 60)
    assert (store.noted(key), store.noted("another")) == (b"first", None)
    store.note(key, b"second", 1)
    servers.eventually(lambda: store.noted(key) is None)


def test_a_deleted_session_leaves_no_reminder(own_store_settings, tmp_path):
    hooks = {"webhook_url": f"http://127.0.0.1:{servers.free_port()}", "webhook_secret": SECRET}
    with in_process(redis_url=own_store_settings.get("REDIS_URL"), data_dir=tmp_path, **hooks) as c:
        sessions = c.app.extensions["schiri.sessions"]
        sessions.close()
        session = Session(c, clock={"seconds": 604800})
        assert [sessions.store.queues.backlog(each) for each in Queue] == [1, 0, 1]
        c.delete(session.path, headers=bearer(session.admin))
        assert [sessions.store.queues.backlog(each) for each in Queue] == [0, 0, 0]


def test_sqlite_gives_back_the_space_of_expired_sessions_and_is_private(tmp_path, key):
    store, file = SqliteStore(tmp_path), tmp_path / FILE_NAME
    store.commit(key, 0, Commit(b"head", {0: bytes(1_000_000)}, 0))
    store.close()
    assert file.stat().st_size > 1_000_000
    store.sweep()
    assert {stat.S_IMODE(path.stat().st_mode) for path in tmp_path.iterdir()} == {0o600}
    store.close()
    assert file.stat().st_size < 100_000


def test_expired_sessions_are_swept_with_no_request(tmp_path, key):
    store = SqliteStore(tmp_path / "data")
    store.commit(key, 0, Commit(b"head", {0: b"zero"}, 0))
    with servers.schiri(tmp_path, 1):
        servers.eventually(lambda: not store.updates(key, range(1)))
    store.close()


def test_in_redis_a_session_is_one_key_that_always_expires(redis_server, key):
    store = RedisStore(redis_server.url)
    store.commit(key, 0, Commit(b"head", {0: b"zero"}, 60))
    store.commit(key, 1, Commit(b"head"))
    store.close()
    with redis.from_url(redis_server.url) as server:
        (name,) = server.keys(f"*{key}*")
        assert 0 < server.ttl(name) <= 60


def test_a_match_with_a_record_of_5_kilobytes_takes_under_75_kilobytes(
    own_store_settings, tmp_path
):
    url, file = own_store_settings.get("REDIS_URL"), tmp_path / FILE_NAME
    terms = {"options": {"rounds": 6}, "clock": {"seconds": 600}}
    names = [letter * 40 for letter in "abcd"]
    with in_process(redis_url=url, data_dir=tmp_path) as client:
        session, rng = (
            Session(client, players=4, seed="size", names=names, **terms),
            random.Random(0),
        )
        runner = client.app.extensions["schiri.sessions"].runner
        while moves := rules.legal_moves((seen := runner.load(session.id)).state):
            token = session.tokens[seen.state.turn]
            runner.move(seen, token, seen.version, [rng.choice(moves)])
        assert len(session.get(session.admin, "/record").content) > 5000
    if url:
        with redis.from_url(url) as server:
            assert server.memory_usage(session_key(session.id), samples=0) < 75_000
    else:
        (empty := SqliteStore(tmp_path / "empty")).load("none")
        empty.close()
        assert file.stat().st_size - (tmp_path / "empty" / FILE_NAME).stat().st_size < 75_000


def test_real_threads_take_turns_at_the_gate():
    """As under a server without gevent."""
    gate, inside, most = Gate(2, ()), [], []

    def call():
        for _ in range(30):
            with gate.passing():
                inside.append(None)
                time.sleep(0.001)
                most.append(len(inside))
                inside.pop()

    for _ in range(12):
        threading.Thread(target=call, daemon=True).start()
    servers.eventually(lambda: len(most) == 12 * 30)
    assert max(most) == 2


def test_a_client_waits_at_the_gate_behind_only_a_few_calls_of_another():
    gate, arrived, served, may_go_on = Gate(2, ()), [], [], threading.Event()

    def call(client):
        CLIENT.set(client)
        arrived.append(client)
        with gate.passing():
            may_go_on.wait()
            time.sleep(0.01)
            served.append(client)

    for count, client in enumerate(["greedy"] * 40 + ["other"], 1):
        threading.Thread(target=call, args=(client,), daemon=True).start()
        servers.eventually(lambda count=count: len(arrived) == count)
    may_go_on.set()
    servers.eventually(lambda: len(served) == len(arrived))
    assert served.index("other") < 20
