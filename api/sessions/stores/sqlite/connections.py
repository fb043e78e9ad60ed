"""Opens connections to the SQLite file, and runs transactions on them."""

import contextlib
import os
from collections.abc import Iterator
from pathlib import Path

import apsw

_FIRST = "PRAGMA auto_vacuum = INCREMENTAL; PRAGMA journal_mode = WAL"
# The cache is small, because each thread has a connection and the system caches the file anyway.
# Without secure_delete, the names of a deleted session would stay in free pages.
_PER_CONNECTION = "PRAGMA synchronous = FULL; PRAGMA cache_size = -256; PRAGMA secure_delete = ON"


@contextlib.contextmanager
def transaction(db: apsw.Connection, *, writes: bool) -> Iterator[None]:
    db.execute("BEGIN IMMEDIATE" if writes else "BEGIN")
    try:
        yield
        if writes:  # a reader that has met a damaged page could not commit
            db.execute("COMMIT")
    finally:
        if db.in_transaction:
            db.execute("ROLLBACK")


def is_read_only(path: Path) -> bool:
    return path.is_file() and not all(os.access(each, os.W_OK) for each in (path, path.parent))


def open_to_write(version: int, tables: str, path: Path) -> apsw.Connection:
    """Connect to the file. Create it if need be, and add the tables that an older one lacks."""
    # The file holds every seed, so only its owner may read it.
    path.parent.mkdir(mode=0o700, parents=True, exist_ok=True)
    with contextlib.ExitStack() as unless_usable:
        db = unless_usable.enter_context(contextlib.closing(apsw.Connection(str(path))))
        if db.pragma("user_version") < version:
            path.chmod(0o600)
            db.execute(_FIRST).fetchall()
            with transaction(db, writes=True):
                db.execute(f"{tables} PRAGMA user_version = {version}")
        db.execute(_PER_CONNECTION).fetchall()
        unless_usable.pop_all()
    return db


def open_to_read(path: Path) -> apsw.Connection:
    """Connect to a read-only file, as in a disk snapshot, where SQLite can create no side files."""

    def connect(parameters: str) -> apsw.Connection:
        flags = apsw.SQLITE_OPEN_READONLY | apsw.SQLITE_OPEN_URI
        return apsw.Connection(f"{path.absolute().as_uri()}?{parameters}", flags)

    # A running server has both a -wal and a -shm file, so if one is missing no lock is needed.
    if not Path(f"{path}-wal").exists():
        return connect("immutable=1")
    if not Path(f"{path}-shm").exists():
        db = connect("vfs=unix-none")
        db.pragma("locking_mode", "exclusive")  # which keeps the log's index in memory
        return db
    return connect("mode=ro")
