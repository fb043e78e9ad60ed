"""Backups of a SQLite file that is damaged, or that cannot be written to."""

import contextlib
import math
import os
import re
import shutil
import subprocess
from pathlib import Path

import apsw
import pytest

from api.sessions.backups import file, transfer
from api.sessions.backups.transfer import Report
from api.sessions.errors import StoreUnavailable
from api.sessions.stores import Queue, Reminder
from api.sessions.stores.sqlite import FILE_NAME, SqliteStore, schema
from tests.api.sessions.test_backups import OWNER, Place, quiet_report
from tests.support import servers
from tests.support.programs import ROOT, SEARCH_PATH, require
from tests.support.sessions import Session

COUNT = 120
PAGE_BYTES = 4096
with contextlib.closing(apsw.Connection(":memory:")) as empty:
    empty.execute(schema.TABLES)
    TREES = [name for (name,) in empty.execute("SELECT name FROM sqlite_schema")]


def opened(folder):
    return contextlib.closing(SqliteStore(folder))


def items_of(path):
    with path.open("rb") as source:
        return list(file.read(source).items)


def sessions_of(path):
    saved = (item for item in items_of(path) if isinstance(item, file.Saved))
    return {copy.session_id: (copy.updates, news_waits) for copy, news_waits in saved}


@pytest.fixture(scope="module")
def healthy(tmp_path_factory):
    """A store with rows in every table, and its backup."""
    place = Place(tmp_path_factory.mktemp("rescue") / "healthy")
    with place.client() as client, place.store() as store:
        runner = client.app.extensions["schiri.sessions"].runner
        for number in range(COUNT):
            client.headers.update(OWNER | {"Idempotency-Key": f"{number:020}"})
            session = Session(client, clock={"seconds": 600})
            session.draw(0)
            news_at = runner.load(session.id).news_at
            store.queues.remind(Reminder(Queue.NEWS, session.id, news_at), news_at)
        store.check()
        place.backup = place.folder / "sessions.backup"
        transfer.back_up(store.archive, place.backup, quiet_report())
        store.leave_one_file()
    return place


def find_page(path, tree, kind):
    """Return where a page begins, and the number of rows on it."""
    query = "SELECT pageno, ncell FROM dbstat WHERE name = ? AND (path = '/') = ? ORDER BY path"
    with contextlib.closing(apsw.Connection(str(path))) as db:
        pages = db.execute(query, (tree, kind == "root")).fetchall()
    number, rows = pages[len(pages) // 2 if kind == "middle" else -1]
    return (number - 1) * PAGE_BYTES, rows


def zero_a_page(path, tree, kind):
    """Gives the number of rows that were on it."""
    start, rows = find_page(path, tree, kind)
    with path.open("r+b") as data:
        data.seek(start)
        data.write(bytes(PAGE_BYTES))
    return rows


@pytest.mark.parametrize(
    ("tree", "kind"),
    [
        *((tree, "root") for tree in TREES),
        *((tree, kind) for tree in ("sessions", "updates", "notes") for kind in ("middle", "last")),
        *((tree, "last") for tree in ("reminders", "sqlite_autoindex_sessions_1")),
    ],
)
def test_the_manuals_recipe_brings_back_every_session(healthy, tmp_path, tree, kind):
    shutil.copytree(healthy.file.parent, tmp_path / "hurt")
    rows_lost = zero_a_page(tmp_path / "hurt" / FILE_NAME, tree, kind)
    rescued, after, named = tmp_path / "rescued.backup", tmp_path / "after.backup", []

    def report():
        return Report(named.append, lambda items, count: iter(items))

    with opened(tmp_path / "hurt") as store:
        transfer.back_up(store.archive, rescued, told := report())
    assert told.loss == "The store is damaged."
    wanted, found = sessions_of(healthy.backup), sessions_of(rescued)
    hurt = {key for key in wanted if found.get(key) != wanted[key]}
    assert set(re.findall("[0-9a-f]{32}", str(named))) == hurt
    assert bool(hurt) == (tree in ("sessions", "updates"))
    if kind != "root":
        assert len(hurt) <= rows_lost
        assert len(items_of(rescued)) >= len(items_of(healthy.backup)) - rows_lost

    with opened(tmp_path / "new") as store:
        for path in (rescued, healthy.backup):
            with path.open("rb") as source:
                transfer.restore(store.archive, source, report(), replace=False, sends_news=True)
        transfer.back_up(store.archive, after, quiet_report())
    assert sessions_of(after) == wanted


def spoil_an_id(path, tree, byte):
    """Change a byte of the first id on a leaf, and return that id."""
    start, data = find_page(path, tree, "last")[0], bytearray(path.read_bytes())
    ids = "|".join(sessions_of(path.parents[1] / "sessions.backup")).encode()
    found = re.compile(ids).search(data, start, start + PAGE_BYTES)
    session_id, data[found.start()] = found[0].decode(), byte
    path.write_bytes(data)
    return session_id


@pytest.mark.parametrize("byte", [0xFF, ord("!")])
@pytest.mark.parametrize("tree", ["sqlite_autoindex_sessions_1", "reminders_by_time", "updates"])
def test_one_wrong_byte_in_an_id_is_damage(healthy, tmp_path, tree, byte):
    hurt = Place(tmp_path / "hurt")
    shutil.copytree(healthy.folder, hurt.folder, dirs_exist_ok=True)
    spoilt = spoil_an_id(hurt.file, tree, byte)
    assert "The store is damaged." in hurt.run("backup", tmp_path / "rescued", status=1)
    wanted, found = sessions_of(healthy.backup), sessions_of(tmp_path / "rescued")
    lost = {key for key in wanted if found.get(key) != wanted[key]}
    assert lost == ({spoilt} if tree == "updates" else set())


def test_a_worker_is_not_ready_once_a_reminder_has_proved_unreadable(healthy, tmp_path):
    hurt = Place(tmp_path / "hurt")
    shutil.copytree(healthy.folder, hurt.folder, dirs_exist_ok=True)
    spoil_an_id(hurt.file, "reminders_by_time", 0xFF)
    with hurt.client() as client, hurt.store() as store:
        with pytest.raises(StoreUnavailable):
            store.queues.take(Queue.TURNS, math.inf, COUNT, lease=0)
        assert "is damaged" in client.get("/readyz").json()["detail"]


@pytest.mark.parametrize("damage", ["cut off", "sessions", "updates", "notes"])
def test_the_manuals_recipe_with_sqlites_shell_finds_the_rows_that_are_intact(
    healthy, tmp_path, damage
):
    shutil.copytree(healthy.file.parent, tmp_path / "data")
    path = tmp_path / "data" / FILE_NAME
    if damage == "cut off":
        os.truncate(path, path.stat().st_size - PAGE_BYTES)
    else:
        zero_a_page(path, damage, "root")
    (script,) = re.findall(
        r"```sh\n([^`]*\.recover[^`]*)```", (ROOT / "docs/backups.md").read_text()
    )
    folders = (
        f"{Path(require('sqlite3-with-recover')).resolve().parent}:{servers.BIN}:{SEARCH_PATH}"
    )
    environment = servers.clean_environment(SCHIRI_DATA_DIR="data", PATH=folders)
    subprocess.run(["bash", "-c", script], cwd=tmp_path, env=environment, check=True)
    assert sessions_of(tmp_path / "rescued.backup") == sessions_of(healthy.backup)
    if damage != "cut off":
        assert len(items_of(tmp_path / "rescued.backup")) == len(items_of(healthy.backup))


def as_one_who_may_not_write(command):
    """Root may write anywhere, unless it gives that up."""
    drop = [require("setpriv"), "--bounding-set=-dac_override"] if os.geteuid() == 0 else []
    return [*drop, *command]


@pytest.mark.parametrize("beside", [(), ("-wal",), ("-wal", "-shm")], ids=str)
def test_a_read_only_snapshot_is_backed_up(tmp_path, beside):
    live, snapshot, path = Place(tmp_path / "live"), tmp_path / "snap shot?", tmp_path / "backup"
    snapshot.mkdir()
    with live.served() as client:
        session = Session(client)
        if not beside:
            with live.store() as store:
                store.leave_one_file()
        for name in (FILE_NAME + ending for ending in ("", *beside)):
            shutil.copy(live.file.with_name(name), snapshot)
    for each in (*snapshot.iterdir(), snapshot):
        each.chmod(0o500)
    command = as_one_who_may_not_write([servers.BIN / "schiri", "backup", path])
    subprocess.run(
        command, env=servers.clean_environment(SCHIRI_DATA_DIR=str(snapshot)), check=True
    )
    assert list(sessions_of(path)) == [session.id]
    assert len(list(snapshot.iterdir())) == 1 + len(beside)
    snapshot.chmod(0o700)
