"""Lists an owner's sessions, newest first.

A store writes a list's entry before the session, so each entry is checked against its session.
Lists are sorted by the time of creation, so a move changes no list and a cursor stays valid.
"""

import contextlib
import unicodedata
from collections.abc import Callable, Iterable
from typing import NamedTuple

from api.runtime.pacing import paced
from api.sessions.errors import Damaged, Gone
from api.sessions.model import Session
from api.sessions.stores import Entry, Listing, Store
from api.sessions.tokens import digest
from schemas.limits import SESSION_PAGE


class Wanted(NamedTuple):
    owner: str
    tag: str | None = None
    status: str | None = None
    game: str | None = None

    def fits(self, session: Session) -> bool:
        return (
            self.owner == session.terms.owner
            and (self.tag is None or _composed(self.tag) in map(_composed, session.terms.tags))
            and self.status in (None, session.status)
            and self.game in (None, session.state.match.options.game)
        )


def _composed(tag: str) -> str:
    return unicodedata.normalize("NFC", tag)


def _list_names(owner: str, tags: Iterable[str]) -> list[str]:
    """Return the name of each tag's list. The empty tag stands for all of the owner's sessions.

    The names are hashes, so that no user's text becomes part of a key.
    """
    return list(dict.fromkeys(digest(f"{owner}:{tag}")[:24] for tag in tags))


def listing_of(session: Session) -> Listing | None:
    owner, tags = session.terms.owner, session.terms.tags
    if not (owner and session.created_at):
        return None
    names = _list_names(owner, ("", *map(_composed, tags)))
    return Listing(names, int(session.created_at * 1e6))


def page(
    store: Store, load: Callable[[str], Session], wanted: Wanted, after: Entry | None, most: int
) -> tuple[list[Session], Entry | None]:
    """Return up to `most` sessions and the next cursor. It checks one page of entries at most."""
    tag = wanted.tag or ""
    # Format 3 did not normalize tags, so its sessions may be listed under another spelling.
    spellings = tag, _composed(tag), unicodedata.normalize("NFD", tag)
    entries = store.listed(_list_names(wanted.owner, spellings), after, SESSION_PAGE + 1)
    found: list[Session] = []
    for looked_at, entry in enumerate(paced(entries)):
        if len(found) == most or looked_at == SESSION_PAGE:
            return found, entries[looked_at - 1]
        with contextlib.suppress(Gone, Damaged):
            if wanted.fits(session := load(entry.session_id)):
                found.append(session)
    return found, None
