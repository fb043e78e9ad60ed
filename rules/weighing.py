"""Works out the coach's one measure: by how many points one plan is better than another."""

import math
from collections.abc import Callable, Mapping, Sequence
from functools import reduce
from statistics import fmean
from typing import NamedTuple

from rules.advice import Measure
from rules.search import Plan, Playout

_Z_95 = 1.96
# Without this, a chance to win would be worth endless points when it is near 0 or 1.
_LEAST_VARIANCE = 0.01
# More than one margin, since among many plans one is always lucky, and a hint should be stable.
_MARGINS_TO_OVERRULE = 1.3


class Gap(NamedTuple):
    """The mean difference between two plans in the same deals, and its 95% margin."""

    mean: float
    margin: float

    @staticmethod
    def between(these: Sequence[float], those: Sequence[float]) -> "Gap":
        """Compare two plans' figures, over the deals in which both were played."""
        gaps = [this - that for this, that in zip(these, those, strict=False)]
        mean, count = fmean(gaps), len(gaps)
        variance = max(0, math.hypot(*gaps) ** 2 - count * mean**2) / max(1, count - 1)
        return Gap(mean, _Z_95 * math.sqrt(variance / count))

    def least(self, margins: float = 1) -> float:
        """Return the mean, less this many margins for what could be luck."""
        return self.mean - margins * self.margin


class Scales:
    """A comparison of plans by their playouts. In a tie, the plan that was given first wins."""

    def __init__(self, playouts: Mapping[Plan, Sequence[Playout]], measure: Measure) -> None:
        def each(figure: Callable[[Playout], float]) -> dict[Plan, list[float]]:
            return {plan: list(map(figure, its)) for plan, its in playouts.items()}

        own, self._odds, self._least = measure.own_share, measure.odds, min(measure.limits)
        self.chances, self.points = each(lambda it: it.chance), each(lambda it: it.points)
        self._rounds = each(lambda it: (1 - own) * it.others_points - own * it.points)

    def lead(self, plan: Plan, other: Plan, margins: float = 1) -> float:
        """Return by how many points `plan` is better than `other`, less `margins` for luck."""
        chance = (fmean(self.chances[plan]) + fmean(self.chances[other])) / 2
        # This is the slope of the log-odds, so doubling the odds is worth the same at any score.
        points_per_match = self._odds / (chance * (1 - chance) + _LEAST_VARIANCE)
        wins = Gap.between(self.chances[plan], self.chances[other])
        # Wins vary far more than points, so a few unlucky losses could cancel a real lead in
        # points. A lag in wins is therefore moved towards 0 too, by half as much as a lead.
        in_match = min(wins.least(-margins / 2), max(0, wins.least(margins)))
        in_round = Gap.between(self._rounds[plan], self._rounds[other]).least(margins)
        return round(in_round + points_per_match * in_match, 1)

    def is_dearer(self, plan: Plan, other: Plan) -> bool:
        """Tell whether `plan` clearly takes more points in this round than `other`."""
        return round(Gap.between(self.points[plan], self.points[other]).least(), 1) >= self._least

    def best(self) -> Plan:
        """Return the first plan that no other surely beats, or else the one that is ahead."""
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
        """Tell whether `plan` is surely worse than `to`, or is behind and takes more points."""
        is_waste = self.is_dearer(plan, to) and self.lead(to, plan, margins=0) > 0
        return is_waste or self.lead(to, plan, _MARGINS_TO_OVERRULE) >= self._least
