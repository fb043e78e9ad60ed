"""`schiri backup` and `schiri restore`, as an operator runs them."""

import contextlib
import gzip
import hashlib
import os
import pty
import random
import shutil
import signal
import stat
import subprocess
import threading
import time
from pathlib import Path
from unittest.mock import ANY

import pytest

from api.sessions.backups import file, transfer
from api.sessions.backups.transfer import Fate, Report
from api.sessions.errors import StoreUnavailable
from api.sessions.extension import open_store
from api.sessions.stores import Queue
from api.sessions.stores.redis import session_key
from api.sessions.stores.sqlite import FILE_NAME
from api.settings import Settings
from tests.api.sessions.test_failover import manuals_acl
from tests.api.sessions.test_hurt_stores import wreck_page_with
from tests.support import servers
from tests.support.client import Client, in_process, outcome
from tests.support.receiver import Receiver
from tests.support.servers import OWNER_KEY, OWNER_KEYS, eventually
from tests.support.sessions import Session, bearer, seconds_of

DAY = 24 * 60 * 60
OWNER = {"X-API-Key": OWNER_KEY}


class Place:
    """A store, and the ways to reach it."""

    def __init__(self, folder, url=None):
        folder.mkdir()
        self.folder, self.file = folder, folder / "data" / FILE_NAME
        self.variables = {"SCHIRI_DATA_DIR": str(self.file.parent), "REDIS_URL": url or ""}
        self.variables["SCHIRI_OWNER_KEYS"] = OWNER_KEYS
        self.settings = Settings.from_environment(self.variables)

    def start(self, *arguments, **options):
        command = [servers.BIN / "schiri", *arguments]
        return subprocess.Popen(command, env=servers.clean_environment(**self.variables), **options)

    def run(self, *arguments, status=0):
        with self.start(*arguments, stdout=subprocess.PIPE, stderr=subprocess.STDOUT) as process:
            printed = process.stdout.read().decode("latin-1")
        assert (process.returncode, "Traceback" in printed) == (status, False), printed
        return printed

    def client(self):
        return in_process(**vars(self.settings) | {"rate_limit": False})

    def store(self):
        return contextlib.closing(open_store(self.settings))

    @contextlib.contextmanager
    def served(self, **more):
        with servers.schiri(self.folder, 1, **self.variables, **more) as s, Client(s.url) as client:
            yield client


@pytest.fixture
def place(request, tmp_path):
    def make(kind="sqlite", name="source"):
        url = None if kind == "sqlite" else request.getfixturevalue(f"own_{kind}").url
        return Place(tmp_path / name, url)

    return make


@pytest.fixture
def path(tmp_path):
    (tmp_path / "backups").mkdir()
    return tmp_path / "backups" / "sessions.backup"


def quiet_report():
    return Report(pytest.fail, lambda items, count: iter(items))


def fill(place, count, **terms):
    with place.client() as client:
        return [Session(client, names=[f"number {n}", None], **terms) for n in range(count)]


def write_copies(path, copies):
    file.write(path, file.Backup(time.time(), [file.Saved(copy, False) for copy in copies]))


def keyed(client):
    headers = OWNER | {"Idempotency-Key": "k" * 20}
    setup = {"game": "rucki-zucki", "players": 2, "tags": ["league:7"]}
    return client.post("/sessions", json=setup, headers=headers).json()


@pytest.mark.long
@pytest.mark.parametrize(
    ("source", "target"),
    [("sqlite", "redis"), ("redis", "cluster"), ("cluster", "sentinel"), ("sentinel", "sqlite")],
)
def test_everything_goes_on_working_in_another_store(place, path, source, target):
    source, target = place(source), place(target, "target")
    with Receiver() as receiver:
        with source.served(**receiver.settings) as client:
            played = Session.of(client, keyed(client))
            answers = [played.draw(version) for version in range(20)]
            played.post(played.admin, "/abandon")
            rematch = played.rematch(played.admin)
            eventually(lambda: receiver.latest(played.id, 20) and receiver.latest(rematch.id, 0))
            receiver.status = 503
            invited = Session(client, seating="invite")
            timed = Session(client, clock={"seconds": 3})
            record = played.get(played.admin, "/record").json()
            ended = played.seen_by(played.tokens[0])
            listed = client.get("/sessions?tag=league:7", headers=OWNER).json()
            assert "Backed up 4 sessions" in source.run("backup", path)
        assert stat.S_IMODE(path.stat().st_mode) == 0o600
        assert list(path.parent.iterdir()) == [path]
        assert "Restored 4 sessions" in target.run("restore", path)

        receiver.status, receiver.accepted = 200, []
        with target.served(**receiver.settings) as client:
            for session in (played, rematch, invited, timed):
                session.client = client
            assert keyed(client) == played.created
            now_listed = client.get("/sessions?tag=league:7", headers=OWNER).json()["sessions"]
            assert now_listed == [each | {"expires_at": ANY} for each in listed["sessions"]]
            assert played.seen_by(played.tokens[0]) == ended | {"expires_at": ANY}
            assert played.get(played.admin, "/record").json() == record
            assert played.draw(19) == answers[19]
            assert invited.join(0).is_success
            eventually(lambda: receiver.latest(invited.id, 0))
            eventually(lambda: timed.seen_by(timed.admin)["version"] > 0)
            assert {news["data"]["id"] for news in receiver.accepted} <= {invited.id, timed.id}
            assert played.rematch(played.admin).step(random.Random(0))["id"] == rematch.id


@pytest.mark.parametrize("kind", ["sqlite", "redis"])
def test_a_restore_skips_what_is_there_unless_told_to_replace_it(place, path, kind):
    place = place(kind)
    (moved,) = fill(place, 1)
    with place.client() as client:
        deleted = Session.of(client, keyed(client))
    with place.store() as store:
        transfer.back_up(store.archive, path, quiet_report())
    with place.client() as client:
        moved.client = deleted.client = client
        moved.draw(0)
        client.delete(deleted.path, headers=bearer(deleted.admin))
        assert "Backed up 1 session " in place.run("backup", path.with_name("past a tombstone"))
        told = place.run("restore", path)
        assert "Restored 1 session to" in told
        assert "Skipped 1 that were there already." in told
        assert [session.seen_by(session.admin)["version"] for session in (moved, deleted)] == [1, 0]
        assert "Restored 2 sessions" in place.run("restore", "--replace", path)
        assert moved.seen_by(moved.admin)["version"] == 0
        assert [moved.draw(version)["version"] for version in range(2)] == [1, 2]


@pytest.mark.parametrize("kind", ["sqlite", "redis"])
def test_each_session_is_whole_though_people_play_meanwhile(place, path, kind):
    source, target, done = place(kind), place(name="target"), threading.Event()
    with source.served() as client, source.store() as store:
        sessions = [Session(client, undo=True) for _ in range(3)]

        def play():
            for version in range(0, 10_000, 2):
                for session in sessions:
                    session.move(0, version, {"type": "draw"})
                    session.post(session.admin, "/undo", version=version + 1)
                if done.is_set():
                    return

        (player := threading.Thread(target=play)).start()
        versions = set()
        try:
            while len(versions) < 10:
                transfer.back_up(store.archive, path, quiet_report())
                with path.open("rb") as opened:
                    versions.add(max(next(file.read(opened).items).copy.updates))
        finally:
            done.set()
            player.join()
    target.run("restore", path)
    with target.client() as client:
        for session in sessions:
            session.client = client
            assert session.post(session.admin, "/abandon").is_success
            assert len(session.get(session.admin, "/record").json()["moves"]) <= 1


def test_a_rematch_that_is_made_behind_the_walk_is_copied_too(place, path):
    place, report = place(), quiet_report()
    with place.client() as client, place.store() as store:
        session = Session(client)
        session.post(session.admin, "/abandon")

        def rematch_once_the_ids_are_known(ids, count):
            known = list(ids)
            session.rematch(session.admin)
            return iter(known)

        report.progress = rematch_once_the_ids_are_known
        transfer.back_up(store.archive, path, report)
        assert report.sessions == {Fate.COPIED: 2}
        transfer.back_up(store.archive, path, report := quiet_report())
        assert report.sessions == {Fate.COPIED: 2}


def with_new_checksum(body):
    return b"Schiri backup, format 2, SHA-256 %s\n%s" % (
        hashlib.sha256(body).hexdigest().encode(),
        body,
    )


def of_later_sessions(whole):
    lines = gzip.decompress(whole.partition(b"\n")[2]).splitlines(keepends=True)
    lines[-1] = lines[-1].replace(b'format\\":4', b'format\\":99')
    return with_new_checksum(gzip.compress(b"".join(lines)))


@pytest.mark.parametrize(
    ("spoil", "cause"),
    [
        (lambda whole: whole[:-1], "cut short or altered"),
        (lambda whole: whole[:40], "cut short or altered"),
        (lambda whole: whole[:-99] + bytes([whole[-99] ^ 1]) + whole[-98:], "cut short or altered"),
        (lambda whole: whole + b"\n", "cut short or altered"),
        (lambda whole: whole.replace(b"format 2", b"format 3"), "later release wrote it"),
        (of_later_sessions, "sessions of a later release"),
        (lambda whole: b"", "not a file that `schiri backup` has written"),
    ],
)
def test_a_spoilt_file_is_refused_before_anything_is_written(place, path, spoil, cause):
    source, target = place(), place(name="target")
    fill(source, 3)
    with source.store() as store:
        transfer.back_up(store.archive, path, quiet_report())
    path.write_bytes(spoil(path.read_bytes()))
    assert cause in target.run("restore", path, status=1)
    assert not target.file.exists()


def test_the_first_format_still_opens(place):
    place = place()
    assert "Restored 1 session" in place.run("restore", Path(__file__).with_name("format_1.backup"))
    with place.client() as client:
        session = Session.of(client, keyed(client))
        (listed,) = client.get("/sessions?tag=league:7", headers=OWNER).json()["sessions"]
        assert (listed["id"], len(session.updates(session.admin))) == (session.id, 20)
        assert session.draw(20)["version"] == 21


def test_a_backup_that_fails_spares_the_previous_one(place, path, own_redis):
    on_redis, wrong_folder = place("redis"), place(name="target")
    fill(on_redis, 1)
    on_redis.run("backup", path)
    previous = path.read_bytes()
    own_redis.kill()
    printed = on_redis.run("backup", path, status=1)
    assert "Connection refused" in printed
    assert "Mend what is named above" in printed
    assert "check SCHIRI_DATA_DIR" in wrong_folder.run("backup", path, status=1)
    assert (list(path.parent.iterdir()), path.read_bytes()) == ([path], previous)


def test_a_backup_takes_the_place_of_neither_the_store_nor_a_pipe(place, path):
    place = place()
    fill(place, 1)
    os.mkfifo(path)
    assert "regular file" in place.run("backup", path, status=1)
    for ending in ("", "-wal"):
        assert "store itself" in place.run("backup", f"{place.file}{ending}", status=1)
    assert "Backed up 1 " in place.run("backup", f"{place.file}.backup")
    assert "No such file or directory" in place.run("backup", path.parent / "no/such", status=1)


@pytest.mark.parametrize("mishap", ["begins", "is under way", "fails over"])
def test_a_backup_fails_if_a_cluster_may_have_hidden_a_session(place, path, own_cluster, mishap):
    place, report = place("cluster"), quiet_report()
    key = session_key(fill(place, 1)[0].id)
    other = next(node for node in own_cluster.nodes if node is not own_cluster.primary_of(key))

    def with_mishap(ids, count):
        if mishap == "is under way":
            with own_cluster.moving(key, other):
                yield from ids
        yield next(ids)
        if mishap == "fails over":
            deposed = own_cluster.primary_of(key)
            own_cluster.fail_over(key, None)
            eventually(lambda: deposed.ask("ROLE")[0] == "slave")
        else:
            with own_cluster.moving(key, other):
                pass
        yield from ids

    report.progress = with_mishap
    with place.store() as store, pytest.raises(StoreUnavailable, match="try again"):
        transfer.back_up(store.archive, path, report)
    assert not path.exists()


@pytest.mark.parametrize("kind", ["sqlite", "redis"])
def test_a_killed_restore_can_be_run_again(place, path, kind):
    source, target = place(), place(kind, "target")
    with source.client() as client, source.store() as store:
        client.headers.update(OWNER)
        copy = store.archive.copy(Session(client, clock={"seconds": 600}).id)
    ids = [f"{number:032x}" for number in range(600)]
    write_copies(path, [copy._replace(session_id=key) for key in ids])
    with target.store() as store:
        store.check()
        with target.start("restore", path) as process:
            eventually(lambda: store.load(ids[20]))
            process.send_signal(signal.SIGKILL)
        assert store.load(ids[-1]) is None
        target.run("restore", path)
        assert all(map(store.load, ids))
        assert store.queues.backlog(Queue.TURNS) == len(ids)


@pytest.mark.parametrize("damage", ["page", "head", "log", "key"])
def test_a_damaged_session_is_reported_and_stops_neither_command(place, path, request, damage):
    source, target = place("sqlite" if damage == "page" else "redis"), place(name="target")
    hurt, *_, other = fill(source, 9)
    if damage == "page":
        wreck_page_with(source.file, b"number 0")
    else:
        key = session_key(hurt.id)
        harm = {"head": ("HSET", key, "head", "{"), "log": ("HDEL", key, 0), "key": ("SET", key, 1)}
        request.getfixturevalue("own_redis").ask(*harm[damage])
    assert f"Session {hurt.id} is damaged" in source.run("backup", path, status=1)
    is_kept = damage in ("head", "log")
    assert (hurt.id in target.run("restore", path)) == is_kept
    with target.client() as client:
        hurt.client = other.client = client
        assert other.draw(0)["version"] == 1
        assert hurt.get(hurt.admin).status_code == {"head": 410, "log": 200}.get(damage, 404)
        assert client.get("/readyz").is_success


def test_a_damaged_copy_never_replaces_a_whole_session(place, path):
    place = place()
    (session,) = fill(place, 1)
    with place.store() as store:
        damaged = store.archive.copy(session.id)._replace(head=b"{")
    write_copies(path, [damaged])
    assert f"Session {session.id} is damaged" in place.run("restore", "--replace", path)
    with place.client() as session.client:
        assert session.draw(0)["version"] == 1


def test_a_terminal_gets_a_progress_bar_and_a_log_does_not(place, path):
    place = place()
    fill(place, 2)
    for command in ("backup", "restore"):
        assert "%" not in place.run(command, path)
        screen, terminal = pty.openpty()
        place.start(command, path, stderr=terminal, stdout=subprocess.DEVNULL).wait()
        assert b"100%" in os.read(screen, 9999)
        for end in (screen, terminal):
            os.close(end)


@pytest.mark.parametrize("kind", ["redis", "cluster"])
def test_the_manuals_acl_is_enough_for_both_commands(request, tmp_path, path, kind):
    setup = request.getfixturevalue(f"own_{kind}")
    for node in getattr(setup, "nodes", [setup]):
        for rule in manuals_acl():
            node.ask(*rule.split())
    place = Place(tmp_path / "place", setup.url.replace("//", "//schiri:password@"))
    with place.client() as client:
        keyed(client)
    place.run("backup", path)
    assert "Skipped 1" in place.run("restore", path)
    assert "Restored 1" in place.run("restore", "--replace", path)


def test_a_clean_stop_leaves_one_whole_file(tmp_path):
    data, copy = tmp_path / "data", tmp_path / "copy"
    with servers.schiri(tmp_path) as server, Client(server.url) as client:
        session = Session(client)
        session.draw(0)
        server.process.terminate()
        server.process.wait()
    assert [each.name for each in data.iterdir()] == [FILE_NAME]
    shutil.copytree(data, copy)
    with in_process(data_dir=copy) as session.client:
        assert session.draw(1)["version"] == 2


def test_no_worker_is_ready_once_the_file_has_proved_damaged(place):
    place = place()
    hurt, *_ = fill(place, 9)
    wreck_page_with(place.file, b"number 0")
    with place.client() as hurt.client, place.client() as other_worker:
        assert other_worker.get("/readyz").is_success
        assert outcome(hurt.get(hurt.admin)) == (410, "session_damaged")
        assert "is damaged" in other_worker.get("/readyz").json()["detail"]


@pytest.mark.parametrize("kind", ["sqlite", "redis"])
def test_a_restore_overwrites_a_note_only_if_it_is_told_to(place, path, kind):
    here = place(kind)
    fill(here, 1)
    with here.store() as store:
        store.note("key", b"old", 600)
        here.run("backup", path)
        store.note("key", b"new", 600)
        here.run("restore", path)
        assert store.noted("key") == b"new"
        here.run("restore", "--replace", path)
        assert store.noted("key") == b"old"


def test_a_backup_goes_through_a_pipe_but_not_to_a_terminal(place):
    source, target = place(), place(name="target")
    (session,) = fill(source, 1)
    with source.start("backup", "-", stdout=subprocess.PIPE) as backup:
        assert target.start("restore", "-", stdin=backup.stdout).wait() == backup.wait() == 0
    with target.client() as session.client:
        assert session.draw(0)["version"] == 1
    screen, terminal = pty.openpty()
    assert source.start("backup", "-", stdout=terminal).wait() == 1
    for end in (screen, terminal):
        os.close(end)


@pytest.mark.parametrize(
    ("policy", "cause"), [("volatile-lru", "has evicted keys"), ("noeviction", "'maxmemory'")]
)
def test_a_restore_into_a_small_redis_fails_and_says_why(place, path, own_redis, policy, cause):
    source, target = place(), place("redis", "target")
    with source.store() as store:
        copy = store.archive.copy(fill(source, 1)[0].id)
    write_copies(path, [copy._replace(session_id=f"{number:032x}") for number in range(1500)])
    room = own_redis.ask("INFO", "memory")["used_memory"] + 2_000_000
    own_redis.ask("CONFIG", "SET", "maxmemory", room)
    own_redis.ask("CONFIG", "SET", "maxmemory-policy", policy)
    assert cause in target.run("restore", path, status=1)
    assert 0 < own_redis.ask("DBSIZE") < 1000


@pytest.mark.parametrize("kind", ["sqlite", "redis"])
@pytest.mark.parametrize("damage", ["head", "missing update", "spoilt update"])
def test_a_whole_copy_replaces_a_damaged_session(place, path, kind, damage):
    place = place(kind)
    with place.client() as client, place.store() as store, path.open("w+b") as source:
        session = Session(client)
        transfer.back_up(store.archive, source, quiet_report())
        whole = store.archive.copy(session.id)
        harm = {"head": b"{"} if damage == "head" else {"updates": {}}
        harm |= {"updates": {0: bytes(99)}} if damage == "spoilt update" else {}
        store.archive.put_back(whole._replace(**harm), (), None, replace=True)
        transfer.restore(store.archive, source, quiet_report(), replace=False, sends_news=False)
        assert store.archive.copy(session.id).updates == whole.updates
        assert session.draw(0)["version"] == 1


def back_up_nine_days_ago(place, path, monkeypatch, number):
    """A session with no clock, and one whose clock has run out since."""
    with monkeypatch.context() as patch:
        patch.setattr(time, "time", lambda now=time.time: now() - 9 * DAY)
        with place.client() as client, place.store() as store:
            timed = Session(client, clock={"seconds": DAY, "misses": 1}, absence="forfeit")
            sessions = Session.of(client, keyed(client)), timed
            transfer.back_up(store.archive, path, quiet_report())
    if number == 1:
        _, *lines = gzip.decompress(path.read_bytes().partition(b"\n")[2]).splitlines(True)
        body = with_new_checksum(gzip.compress(b"".join(lines)))
        path.write_bytes(body.replace(b"format 2", b"format 1", 1))
    return sessions


@pytest.mark.parametrize(("kind", "number"), [("sqlite", 1), ("redis", 2)])
def test_time_stands_still_in_a_backup(place, path, monkeypatch, kind, number):
    source, target = place(), place(kind, "target")
    untimed, timed = back_up_nine_days_ago(source, path, monkeypatch, number)

    def days_until(session, field):
        return round((seconds_of(session.seen_by(session.admin)[field]) - time.time()) / DAY, 2)

    with Receiver() as receiver:
        target.variables |= receiver.settings
        with target.served() as client:
            untimed.client = timed.client = client
            assert "Restored 2 sessions" in target.run("restore", path)
            assert (days_until(untimed, "expires_at"), keyed(client)) == (7, untimed.created)
            assert (days_until(timed, "deadline"), days_until(timed, "expires_at")) == (1, 8)
            news = eventually(lambda: receiver.latest(timed.id, 0))
            assert news["data"]["deadline"] == timed.seen_by(timed.admin)["deadline"]
    with target.store() as store:
        assert round((store.archive.copy(untimed.id).expires_at - time.time()) / DAY, 2) == 7
