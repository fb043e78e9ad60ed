"""Reads and changes sessions: it loads one, runs a command, and commits if nobody came first."""

import contextlib
import logging
import math
from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace
from typing import Concatenate, ParamSpec

from api.runtime.pacing import paced
from api.runtime.recent import Recent
from api.sessions import codec, commands, history, reminders, tombstones
from api.sessions.access import Credential, Role, require, require_admin_or_owner
from api.sessions.errors import (
    Damaged,
    Gone,
    LaterFormat,
    Overloaded,
    StoreUnavailable,
    UnknownToken,
    WrongVersion,
)
from api.sessions.lists import listing_of
from api.sessions.model import Change, Kind, Session, Update, Version, World
from api.sessions.stores import Commit, Reminder, Store, Stored
from api.sessions.tokens import is_session_id, rematch_id
from rules import Move
from schemas.limits import EVENT_PAGE
from schemas.referee.records import Record
from schemas.refusals import Code, Refusal

P = ParamSpec("P")

_ATTEMPTS = 100
_REMEMBERED = 256
# Roughly what a store adds to each row for its keys and indexes.
_BYTES_PER_ROW = 100

log = logging.getLogger(__name__)


def _growth(commit: Commit, *, is_new: bool) -> int:
    rows = len(commit.updates) + (len(commit.listing.lists) if commit.listing else 0)
    new_head = len(commit.head) if is_new else 0
    return new_head + sum(map(len, commit.updates.values())) + rows * _BYTES_PER_ROW


class Runner:
    def __init__(
        self,
        store: Store,
        world: World,
        *,
        sends_news: bool = False,
        charge: Callable[[int], None] = lambda size: None,
    ) -> None:
        # `charge` is called with the bytes by which the store is about to grow, and may refuse.
        self._charge = charge
        self.store = store
        self.world = world
        self._sends_news = sends_news
        self._recent = Recent[str, tuple[Stored, Session]](_REMEMBERED)
        """Recently decoded sessions. Decoding would add about 6% to a move, and 17% to a read."""

    def load(self, session_id: str) -> Session:
        stored = self._stored(session_id)
        if (recent := self._recent.get(session_id)) and recent[0] == stored:
            return recent[1]
        try:
            return self._remember(stored, codec.decode_session(session_id, *stored))
        except Damaged as error:
            log.error("Session %s cannot be read: %s", session_id, type(error.__cause__).__name__)
            raise

    def read(self, session_id: str) -> Session:
        """Load a session, and restore its reminder if a turn is overdue: a cluster can lose one."""
        session = self.load(session_id)
        if (overdue_at := reminders.overdue_at(session)) and self.world.now() > overdue_at:
            with contextlib.suppress(StoreUnavailable, Overloaded):
                for reminder, due_at in reminders.of_turn(session).items():
                    self.store.queues.remind(reminder, due_at, if_missing=True)
        return session

    def open(self, session_id: str, token: Credential) -> Session:
        """Read a session for a token's holder. Using a seat's token claims that seat."""
        return self.run(self.read(session_id), commands.claim, token).session

    def create(self, session: Session, record: Record | None = None) -> None:
        """Store a new session, unless one with this id exists or has left a tombstone."""
        self._commit(session, commands.begin(session, self.world, record))

    def run(
        self,
        session: Session,
        command: Callable[Concatenate[Session, World, P], Change],
        *args: P.args,
        **kwargs: P.kwargs,
    ) -> Change:
        """Run a command and commit its change. If another request came first, load and rerun."""
        for _ in range(_ATTEMPTS):
            change = command(session, self.world, *args, **kwargs)
            if change.session is session:
                return change
            if saved := self._commit(session, change):
                return Change(saved, change.versions)
            session = self.load(session.id)
        raise Overloaded("Too many requests are changing this session at once.")

    def move(
        self, session: Session, token: Credential, version: int, moves: Sequence[Move]
    ) -> Version:
        try:
            session = self.run(session, commands.hold_move, token, version, moves).session
            return self.run(session, commands.move, token, version, moves).versions[0]
        except WrongVersion as conflict:
            return self._made_already(session, token, version, conflict, Kind.PLAYED, tuple(moves))

    def undo(self, session: Session, token: Credential, version: int) -> Version:
        # Each attempt checks the version again, so `past` cannot be out of date when it is used.
        past = self.versions_after(session, last - 2, 2) if (last := session.last_request) else ()
        try:
            return self.run(session, commands.undo, token, version, past).versions[0]
        except WrongVersion as conflict:
            return self._made_already(session, token, version, conflict, Kind.REWOUND, ())

    def rematch(self, session: Session, token: Credential, seed: str) -> str:
        """Create or find the rematch, mark the token's seat as ready there, and return its id.

        The old session names the rematch only once that exists, so nobody is sent there too early.
        """
        session = self.run(session, commands.close_seating, token).session
        if not session.rematch:
            self.create(commands.successor(session, seed))
            with contextlib.suppress(Gone):
                self.run(session, commands.name_rematch)
        try:
            with contextlib.suppress(UnknownToken):
                self.run(self.load(rematch_id(session.id)), commands.ask_for_rematch, token)
        except Gone:
            # Creating the rematch again would bring back tokens that were voided in it.
            detail = "The rematch was deleted or has expired. Create a new session."
            raise Refusal(Code.REMATCH_GONE, detail) from None
        return rematch_id(session.id)

    def delete(self, session_id: str, token: Credential) -> None:
        try:
            session = self.load(session_id)
            require(session, token, Role.ADMIN)
            tombstone = tombstones.seconds_for(self.store, session, self.world)
        except Damaged:
            # If not even the admin's hashes can be read, knowing the id must be enough.
            if admin_and_owner := codec.salvage_admin_and_owner(self._stored(session_id).head):
                require_admin_or_owner(token, *admin_and_owner)
            tombstone = tombstones.KEY_SECONDS
        # The reminders come from the head that was removed, since a move may have come in between.
        if last := self.store.delete(session_id, tombstone):
            with contextlib.suppress(Damaged, LaterFormat, StoreUnavailable, Overloaded):
                for reminder in self.reminders(codec.decode_session(session_id, 0, last)):
                    self.store.queues.forget(reminder)

    def versions_after(self, session: Session, after: int, most: int) -> list[Version]:
        wanted = range(after + 1, session.version + 1)[:most]
        if not wanted:
            return []
        first, *rest = self.updates(session, range(history.snapshot_before(after + 1), wanted.stop))
        if first.snapshot is None:
            raise Damaged
        versions = [
            Version(first, (), first.snapshot),
            *history.replay(first.snapshot, paced(rest)),
        ]
        return versions[-len(wanted) :]

    def whole_log(self, session: Session) -> Iterator[Update]:
        """Yield all updates. Of a snapshot it reads only the seats, to save time and memory."""
        for start in range(0, len(session.versions), EVENT_PAGE):
            for raw in paced(self._raw(session, session.versions[start : start + EVENT_PAGE])):
                yield codec.decode_update(session, raw, paced, with_play=False)

    def updates(self, session: Session, versions: range) -> list[Update]:
        return [codec.decode_update(session, raw) for raw in paced(self._raw(session, versions))]

    def reminders(self, session: Session) -> dict[Reminder, float]:
        """Return the reminders that this session needs, each with the time at which it is due."""
        return reminders.of_turn(session) | (reminders.of_news(session) if self._sends_news else {})

    def _made_already(
        self,
        session: Session,
        token: Credential,
        version: int,
        conflict: WrongVersion,
        kind: Kind,
        moves: tuple[Move, ...],
    ) -> Version:
        """Return the version that this request made, if it is a retry, or raise `conflict`."""
        if conflict.current != session.version:
            session = self.load(session.id)
        request = kind, require(session, token, Role.PLAYER, Role.ADMIN).seat, moves
        for made in self.versions_after(session, version, 1):
            update = made.update
            if (update.kind, update.seat, update.moves[: update.sent]) == request:
                return made
        raise conflict

    def _raw(self, session: Session, versions: range) -> list[bytes]:
        found = self.store.updates(session.id, versions)
        if len(found) < len(versions):
            self._stored(session.id)
            raise Damaged
        return found

    def _stored(self, session_id: str) -> Stored:
        if not is_session_id(session_id):
            raise Gone("There is no such session: an id is 32 hex digits, with no quotes around.")
        if (stored := self.store.load(session_id)) is None:
            raise Gone
        return stored

    def _commit(self, before: Session, change: Change) -> Session | None:
        """Store a change and return the new session, or None if someone else has written first."""
        now, ttl = self.world.now(), None
        reminded_at = reminders.reminded_at(before, change.session, now)
        after = replace(change.session, revision=before.revision + 1, reminded_at=reminded_at)
        if change.versions or after.expires_at != before.expires_at:
            ttl = math.ceil(after.expires_at - now)
        old, new = self.reminders(before).keys(), self.reminders(after).keys()
        updates = {
            v.update.version: codec.encode_update(after, v.update, paced) for v in change.versions
        }
        listing = None if before.revision else listing_of(after)
        commit = Commit(codec.encode_session(after), updates, ttl, new - old, old - new, listing)
        if updates:
            self._charge(_growth(commit, is_new=not before.revision))
        if not self.store.commit(before.id, before.revision, commit):
            return None
        return self._remember(Stored(after.revision, commit.head), after)

    def _remember(self, stored: Stored, session: Session) -> Session:
        self._recent.set(session.id, (stored, session))
        for reminder, due_at in reminders.of_turn(session).items():
            # An overdue reminder has been taken already, most likely by this worker.
            if due_at > self.world.now():
                self.store.queues.expect(reminder, due_at)
        return session
