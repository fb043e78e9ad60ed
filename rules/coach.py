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
    """How good a choice is. `LEAST_COST[game][grade]` is the cost at which a grade begins."""

    BEST = auto()
    GOOD = auto()
    INACCURACY = auto()
    MISTAKE = auto()
    BLUNDER = auto()


LEAST_COST = {
    name: dict(zip(list(Grade)[1:], (0, *game.coaching.MEASURE.limits), strict=True))
    for name, game in GAMES.items()
}


class Choice(NamedTuple):
    """Something that the mover could do, with the coach's verdict on it.

    `cost` is by how many points its `moves` are surely worse than the best choice, counting the
    mover's points, the others' points and the chance to win. It alone decides the `grade`.

    The other figures are estimates. `points` is what the mover can expect from this round, and
    `points_loss` how many more that is than with the best choice. `loss` is how far `win_chance` is
    below the best choice's, and `margin` is the 95% margin of that. `advice` is what the API puts
    into words, and its form may change.
    """

    moves: tuple[Move, ...]
    points: float
    win_chance: float
    loss: float
    margin: float
    grade: Grade
    points_loss: float
    advice: Advice
    cost: float


def rank(
    state: State,
    seed: str = "",
    also: Sequence[Move] = (),
    pause: Callable[[], None] = lambda: None,
    effort: float = 1,
) -> list[Choice]:
    """Return the mover's choices, best first, with the chain `also` among them.

    The same view and seed give the same answer, and a finished match has no choices. `effort`
    multiplies the number of deals that are guessed, and `pause` is called between playouts.
    """
    game = game_of(state)
    tactics, coaching = game.tactics, game.coaching
    view = tactics.known(state)
    if violation := referee.validate(view, also, view.turn):
        raise IllegalMove(violation)
    if not referee.legal_moves(view):
        return []
    promising = shortlist(view, tactics.candidates(view), _SHORTLIST)
    # Chains that lead to the same state are one choice, so that state is the key.
    steady_first = tactics.steady(view), *promising, *coaching.obvious(view)
    plans = {reduce(game.play, plan, view): tuple(plan) for plan in steady_first}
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

    The `extra` plans are played in every deal on top of that, so they change no other's result.
    """
    first = math.ceil(deals / 2)
    search.try_out([*plans, *extra], first)
    left: Sequence[Plan] = _scales(view, search, plans).contenders()
    # If only one plan can still be best, all stay in: more deals make their grades surer.
    left = left if left[1:] else plans
    search.try_out([*left, *extra], (deals - first) * len(plans) // len(left))


def _scales(view: State, search: Search, plans: Iterable[Plan]) -> Scales:
    return Scales({plan: search.playouts[plan] for plan in plans}, game_of(view).coaching.MEASURE)


def _choices(view: State, scales: Scales) -> list[Choice]:
    """Turn the weighed plans into choices, best first, and give each its advice."""
    best = tuple(scales.best())
    others = [_choice_of(view, scales, plan, best) for plan in scales.points if plan != best]
    others.sort(key=lambda choice: choice.cost)
    equals = [choice for choice in others if choice.grade == Grade.GOOD]
    ties = [choice.moves for choice in equals]

    def with_reasons(choice: Choice) -> Choice:
        reasons = reasons_for(view, best, choice.moves, ties)
        return choice._replace(advice=choice.advice._replace(cost=choice.cost, reasons=reasons))

    worse = list(map(with_reasons, others[len(equals) :]))
    if worse:
        advice = worse[0].advice._replace(rival=worse[0].moves)
    else:
        advice = Advice((), reasons=habit_behind(view, best, ties[0]) if ties else ())
    gain = next((choice.advice.gain for choice in others if choice.advice.gain), None)
    advice = advice._replace(gain=gain, equal=ties[0] if ties else ())
    first = _choice_of(view, scales, best, best)._replace(grade=Grade.BEST, advice=advice)
    return [first, *equals, *worse]


def _choice_of(view: State, scales: Scales, plan: Plan, best: Plan) -> Choice:
    """Work out a plan's figures from the best plan's and the gap to it, so that they add up."""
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
