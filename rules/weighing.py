"""The coach's one measure: by how many points one plan is better than another."""

import math
from collections.abc import Callable, Mapping, Sequence
from functools import reduce
from statistics import fmean
from typing import NamedTuple

from rules.advice import Measure
from rules.search import Plan, Playout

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

    def least(self, margins: float = 1) -> float:
        """Return what is left of it without what could be luck."""
        return self.mean - margins * self.margin


class Scales:
    """Weighs plans against each other. They are given with the likeliest first."""

    def __init__(self, playouts: Mapping[Plan, Sequence[Playout]], measure: Measure) -> None:
        def each(figure: Callable[[Playout], float]) -> dict[Plan, list[float]]:
            return {plan: list(map(figure, its)) for plan, its in playouts.items()}

        own, self._odds, self._least = measure.own_share, measure.odds, min(measure.limits)
        self.chances, self.points = each(lambda it: it.chance), each(lambda it: it.points)
        self._rounds = each(lambda it: (1 - own) * it.others_points - own * it.points)

    def lead(self, plan: Plan, other: Plan, margins: float = 1) -> float:
        """Return by how many points it is better, less so many margins for luck."""
        chance = (fmean(self.chances[plan]) + fmean(self.chances[other])) / 2
        # The slope of the log-odds, so that doubled odds are worth the same at any score.
        points_per_match = self._odds / (chance * (1 - chance) + _LEAST_SPREAD)
        wins = Gap.between(self.chances[plan], self.chances[other])
        # Wins vary far more than points. So that their luck excuses no points, a lag in wins
        # shrinks too, by half as much as a lead.
        in_match = min(wins.least(-margins / 2), max(0, wins.least(margins)))
        in_round = Gap.between(self._rounds[plan], self._rounds[other]).least(margins)
        return round(in_round + points_per_match * in_match, 1)

    def is_dearer(self, plan: Plan, other: Plan) -> bool:
        """Tell whether it clearly takes more points in this round."""
        return round(Gap.between(self.points[plan], self.points[other]).least(), 1) >= self._least

    def best(self) -> Plan:
        """Return the first plan that gives way to no other, or else the one that is ahead."""
        for plan in self.points:
            if not any(self._gives_way(plan, to) for to in self.points):
                return plan
        return self._leader()

    def contenders(self) -> list[Plan]:
        """Return the plans that may still be best."""
        leader = self._leader()
        return [plan for plan in self.points if not self._gives_way(plan, leader)]

    def _leader(self) -> Plan:
        return reduce(lambda a, b: b if self.lead(b, a, margins=0) > 0 else a, self.points)

    def _gives_way(self, plan: Plan, to: Plan) -> bool:
        """Tell whether it is surely worse. Luck is no excuse if it surely takes more points."""
        is_waste = self.is_dearer(plan, to) and self.lead(to, plan, margins=0) > 0
        return is_waste or self.lead(to, plan, _MARGINS_TO_OVERRULE) >= self._least
