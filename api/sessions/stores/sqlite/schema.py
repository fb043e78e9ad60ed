"""The file's tables, and the rows that a session has in them."""

import apsw

from api.sessions.stores import Commit
from api.sessions.stores.sqlite.announcements import announce
from api.sessions.stores.sqlite.queues import change_reminders

VERSION = 3
# `sessions` and `updates` have row ids, so that new rows go to the end, away from damaged pages.
TABLES = """
CREATE TABLE IF NOT EXISTS sessions (
    id TEXT PRIMARY KEY,
    revision INTEGER NOT NULL,
    expires_at REAL NOT NULL,
    head BLOB NOT NULL
);
CREATE INDEX IF NOT EXISTS sessions_by_expiry ON sessions (expires_at);
CREATE TABLE IF NOT EXISTS updates (
    session_id TEXT NOT NULL,
    version INTEGER NOT NULL,
    body BLOB NOT NULL,
    PRIMARY KEY (session_id, version)
);
CREATE TABLE IF NOT EXISTS changes (number INTEGER PRIMARY KEY, session_id TEXT NOT NULL);
CREATE TABLE IF NOT EXISTS reminders (
    queue TEXT NOT NULL,
    session_id TEXT NOT NULL,
    at REAL NOT NULL,
    due REAL NOT NULL,
    PRIMARY KEY (queue, session_id, at)
) WITHOUT ROWID;
CREATE INDEX IF NOT EXISTS reminders_by_time ON reminders (queue, due);
CREATE TABLE IF NOT EXISTS entries (
    list TEXT NOT NULL,
    created INTEGER NOT NULL,
    session_id TEXT NOT NULL,
    PRIMARY KEY (list, created, session_id)
) WITHOUT ROWID;
CREATE INDEX IF NOT EXISTS entries_by_session ON entries (session_id);
CREATE TABLE IF NOT EXISTS notes (
    key TEXT PRIMARY KEY,
    expires_at REAL NOT NULL,
    value BLOB NOT NULL
);
CREATE INDEX IF NOT EXISTS notes_by_expiry ON notes (expires_at);
CREATE TABLE IF NOT EXISTS probe (id INTEGER PRIMARY KEY, filling BLOB NOT NULL);
"""
ERASE_HEAD = "DELETE FROM sessions WHERE id = ?", "DELETE FROM entries WHERE session_id = ?"
ERASE = *ERASE_HEAD, "DELETE FROM updates WHERE session_id = ?"


def write_beside_head(db: apsw.Connection, session_id: str, commit: Commit) -> None:
    for version, body in commit.updates.items():
        db.execute("INSERT INTO updates VALUES (?, ?, ?)", (session_id, version, body))
    if listing := commit.listing:
        entries = [(name, listing.created, session_id) for name in listing.lists]
        db.executemany("INSERT OR IGNORE INTO entries VALUES (?, ?, ?)", entries)
    change_reminders(db, commit)
    announce(db, session_id)
