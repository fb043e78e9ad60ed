"""Announcements in SQLite: a table of the latest changes, which each worker polls."""

import time

import apsw

from api.sessions.stores.sqlite.file import SqliteFile
from api.sessions.stores.watchers import Watchers

_POLL_SECONDS = 0.05
_CHANGES_KEPT = 1000


def announce(db: apsw.Connection, session_id: str) -> None:
    db.execute("INSERT INTO changes (session_id) VALUES (?)", (session_id,))
    if (number := db.last_insert_rowid()) % _CHANGES_KEPT == 0:
        db.execute("DELETE FROM changes WHERE number <= ?", (number - _CHANGES_KEPT,))


class SqliteAnnouncements(Watchers):
    def __init__(self, file: SqliteFile) -> None:
        super().__init__()
        self._file = file
        self._seen: int | None = None

    def step(self) -> None:
        if self._seen is None:
            ((self._seen,),) = self._file.look_up("SELECT coalesce(max(number), 0) FROM changes")
        self.wake(self.to_reconsider())
        time.sleep(_POLL_SECONDS)
        query = "SELECT number, session_id FROM changes WHERE number > ? ORDER BY number"
        if rows := self._file.look_up(query, self._seen):
            missed_some = rows[0][0] - 1 != self._seen
            self._seen = rows[-1][0]
            self.wake(None if missed_some else {session_id for _, session_id in rows})

    def rest(self) -> None:
        self._seen = None
