"""Scores rounds and finds results, both for refereed matches and for tallies of real cards."""

from collections.abc import Sequence
from typing import Any, NamedTuple

from rules import defects, endings
from rules.errors import Defect, ImpossibleState
from rules.match import Match, Outcome
from rules.protocols import Reason, State
from rules.registry import game_of


class RoundResult(NamedTuple):
    points: tuple[int, ...]
    reasons: tuple[Reason, ...]
    match: Match[Any]
    """The match with the points added."""
    outcome: Outcome | None
    """Who has won and lost. It is None if the match goes on."""


def score_round(match: Match[Any], reasons: Sequence[Reason]) -> RoundResult:
    """Add one reason per seat to the totals, and see whether that ends the match."""
    points = tuple(reason.points for reason in reasons)
    scored = match.scored(points)
    over = scored.round == scored.options.last_round or scored.options.is_decided(scored.scores)
    over = over or endings.is_conceded(scored)
    return RoundResult(
        points, tuple(reasons), scored, endings.final_outcome(scored) if over else None
    )


def pending(state: State) -> tuple[Reason, ...]:
    """Return what the running round would score now, for each seat whose points are known."""
    return () if state.turn is None else game_of(state).reasons(state)


def outcome(state: State) -> Outcome | None:
    """Return the seats of the `winners` and the `losers`, or None while the match is running."""
    return endings.final_outcome(state.match) if state.turn is None else None


def check_standing(match: Match[Any], players: int, *, over: bool) -> None:
    """Raise `ImpossibleState` unless a match can stand at this round with these totals."""
    defects.check_match(match, players, over=over)
    if not over and match.options.is_decided(match.scores):
        detail = "These totals have already ended the match."
        raise ImpossibleState(Defect.PAST_THE_END, detail, "scores")
