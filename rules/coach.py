"""Ranks the mover's choices, and says why. Like a bot, the coach has only the mover's view.

>>> import rules
>>> from rules import coach, twenty_four
>>> state = rules.new_match(twenty_four.Options(), players=4, seed="demo")
>>> [choice.moves for choice in coach.rank(state)]
[(Look(),), (CallBlind(),)]
"""

import math
from collections.abc import Callable, Sequence
from enum import StrEnum, auto
from functools import reduce
from random import Random
from statistics import fmean
from typing import NamedTuple

from rules import referee, weighing
from rules.advice import Advice
from rules.errors import IllegalMove
from rules.protocols import Move, State
from rules.registry import game_of
from rules.search import Plan, Playout, Search, shortlist
from rules.weighing import SMALL_LOSS, Gap, Results

__all__ = ["BEYOND_MARGIN", "SMALL_LOSS", "Choice", "Grade", "rank"]

_DIGITS = 4
_SHORTLIST = 5
_FEWEST_DEALS = 20
_MOST_DEALS = 400


class Grade(StrEnum):
    BEST = auto()
    GOOD = auto()
    INACCURACY = auto()
    MISTAKE = auto()
    BLUNDER = auto()


BEYOND_MARGIN = {Grade.BLUNDER: 0.06, Grade.MISTAKE: 0.02, Grade.INACCURACY: 0}
"""The best of several choices has had luck in its deals, so blame goes by what is sure."""


class Choice(NamedTuple):
    moves: tuple[Move, ...]
    points: float
    """What the mover can expect from this round."""
    win_chance: float
    loss: float
    """How far `win_chance` is below the best choice's; 0 if it is not."""
    margin: float
    """The 95% margin of `loss`."""
    grade: Grade
    points_loss: float
    """How many more points it is expected to cost in this round than the best choice."""
    advice: Advice
    """What the API puts into words. Its form may change."""


def rank(
    state: State,
    seed: str = "",
    also: Sequence[Move] = (),
    pause: Callable[[], None] = lambda: None,
    effort: float = 1,
) -> list[Choice]:
    """The mover's choices with the chain `also` among them, best first; none once it is over.

    The same view and seed give the same figures, whatever `also` is. `effort` multiplies the
    number of deals, and `pause` is called between playouts.
    """
    view = referee.view(state, state.turn)
    if violation := referee.validate(view, also, view.turn):
        raise IllegalMove(violation)
    if not referee.legal_moves(view):
        return []
    game = game_of(view)
    tactics, coaching = game.tactics, game.coaching
    promising = shortlist(view, tactics.candidates(view), _SHORTLIST)
    # Chains that end alike are one choice.
    in_steady_order = tactics.steady(view), *promising, *coaching.obvious(view)
    plans = {reduce(game.play, plan, view): tuple(plan) for plan in in_steady_order}
    playouts_each = coaching.effort(view) * tactics.playouts(view) / len(plans)
    deals = math.ceil(effort * min(max(playouts_each, _FEWEST_DEALS), _MOST_DEALS))
    if also:
        plans[reduce(game.play, also, view)] = tuple(also)
    rng = Random(f"coach:{seed}:{view.match.round}:{view.phase}:{view.hands}:{len(view.stock)}")
    search = Search(view, rng, pause)
    search.try_out(plans.values(), deals)
    tried = [_Tried.of(view, plan, playouts) for plan, playouts in search.playouts.items()]
    return _Ranking(view, tried).choices()


class _Tried(NamedTuple):
    moves: tuple[Move, ...]
    results: Results

    @staticmethod
    def of(view: State, plan: Plan, playouts: Sequence[Playout]) -> "_Tried":
        own = [playout.result.points[view.turn or 0] for playout in playouts]
        others = [
            (sum(playout.result.points) - points) / (view.match.players - 1)
            for playout, points in zip(playouts, own, strict=True)
        ]
        chances = [playout.chance for playout in playouts]
        can_end = any(playout.result.outcome for playout in playouts)
        return _Tried(tuple(plan), Results(chances, own, others, can_end))

    @property
    def win_chance(self) -> float:
        return round(self.results.chance, _DIGITS)

    @property
    def points(self) -> float:
        return round(fmean(self.results.points), 2)


class _Ranking:
    def __init__(self, view: State, tried: Sequence[_Tried]) -> None:
        """`tried` is in a steady order, the likeliest plan first."""
        self._view = view
        self._coaching = game_of(view).coaching
        self._small_points = SMALL_LOSS * self._coaching.POINTS_PER_MATCH
        self._tried = {each.moves: each for each in tried}
        results = {each.moves: each.results for each in tried}
        self._best = self._tried.pop(weighing.best_of(results, self._small_points))

    def choices(self) -> list[Choice]:
        others = sorted(map(self._worse, self._tried.values()), key=_place)
        clearly_worse = (each.advice._replace(rival=each.moves) for each in others)
        advice = next((each for each in clearly_worse if each.stake), Advice(()))
        if others and not others[0].advice.stake:
            advice = advice._replace(equal=others[0].moves)
        best = self._best
        first = Choice(best.moves, best.points, best.win_chance, 0.0, 0.0, Grade.BEST, 0.0, advice)
        return [first, *others]

    def _worse(self, tried: _Tried) -> Choice:
        best = self._best
        loss = max(0.0, round(best.win_chance - tried.win_chance, _DIGITS))
        margin = round(Gap.between(best.results.chances, tried.results.chances).margin, _DIGITS)
        grade = _grade(loss, margin)
        if grade == Grade.GOOD and not weighing.looks_likelier(tried.results, best.results):
            points = Gap.between(tried.results.points, best.results.points)
            grade = _grade(*(figure / self._coaching.POINTS_PER_MATCH for figure in points))
        points_loss = round(tried.points - best.points, 2)
        figures = tried.points, tried.win_chance, loss, margin
        return Choice(tried.moves, *figures, grade, points_loss, self._advice(tried))

    def _advice(self, tried: _Tried) -> Advice:
        best = self._best
        if not (stake := weighing.stake(best.results, tried.results, self._small_points)):
            return Advice(best.moves)
        arguments = self._coaching.arguments(self._view, best.moves, tried.moves)
        return Advice(best.moves, stake, next(arguments, None))


def _grade(loss: float, margin: float) -> Grade:
    sure = round(loss - margin, _DIGITS) if loss >= SMALL_LOSS else 0
    return next((grade for grade, least in BEYOND_MARGIN.items() if sure > least), Grade.GOOD)


def _place(choice: Choice) -> tuple[object, ...]:
    is_told_by_chance = _grade(choice.loss, choice.margin) != Grade.GOOD
    figures = (choice.loss if is_told_by_chance else 0, choice.points_loss)
    return list(Grade).index(choice.grade), bool(choice.advice.stake), *figures
