"""Sessions and notes in SQLite."""

import contextlib
import logging
import math
import time
from collections.abc import Iterable
from functools import partial
from pathlib import Path
from typing import Any

import apsw

from api.sessions.errors import Damaged, Overloaded, StoreUnavailable
from api.sessions.stores import Commit, Entry, Stored
from api.sessions.stores.sqlite import schema
from api.sessions.stores.sqlite.announcements import SqliteAnnouncements, announce
from api.sessions.stores.sqlite.archive import SqliteArchive
from api.sessions.stores.sqlite.connections import open_to_write
from api.sessions.stores.sqlite.file import SqliteFile
from api.sessions.stores.sqlite.queues import SqliteQueues

FILE_NAME = "sessions.sqlite3"

_SWEPT_AT_ONCE = 500
_PAGES_FREED_AT_ONCE = 2000
_NOTE = "INSERT OR REPLACE INTO notes VALUES (?, ?, ?)"
_NOTED = "SELECT value FROM notes WHERE key = ? AND expires_at > ?"

log = logging.getLogger(__name__)


def _tombstone(session_id: str) -> str:
    return f"deleted:{session_id}"


class SqliteStore:
    def __init__(self, folder: Path) -> None:
        self._file = SqliteFile(
            folder / FILE_NAME, partial(open_to_write, schema.VERSION, schema.TABLES)
        )
        self.queues = SqliteQueues(self._file)
        self.announcements = SqliteAnnouncements(self._file)
        self.archive = SqliteArchive(self._file)
        self._stuck_rows: set[int] = set()
        self._must_empty_log = False
        """Whether the next sweep must empty the write-ahead log."""

    def now(self) -> float:
        return time.time()

    def load(self, session_id: str) -> Stored | None:
        query = "SELECT revision, head FROM sessions WHERE id = ? AND expires_at > ?"
        rows = self._file.look_up(query, session_id, time.time(), of_one_session=True)
        return Stored(*rows[0]) if rows else None

    def commit(self, session_id: str, revision: int, commit: Commit) -> bool:
        statement = (
            "UPDATE sessions SET revision = revision + 1, head = :head,"
            " expires_at = coalesce(:now + :ttl, expires_at)"
            " WHERE id = :id AND revision = :revision AND expires_at > :now"
            if revision
            else "INSERT OR IGNORE INTO sessions VALUES (:id, 1, :now + :ttl, :head)"
        )

        def write(db: apsw.Connection) -> bool:
            if (
                not revision
                and db.execute(_NOTED, (_tombstone(session_id), time.time())).fetchone()
            ):
                return False
            values = {"id": session_id, "revision": revision, "now": time.time()}
            db.execute(statement, commit._asdict() | values)
            if not db.changes():
                return False
            schema.write_beside_head(db, session_id, commit)
            return True

        return self._file.write(write)

    def updates(self, session_id: str, versions: range) -> list[bytes]:
        query = (
            "SELECT body FROM updates WHERE session_id = ? AND version >= ? AND version < ?"
            " ORDER BY version"
        )
        rows = self._file.rows(
            query, session_id, versions.start, versions.stop, of_one_session=True
        )
        return [body for (body,) in rows]

    def delete(self, session_id: str, tombstone: int = 0) -> bytes | None:
        last = self._erase(session_id, tombstone)
        self._empty_log()
        return last

    def listed(self, names: Iterable[str], after: Entry | None, most: int) -> list[Entry]:
        query = (
            "SELECT created, session_id FROM entries"
            " WHERE list = ? AND (created, session_id) < (?, ?)"
            " ORDER BY created DESC, session_id DESC LIMIT ?"
        )
        start = after or (math.inf, "")
        rows = {row for name in names for row in self._file.rows(query, name, *start, most)}
        return [Entry(*row) for row in sorted(rows, reverse=True)[:most]]

    def note(self, key: str, value: bytes, ttl: int) -> None:
        self._file.change(_NOTE, key, time.time() + ttl, value)

    def first_note(self, key: str, value: bytes, ttl: int) -> bytes:
        def write(db: apsw.Connection) -> bytes:
            earlier: Any = db.execute(_NOTED, (key, time.time())).fetchone()
            if earlier:
                return bytes(earlier[0])
            db.execute(_NOTE, (key, time.time() + ttl, value))
            return value

        return self._file.write(write)

    def noted(self, key: str) -> bytes | None:
        rows = self._file.rows(_NOTED, key, time.time())
        return rows[0][0] if rows else None

    def answering_since(self, session_id: str) -> float:
        return self._file.gate.health.answering_since

    def sweep(self) -> None:
        """Erase what has expired. Each session has its own write, so a bad page stops no other."""
        if self._file.is_unused():
            return
        expired = "SELECT rowid FROM sessions WHERE expires_at <= ? LIMIT ?"
        for (row,) in self._file.rows(expired, time.time(), _SWEPT_AT_ONCE + len(self._stuck_rows)):
            if row not in self._stuck_rows:
                self._sweep_row(row)
        if self._file.rows("SELECT 1 FROM notes WHERE expires_at <= ? LIMIT 1", time.time()):
            self._file.change("DELETE FROM notes WHERE expires_at <= ?", time.time())
        if self._file.rows("PRAGMA freelist_count") != [(0,)]:
            shrink = f"PRAGMA incremental_vacuum({_PAGES_FREED_AT_ONCE})"
            with contextlib.suppress(Damaged):
                self._file.rows(shrink, of_one_session=True)
        if self._must_empty_log:
            self._must_empty_log = False
            self._empty_log()

    def check(self) -> None:
        self._file.check()

    def close(self) -> None:
        self.archive.close()
        self._file.close()

    def leave_one_file(self) -> None:
        """Merge the write-ahead log into the file. Call this once no worker is left."""
        self._file.leave_one_file()

    def _erase(self, session_id: str, tombstone: int = 0) -> bytes | None:
        def from_tables(*statements: str) -> bytes | None:
            def write(db: apsw.Connection) -> bytes | None:
                key = (session_id,)
                found: Any = db.execute("SELECT head FROM sessions WHERE id = ?", key).fetchone()
                for statement in statements:
                    db.execute(statement, key)
                if tombstone:
                    db.execute(_NOTE, (_tombstone(session_id), time.time() + tombstone, b""))
                announce(db, session_id)
                return found[0] if found else None

            return self._file.write(write, of_one_session=True)

        try:
            return from_tables(*schema.ERASE)
        except Damaged:
            last = from_tables(*schema.ERASE_HEAD)
            log.error("Moves of session %s lie on a damaged page, and stay there.", session_id)
            return last

    def _empty_log(self) -> None:
        """Empty the write-ahead log now or in the next sweep, since it holds erased names."""
        with contextlib.suppress(StoreUnavailable, Overloaded):
            if self._file.empty_log():
                return
        self._must_empty_log = True

    def _sweep_row(self, row: int) -> None:
        query = "SELECT id FROM sessions WHERE rowid = ? AND expires_at <= ?"
        try:
            for (session_id,) in self._file.rows(query, row, time.time(), of_one_session=True):
                self._erase(session_id)
                self._must_empty_log = True
        except Damaged:
            self._stuck_rows.add(row)
            log.error("An expired session lies on a damaged page, and stays in the file.")
