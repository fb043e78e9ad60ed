"""Reads the SQLite file for a backup, without making writers wait, and restores into it."""

import contextlib
import time
from collections.abc import Collection, Iterator
from typing import Any

import apsw

from api.sessions.errors import Damaged, StoreUnavailable
from api.sessions.stores import Commit, Listing, Reminder
from api.sessions.stores.archive import Copy, Note
from api.sessions.stores.sqlite.connections import is_read_only, open_to_read, transaction
from api.sessions.stores.sqlite.file import SqliteFile
from api.sessions.stores.sqlite.rescue import LOST, rescue
from api.sessions.stores.sqlite.schema import ERASE, write_beside_head

_PAGE = 1000


class SqliteArchive:
    at_once = 1

    def __init__(self, file: SqliteFile) -> None:
        self._file = file
        self._source = file
        """Where backups read from: the file, a read-only view of it, or the copy from a rescue."""

    def now(self) -> float:
        return time.time()

    def evictions(self) -> int:
        return 0

    def rescue(self) -> bool:
        # A wrong folder must not yield an empty backup, in place of the last good one.
        if self._file.is_unused():
            detail = f"There is no {self._file.path}; check SCHIRI_DATA_DIR or REDIS_URL."
            raise StoreUnavailable(detail)
        if is_read_only(self._file.path):
            self._source = SqliteFile(self._file.path, open_to_read)
        # A damaged index can hide sessions without making any query fail.
        with contextlib.suppress(Damaged):
            if self._source.rows("PRAGMA integrity_check(1)", of_one_session=True) == [("ok",)]:
                return False
        rescued = self._source.read(rescue)
        self._source.close()
        self._source = SqliteFile(self._file.path, lambda _: rescued)
        return True

    def session_ids(self) -> Iterator[str]:
        rows = self._walk("SELECT id FROM sessions WHERE id > ? ORDER BY id LIMIT ?")
        return (session_id for (session_id,) in rows)

    def copy(self, session_id: str) -> Copy | None:
        head = "SELECT revision, head, expires_at FROM sessions WHERE id = ?"
        log = "SELECT version, body FROM updates WHERE session_id = ?"

        def read(db: apsw.Connection) -> Copy | None:
            with transaction(db, writes=False):
                row: Any = db.execute(head, (session_id,)).fetchone()
                updates: dict[Any, Any] = dict(db.execute(log, (session_id,)))
            return Copy(session_id, row[0], row[1], updates, row[2]) if row else None

        if (copy := self._source.read(read, of_one_session=True)) and copy.revision == LOST:
            raise Damaged
        return copy

    def holds_news(self, reminder: Reminder) -> bool:
        query = "SELECT 1 FROM reminders WHERE queue = ? AND session_id = ? AND at = ?"
        return bool(self._source.rows(query, *reminder))

    def put_back(
        self, copy: Copy, remind: Collection[Reminder], listing: Listing | None, *, replace: bool
    ) -> bool:
        def write(db: apsw.Connection) -> bool:
            is_there = "SELECT 1 FROM sessions WHERE id = ? AND expires_at > ?"
            if not replace and db.execute(is_there, (copy.session_id, time.time())).fetchone():
                return False
            for statement in ERASE:
                db.execute(statement, (copy.session_id,))
            row = copy.session_id, copy.revision, copy.expires_at, copy.head
            db.execute("INSERT INTO sessions VALUES (?, ?, ?, ?)", row)
            commit = Commit(copy.head, copy.updates, remind=remind, listing=listing)
            write_beside_head(db, copy.session_id, commit)
            return True

        return self._file.write(write)

    def notes(self) -> Iterator[Note]:
        query = "SELECT key, value, expires_at FROM notes WHERE key > ? ORDER BY key LIMIT ?"
        return map(Note._make, self._walk(query))

    def put_back_note(self, note: Note, *, replace: bool) -> None:
        statement = f"INSERT OR {'REPLACE' if replace else 'IGNORE'} INTO notes VALUES (?, ?, ?)"
        self._file.change(statement, note.key, note.expires_at, note.value)

    def close(self) -> None:
        self._source.close()

    def _walk(self, query: str) -> Iterator[Any]:
        after = ""
        while rows := self._source.rows(query, after, _PAGE):
            yield from rows
            after = rows[-1][0]
