"""Scores a round of 24: tricks bring a total down, and a round without one puts it up."""

from collections.abc import Collection, Sequence
from dataclasses import dataclass

from rules.match import Match, Outcome, lowest
from rules.twenty_four.cards import Colour
from rules.twenty_four.state import Options, State

NO_TRICK_PENALTY = 6


@dataclass(frozen=True, slots=True)
class TricksTaken:
    """A seat's points for a round, which are ``(penalty - tricks) * factor``."""

    seat: int
    points: int
    tricks: int
    factor: int
    penalty: int
    dropped_out: bool


def factor_of(trump: Colour | None, *, blind: bool) -> int:
    if blind:
        return 4
    return 2 if trump == "yellow" else 1


def count_tricks(
    match: Match[Options], won: Sequence[int], factor: int, out: Collection[int]
) -> tuple[TricksTaken, ...]:
    doubled_for = match.start_player if match.options.caller_penalty_doubled else None
    counted = []
    for seat, tricks in enumerate(won):
        penalty = 0
        if not tricks and seat not in out:
            penalty = NO_TRICK_PENALTY * (2 if seat == doubled_for else 1)
        points = (penalty - tricks) * factor
        counted.append(TricksTaken(seat, points, tricks, factor, penalty, seat in out))
    return tuple(counted)


def reasons(state: State) -> tuple[TricksTaken, ...]:
    if state.phase not in ("play", "over"):
        return ()
    factor = factor_of(state.trump, blind=state.blind)
    return count_tricks(state.match, state.won, factor, state.out)


def outcome(match: Match[Options]) -> Outcome:
    losing = match.options.losing_total
    losers = tuple(seat for seat, total in enumerate(match.scores) if total >= losing)
    return Outcome(winners=lowest(match.scores), losers=losers)
