"""Sessions in one SQLite file, shared by the workers of one host."""

import sqlite3
import time
from collections import deque
from collections.abc import Callable, Collection, Iterator, Mapping
from pathlib import Path
from typing import TypeVar

import gevent
from gevent import monkey

from api.sessions.store import Stored, unavailable

T = TypeVar("T")

FILE_NAME = "sessions.sqlite3"

_LOCK_SECONDS = 1.5
_POLL_SECONDS = 0.05
_SWEPT_AT_ONCE = 20
_CHANGES_KEPT = 1000

# A small cache, because each thread has a connection and the system caches the file anyway.
_PER_CONNECTION = "PRAGMA synchronous = FULL; PRAGMA foreign_keys = ON; PRAGMA cache_size = -256;"
_TABLES = """
BEGIN IMMEDIATE;
CREATE TABLE IF NOT EXISTS sessions (
    id TEXT PRIMARY KEY,
    revision INTEGER NOT NULL,
    expires_at REAL NOT NULL,
    head BLOB NOT NULL
);
CREATE INDEX IF NOT EXISTS sessions_by_expiry ON sessions (expires_at);
CREATE TABLE IF NOT EXISTS updates (
    session_id TEXT NOT NULL REFERENCES sessions ON DELETE CASCADE,
    version INTEGER NOT NULL,
    body BLOB NOT NULL,
    PRIMARY KEY (session_id, version)
);
CREATE TABLE IF NOT EXISTS changes (number INTEGER PRIMARY KEY, session_id TEXT NOT NULL);
PRAGMA user_version = 1;
COMMIT;
"""


class SqliteStore:
    """Opens its file on first use, so that the stateless routes never depend on it."""

    def __init__(self, folder: Path) -> None:
        self._path = folder / FILE_NAME
        self._spare: deque[sqlite3.Connection] = deque()

    def load(self, session_id: str) -> Stored | None:
        query = "SELECT revision, head, expires_at FROM sessions WHERE id = ?"
        row = self._run(lambda db: db.execute(query, (session_id,)).fetchone())
        if row is None:
            return None
        revision, head, expires_at = row
        if expires_at <= time.time():
            self._write(lambda db: None)  # every write sweeps
            return None
        return Stored(revision, head)

    def commit(
        self,
        session_id: str,
        revision: int,
        head: bytes,
        updates: Mapping[int, bytes],
        ttl: int | None,
    ) -> bool:
        def write(db: sqlite3.Connection) -> bool:
            now = time.time()
            values = {"id": session_id, "revision": revision, "head": head, "now": now, "ttl": ttl}
            statement = (
                "UPDATE sessions SET revision = revision + 1, head = :head,"
                " expires_at = coalesce(:now + :ttl, expires_at)"
                " WHERE id = :id AND revision = :revision AND expires_at > :now"
                if revision
                else "INSERT OR IGNORE INTO sessions VALUES (:id, 1, :now + :ttl, :head)"
            )
            if not db.execute(statement, values).rowcount:
                return False
            rows = [(session_id, version, body) for version, body in updates.items()]
            db.executemany("INSERT INTO updates VALUES (?, ?, ?)", rows)
            _announce(db, session_id)
            return True

        return self._write(write)

    def updates(self, session_id: str, versions: range) -> list[bytes]:
        query = (
            "SELECT body FROM updates WHERE session_id = ? AND version >= ? AND version < ?"
            " ORDER BY version"
        )
        values = (session_id, versions.start, versions.stop)
        return [body for (body,) in self._run(lambda db: db.execute(query, values).fetchall())]

    def delete(self, session_id: str) -> None:
        def write(db: sqlite3.Connection) -> None:
            db.execute("DELETE FROM sessions WHERE id = ?", (session_id,))
            _announce(db, session_id)

        self._write(write)

    def changes(self) -> Iterator[Collection[str] | None]:
        latest = "SELECT coalesce(max(number), 0) FROM changes"
        (seen,) = self._run(lambda db: db.execute(latest).fetchone())
        yield None
        while True:
            time.sleep(_POLL_SECONDS)
            rows = self._changes_after(seen)
            missed_some = rows and rows[0][0] != seen + 1
            seen = rows[-1][0] if rows else seen
            yield None if missed_some else {session_id for _, session_id in rows}

    def ping(self) -> None:
        self._run(lambda db: db.execute("SELECT 1 FROM sessions LIMIT 1").fetchall())

    def close(self) -> None:
        while self._spare:
            self._spare.pop().close()

    def _changes_after(self, number: int) -> list[tuple[int, str]]:
        query = "SELECT number, session_id FROM changes WHERE number > ? ORDER BY number"
        return self._run(lambda db: db.execute(query, (number,)).fetchall())

    def _write(self, work: Callable[[sqlite3.Connection], T]) -> T:
        def transaction(db: sqlite3.Connection) -> T:
            with db:
                db.execute("BEGIN IMMEDIATE")
                _sweep(db)
                return work(db)

        return self._run(transaction)

    def _run(self, work: Callable[[sqlite3.Connection], T]) -> T:
        """Under gevent, work in a real thread: a lock wait or a sync would stop the worker."""
        deadline = time.monotonic() + _LOCK_SECONDS
        result: T | Exception
        if monkey.is_module_patched("threading"):
            result = gevent.get_hub().threadpool.apply(self._attempt, (work, deadline))
        else:
            result = self._attempt(work, deadline)
        if isinstance(result, Exception):
            raise unavailable(result)
        return result

    def _attempt(self, work: Callable[[sqlite3.Connection], T], deadline: float) -> T | Exception:
        """Returns the error, because gevent would print one that is raised in its threads."""
        while True:
            try:
                return self._with_connection(work)
            except (sqlite3.Error, OSError) as error:
                is_busy = getattr(error, "sqlite_errorname", "").startswith("SQLITE_BUSY")
                if not is_busy or time.monotonic() > deadline:
                    return error
            _thread_sleep(0.002)

    def _with_connection(self, work: Callable[[sqlite3.Connection], T]) -> T:
        try:
            db = self._spare.pop()
        except IndexError:
            db = self._connect()
        try:
            return work(db)
        finally:
            self._spare.append(db)

    def _connect(self) -> sqlite3.Connection:
        # The file holds every seed, so only its owner may read it.
        self._path.parent.mkdir(mode=0o700, parents=True, exist_ok=True)
        db = sqlite3.connect(self._path, timeout=0, isolation_level=None, check_same_thread=False)
        try:
            if db.execute("PRAGMA user_version").fetchone() == (0,):
                self._path.chmod(0o600)
                db.executescript("PRAGMA auto_vacuum = FULL; PRAGMA journal_mode = WAL;" + _TABLES)
            db.executescript(_PER_CONNECTION)
        except (sqlite3.Error, OSError):
            db.close()
            raise
        return db


# SQLite's own waiting backs off to 100 ms a try, which lets a busy writer starve the others.
_thread_sleep: Callable[[float], None] = monkey.get_original("time", "sleep")


def _announce(db: sqlite3.Connection, session_id: str) -> None:
    number = db.execute("INSERT INTO changes (session_id) VALUES (?)", (session_id,)).lastrowid
    db.execute("DELETE FROM changes WHERE number <= ? - ?", (number, _CHANGES_KEPT))


def _sweep(db: sqlite3.Connection) -> None:
    expired = "SELECT id FROM sessions WHERE expires_at <= ? LIMIT ?"
    db.execute(f"DELETE FROM sessions WHERE id IN ({expired})", (time.time(), _SWEPT_AT_ONCE))
