"""Past versions. Only their moves are stored, and the rules make the rest again."""

from collections.abc import Iterable, Iterator, Sequence

import rules
from api.runtime.pacing import paced
from api.sessions.errors import Damaged
from api.sessions.model import Numbered, Snapshot, TimedOut, Undone, Update, Version
from rules import Move
from rules.events import MatchOver, RoundScored

SNAPSHOT_EVERY = 16
"""Each version that is a multiple of this has a snapshot. It is part of the stored format."""


def snapshot_before(version: int) -> int:
    """Where to begin reading for this version's events."""
    return max(0, version - 1) // SNAPSHOT_EVERY * SNAPSHOT_EVERY


def latest_scoring(events: Sequence[Numbered], earlier: Numbered | None) -> Numbered | None:
    return next((pair for pair in reversed(events) if isinstance(pair[1], RoundScored)), earlier)


def version_of(update: Update, events: Sequence[Numbered], then: Snapshot) -> Version:
    """With the rules' events as a session tells them, and with its own."""
    if update.timed_out is not None:
        events = [(0, TimedOut(update.timed_out)), *events]
    if update.undone_seat is not None:
        events = [(0, Undone(update.undone_seat))]
    if then.is_over and update.version > 0:
        told = [pair for pair in events if not isinstance(pair[1], MatchOver)]
        ending = MatchOver(then.state.match.scores, *then.outcome)
        events = [*told, (max(0, len(update.moves) - 1), ending)]
    return Version(update, events, then)


def replay(start: Snapshot, updates: Iterable[Update]) -> Iterator[Version]:
    """The versions that follow `start`."""
    for update in updates:
        try:
            state, events = rules.apply(start.state, update.moves)
        except rules.RulesError as error:
            raise Damaged(f"Version {update.version} does not follow from the last.") from error
        last_round = latest_scoring(events, start.last_round)
        start = update.snapshot or Snapshot(state, last_round, start.seats)
        yield version_of(update, events, start)


def standing_moves(updates: Iterable[Update]) -> tuple[list[Move], list[int]]:
    """The moves that were not taken back, and the positions of those that a bot made."""
    standing: list[Update] = []
    for update in updates:
        while update.takes_back and standing[-1].version >= update.takes_back:
            standing.pop()
        standing.append(update)
    moves: list[Move] = []
    by_bot: list[int] = []
    for update in paced(standing):
        by_bot += [len(moves) + position for position in update.by_bot]
        moves += update.moves
    return moves, by_bot
