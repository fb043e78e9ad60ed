"""Past versions. Only their moves are stored, and the rules make the rest again."""

from collections.abc import Iterable, Iterator, Sequence

import rules
from api.sessions.errors import Damaged
from api.sessions.model import Numbered, Snapshot, TimedOut, Update, Version
from rules.events import RoundScored

SNAPSHOT_EVERY = 16
"""Each version that is a multiple of this has a snapshot. It is part of the stored format."""


def snapshot_before(version: int) -> int:
    """Where to begin reading for this version's events."""
    return max(0, version - 1) // SNAPSHOT_EVERY * SNAPSHOT_EVERY


def latest_scoring(events: Sequence[Numbered], earlier: Numbered | None) -> Numbered | None:
    return next((pair for pair in reversed(events) if isinstance(pair[1], RoundScored)), earlier)


def with_time_out(seat: int | None, events: Sequence[Numbered]) -> Sequence[Numbered]:
    return events if seat is None else [(0, TimedOut(seat)), *events]


def replay(start: Snapshot, updates: Iterable[Update]) -> Iterator[Version]:
    """The versions that follow `start`."""
    for update in updates:
        try:
            state, events = rules.apply(start.state, update.moves)
        except rules.RulesError as error:
            raise Damaged(f"Version {update.version} does not follow from the last.") from error
        last_round = latest_scoring(events, start.last_round)
        start = update.snapshot or Snapshot(state, last_round, start.seats)
        yield Version(update, with_time_out(update.timed_out, events), start)
