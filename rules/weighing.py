"""The coach's one measure: by how many points one plan is better than another."""

import math
from collections.abc import Mapping, Sequence
from functools import reduce
from statistics import fmean
from typing import NamedTuple

from rules.advice import Gain
from rules.protocols import Coaching
from rules.search import Plan

_Z_95 = 1.96
# Keeps a chance's worth finite in a match that is as good as decided.
_LEAST_SPREAD = 0.01
# A hint should not change with the seed, and among many plans one is always lucky.
_MARGINS_TO_OVERRULE = 1.3


class Gap(NamedTuple):
    """The mean of paired differences, and its 95% margin."""

    mean: float
    margin: float

    @staticmethod
    def between(these: Sequence[float], those: Sequence[float]) -> "Gap":
        """Compare them over the deals that both have had."""
        gaps = [this - that for this, that in zip(these, those, strict=False)]
        mean, count = fmean(gaps), len(gaps)
        variance = max(0, math.hypot(*gaps) ** 2 - count * mean**2) / max(1, count - 1)
        return Gap(mean, _Z_95 * math.sqrt(variance / count))

    def sure(self, margins: float = 1) -> float:
        """Return what is left of it without what could be luck."""
        return max(0, round(self.mean - margins * self.margin, 1))


class Results(NamedTuple):
    """How one plan has fared, deal by deal."""

    chances: Sequence[float]
    points: Sequence[float]
    others_points: Sequence[float]


class Scales:
    """Weighs plans against each other. They are given with the likeliest first."""

    def __init__(self, results: Mapping[Plan, Results], coaching: Coaching) -> None:
        self.results = results
        self._weights = coaching.WEIGHTS
        self._least = min(coaching.GRADE_LIMITS)

    def cost(self, plan: Plan, best: Plan) -> float:
        return self._lead(best, plan).sure()

    def gain(self, best: Plan, other: Plan) -> Gain | None:
        """Name what the best plan gets in return, if it takes clearly more points than another."""
        if not self._is_dearer(best, other):
            return None
        ours, theirs = self.results[best], self.results[other]
        wins = Gap.between(ours.chances, theirs.chances).mean * self._points_per_match(best, other)
        hurts = Gap.between(ours.others_points, theirs.others_points).mean * self._weights.others
        return Gain.THE_MATCH if wins > hurts else Gain.OTHERS_POINTS

    def best(self) -> Plan:
        """Return the first plan that gives way to no other, or else the one that is ahead."""
        plans = self.results
        steady = (plan for plan in plans if not any(self._gives_way(plan, to) for to in plans))
        return next(steady, None) or self._leader()

    def contenders(self) -> list[Plan]:
        """Return the plans that may still be best."""
        leader = self._leader()
        return [plan for plan in self.results if not self._gives_way(plan, leader)]

    def _leader(self) -> Plan:
        return reduce(lambda a, b: b if self._lead(b, a).mean > 0 else a, self.results)

    def _gives_way(self, plan: Plan, to: Plan) -> bool:
        """Tell whether it is surely worse. Luck is no excuse if it surely takes more points."""
        lead = self._lead(to, plan)
        is_waste = lead.mean > 0 and self._is_dearer(plan, to)
        return is_waste or lead.sure(_MARGINS_TO_OVERRULE) >= self._least

    def _is_dearer(self, plan: Plan, other: Plan) -> bool:
        more = Gap.between(self.results[plan].points, self.results[other].points)
        return more.sure() >= self._least

    def _lead(self, plan: Plan, other: Plan) -> Gap:
        """Give each playout one value in points, and compare those of the same deals."""
        (own, others, _), match = self._weights, self._points_per_match(plan, other)

        def values(results: Results) -> list[float]:
            playouts = zip(*results, strict=True)
            return [match * won - own * ours + others * theirs for won, ours, theirs in playouts]

        return Gap.between(values(self.results[plan]), values(self.results[other]))

    def _points_per_match(self, *plans: Plan) -> float:
        """Convert chance into points. Doubled odds are worth the same at any score."""
        chance = fmean(fmean(self.results[plan].chances) for plan in plans)
        return self._weights.odds / (chance * (1 - chance) + _LEAST_SPREAD)
