"""When a match ends early, and who has won it. A seat that has conceded can only lose."""

from collections.abc import Collection, Iterable, Sequence
from typing import Any, NamedTuple

from rules import defects
from rules.errors import IllegalMove, TurnCode, Violation
from rules.events import MatchOver, Numbered
from rules.match import Match, Outcome, lowest
from rules.protocols import State, StateT
from rules.registry import GAMES


class Concession(NamedTuple):
    """An entry of a record."""

    seat: int
    at: int
    """How many moves had been made."""
    ends: bool = False
    """Whether the match ended with it. A record does not tell which seats were bots'."""


def concede(state: StateT, *seats: int, bots: Collection[int] = ()) -> StateT:
    """The state in which these seats can no longer win. It raises if no other seat is left.

    The match is over if one seat is left, or only seats that `bots` play.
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
    """Exactly these, in ascending order."""
    if (conceded := tuple(seats)) == state.match.conceded:
        return state
    return state._replace(match=state.match._replace(conceded=conceded))


def is_conceded(match: Match[Any], bots: Collection[int] = ()) -> bool:
    """Whether its concessions end the match."""
    if not match.conceded:
        return False
    contenders = set(range(match.players)).difference(match.conceded)
    return len(contenders) == 1 or contenders.issubset(bots)


def ended(state: StateT) -> StateT:
    """The match is over. The cards stay where they lie, and a running round is not scored."""
    return state._replace(phase="over", turn=None)


def final_outcome(match: Match[Any]) -> Outcome:
    """If the match ends as it stands."""
    by_totals = GAMES[match.options.game].outcome(match)
    if not match.conceded:
        return by_totals
    winners = lowest(match.contending_totals)
    return Outcome(winners, tuple(sorted({*by_totals.losers, *match.conceded} - {*winners})))


def with_ending(events: Sequence[Numbered], match: Match[Any], moves: int) -> list[Numbered]:
    """The events of so many moves, with which or after which this match has ended."""
    told = [pair for pair in events if not isinstance(pair[1], MatchOver)]
    return [*told, (max(0, moves - 1), MatchOver(match.scores, *final_outcome(match)))]
