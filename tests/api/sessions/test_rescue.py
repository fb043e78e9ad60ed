"""Backups of a SQLite file that is damaged, or that cannot be written to."""

import contextlib
import os
import re
import shutil
import subprocess

import apsw
import pytest

from api.sessions.backups import file, transfer
from api.sessions.backups.transfer import Report
from api.sessions.stores import Queue, Reminder
from api.sessions.stores.sqlite import FILE_NAME, SqliteStore, schema
from tests.api.sessions.test_backups import OWNER, Place, quiet_report
from tests.support import servers
from tests.support.programs import require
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


def zero_a_page(path, tree, kind):
    """Gives the number of rows that were on it."""
    query = "SELECT pageno, ncell FROM dbstat WHERE name = ? AND (path = '/') = ? ORDER BY path"
    with contextlib.closing(apsw.Connection(str(path))) as db:
        pages = db.execute(query, (tree, kind == "root")).fetchall()
    number, rows = pages[len(pages) // 2 if kind == "middle" else -1]
    with path.open("r+b") as data:
        data.seek((number - 1) * PAGE_BYTES)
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
        transfer.back_up(store.archive, rescued, report(), allow_empty=True)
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
