"""Decides whether a deleted session leaves a tombstone, so that no slow request creates it again.

Only a rematch and a session with an idempotency key need one, since their ids are derived.
"""

import contextlib

from api.sessions.errors import StoreUnavailable
from api.sessions.model import Session, World
from api.sessions.stores import Store
from api.sessions.tokens import digest

KEY_SECONDS = 24 * 60 * 60
"""How long an idempotency key lasts."""


def _note(session_id: str) -> str:
    return digest(f"keyed:{session_id}")


def ask_for_one(store: Store, session_id: str) -> None:
    """Note that a session will need a tombstone. Call it before creating one with a key."""
    store.note(_note(session_id), b"keyed", KEY_SECONDS)


def seconds_for(store: Store, session: Session, world: World) -> int:
    """Return how long this session's tombstone must last, or 0 if it needs none."""
    if session.rematch_of:
        # A rematch can be asked for until the session before it expires.
        return session.terms.ttl or world.ttl
    with contextlib.suppress(StoreUnavailable):  # the note may lie on a primary that is down
        return KEY_SECONDS if store.noted(_note(session.id)) else 0
    return KEY_SECONDS
