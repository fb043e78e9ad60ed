"""Ranks the mover's choices, and says why. Like a bot, the coach has only the mover's view.

>>> import rules
>>> from rules import coach, twenty_four
>>> state = rules.new_match(twenty_four.Options(), players=4, seed="demo")
>>> [choice.moves for choice in coach.rank(state)]
[(Look(),), (CallBlind(),)]
"""

import math
from collections.abc import Callable, Mapping, Sequence
from enum import StrEnum, auto
from functools import reduce
from itertools import starmap
from random import Random
from statistics import fmean
from typing import NamedTuple

from rules import referee, weighing
from rules.advice import Advice
from rules.errors import IllegalMove
from rules.protocols import Move, State
from rules.reasons import about_equal, reasons_for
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


_GRADES = list(Grade)
BEYOND_MARGIN = {Grade.BLUNDER: 0.06, Grade.MISTAKE: 0.02, Grade.INACCURACY: 0}
"""The best of several choices has had luck in its deals, so blame goes by what is sure."""


class Choice(NamedTuple):
    moves: tuple[Move, ...]
    points: float
    """What the mover can expect from this round."""
    win_chance: float
    loss: float
    """How far `win_chance` is below the best choice's; 0 if the playouts cannot tell them apart."""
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

    The same view and seed give the same answer. `effort` multiplies the number of deals, and
    `pause` is called between playouts.
    """
    game = game_of(state)
    tactics, coaching = game.tactics, game.coaching
    view = tactics.known(state)
    if violation := referee.validate(view, also, view.turn):
        raise IllegalMove(violation)
    if not referee.legal_moves(view):
        return []
    promising = shortlist(view, tactics.candidates(view), _SHORTLIST)
    # Chains that end alike are one choice.
    in_steady_order = tactics.steady(view), *promising, *coaching.obvious(view)
    plans = {reduce(game.play, plan, view): tuple(plan) for plan in in_steady_order}
    racing = list(plans)
    if also:
        plans[reduce(game.play, also, view)] = tuple(also)
    playouts_each = coaching.effort(view) * tactics.playouts(view) / len(racing)
    deals = math.ceil(effort * min(max(playouts_each, _FEWEST_DEALS), _MOST_DEALS))
    rng = Random(f"coach:{seed}:{view.match.round}:{view.phase}:{view.hands}:{len(view.stock)}")
    search = Search(view, rng, pause)
    _race(view, search, [plans[end] for end in racing], list(plans.values())[len(racing) :], deals)
    return _Ranking(view, _results(view, search)).choices()


def _race(
    view: State, search: Search, plans: Sequence[Plan], extra: Sequence[Plan], deals: int
) -> None:
    """Spend `deals` playouts per plan: half on all, and the rest on those that may still be best.

    The `extra` plans get every deal, so that they change nothing for the others.
    """
    first = math.ceil(deals / 2)
    search.try_out([*plans, *extra], first)
    so_far = {plan: each for plan, each in _results(view, search).items() if plan in plans}
    left: Sequence[Plan] = weighing.contenders(so_far, game_of(view).coaching.POINTS_PER_MATCH)
    # If the best is known already, further deals make the others' grades surer.
    left = left if left[1:] else plans
    search.try_out([*left, *extra], (deals - first) * len(plans) // len(left))


def _results(view: State, search: Search) -> dict[Plan, Results]:
    def of(playouts: Sequence[Playout]) -> Results:
        own = [playout.result.points[view.turn or 0] for playout in playouts]
        others = [
            (sum(playout.result.points) - points) / (view.match.players - 1)
            for playout, points in zip(playouts, own, strict=True)
        ]
        can_end = any(playout.result.outcome for playout in playouts)
        return Results([playout.chance for playout in playouts], own, others, can_end)

    return {plan: of(playouts) for plan, playouts in search.playouts.items()}


class _Ranking:
    """Every figure is the best plan's, less a gap in the same deals. So all of them agree."""

    def __init__(self, view: State, results: Mapping[Plan, Results]) -> None:
        """`results` are in a steady order, the likeliest plan first."""
        self._view, self._coaching = view, game_of(view).coaching
        most = max(len(each.chances) for each in results.values())
        finalists = {plan: each for plan, each in results.items() if len(each.chances) == most}
        self._plan = weighing.best_of(finalists, self._coaching.POINTS_PER_MATCH)
        self._best = best = results[self._plan]
        self._others = {plan: each for plan, each in results.items() if plan != self._plan}
        level = [each.chance for each in finalists.values() if not weighing.wins_more(best, each)]
        self._chance = round(fmean(level), _DIGITS)
        self._points = round(fmean(best.points), 2)

    def choices(self) -> list[Choice]:
        others = sorted(starmap(self._other, self._others.items()), key=_place)
        figures = self._points, self._chance, 0.0, 0.0
        return [Choice(tuple(self._plan), *figures, Grade.BEST, 0.0, self._advice(others)), *others]

    def _other(self, plan: Plan, results: Results) -> Choice:
        best, gap = self._best, Gap.between(self._best.chances, results.chances)
        loss = (
            round(min(gap.mean, self._chance), _DIGITS) if weighing.wins_more(best, results) else 0
        )
        chance, margin = round(self._chance - loss, _DIGITS), round(gap.margin, _DIGITS)
        if loss:
            grade = max(_grade(loss, margin), Grade.INACCURACY, key=_GRADES.index)
        else:
            grade = _grade(*weighing.waste(results, best, self._coaching.POINTS_PER_MATCH))
        points_loss = round(Gap.between(results.points, best.points).mean, 2)
        advice = Advice(self._plan)
        if grade != Grade.GOOD:
            stake = weighing.stake(best, results, (self._chance, chance))
            advice = Advice(self._plan, stake, reasons_for(self._view, self._plan, plan))
        points = round(self._points + points_loss, 2)
        return Choice(tuple(plan), points, chance, loss, margin, grade, points_loss, advice)

    def _advice(self, others: Sequence[Choice]) -> Advice:
        equal = others[0].moves if others and others[0].grade == Grade.GOOD else ()
        if worse := next((each for each in others if each.grade != Grade.GOOD), None):
            return worse.advice._replace(rival=worse.moves, equal=equal)
        return about_equal(self._view, self._plan, equal) if equal else Advice(())


def _grade(loss: float, margin: float) -> Grade:
    sure = round(loss - margin, _DIGITS) if loss >= SMALL_LOSS else 0
    return next((grade for grade, least in BEYOND_MARGIN.items() if sure > least), Grade.GOOD)


def _place(choice: Choice) -> tuple[int, float, float]:
    return _GRADES.index(choice.grade), choice.loss, choice.points_loss
