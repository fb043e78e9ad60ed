"""Runs queries on one SQLite file, in threads where they could block a gevent worker."""

import contextlib
import time
from collections import deque
from collections.abc import Callable
from pathlib import Path
from typing import Any, TypeVar

import apsw
import gevent
from gevent import monkey

from api.sessions.errors import Damaged, StoreUnavailable
from api.sessions.stores.gate import Gate
from api.sessions.stores.sqlite.connections import transaction

T = TypeVar("T")
Work = Callable[[apsw.Connection], T]

_CALLS = 4
FAILURES = (apsw.Error, OSError)
_LOCK_SECONDS = 1.5
_EMPTYING_SECONDS = 0.3
# The probe is larger than a move, so that it fails on a disk too full for a move.
_PROBE_BYTES = 64 * 1024
# Damage is marked in the file, so that all workers see it, across restarts, until it is replaced.
_MARK_AS_DAMAGED = "INSERT OR IGNORE INTO probe VALUES (2, 'damaged')"
_IS_MARKED = "SELECT 1 FROM probe WHERE id = 2"

# `_attempt` waits for locks itself: SQLite backs off to 100 ms, so one writer can starve the rest.
_thread_sleep: Callable[[float], None] = monkey.get_original("time", "sleep")


def running(statement: str, *values: Any) -> Work[list[Any]]:
    return lambda db: db.execute(statement, values).fetchall()


def _empty_log(db: apsw.Connection) -> None:
    db.wal_checkpoint(mode=apsw.SQLITE_CHECKPOINT_TRUNCATE)


class SqliteFile:
    """A pool of connections. It opens the file on first use, so stateless routes never need it."""

    def __init__(self, path: Path, connect: Callable[[Path], apsw.Connection]) -> None:
        self.path = path
        self._open = connect
        self.gate = Gate(_CALLS, FAILURES)
        self._spare: deque[apsw.Connection] = deque()
        self._inode: int | None = None

    def is_unused(self) -> bool:
        return self._inode is None and not self.path.is_file()

    def rows(self, query: str, *values: object, of_one_session: bool = False) -> list[Any]:
        return self.read(running(query, *values), of_one_session=of_one_session)

    def look_up(self, query: str, *values: object, of_one_session: bool = False) -> list[Any]:
        """Fetch a few rows by an index. That cannot block, so it saves the switch to a thread."""
        if self._spare:
            with contextlib.suppress(*FAILURES):
                return self._with_connection(running(query, *values))
        return self.rows(query, *values, of_one_session=of_one_session)

    def change(self, statement: str, *values: object) -> None:
        self.write(running(statement, *values))

    def read(self, work: Work[T], *, of_one_session: bool = False) -> T:
        with self.gate.passing():
            result = self._in_thread(work)
            if not isinstance(result, Exception):
                return result
            if self._inode and isinstance(result, apsw.CorruptError):
                self._in_thread(running(_MARK_AS_DAMAGED))
                if of_one_session:
                    raise Damaged from result
            raise result

    def write(self, work: Work[T], *, of_one_session: bool = False) -> T:
        def as_one(db: apsw.Connection) -> T:
            with transaction(db, writes=True):
                return work(db)

        return self.read(as_one, of_one_session=of_one_session)

    def check(self) -> None:
        self.change("INSERT OR REPLACE INTO probe VALUES (1, randomblob(?))", _PROBE_BYTES)
        if self.look_up(_IS_MARKED):
            raise StoreUnavailable("The SQLite file is damaged; move its sessions to a new one.")

    def empty_log(self) -> bool:
        """Empty the write-ahead log. Return False if a long read or a fault prevents that."""
        with self.gate.passing():
            return not isinstance(self._in_thread(_empty_log, _EMPTYING_SECONDS), Exception)

    def close(self) -> None:
        while self._spare:
            self._spare.pop().close()

    def leave_one_file(self) -> None:
        """Merge the write-ahead log into the file, or it would be replayed onto a replacement."""
        if self.path.is_file():
            with contextlib.closing(apsw.Connection(str(self.path))) as db:
                db.set_busy_timeout(round(1000 * _LOCK_SECONDS))
                db.pragma("wal_checkpoint", "TRUNCATE")

    def _in_thread(self, work: Work[T], patience: float = _LOCK_SECONDS) -> T | Exception:
        """Run the work in a real thread, or under gevent a lock wait would stop the worker."""
        if not monkey.is_module_patched("threading"):
            return self._attempt(work, patience)
        result: T | Exception = gevent.get_hub().threadpool.apply(self._attempt, (work, patience))
        return result

    def _attempt(self, work: Work[T], patience: float) -> T | Exception:
        """Run the work, and retry while the file is locked. Return an error instead of raising it.

        gevent would print an error that is raised in one of its threads.
        """
        deadline = time.monotonic() + patience
        while True:
            try:
                return self._with_connection(work)
            except FAILURES as error:
                if not isinstance(error, apsw.BusyError) or time.monotonic() > deadline:
                    return error
            _thread_sleep(0.002)

    def _with_connection(self, work: Work[T]) -> T:
        try:
            db = self._spare.pop()
        except IndexError:
            db = self._connect()
        try:
            result = work(db)
        except UnicodeDecodeError as error:
            raise apsw.CorruptError("a stored text is not UTF-8") from error
        finally:
            self._spare.append(db)
        self._check_same_file()
        return result

    def _check_same_file(self) -> None:
        """Raise if the file was removed or replaced. SQLite would go on writing to the old one."""
        if self._inode and self.path.stat().st_ino != self._inode:
            raise OSError(f"{self.path} was replaced while in use; restart the server")

    def _connect(self) -> apsw.Connection:
        self._check_same_file()
        db = self._open(self.path)
        self._inode = self._inode or self.path.stat().st_ino
        return db
