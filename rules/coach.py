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
from random import Random
from statistics import fmean
from typing import NamedTuple

from rules import _weighing, referee
from rules._advice import Advice
from rules._weighing import Gap, Results
from rules.errors import IllegalMove
from rules.game import Fact, Move, State
from rules.registry import _ARGUING, COACHING, TACTICS, game_of
from rules.search import Plan, Playout, Search, shortlist

__all__ = [
    "BEYOND_MARGIN", "LOSES_NOW", "POINTS", "SMALL_LOSS", "WINS_NOW",
    "Choice", "Grade", "Why", "rank",
]  # fmt: skip

WINS_NOW = Fact("wins_now", is_welcome=True)
LOSES_NOW = Fact("loses_now", is_welcome=False)
POINTS = Fact("points", is_welcome=False, is_amount=True)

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


SMALL_LOSS = _weighing.SMALL_LOSS
BEYOND_MARGIN = {Grade.BLUNDER: 0.06, Grade.MISTAKE: 0.02, Grade.INACCURACY: 0}
"""The best of several choices has had luck in its deals, so blame goes by what is sure."""


class Why(NamedTuple):
    """The fact that best tells a choice from the best one, or the best one from the second."""

    fact: Fact
    mean: float
    """Over the deals. For something that happens or not, the share in which it did."""
    deals: int
    rival_mean: float | None
    """The same for that other choice, if the fact speaks for the better of the two."""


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
    why: Why
    points_loss: float = 0
    """How many more points it is expected to cost in this round than the best choice."""
    advice: Advice = Advice(())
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
    game, tactics = game_of(view), TACTICS[view.match.options.game]
    coaching = COACHING[view.match.options.game]
    promising = shortlist(tactics, view, tactics.candidates(view), _SHORTLIST)
    # Chains that end alike are one choice.
    in_steady_order = tactics.steady(view), *promising, *coaching.obvious(view)
    plans = {reduce(game.play, plan, view): tuple(plan) for plan in in_steady_order}
    playouts_each = coaching.effort(view) * tactics.playouts(view) / len(plans)
    deals = math.ceil(effort * min(max(playouts_each, _FEWEST_DEALS), _MOST_DEALS))
    if also:
        plans[reduce(game.play, also, view)] = tuple(also)
    rng = Random(f"coach:{seed}:{view.match.round}:{view.phase}:{view.hands}:{len(view.stock)}")
    search = Search(game, tactics, view, rng, pause)
    search.try_out(plans.values(), deals)
    tried = [_Tried.of(view, plan, playouts, pause) for plan, playouts in search.playouts.items()]
    return _Ranking(view, tried).choices()


class _Tried(NamedTuple):
    moves: tuple[Move, ...]
    results: Results
    facts: Mapping[Fact, Sequence[float]]
    """Each deal by deal."""

    @staticmethod
    def of(
        view: State, plan: Plan, playouts: Sequence[Playout], pause: Callable[[], None]
    ) -> "_Tried":
        pause()
        shown = [_facts(view, playout) for playout in playouts]
        facts = {fact: [each[fact] for each in shown] for fact in shown[0]}
        others = [
            (sum(playout.result.points) - own) / (view.match.players - 1)
            for playout, own in zip(playouts, facts[POINTS], strict=True)
        ]
        chances = [playout.chance for playout in playouts]
        can_end = any(facts[WINS_NOW]) or any(facts[LOSES_NOW])
        return _Tried(tuple(plan), Results(chances, facts[POINTS], others, can_end), facts)

    @property
    def win_chance(self) -> float:
        return round(self.results.chance, _DIGITS)

    @property
    def points(self) -> float:
        return round(fmean(self.results.points), 2)

    def why(self, rival: "_Tried", fact: Fact, tells: bool) -> Why:
        rival_mean = fmean(rival.facts[fact]) if tells else None
        return Why(fact, fmean(self.facts[fact]), len(self.results.chances), rival_mean)


class _Ranking:
    def __init__(self, view: State, tried: Sequence[_Tried]) -> None:
        """`tried` is in a steady order, the likeliest plan first."""
        self._view = view
        self._arguing = _ARGUING[view.match.options.game]
        self._small_points = SMALL_LOSS * self._arguing.POINTS_PER_MATCH
        self._tried = {each.moves: each for each in tried}
        results = {each.moves: each.results for each in tried}
        self._best = self._tried.pop(_weighing.best_of(results, self._small_points))

    def choices(self) -> list[Choice]:
        others = sorted(map(self._worse, self._tried.values()), key=_place)
        best, second = self._best, self._tried[others[0].moves] if others else self._best
        clearly_worse = (each.advice._replace(rival=each.moves) for each in others)
        advice = next((each for each in clearly_worse if each.stake), Advice(()))
        if others and not others[0].advice.stake:
            advice = advice._replace(equal=second.moves)
        why = best.why(second, *_most_telling(best, second))
        first = Choice(best.moves, best.points, best.win_chance, 0.0, 0.0, Grade.BEST, why, 0.0)
        return [first._replace(advice=advice), *others]

    def _worse(self, tried: _Tried) -> Choice:
        best = self._best
        loss = max(0.0, round(best.win_chance - tried.win_chance, _DIGITS))
        margin = round(Gap.between(best.results.chances, tried.results.chances).margin, _DIGITS)
        grade = _grade(loss, margin)
        if grade == Grade.GOOD and not _weighing.looks_likelier(tried.results, best.results):
            points = Gap.between(tried.results.points, best.results.points)
            grade = _grade(*(figure / self._arguing.POINTS_PER_MATCH for figure in points))
        why = tried.why(best, *_most_telling(best, tried))
        points_loss = round(tried.points - best.points, 2)
        figures = tried.points, tried.win_chance, loss, margin
        return Choice(tried.moves, *figures, grade, why, points_loss, self._advice(tried))

    def _advice(self, tried: _Tried) -> Advice:
        best = self._best
        if not (stake := _weighing.stake(best.results, tried.results, self._small_points)):
            return Advice(best.moves)
        arguments = self._arguing.arguments(self._view, best.moves, tried.moves)
        return Advice(best.moves, stake, next(arguments, None))


def _grade(loss: float, margin: float) -> Grade:
    sure = round(loss - margin, _DIGITS) if loss >= SMALL_LOSS else 0
    return next((grade for grade, least in BEYOND_MARGIN.items() if sure > least), Grade.GOOD)


def _place(choice: Choice) -> tuple[object, ...]:
    is_told_by_chance = _grade(choice.loss, choice.margin) != Grade.GOOD
    figures = (choice.loss if is_told_by_chance else 0, choice.points_loss)
    return list(Grade).index(choice.grade), bool(choice.advice.stake), *figures


def _facts(view: State, playout: Playout) -> Mapping[Fact, float]:
    is_over = playout.result.outcome is not None
    return {
        **COACHING[view.match.options.game].facts(view, playout.next_turn, playout.end),
        WINS_NOW: is_over and playout.chance > 0,
        LOSES_NOW: is_over and playout.chance == 0,
        POINTS: playout.result.points[view.turn or 0],
    }


def _most_telling(better: _Tried, worse: _Tried) -> tuple[Fact, bool]:
    """The first fact in which `better` is surely ahead, else the likeliest; and if it is ahead."""

    def sureness(fact: Fact) -> float:
        more, margin = Gap.between(better.facts[fact], worse.facts[fact])
        ahead = more if fact.is_welcome else -more
        return ahead / max(ahead, margin) if ahead > 0 else 0

    fact = max(better.facts, key=sureness)
    return fact, sureness(fact) > 0
