"""The interface that every store of sessions fulfils."""

from collections.abc import Collection, Iterable, Mapping, Sequence
from enum import StrEnum, auto
from typing import NamedTuple, Protocol

from api.sessions.stores.watchers import Watchers


class Queue(StrEnum):
    """A queue of reminders. There are three, so webhooks and unattended turns delay no deadline."""

    TURNS = auto()
    UNATTENDED = auto()
    NEWS = auto()


class Reminder(NamedTuple):
    """An entry that says when to look at a session. Only the session says if something is due."""

    queue: Queue
    session_id: str
    at: float


class Stored(NamedTuple):
    revision: int
    head: bytes


class Listing(NamedTuple):
    """The lists that a new session is entered in, until it is deleted or expires."""

    lists: Sequence[str]
    created: int
    """When the session was created, in microseconds since the epoch."""


class Entry(NamedTuple):
    created: int
    session_id: str


class Commit(NamedTuple):
    head: bytes
    updates: Mapping[int, bytes] = {}
    ttl: int | None = None
    """Seconds until the session expires; None keeps the old expiry."""
    remind: Collection[Reminder] = ()
    forget: Collection[Reminder] = ()
    listing: Listing | None = None


class Queues(Protocol):
    def take(self, queue: Queue, now: float, most: int, lease: float) -> list[Reminder]:
        """Return up to `most` due reminders. Unless forgotten, they are due again after `lease`."""

    def remind(self, reminder: Reminder, when: float, *, if_missing: bool = False) -> None:
        """Store a reminder or, unless `if_missing`, move it to another time."""

    def expect(self, reminder: Reminder, when: float) -> None:
        """Tell `take` when to look for a reminder that another worker may have stored."""

    def forget(self, reminder: Reminder) -> None: ...

    def backlog(self, queue: Queue) -> int: ...

    def recover(self) -> None:
        """Retry the store's failed parts, which `take` skips. Call this every second."""


class Store(Protocol):
    """A store of sessions. Each has a head that is replaced, and a fixed update for each version.

    A store that does not answer raises `StoreUnavailable` within two seconds.
    """

    @property
    def queues(self) -> Queues: ...

    @property
    def announcements(self) -> Watchers: ...

    def now(self) -> float:
        """Return the time, which is the same for all hosts of this store. It is cheap to call."""

    def load(self, session_id: str) -> Stored | None:
        """Return a session's revision and head, or None if it is unknown or has expired."""

    def commit(self, session_id: str, revision: int, commit: Commit) -> bool:
        """Write head and updates at once, if the session is still at `revision`. Tell if it was.

        Revision 0 creates the session. A listing and new reminders are stored no later than the
        head. Old reminders are forgotten, and the change is announced, no earlier.
        """

    def updates(self, session_id: str, versions: range) -> list[bytes]:
        """Return the updates of these versions, or none if the session has gone meanwhile."""

    def delete(self, session_id: str, tombstone: int = 0) -> bytes | None:
        """Delete a session, and return its last head if that can be read.

        For `tombstone` seconds, no commit can create a session with this id.
        """

    def listed(self, names: Iterable[str], after: Entry | None, most: int) -> list[Entry]:
        """Return these lists' entries, newest first. Some may name sessions that do not exist."""

    def note(self, key: str, value: bytes, ttl: int) -> None:
        """Keep a small value for all workers, for `ttl` seconds."""

    def first_note(self, key: str, value: bytes, ttl: int) -> bytes:
        """Keep a value unless the key has one already, and return the value that it has now."""

    def noted(self, key: str) -> bytes | None: ...

    def answering_since(self, session_id: str) -> float:
        """Return since when the part of the store that holds this session has been answering."""

    def sweep(self) -> None:
        """Do a little housekeeping, such as freeing the space of expired sessions."""

    def check(self) -> None:
        """Raise unless a write succeeds now."""

    def close(self) -> None: ...
