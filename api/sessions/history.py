"""Rebuilds past versions by replaying their stored moves."""

from bisect import bisect_left
from collections.abc import Iterable, Iterator, Sequence
from typing import NamedTuple

import rules
from api.sessions.errors import Damaged
from api.sessions.model import (
    Session,
    Snapshot,
    TimedOut,
    Undone,
    Update,
    Version,
    conceded_in,
)
from rules import Move
from rules.endings import Concession, with_ending
from rules.events import Numbered, RoundScored

SNAPSHOT_EVERY = 16
"""Each version that is a multiple of this has a snapshot. It is part of the stored format."""


def snapshot_before(version: int) -> int:
    """Return the version with a snapshot from which to replay to get this version's events."""
    return max(0, version - 1) // SNAPSHOT_EVERY * SNAPSHOT_EVERY


def latest_scoring(events: Sequence[Numbered], earlier: Numbered | None) -> Numbered | None:
    return next((pair for pair in reversed(events) if isinstance(pair[1], RoundScored)), earlier)


def version_of(update: Update, events: Sequence[Numbered], then: Snapshot) -> Version:
    """Build a version, and add the events that only a session has: timeout, undo and early end."""
    if update.timed_out is not None:
        late = TimedOut(update.timed_out, then.seats[update.timed_out].forfeited or None)
        events = [(0, late), *events]
    if update.undone_seat is not None:
        events = [(0, Undone(update.undone_seat))]
    if then.is_over and update.version > 0:
        events = with_ending(events, then.state.match, len(update.moves))
    return Version(update, events, then)


def replay(start: Snapshot, updates: Iterable[Update]) -> Iterator[Version]:
    """Yield the versions that these updates make, beginning from the snapshot `start`."""
    for update in updates:
        try:
            state, events = rules.apply(start.state, update.moves)
        except rules.RulesError as error:
            raise Damaged(f"Version {update.version} does not follow from the last.") from error
        last_round = latest_scoring(events, start.last_round)
        start = update.snapshot or Snapshot(state, last_round, start.seats)
        yield version_of(update, events, start)


class Standing(NamedTuple):
    """The moves and concessions that no undo has taken back. They make up the record."""

    moves: list[Move]
    by_bot: list[int]
    """The positions in `moves` of those that a bot made."""
    conceded: list[Concession]


def standing(session: Session, log: Iterable[Update]) -> Standing:
    """Collect what stands in a log. An undo removes moves, but only makes a concession earlier."""
    moves, by_bot, conceded = found = Standing([], [], [])
    moves_before: dict[int, int] = {}

    def concede(seats: Iterable[int], last: int | None = None) -> None:
        new = set(seats) - {each.seat for each in conceded}
        in_order = sorted(new, key=lambda seat: (seat == last, seat))
        conceded.extend(Concession(seat, len(moves)) for seat in in_order)

    for update in log:
        if update.takes_back:
            del moves[moves_before[update.takes_back] :]
            del by_bot[bisect_left(by_bot, len(moves)) :]
            conceded[:] = (each._replace(at=min(each.at, len(moves))) for each in conceded)
        conceded += (each._replace(ends=False) for each in update.imported_conceded)
        # A concession shows in the next version's snapshot, and came before that version's moves.
        if update.snapshot:
            concede(conceded_in(update.snapshot.seats), update.seat)
        moves_before[update.version] = len(moves)
        by_bot += [len(moves) + position for position in update.by_bot]
        moves += update.moves
    concede(conceded_in(session.seats))
    if session.snapshot().is_conceded:
        conceded[-1] = conceded[-1]._replace(at=len(moves), ends=True)
    elif session.state.turn is None:
        # Release 2.0.0 could import a concession after the last move, which a replay refuses.
        conceded[:] = (each._replace(at=min(each.at, len(moves) - 1)) for each in conceded)
    return found
