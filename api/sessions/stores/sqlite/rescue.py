"""Copies what can still be read of a damaged file into a sound one, so that it can be backed up."""

import bisect
import contextlib
from collections.abc import Iterator
from typing import Any

import apsw

from api.sessions.stores.sqlite.connections import transaction
from api.sessions.stores.sqlite.schema import TABLES

LOST = 0
"""The revision that stands for a session whose moves were found, but not its head."""

_DAMAGE = (apsw.CorruptError, UnicodeDecodeError)
_FARTHEST_STEP = 2**60
# The table and its index both hold all columns, so each makes up for a damaged page of the other.
_REMINDERS = (
    "SELECT * FROM reminders ORDER BY queue, session_id, at",
    "SELECT * FROM reminders INDEXED BY reminders_by_time ORDER BY queue, due",
)


def rescue(damaged: apsw.Connection) -> apsw.Connection:
    """Copy all readable rows into a temporary file, which goes when its connection is closed."""
    whole = apsw.Connection("")
    whole.execute(TABLES)

    def keep(table: str, rows: Iterator[Any]) -> None:
        for row in rows:
            whole.execute(f"INSERT OR IGNORE INTO {table} VALUES ({','.join('?' * len(row))})", row)

    with transaction(damaged, writes=False), transaction(whole, writes=True):
        for table in ("sessions", "updates", "notes"):
            keep(table, _readable_rows(damaged, table))
        for query in _REMINDERS:
            with contextlib.suppress(*_DAMAGE):
                keep("reminders", damaged.execute(query))
        whole.execute(
            "INSERT OR IGNORE INTO sessions SELECT DISTINCT session_id, ?, ?, x'' FROM updates",
            (LOST, float("inf")),
        )
    return whole


def _readable_rows(db: apsw.Connection, table: str) -> Iterator[Any]:
    """Yield a table's rows, and skip damaged pages. It goes by row id, so it needs no index."""
    query = f"SELECT rowid, * FROM {table} WHERE rowid >= ?"
    start: int | None = 0
    while start is not None:
        try:
            for row_id, *row in db.execute(query, (start,)):
                start = row_id + 1
                yield row
            return
        except _DAMAGE:
            start = _next_readable(db, query, start)


def _next_readable(db: apsw.Connection, query: str, unreadable: int) -> int | None:
    """Find the first readable row id after the damage, by doubling the step and then bisecting."""

    def is_readable(row_id: int) -> bool:
        with contextlib.suppress(*_DAMAGE):
            db.execute(f"{query} LIMIT 1", (row_id,)).fetchall()
            return True
        return False

    step = 1
    while not is_readable(unreadable + step):
        if (step := 2 * step) > _FARTHEST_STEP:
            return None
    ahead = range(unreadable + 1, unreadable + step + 1)
    return ahead[bisect.bisect_left(ahead, True, key=is_readable)]
