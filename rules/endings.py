"""Who has won and lost. A seat that has conceded is played on, but can only lose."""

from collections.abc import Iterable, Sequence
from typing import Any, NamedTuple

from rules import defects
from rules.events import Event, MatchOver
from rules.match import Match, Outcome, lowest
from rules.protocols import StateT
from rules.registry import GAMES


class Concession(NamedTuple):
    """An entry of a record."""

    seat: int
    at: int
    """How many moves had been made."""
    ends: bool = False
    """Whether the match ended with it. Only a session knows that no person was left."""


def concede(state: StateT, *seats: int) -> StateT:
    """The state in which these seats can no longer win. It raises if no other seat is left."""
    conceded = tuple(sorted({*state.match.conceded, *seats}))
    defects.check_conceded(conceded, state.match.players)
    return with_conceded(state, conceded)


def with_conceded(state: StateT, seats: Iterable[int]) -> StateT:
    """Exactly these, in ascending order."""
    if (conceded := tuple(seats)) == state.match.conceded:
        return state
    return state._replace(match=state.match._replace(conceded=conceded))


def has_one_contender(match: Match[Any]) -> bool:
    return match.players - len(match.conceded) == 1


def final_outcome(match: Match[Any]) -> Outcome:
    """If the match ends as it stands."""
    by_totals = GAMES[match.options.game].outcome(match)
    if not match.conceded:
        return by_totals
    winners = lowest(match.contending_totals)
    return Outcome(winners, tuple(sorted({*by_totals.losers, *match.conceded} - {*winners})))


def with_ending(
    events: Sequence[tuple[int, Event]], match: Match[Any], moves: int
) -> list[tuple[int, Event]]:
    """The events of so many moves, with which or after which this match has ended."""
    told = [pair for pair in events if not isinstance(pair[1], MatchOver)]
    return [*told, (max(0, moves - 1), MatchOver(match.scores, *final_outcome(match)))]
