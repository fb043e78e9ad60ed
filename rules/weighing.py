"""Tells choices apart by their playouts, as far as so few deals allow."""

import math
from collections.abc import Mapping, Sequence
from statistics import fmean
from typing import NamedTuple, TypeVar

from rules.advice import Stake, Unit

K = TypeVar("K")

Z_95 = 1.96
SMALL_LOSS = 0.01
# A hint should not change with the seed, so it takes a clear lead to overrule the steady order.
_CHANCE_TO_OVERRULE = 0.02
_MARGINS_TO_OVERRULE = 1.6
# A plan that leaves the race has no more deals in which to catch up.
_MARGINS_TO_LEAVE = 1.3
_LEAST_POINTS_TOLD = 0.5


class Gap(NamedTuple):
    """The mean of paired differences, and its 95% margin."""

    mean: float
    margin: float

    @staticmethod
    def between(these: Sequence[float], those: Sequence[float]) -> "Gap":
        """Over the deals that both have had."""
        gaps = [this - that for this, that in zip(these, those, strict=False)]
        mean, count = fmean(gaps), len(gaps)
        variance = sum((gap - mean) ** 2 for gap in gaps) / max(1, count - 1)
        return Gap(mean, Z_95 * math.sqrt(variance / count))

    def is_sure(self, least: float, margins: float = 1) -> bool:
        return self.mean >= least and self.mean > margins * self.margin


class Results(NamedTuple):
    """Of one plan, deal by deal."""

    chances: Sequence[float]
    points: Sequence[float]
    others_points: Sequence[float]
    can_end_match: bool

    @property
    def chance(self) -> float:
        return fmean(self.chances)


def contenders(results: Mapping[K, Results], points_per_match: float) -> list[K]:
    """Those that may still be best."""
    best = results[best_of(results, points_per_match)]
    return [
        key
        for key, each in results.items()
        if not Gap.between(best.chances, each.chances).is_sure(SMALL_LOSS, _MARGINS_TO_LEAVE)
        and not waste(each, best, points_per_match).is_sure(SMALL_LOSS, _MARGINS_TO_LEAVE)
    ]


def best_of(results: Mapping[K, Results], points_per_match: float) -> K:
    """By the chance to win, then by points, and then by the order in which they are given."""
    leader = max(results.values(), key=lambda each: each.chance)
    level = {k: it for k, it in results.items() if not wins_more(leader, it, _CHANCE_TO_OVERRULE)}
    cheapest = min(level.values(), key=lambda each: sum(each.points))
    usual = next(iter(results))
    # If the first plan looks likelier, its points may be the price of the win.
    if usual in level and level[usual].chance >= cheapest.chance + SMALL_LOSS:
        return usual
    wasted = ((key, waste(each, cheapest, points_per_match)) for key, each in level.items())
    return next(key for key, gap in wasted if not gap.is_sure(SMALL_LOSS, _MARGINS_TO_OVERRULE))


def wins_more(one: Results, other: Results, least: float = SMALL_LOSS) -> bool:
    gap = Gap.between(one.chances, other.chances)
    # A few wins against none, or a few losses against none, are too few for a margin.
    is_settled = not any(other.chances) or min(one.chances) == 1
    return gap.mean >= SMALL_LOSS if is_settled else gap.is_sure(least)


def waste(one: Results, other: Results, points_per_match: float) -> Gap:
    """The extra points that it costs, as a share of a match, less the chance they seem to buy."""
    points, margin = Gap.between(one.points, other.points)
    bought = max(0, Gap.between(one.chances, other.chances).mean)
    return Gap(points / points_per_match - bought, margin / points_per_match)


def stake(better: Results, worse: Results, chances: tuple[float, float]) -> Stake:
    """What sets two choices apart, given the chances that are shown for them."""
    by_chance = Stake(Unit.WIN_CHANCE, *chances)
    if chances[0] > chances[1] and (better.can_end_match or worse.can_end_match):
        return by_chance
    own = Gap.between(worse.points, better.points).mean
    if own >= _LEAST_POINTS_TOLD or chances[0] == chances[1]:
        return Stake(Unit.OWN_POINTS, 0, own)
    others = Gap.between(better.others_points, worse.others_points).mean
    return Stake(Unit.OTHERS_POINTS, others, 0) if others >= _LEAST_POINTS_TOLD else by_chance
