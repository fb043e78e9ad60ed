"""What backups need from a store. No request uses any of it."""

from collections.abc import Collection, Iterator, Mapping
from typing import NamedTuple, Protocol

from api.sessions.stores import Listing, Reminder


class Copy(NamedTuple):
    """All that is stored of a session, as it was at one moment."""

    session_id: str
    revision: int
    head: bytes
    updates: Mapping[int, bytes]
    expires_at: float


class Note(NamedTuple):
    key: str
    value: bytes
    expires_at: float


class Archive(Protocol):
    @property
    def at_once(self) -> int:
        """How many calls are worth having under way."""

    def now(self) -> float:
        """The store's time."""

    def evictions(self) -> int | None:
        """A count that grows whenever the store drops something to make room, if it tells."""

    def rescue(self) -> bool:
        """Tell whether the store as a whole is damaged. If so, reads give what is left of it."""

    def session_ids(self) -> Iterator[str]:
        """Every session that is there all along, and maybe some that come or go meanwhile.

        Raises `StoreUnavailable` if it cannot be sure of that.
        """

    def copy(self, session_id: str) -> Copy | None:
        """It may have expired. It raises `Damaged` only if not even the head can be had."""

    def holds_news(self, reminder: Reminder) -> bool:
        """Whether this webhook is still to be delivered."""

    def put_back(
        self, copy: Copy, remind: Collection[Reminder], listing: Listing | None, *, replace: bool
    ) -> bool:
        """Whole or not at all, in the order of a commit. False if one is there, and stays."""

    def notes(self) -> Iterator[Note]: ...

    def put_back_note(self, note: Note, *, replace: bool) -> None: ...
