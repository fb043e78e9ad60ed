"""What sessions need from a store."""

import logging
from collections.abc import Collection, Iterator, Mapping
from typing import NamedTuple, Protocol

from api.http.problems import Code, Problem

log = logging.getLogger(__name__)


class StoreUnavailable(Problem):
    """The store cannot be used now. A write that ends this way may or may not have happened."""

    def __init__(self, detail: str | None = None) -> None:
        super().__init__(Code.STORE_UNAVAILABLE, detail, headers={"Retry-After": "2"})


def unavailable(cause: BaseException) -> StoreUnavailable:
    """The cause goes to the log only: it may name hosts and paths."""
    log.warning("The session store is unavailable: %s: %s", type(cause).__name__, cause)
    return StoreUnavailable()


class Stored(NamedTuple):
    revision: int
    """Rises with every write, also with those that are no move, such as a join."""
    head: bytes


class Store(Protocol):
    """Per session, one head that is replaced and one update per version that never changes.

    Every method raises `StoreUnavailable` in under two seconds if it cannot do its work.
    """

    def load(self, session_id: str) -> Stored | None:
        """None if the session is unknown or has expired."""

    def commit(
        self,
        session_id: str,
        revision: int,
        head: bytes,
        updates: Mapping[int, bytes],
        ttl: int | None,
    ) -> bool:
        """Write all or nothing, and announce the change afterwards.

        Writes only if the session is still at `revision`; revision 0 creates it. A `ttl` in
        seconds sets a new expiry, and None keeps the old one.
        """

    def updates(self, session_id: str, versions: range) -> list[bytes]:
        """The updates of these versions; none if the session has gone meanwhile."""

    def delete(self, session_id: str) -> None: ...

    def changes(self) -> Iterator[Collection[str] | None]:
        """Yield the ids of changed sessions for ever, and now and then no ids at all.

        None means that any session may have changed. It comes first, once listening has begun.
        """

    def ping(self) -> None: ...

    def close(self) -> None: ...
