"""Loads and saves sessions as documents, on top of any store."""

from collections.abc import Iterator
from typing import NamedTuple

from api.http.problems import Code, Problem
from api.sessions.documents import Head, Update, decode_head, decode_update, encode
from api.sessions.store import Store, StoreUnavailable
from api.sessions.tokens import is_session_id
from schemas.limits import EVENT_PAGE

_ATTEMPTS = 100


class SessionGone(Problem):
    def __init__(self) -> None:
        super().__init__(Code.NOT_FOUND, "There is no such session, or it has expired.")


class Session(NamedTuple):
    id: str
    revision: int
    head: Head


class Repository:
    def __init__(self, store: Store, ttl: int) -> None:
        self.store = store
        self.ttl = ttl

    def load(self, session_id: str) -> Session:
        stored = self.store.load(session_id) if is_session_id(session_id) else None
        if stored is None:
            raise SessionGone
        return Session(session_id, stored.revision, decode_head(stored.head))

    def attempts(self, session: Session) -> Iterator[Session]:
        """The session, and then a fresh copy for each time that `save` lost a race."""
        for _ in range(_ATTEMPTS):
            yield session
            session = self.load(session.id)

    def save(self, session: Session, head: Head, *updates: Update) -> Session | None:
        """None if someone else wrote first. Only new updates put the expiry off."""
        encoded = {update.version: encode(update) for update in updates}
        ttl = self.ttl if updates else None
        if self.store.commit(session.id, session.revision, encode(head), encoded, ttl):
            return Session(session.id, session.revision + 1, head)
        return None

    def updates_after(self, session: Session, after: int, most: int = EVENT_PAGE) -> list[Update]:
        versions = range(after + 1, session.head.version + 1)[:most]
        found = self.store.updates(session.id, versions)
        if len(found) < len(versions):
            raise SessionGone
        return [decode_update(raw) for raw in found]


def too_contended() -> StoreUnavailable:
    return StoreUnavailable("Too many requests are changing this session at once.")
