"""Sessions in one SQLite file, shared by the workers of one host."""

from api.sessions.stores.sqlite.file import FAILURES
from api.sessions.stores.sqlite.store import FILE_NAME, SqliteStore

__all__ = ["FAILURES", "FILE_NAME", "SqliteStore"]
