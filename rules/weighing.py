"""Tells choices apart by their playouts, as far as so few deals allow."""

import math
from collections.abc import Sequence
from statistics import fmean
from typing import NamedTuple, TypeVar

from rules.advice import Stake, Unit

Z_95 = 1.96
SMALL_LOSS = 0.01
# A hint should not change with the seed, so it takes a clear lead to overrule the steady order.
_CHANCE_TO_OVERRULE = 0.02
_MARGINS_OF_POINTS_TO_OVERRULE = 1.6
_LEAST_POINTS_TOLD = 0.5


class Gap(NamedTuple):
    """The mean of paired differences, and its 95% margin."""

    mean: float
    margin: float

    @staticmethod
    def between(these: Sequence[float], those: Sequence[float]) -> "Gap":
        gaps = [this - that for this, that in zip(these, those, strict=True)]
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


K = TypeVar("K")


def best_of(results: dict[K, Results], small_points: float) -> K:
    """By the chance to win, then by points, and then by the order in which they are given."""
    leader = max(results.values(), key=lambda each: each.chance)
    level = {key: each for key, each in results.items() if not _wins_more(leader, each)}
    cheapest = min(level.values(), key=lambda each: sum(each.points))
    return next(key for key, each in level.items() if not _costs_more(each, cheapest, small_points))


def _wins_more(leader: Results, other: Results) -> bool:
    gap = Gap.between(leader.chances, other.chances)
    # A few wins against none, or a few losses against none, are too few for a margin.
    is_settled = not any(other.chances) or min(leader.chances) == 1
    return gap.mean >= SMALL_LOSS if is_settled else gap.is_sure(_CHANCE_TO_OVERRULE)


def _costs_more(one: Results, cheapest: Results, small_points: float) -> bool:
    gap = Gap.between(one.points, cheapest.points)
    is_sure = gap.is_sure(small_points, _MARGINS_OF_POINTS_TO_OVERRULE)
    return is_sure and not looks_likelier(one, cheapest)


def looks_likelier(one: Results, other: Results) -> bool:
    """If so, its points are not held against it: they may be the price of the win."""
    return one.chance >= other.chance + SMALL_LOSS


def stake(better: Results, worse: Results, small_points: float) -> Stake | None:
    """None if the playouts cannot tell the two apart."""
    chances = Stake(Unit.WIN_CHANCE, better.chance, worse.chance)
    own = Gap.between(worse.points, better.points)
    by_chance = Gap.between(better.chances, worse.chances).is_sure(SMALL_LOSS)
    by_chance = by_chance or _wins_more(better, worse)
    if not (by_chance or (own.is_sure(small_points) and not looks_likelier(worse, better))):
        return None
    if by_chance and (better.can_end_match or worse.can_end_match):
        return chances
    if own.mean >= _LEAST_POINTS_TOLD:
        return Stake(Unit.OWN_POINTS, fmean(better.points), fmean(worse.points))
    others = Stake(Unit.OTHERS_POINTS, fmean(better.others_points), fmean(worse.others_points))
    return others if others.better - others.worse >= _LEAST_POINTS_TOLD else chances
