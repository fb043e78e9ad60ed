"""Reminders in SQLite."""

from typing import Any

import apsw

from api.sessions.stores import Commit, Queue, Reminder
from api.sessions.stores.sqlite.file import SqliteFile

_REMIND = "INSERT OR REPLACE INTO reminders VALUES (?, ?, ?, ?)"
_REMIND_IF_MISSING = "INSERT OR IGNORE INTO reminders VALUES (?, ?, ?, ?)"
_FORGET = "DELETE FROM reminders WHERE queue = ? AND session_id = ? AND at = ?"


def change_reminders(db: apsw.Connection, commit: Commit) -> None:
    for reminder in commit.remind:
        db.execute(_REMIND, (*reminder, reminder.at))
    for reminder in commit.forget:
        db.execute(_FORGET, reminder)


class SqliteQueues:
    def __init__(self, file: SqliteFile) -> None:
        self._file = file

    def take(self, queue: Queue, now: float, most: int, lease: float) -> list[Reminder]:
        query = "SELECT session_id, at FROM reminders WHERE queue = ? AND due <= ? ORDER BY due"

        def write(db: apsw.Connection) -> list[Reminder]:
            rows: list[Any] = db.execute(f"{query} LIMIT ?", (queue, now, most)).fetchall()
            taken = [Reminder(queue, *row) for row in rows]
            db.executemany(_REMIND, [(*reminder, now + lease) for reminder in taken])
            return taken

        if self._file.is_unused() or not self._file.look_up(f"{query} LIMIT 1", queue, now):
            return []
        return self._file.write(write)

    def remind(self, reminder: Reminder, when: float, *, if_missing: bool = False) -> None:
        self._file.change(_REMIND_IF_MISSING if if_missing else _REMIND, *reminder, when)

    def expect(self, reminder: Reminder, when: float) -> None:
        """Do nothing: asking the file is cheap, so every `take` does."""

    def forget(self, reminder: Reminder) -> None:
        self._file.change(_FORGET, *reminder)

    def backlog(self, queue: Queue) -> int:
        query = "SELECT count(*) FROM reminders WHERE queue = ?"
        return 0 if self._file.is_unused() else int(self._file.rows(query, queue)[0][0])

    def recover(self) -> None:
        """Do nothing: there is only one file, so `take` never skips a part of the store."""
