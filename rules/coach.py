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

from rules import referee
from rules.errors import IllegalMove
from rules.game import Fact, Move, State
from rules.registry import COACHING, TACTICS, game_of
from rules.search import Plan, Playout, Search, shortlist

WINS_NOW = Fact("wins_now", is_welcome=True)
LOSES_NOW = Fact("loses_now", is_welcome=False)
POINTS = Fact("points", is_welcome=False, is_amount=True)

_Z_95 = 1.96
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


SMALL_LOSS = 0.01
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
    """How far `win_chance` is below the best choice's."""
    margin: float
    """The 95% margin of `loss`."""
    grade: Grade
    why: Why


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
    plans = {reduce(game.play, p, view): tuple(p) for p in (*promising, *coaching.obvious(view))}
    playouts_each = coaching.effort(view) * tactics.playouts(view) / len(plans)
    deals = math.ceil(effort * min(max(playouts_each, _FEWEST_DEALS), _MOST_DEALS))
    if also:
        plans[reduce(game.play, also, view)] = tuple(also)
    rng = Random(f"coach:{seed}:{view.match.round}:{view.phase}:{view.hands}:{len(view.stock)}")
    search = Search(game, tactics, view, rng, pause)
    search.try_out(plans.values(), deals)
    tried = [_Tried.of(view, plan, playouts, pause) for plan, playouts in search.playouts.items()]
    best, *others = sorted(tried, key=lambda each: (-each.win_chance, -each.value))
    return [_best(best, others[0] if others else best), *(_worse(each, best) for each in others)]


class _Tried(NamedTuple):
    moves: tuple[Move, ...]
    win_chance: float
    value: float
    chances: Sequence[float]
    facts: Mapping[Fact, Sequence[float]]
    """Each deal by deal."""

    @staticmethod
    def of(
        view: State, plan: Plan, playouts: Sequence[Playout], pause: Callable[[], None]
    ) -> "_Tried":
        pause()
        shown = [_facts(view, playout) for playout in playouts]
        facts = {fact: [each[fact] for each in shown] for fact in shown[0]}
        chances = [playout.chance for playout in playouts]
        value = fmean(playout.value for playout in playouts)
        return _Tried(tuple(plan), round(fmean(chances), _DIGITS), value, chances, facts)

    def choice(self, loss: float, margin: float, grade: Grade, why: Why) -> Choice:
        points = round(fmean(self.facts[POINTS]), 2)
        return Choice(self.moves, points, self.win_chance, loss, margin, grade, why)

    def why(self, rival: "_Tried", fact: Fact, tells: bool) -> Why:
        rival_mean = fmean(rival.facts[fact]) if tells else None
        return Why(fact, fmean(self.facts[fact]), len(self.chances), rival_mean)


def _facts(view: State, playout: Playout) -> Mapping[Fact, float]:
    is_over = playout.result.outcome is not None
    return {
        **COACHING[view.match.options.game].facts(view, playout.next_turn, playout.end),
        WINS_NOW: is_over and playout.chance > 0,
        LOSES_NOW: is_over and playout.chance == 0,
        POINTS: playout.result.points[view.turn or 0],
    }


def _best(best: _Tried, second: _Tried) -> Choice:
    return best.choice(0.0, 0.0, Grade.BEST, best.why(second, *_most_telling(best, second)))


def _worse(tried: _Tried, best: _Tried) -> Choice:
    loss = round(best.win_chance - tried.win_chance, _DIGITS)
    margin = round(_difference(best.chances, tried.chances)[1], _DIGITS)
    sure = loss - margin if loss >= SMALL_LOSS else 0
    grades = (grade for grade, least in BEYOND_MARGIN.items() if sure > least)
    why = tried.why(best, *_most_telling(best, tried))
    return tried.choice(loss, margin, next(grades, Grade.GOOD), why)


def _most_telling(better: _Tried, worse: _Tried) -> tuple[Fact, bool]:
    """The first fact in which `better` is surely ahead, else the likeliest; and if it is ahead."""

    def sureness(fact: Fact) -> float:
        more, margin = _difference(better.facts[fact], worse.facts[fact])
        ahead = more if fact.is_welcome else -more
        return ahead / max(ahead, margin) if ahead > 0 else 0

    fact = max(better.facts, key=sureness)
    return fact, sureness(fact) > 0


def _difference(these: Sequence[float], those: Sequence[float]) -> tuple[float, float]:
    """The mean of paired differences, and its 95% margin."""
    gaps = [this - that for this, that in zip(these, those, strict=True)]
    mean, count = fmean(gaps), len(gaps)
    variance = sum((gap - mean) ** 2 for gap in gaps) / max(1, count - 1)
    return mean, _Z_95 * math.sqrt(variance / count)
