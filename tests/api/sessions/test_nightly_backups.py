"""A backup that replaces an earlier one, after something has gone wrong."""

import resource
import subprocess
import time
from functools import partial

import pytest

from api.sessions.backups import file, transfer
from api.sessions.stores.redis import session_key
from tests.api.sessions.test_backups import DAY, Place, fill, quiet_report, write_copies
from tests.api.sessions.test_hurt_stores import wreck_page_with


@pytest.fixture
def path(tmp_path):
    (tmp_path / "backups").mkdir()
    return tmp_path / "backups" / "sessions.backup"


@pytest.fixture
def on_sqlite(tmp_path):
    return Place(tmp_path / "sqlite")


@pytest.fixture
def on_redis(tmp_path, own_redis):
    return Place(tmp_path / "redis", own_redis.url)


def ids_in(path):
    return {copy.session_id for copy in file.sessions_in(path)}


def back_up_and_keep(place, path):
    """Run a backup that must fail and keep the earlier file, and return what it printed."""
    earlier, before = path.read_bytes(), set(path.parent.iterdir())
    told = place.run("backup", path, status=1)
    (kept,) = set(path.parent.iterdir()) - before
    assert kept.read_bytes() == earlier
    assert f"The earlier {path} is kept as {kept}." in told
    assert time.strftime(".%Y-", time.gmtime(kept.stat().st_mtime)) in kept.name
    return told


def test_a_damaged_store_destroys_no_backup_however_many_nights_pass(on_sqlite, path):
    ids = {session.id for session in fill(on_sqlite, 9)}
    on_sqlite.run("backup", path)
    wreck_page_with(on_sqlite.file, b"number 0")
    for _ in range(2):
        assert "The store is damaged." in back_up_and_keep(on_sqlite, path)
        assert set() < ids_in(path) < ids
    assert ids in map(ids_in, path.parent.iterdir())
    on_sqlite.run("backup", "--allow-empty", path, status=1)
    on_sqlite.run("backup", "-", status=1)


@pytest.mark.parametrize("made_since", [0, 1, 5])
def test_a_redis_that_has_restarted_empty_fails_one_night(on_redis, own_redis, path, made_since):
    fill(on_redis, 3)
    on_redis.run("backup", path)
    own_redis.ask("FLUSHALL")
    ids = {session.id for session in fill(on_redis, made_since)}
    assert "only 0 of the earlier file's 3 sessions" in back_up_and_keep(on_redis, path)
    assert ids_in(path) == ids
    on_redis.run("backup", path)
    assert len(list(path.parent.iterdir())) == 2


@pytest.mark.parametrize(("deleted", "flags"), [(2, []), (4, ["--allow-empty"])])
def test_half_may_go_and_all_if_that_is_allowed(on_redis, own_redis, path, deleted, flags):
    sessions = fill(on_redis, 4)
    on_redis.run("backup", path)
    own_redis.ask("DEL", *(session_key(session.id) for session in sessions[:deleted]))
    assert f"Backed up {4 - deleted} sessions" in on_redis.run("backup", *flags, path)
    assert list(path.parent.iterdir()) == [path]


def test_sessions_that_have_expired_are_not_missed(on_sqlite, path):
    with on_sqlite.store() as store:
        old = store.archive.copy(fill(on_sqlite, 1)[0].id)._replace(expires_at=time.time())
    write_copies(path, [old._replace(session_id=f"{number:032x}") for number in range(5)])
    on_sqlite.run("backup", path)


def test_a_backup_that_this_release_cannot_read_is_kept(on_sqlite, path):
    fill(on_sqlite, 1)
    path.write_bytes(b"Schiri backup, format 99, and more")
    assert "later release" in back_up_and_keep(on_sqlite, path)


def test_an_empty_store_goes_into_a_pipe_only_if_that_is_allowed(on_redis):
    assert "--allow-empty" in on_redis.run("backup", "-", status=1)
    assert "Backed up 0" in on_redis.run("backup", "--allow-empty", "-")


def test_an_old_snapshot_says_how_many_sessions_have_expired(on_sqlite, path, monkeypatch):
    fill(on_sqlite, 1)
    with monkeypatch.context() as patch:
        patch.setattr(time, "time", lambda now=time.time: now() - 9 * DAY)
        fill(on_sqlite, 2)
    told = on_sqlite.run("backup", path)
    assert "Backed up 1 session " in told
    assert "left out because they have expired: 2." in told


@pytest.mark.parametrize("count", [1, 300])
@pytest.mark.parametrize("target", ["file", "pipe"])
def test_a_full_disk_gets_one_line(on_redis, path, target, count):
    fill(on_redis, count)
    with on_redis.store() as store:
        transfer.back_up(store.archive, path, quiet_report())
    earlier = path.read_bytes()
    no_room = partial(resource.setrlimit, resource.RLIMIT_FSIZE, (500, 500))
    with (
        path.with_name("piped").open("wb") as piped,
        on_redis.start(
            "backup",
            path if target == "file" else "-",
            stdout=piped,
            stderr=subprocess.PIPE,
            preexec_fn=no_room,
        ) as process,
    ):
        (line,) = process.stderr.read().decode().splitlines()
    assert (process.returncode, path.read_bytes()) == (1, earlier)
    assert line.endswith("File too large.")


def test_both_commands_work_on_a_redis_without_info(on_redis, own_redis, path):
    fill(on_redis, 1)
    own_redis.ask("ACL", "SETUSER", "default", "-info")
    assert "Redis refuses INFO" in on_redis.run("backup", path)
    own_redis.ask("FLUSHALL")
    told = on_redis.run("restore", path)
    assert "Restored 1 session" in told
    assert "Redis refuses INFO" in told
