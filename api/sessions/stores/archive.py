"""The interface that backups need from a store. No request uses it."""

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
        """Return how many calls are worth making in parallel."""

    def now(self) -> float:
        """Return the store's time."""

    def evictions(self) -> int | None:
        """Return how often the store has dropped data to make room, or None if it does not tell."""

    def rescue(self) -> bool:
        """Tell whether the store is damaged. If it is, later reads give what could be saved."""

    def session_ids(self) -> Iterator[str]:
        """Yield the id of every session that exists throughout, and maybe of some others.

        Raise `StoreUnavailable` if one may have been missed.
        """

    def copy(self, session_id: str) -> Copy | None:
        """Copy a session, even an expired one. Raise `Damaged` only if its head cannot be read."""

    def holds_news(self, reminder: Reminder) -> bool:
        """Tell whether this webhook is still to be delivered."""

    def put_back(
        self, copy: Copy, remind: Collection[Reminder], listing: Listing | None, *, replace: bool
    ) -> bool:
        """Store a copy, whole or not at all, in the same order as a commit.

        Return False, and store nothing, if the session exists and `replace` is not set.
        """

    def notes(self) -> Iterator[Note]: ...

    def put_back_note(self, note: Note, *, replace: bool) -> None: ...
