"""One SQLite file, used from a cooperative worker."""

import contextlib
import sqlite3
import time
from collections import deque
from collections.abc import Callable
from pathlib import Path
from typing import Any, TypeVar

import gevent
from gevent import monkey

from api.sessions.errors import Damaged, StoreUnavailable
from api.sessions.stores.gate import Gate

T = TypeVar("T")
Work = Callable[[sqlite3.Connection], T]

_CALLS = 4
_FAILURES = (sqlite3.Error, OSError)
_LOCK_SECONDS = 1.5
_FIRST = "PRAGMA auto_vacuum = INCREMENTAL; PRAGMA journal_mode = WAL;"
# A small cache, because each thread has a connection and the system caches the file anyway.
_PER_CONNECTION = "PRAGMA synchronous = FULL; PRAGMA cache_size = -256;"
# More than a move writes, so that the probe does not fit where a move would not.
_PROBE_BYTES = 64 * 1024
# The mark is in the file, so it reaches every worker, outlasts a restart, and goes with the file.
_MARK_AS_DAMAGED = "INSERT OR IGNORE INTO probe VALUES (2, 'damaged')"
_IS_MARKED = "SELECT 1 FROM probe WHERE id = 2"

# SQLite's own waiting backs off to 100 ms a try, which lets a busy writer starve the others.
_thread_sleep: Callable[[float], None] = monkey.get_original("time", "sleep")


def _is(error: Exception, name: str) -> bool:
    return bool(getattr(error, "sqlite_errorname", "").startswith(name))


def _selecting(query: str, values: tuple[object, ...]) -> Work[list[Any]]:
    return lambda db: db.execute(query, values).fetchall()


class SqliteFile:
    """Opened on first use, so that the stateless routes never depend on it."""

    def __init__(self, path: Path, version: int, tables: str) -> None:
        self.path = path
        self._version = version
        self._tables = tables
        self.gate = Gate(_CALLS, _FAILURES)
        self._spare: deque[sqlite3.Connection] = deque()
        self._inode: int | None = None

    def is_unused(self) -> bool:
        return self._inode is None and not self.path.is_file()

    def rows(self, query: str, *values: object, of_one_session: bool = False) -> list[Any]:
        return self.read(_selecting(query, values), of_one_session=of_one_session)

    def look_up(self, query: str, *values: object, of_one_session: bool = False) -> list[Any]:
        """A few rows by an index. It waits for no lock and no sync, so it needs no thread."""
        if self._spare:
            with contextlib.suppress(*_FAILURES):
                return self._with_connection(_selecting(query, values))
        return self.rows(query, *values, of_one_session=of_one_session)

    def change(self, statement: str, *values: object) -> None:
        self.write(lambda db: db.execute(statement, values).rowcount)

    def read(self, work: Work[T], *, of_one_session: bool = False) -> T:
        with self.gate.passing():
            result = self._in_thread(work)
            if not isinstance(result, Exception):
                return result
            if self._inode and _is(result, "SQLITE_CORRUPT"):
                self._in_thread(lambda db: db.execute(_MARK_AS_DAMAGED).rowcount)
                if of_one_session:
                    raise Damaged from result
            raise result

    def write(self, work: Work[T], *, of_one_session: bool = False) -> T:
        def transaction(db: sqlite3.Connection) -> T:
            with db:
                db.execute("BEGIN IMMEDIATE")
                return work(db)

        return self.read(transaction, of_one_session=of_one_session)

    def check(self) -> None:
        self.change("INSERT OR REPLACE INTO probe VALUES (1, randomblob(?))", _PROBE_BYTES)
        if self.look_up(_IS_MARKED):
            raise StoreUnavailable("The SQLite file is damaged; move its sessions to a new one.")

    def close(self) -> None:
        while self._spare:
            self._spare.pop().close()

    def leave_one_file(self) -> None:
        """A write-ahead log that stayed would be replayed onto any file put in this one's place."""
        if self.path.is_file():
            with contextlib.closing(sqlite3.connect(self.path)) as db:
                db.execute("PRAGMA wal_checkpoint(TRUNCATE)")

    def _in_thread(self, work: Work[T]) -> T | Exception:
        """Under gevent, a lock wait or a sync would stop the worker."""
        if not monkey.is_module_patched("threading"):
            return self._attempt(work)
        result: T | Exception = gevent.get_hub().threadpool.apply(self._attempt, (work,))
        return result

    def _attempt(self, work: Work[T]) -> T | Exception:
        """Returns the error, because gevent would print one that is raised in its threads."""
        deadline = time.monotonic() + _LOCK_SECONDS
        while True:
            try:
                return self._with_connection(work)
            except _FAILURES as error:
                if not _is(error, "SQLITE_BUSY") or time.monotonic() > deadline:
                    return error
            _thread_sleep(0.002)

    def _with_connection(self, work: Work[T]) -> T:
        try:
            db = self._spare.pop()
        except IndexError:
            db = self._connect()
        try:
            result = work(db)
        finally:
            self._spare.append(db)
        self._check_same_file()
        return result

    def _check_same_file(self) -> None:
        """SQLite goes on writing to a removed file, and all of that is lost at the next start."""
        if self._inode and self.path.stat().st_ino != self._inode:
            raise OSError(f"{self.path} was replaced while in use; restart the server")

    def _connect(self) -> sqlite3.Connection:
        self._check_same_file()
        # The file holds every seed, so only its owner may read it.
        self.path.parent.mkdir(mode=0o700, parents=True, exist_ok=True)
        db = sqlite3.connect(self.path, timeout=0, isolation_level=None, check_same_thread=False)
        try:
            if db.execute("PRAGMA user_version").fetchone() < (self._version,):
                self.path.chmod(0o600)
                mark = f"PRAGMA user_version = {self._version}"
                db.executescript(f"{_FIRST} BEGIN IMMEDIATE; {self._tables} {mark}; COMMIT;")
            db.executescript(_PER_CONNECTION)
            self._inode = self._inode or self.path.stat().st_ino
        except _FAILURES:
            db.close()
            raise
        return db
