"""A real Cluster shares the load, and loses nothing while it changes."""

import contextlib
import itertools
import json
import signal
import time
from collections import Counter

import pytest
from redis.crc import key_slot

from api.sessions.errors import StoreUnavailable
from api.sessions.stores import Queue, Reminder
from api.sessions.stores.redis import RedisStore, session_key
from api.sessions.stores.redis.announcements import channel_of
from api.sessions.stores.redis.link import note_key
from api.sessions.stores.redis.timetable import CLUSTER_SHARDS
from api.sessions.tokens import new_session_id
from tests.api.sessions.test_failover import manuals_acl, serving
from tests.support.client import in_process
from tests.support.receiver import Receiver
from tests.support.servers import OWNER_KEY, OWNER_KEYS, eventually
from tests.support.sessions import Session, bearer, messages

DRAW = {"type": "draw"}


@pytest.fixture
def store(own_cluster):
    with contextlib.closing(RedisStore(own_cluster.url)) as store:
        yield store


def shards_asked(cluster):
    stats = [node.ask("INFO", "commandstats") for node in cluster.nodes]
    return sum(each.get("cmdstat_evalsha", {"calls": 0})["calls"] for each in stats)


@pytest.mark.parametrize("primaries", [3, 6])
def test_each_primary_has_as_many_shards_and_each_shard_as_many_sessions(primaries):
    timetable = RedisStore("redis+cluster://unused.invalid").queues.timetables[Queue.TURNS]
    keys = Counter(timetable.key_of(b"%032x:1" % number) for number in range(24_000))
    nodes = Counter(key_slot(key.encode()) * primaries // 16384 for key in keys)
    assert set(nodes.values()) == {CLUSTER_SHARDS // primaries}
    assert max(keys.values()) < 1.2 * min(keys.values())


def test_a_worker_asks_the_shards_that_it_knows_are_due_and_the_others_in_turn(own_cluster, store):
    def take(now):
        return store.queues.take(Queue.TURNS, now, 99, lease=1000)

    take(0)
    ours = [Reminder(Queue.TURNS, new_session_id(), 5.0) for _ in range(40)]
    for reminder in ours:
        store.queues.remind(reminder, reminder.at)
    before = shards_asked(own_cluster)
    assert (take(4), shards_asked(own_cluster)) == ([], before)
    assert (set(take(5)), take(6)) == (set(ours), [])

    theirs = Reminder(Queue.TURNS, new_session_id(), 7.0)
    with contextlib.closing(RedisStore(own_cluster.url)) as dead_worker:
        dead_worker.queues.remind(theirs, theirs.at)
    found = set()
    for _ in range(CLUSTER_SHARDS):
        store.queues.remind(ours[0], 8)  # a busy worker looks at a shard each time
        found.update(take(8))
    assert found == {ours[0], theirs}


def test_shards_that_are_asked_in_vain_keep_no_other_waiting_for_good(store):
    store.queues.take(Queue.TURNS, 0, 99, lease=1000)
    key_of = store.queues.timetables[Queue.TURNS].key_of
    oldest = Reminder(Queue.TURNS, new_session_id(), 5.0)
    store.queues.remind(oldest, oldest.at)
    elsewhere = [
        str(n) for n in range(99) if key_of(b"%d" % n) != key_of(oldest.session_id.encode())
    ]
    found = []
    for _ in range(CLUSTER_SHARDS):
        for session_id in elsewhere:
            store.queues.expect(Reminder(Queue.TURNS, session_id, 6.0), 6)
        found += store.queues.take(Queue.TURNS, 7, 99, lease=1000)
    assert found == [oldest]


def test_a_worker_does_not_ask_again_for_the_turn_that_it_carries_out(own_cluster):
    with in_process(redis_url=own_cluster.url) as one, in_process(redis_url=own_cluster.url) as two:
        creator, worker = (client.app.extensions["schiri.sessions"] for client in (one, two))
        creator.close()
        worker.close()
        session_id = Session(one, clock={"seconds": 1}).id

        def take():
            return worker.store.queues.take(Queue.TURNS, time.time(), 99, lease=1000)

        eventually(take)
        before = shards_asked(own_cluster)
        worker.runner.load(session_id)
        assert (take(), shards_asked(own_cluster)) == ([], before)


def test_the_backlog_and_the_most_to_take_hold_across_shards(store):
    for _ in range(100):
        store.queues.remind(Reminder(Queue.NEWS, new_session_id(), 5.0), 5.0)
    assert store.queues.backlog(Queue.NEWS) == 100
    taken = [len(store.queues.take(Queue.NEWS, 5, 30, lease=1000)) for _ in range(4)]
    assert taken == [30, 30, 30, 10]


def test_reminders_that_were_left_unsharded_are_carried_out(own_cluster):
    with in_process(redis_url=own_cluster.url) as client:
        sessions = client.app.extensions["schiri.sessions"]
        sessions.close()
        session = Session(client, clock={"seconds": 1})
        (reminder,) = sessions.runner.reminders(sessions.runner.load(session.id))
        sessions.store.queues.forget(reminder)
    old = own_cluster.primary_of("schiri:due:turns")
    old.ask("ZADD", "schiri:due:turns", reminder.at, f"{session.id}:{reminder.at!r}")
    with in_process(redis_url=own_cluster.url) as session.client:
        eventually(lambda: session.seen_by(session.admin)["version"] > 0)
    assert old.ask("EXISTS", "schiri:due:turns") == 0


def test_a_session_is_served_while_its_slot_moves_to_a_node_that_owns_none(own_cluster):
    with in_process(redis_url=own_cluster.url) as client:
        session = Session(client)
        with own_cluster.moving(session_key(session.id), own_cluster.add_node()):
            assert session.draw(0)["version"] == session.seen_by(session.admin)["version"] == 1
        assert session.draw(1)["version"] == 2


def test_streams_take_up_sharded_channels_once_the_acl_allows_them(own_cluster):
    for node in own_cluster.nodes:
        node.ask(*manuals_acl()[0].split(), "-spublish", "-ssubscribe")
    with in_process(redis_url=own_cluster.url.replace("//", "//schiri:password@")) as client:
        session = Session(client)
        node = own_cluster.primary_of(session_key(session.id))
        with session.stream(session.spectator, after=0) as response:
            eventually(lambda: node.ask("PUBSUB", "CHANNELS"))
            node.ask("ACL", "SETUSER", "schiri", "+spublish", "+ssubscribe")
            session.draw(0)
            assert next(messages(response))["version"] == 1
            eventually(lambda: node.ask("PUBSUB", "SHARDCHANNELS"))


def test_a_moved_slot_is_followed_though_its_old_node_never_falls_silent(own_cluster, store):
    old, new = own_cluster.nodes[:2]
    names = (name for name in map(str, range(99)) if own_cluster.primary_of(name) is old)
    busy, moved = itertools.islice(names, 2)
    for name in (busy, moved):
        store.announcements.watch(name, lambda: None)
    eventually(lambda: len(old.ask("PUBSUB", "SHARDCHANNELS")) == 2)
    with own_cluster.moving(moved, new):
        pass

    def is_followed():
        old.ask("SPUBLISH", channel_of(busy), 1)
        return new.ask("PUBSUB", "SHARDCHANNELS") == [channel_of(moved)]

    eventually(is_followed)
    for name in (busy, moved):
        store.announcements.unwatch(name)


def reshard(cluster, keys):
    new = cluster.add_node()
    for number, key in enumerate(keys):
        others = [node for node in cluster.nodes if node is not cluster.primary_of(key)]
        with cluster.moving(key, new if number % 2 and new in others else others[0]):
            time.sleep(0.05)


def cut_subscriptions(cluster, keys):
    assert sum(node.ask("CLIENT", "KILL", "TYPE", "pubsub") for node in cluster.nodes)


MISHAPS = {
    "reshard": reshard,
    "cut": cut_subscriptions,
    "crash": lambda cluster, keys: cluster.fail_over(keys[0]),
    "freeze": lambda cluster, keys: cluster.fail_over(keys[0], signal.SIGSTOP),
    "planned": lambda cluster, keys: cluster.fail_over(keys[0], None),
}


@pytest.mark.parametrize("mishap", MISHAPS)
def test_no_version_deadline_or_webhook_is_lost_or_doubled(tmp_path, own_cluster, store, mishap):
    def patiently(request):
        return eventually(lambda: (response := request()).is_success and response.json())

    with contextlib.ExitStack() as stack:
        receiver = stack.enter_context(Receiver())
        receiver.status = 503
        client = stack.enter_context(serving(tmp_path, own_cluster.url, **receiver.settings))
        played = [Session(client) for _ in range(5)]
        timed = [
            Session(client, clock={"seconds": 1, "misses": 1000}, options={"rounds": 200})
            for _ in range(4)
        ]
        sessions = played + timed
        responses = [stack.enter_context(t.stream(t.tokens[0], after=0)) for t in sessions]
        streams = [messages(response) for response in responses]
        for session, stream in zip(played, streams, strict=False):
            assert session.draw(0)["version"] == next(stream)["version"] == 1

        timetables = store.queues.timetables.values()
        shards = [
            each.key_of(session.id.encode()) for session in sessions[4:7] for each in timetables
        ]
        MISHAPS[mishap](own_cluster, [*(session_key(session.id) for session in sessions), *shards])
        receiver.status = 200
        for session in played:
            for version in (1, 2):
                patiently(lambda t=session, v=version: t.move(v % 2, v, DRAW))
        for session, stream in zip(played, streams, strict=False):
            assert [message["version"] for message in itertools.islice(stream, 2)] == [2, 3]
            eventually(lambda t=session: receiver.latest(t.id, 3))
        for session, stream in zip(timed, streams[5:], strict=True):
            last = patiently(lambda t=session: t.get(t.admin))["version"] + 1
            sent = list(itertools.islice(stream, last))
            assert [message["version"] for message in sent] == list(range(1, last + 1))
            assert all([e["type"] for e in m["events"]].count("timed_out") == 1 for m in sent)

        patiently(lambda: played[0].post(played[0].admin, "/seats/0/reissue"))
        assert list(streams[0]) == []
        eventually(lambda: client.get("/readyz").is_success)
    assert "Traceback" not in client.log.read_text()


@pytest.mark.long
@pytest.mark.parametrize("stop", [signal.SIGKILL, signal.SIGSTOP], ids=["dead", "frozen"])
def test_a_lost_primary_stops_no_session_on_another(tmp_path, own_cluster, store, stop):
    without_full_coverage(own_cluster)
    lost, turns = own_cluster.nodes[0], store.queues.timetables[Queue.TURNS]

    def can_load(session_id):
        with contextlib.suppress(StoreUnavailable):
            return store.load(session_id)

    def session_with(session_is_lost, reminder_is_lost, seconds):
        while True:
            session = Session(client, clock={"seconds": seconds, "misses": 1000})
            keys = session_key(session.id), turns.key_of(session.id.encode())
            if [own_cluster.primary_of(key) is lost for key in keys] == [
                session_is_lost,
                reminder_is_lost,
            ]:
                return session
            client.delete(session.path, headers=bearer(session.admin))

    with serving(tmp_path, own_cluster.url, 1, SCHIRI_RATE_LIMIT_CREATE="9999/day") as client:
        played = session_with(False, True, 600)
        session_with(True, False, 1)
        healthy, followed = session_with(False, False, 1), session_with(False, True, 1)
        with followed.stream(followed.spectator) as response:
            lost.process.send_signal(stop)
            assert played.draw(0)["version"] == 1
            assert played.post(played.admin, "/abandon").is_success
            first, *_, last = itertools.islice(messages(response), 7)
        assert last["version"] == first["version"] + 6
        # A grace would have put a deadline off, and is only for those who could not move.
        version = healthy.seen_by(healthy.admin)["version"]
        eventually(lambda: can_load(healthy.id))  # though this client is made only now
        deadlines = {}
        for _ in range(60):
            head = json.loads(store.load(healthy.id).head)
            assert deadlines.setdefault(head["version"], head["turn_due_at"]) == head["turn_due_at"]
            time.sleep(0.05)
        eventually(lambda: healthy.seen_by(healthy.admin)["version"] > version)


@pytest.mark.parametrize("noticed_by", ["stream", "list"])
def test_a_reminder_that_a_primary_has_lost_comes_back(tmp_path, own_cluster, store, noticed_by):
    with serving(tmp_path, own_cluster.url, 1, SCHIRI_OWNER_KEYS=OWNER_KEYS) as client:
        client.headers["X-API-Key"] = OWNER_KEY
        session = Session(client, clock={"seconds": 2})
        shard = store.queues.timetables[Queue.TURNS].key_of(session.id.encode())
        assert own_cluster.primary_of(shard).ask("DEL", shard) == 1
        if noticed_by == "list":
            eventually(lambda: client.get("/sessions").json()["sessions"][0]["version"])
        else:
            with session.stream(session.spectator, after=0) as response:
                assert next(messages(response))["version"] == 1


def without_full_coverage(cluster):
    for node in cluster.nodes:
        node.ask("CONFIG", "SET", "cluster-require-full-coverage", "no")


def test_webhooks_of_live_primaries_go_out_and_outlast_a_restart(tmp_path, own_cluster, store):
    without_full_coverage(own_cluster)
    lost, news = own_cluster.primary_of(note_key("webhooks-rest-until")), []
    shard_of = store.queues.timetables[Queue.NEWS].key_of
    with Receiver() as receiver:
        with in_process(redis_url=own_cluster.url) as client:
            while len(news) < 3:
                session = Session(client)
                keys = session_key(session.id), shard_of(session.id.encode())
                if [own_cluster.primary_of(key) is lost for key in keys] == [False, True]:
                    news.append(session)
        lost.kill()
        receiver.status = 503
        with serving(tmp_path, own_cluster.url, 1, **receiver.settings) as client:
            for session in news:
                session.client = client
                session.draw(0)
            eventually(lambda: client.log.read_text().count("has failed") >= len(news))
        receiver.status = 200
        with serving(tmp_path, own_cluster.url, 1, **receiver.settings):
            eventually(lambda: all(receiver.latest(session.id, 1) for session in news))


def test_a_stray_is_backed_up_goes_home_and_leaves_nothing_behind(own_cluster, store):
    without_full_coverage(own_cluster)
    kept, done = (Reminder(Queue.NEWS, "a session", at) for at in (1.0, 2.0))
    home = own_cluster.primary_of(store.queues.timetables[Queue.NEWS].key_of(b"a session"))
    store.now()  # as a worker does before anything else, which connects it
    home.kill()
    for reminder in (kept, done):
        store.queues.remind(reminder, reminder.at)
    home.start()
    eventually(lambda: "cluster_state:ok" in home.ask("CLUSTER", "INFO"))
    with contextlib.closing(RedisStore(own_cluster.url)) as other:
        assert other.archive.holds_news(kept)
        assert other.queues.take(Queue.NEWS, 5, 9, lease=1) == [kept, done]
        other.queues.remind(kept, 9)
        other.queues.forget(done)
        assert (other.queues.holds(kept), other.queues.backlog(Queue.NEWS)) == (True, 1)
