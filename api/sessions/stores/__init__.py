"""What sessions need from a store."""

from collections.abc import Collection, Iterable, Mapping, Sequence
from enum import StrEnum, auto
from typing import NamedTuple, Protocol

from api.sessions.stores.watchers import Watchers


class Queue(StrEnum):
    """Apart, so that neither webhooks nor unattended sessions delay a deadline."""

    TURNS = auto()
    UNATTENDED = auto()
    NEWS = auto()


class Reminder(NamedTuple):
    """When to look at a session. Only the session says whether something is due."""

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
    """In microseconds."""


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
        """Some that are due. Unless forgotten, they are due again after `lease` seconds."""

    def remind(self, reminder: Reminder, when: float, *, if_missing: bool = False) -> None:
        """Store a reminder or, unless `if_missing`, move it to another time."""

    def expect(self, reminder: Reminder, when: float) -> None:
        """Have `take` look for it in time, though another worker has stored it. It only notes."""

    def forget(self, reminder: Reminder) -> None: ...

    def backlog(self, queue: Queue) -> int: ...

    def recover(self) -> None:
        """Call this every second. It tries what has failed again, so that `take` need not."""


class Store(Protocol):
    """Per session, one head that is replaced and one update per version that never changes.

    A store that does not answer raises `StoreUnavailable` within two seconds.
    """

    @property
    def queues(self) -> Queues: ...

    @property
    def announcements(self) -> Watchers: ...

    def now(self) -> float:
        """The time, which is the same for all hosts of this store. Call it as often as you like."""

    def load(self, session_id: str) -> Stored | None:
        """None if the session is unknown or has expired."""

    def commit(self, session_id: str, revision: int, commit: Commit) -> bool:
        """Write head and updates or neither, if the session is still at `revision`; 0 creates it.

        A listing and new reminders are stored no later than the session. Old reminders are
        forgotten, and the change is announced, no earlier.
        """

    def updates(self, session_id: str, versions: range) -> list[bytes]:
        """The updates of these versions; none if the session has gone meanwhile."""

    def delete(self, session_id: str, tombstone: int = 0) -> bytes | None:
        """Gives the head as it was last, if there is one to be had.

        For `tombstone` seconds, no commit can create a session with this id.
        """

    def listed(self, names: Iterable[str], after: Entry | None, most: int) -> list[Entry]:
        """These lists' entries, newest first. Some may name sessions that are not there."""

    def note(self, key: str, value: bytes, ttl: int) -> None:
        """Keep a small value for all workers, for `ttl` seconds."""

    def first_note(self, key: str, value: bytes, ttl: int) -> bytes:
        """As `note`, but a value that is there stays. Gives the one that is there now."""

    def noted(self, key: str) -> bytes | None: ...

    def answering_since(self, session_id: str) -> float:
        """When this worker last saw the part of the store that holds this session come back."""

    def sweep(self) -> None:
        """Housekeeping, such as giving back some of the space of expired sessions."""

    def check(self) -> None:
        """Raise unless a write succeeds now."""

    def close(self) -> None: ...
