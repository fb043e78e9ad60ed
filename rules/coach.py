"""Ranks the mover's choices, and says why. Like a bot, the coach has only the mover's view.

>>> import rules
>>> from rules import coach, twenty_four
>>> state = rules.new_match(twenty_four.Options(), players=4, seed="demo")
>>> [choice.moves for choice in coach.rank(state)]
[(Look(),), (CallBlind(),)]
"""

import math
from collections.abc import Callable, Iterable, Sequence
from enum import StrEnum, auto
from functools import reduce
from random import Random
from statistics import fmean
from typing import NamedTuple

from rules import referee
from rules.advice import Advice, Gain
from rules.errors import IllegalMove
from rules.protocols import Move, State
from rules.reasons import habit_behind, reasons_for
from rules.registry import GAMES, game_of
from rules.search import Plan, Search, shortlist
from rules.weighing import Gap, Scales

__all__ = ["LEAST_COST", "Choice", "Grade", "rank"]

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


LEAST_COST = {
    name: dict(zip(list(Grade)[1:], (0, *game.coaching.MEASURE.limits), strict=True))
    for name, game in GAMES.items()
}
"""By game: the cost at which each grade begins."""


class Choice(NamedTuple):
    """What the mover could do. Only `cost` decides; the other figures are estimates."""

    moves: tuple[Move, ...]
    points: float
    """What the mover can expect from this round."""
    win_chance: float
    loss: float
    """How far `win_chance` is below the best choice's."""
    margin: float
    """The 95% margin of `loss`."""
    grade: Grade
    points_loss: float
    """How many more points it is expected to take in this round than the best choice."""
    advice: Advice
    """What the API puts into words. Its form may change."""
    cost: float
    """By how many points it is surely worse than the best choice, all things considered."""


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
    return _choices(view, _scales(view, search, plans.values()))


def _race(
    view: State, search: Search, plans: Sequence[Plan], extra: Sequence[Plan], deals: int
) -> None:
    """Spend `deals` playouts per plan: half on all, and the rest on those that may still be best.

    The `extra` plans get every deal, so that they change nothing for the others.
    """
    first = math.ceil(deals / 2)
    search.try_out([*plans, *extra], first)
    left: Sequence[Plan] = _scales(view, search, plans).contenders()
    # If the best is known already, further deals make the others' grades surer.
    left = left if left[1:] else plans
    search.try_out([*left, *extra], (deals - first) * len(plans) // len(left))


def _scales(view: State, search: Search, plans: Iterable[Plan]) -> Scales:
    return Scales({plan: search.playouts[plan] for plan in plans}, game_of(view).coaching.MEASURE)


def _choices(view: State, scales: Scales) -> list[Choice]:
    best = tuple(scales.best())
    others = [_measured(view, scales, plan, best) for plan in scales.points if plan != best]
    others.sort(key=lambda choice: choice.cost)
    equals = [choice for choice in others if choice.grade == Grade.GOOD]
    ties = [choice.moves for choice in equals]

    def blamed(choice: Choice) -> Choice:
        reasons = reasons_for(view, best, choice.moves, ties)
        return choice._replace(advice=choice.advice._replace(cost=choice.cost, reasons=reasons))

    worse = list(map(blamed, others[len(equals) :]))
    if worse:
        advice = worse[0].advice._replace(rival=worse[0].moves)
    else:
        advice = Advice((), reasons=habit_behind(view, best, ties[0]) if ties else ())
    gain = next((choice.advice.gain for choice in others if choice.advice.gain), None)
    advice = advice._replace(gain=gain, equal=ties[0] if ties else ())
    first = _measured(view, scales, best, best)._replace(grade=Grade.BEST, advice=advice)
    return [first, *equals, *worse]


def _measured(view: State, scales: Scales, plan: Plan, best: Plan) -> Choice:
    """Take each figure as the best plan's, less a gap in the same deals, so that they agree."""
    cost, limits = max(0, scales.lead(best, plan)), LEAST_COST[view.match.options.game]
    chance = round(fmean(scales.chances[best]), _DIGITS)
    gap = Gap.between(scales.chances[best], scales.chances[plan])
    loss = round(min(max(gap.mean, 0), chance), _DIGITS)
    points_loss = round(Gap.between(scales.points[plan], scales.points[best]).mean, 2)
    gain = Gain.THE_MATCH if loss else Gain.OTHERS_POINTS
    return Choice(
        moves=tuple(plan),
        points=round(round(fmean(scales.points[best]), 2) + points_loss, 2),
        win_chance=round(chance - loss, _DIGITS),
        loss=loss,
        margin=round(gap.margin, _DIGITS),
        grade=next(grade for grade in reversed(limits) if cost >= limits[grade]),
        points_loss=points_loss,
        advice=Advice(best, gain=gain if scales.is_dearer(best, plan) else None),
        cost=cost,
    )
