"""Ends matches by concession, and says who has won. A seat that has conceded can only lose."""

from collections.abc import Collection, Iterable, Sequence
from typing import Any, NamedTuple

from rules import defects
from rules.errors import IllegalMove, TurnCode, Violation
from rules.events import MatchOver, Numbered
from rules.match import Match, Outcome, lowest
from rules.protocols import State, StateT
from rules.registry import GAMES


class Concession(NamedTuple):
    """A record's note that a seat gave up."""

    seat: int
    at: int
    """How many moves had been made by then."""
    ends: bool = False
    """Whether it ended the match. That depends on which seats were bots, which no record says."""


def concede(state: StateT, *seats: int, bots: Collection[int] = ()) -> StateT:
    """Return the state in which these seats have given up, and so can no longer win.

    The match is over if one seat is left, or only seats in `bots`. If no seat would be left, raise
    `ImpossibleState`.
    """
    conceded = tuple(sorted({*state.match.conceded, *seats}))
    defects.check_conceded(conceded, state.match.players)
    state = with_conceded(state, conceded)
    return ended(state) if is_conceded(state.match, bots) else state


def check_in_time(conceded: Iterable[Concession], end: State, moves: int) -> None:
    """Raise `IllegalMove` for a concession after the move that has ended the match."""
    if end.turn is None and any(each.at >= moves for each in conceded):
        raise IllegalMove(Violation(TurnCode.GAME_OVER, at=moves))


def with_conceded(state: StateT, seats: Iterable[int]) -> StateT:
    """Return the state with exactly these seats as conceded. They must be in ascending order."""
    return state._replace(match=state.match._replace(conceded=tuple(seats)))


def is_conceded(match: Match[Any], bots: Collection[int] = ()) -> bool:
    """Tell whether the concessions end the match: only one seat is left, or only bots."""
    if not match.conceded:
        return False
    contenders = set(range(match.players)).difference(match.conceded)
    return len(contenders) == 1 or contenders.issubset(bots)


def ended(state: StateT) -> StateT:
    """Return the state with the match over. The cards stay, and a running round is not scored."""
    return state._replace(phase="over", turn=None)


def final_outcome(match: Match[Any]) -> Outcome:
    """Return the winners and losers, supposing that the match ends as it stands."""
    by_totals = GAMES[match.options.game].outcome(match)
    if not match.conceded:
        return by_totals
    winners = lowest(match.contending_totals)
    return Outcome(winners, tuple(sorted({*by_totals.losers, *match.conceded} - {*winners})))


def with_ending(events: Sequence[Numbered], match: Match[Any], moves: int) -> list[Numbered]:
    """Return the events with `match_over` as the last. It belongs to the last of `moves` moves."""
    told = [pair for pair in events if not isinstance(pair[1], MatchOver)]
    return [*told, (max(0, moves - 1), MatchOver(match.scores, *final_outcome(match)))]
