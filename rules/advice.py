"""The parts of the coach's advice. The playouts give a cost, and the position gives a reason."""

from collections.abc import Mapping, Sequence
from enum import Enum, auto
from typing import Any, NamedTuple

from rules.protocols import Move


class Argument(NamedTuple):
    """A point in favour of one plan over another, which the mover can check on the table."""

    kind: Enum
    facts: Mapping[str, Any] = {}

    def overlaps(self, that: "Argument") -> bool:
        """Tell whether both are of one kind, and not about different cards or colours."""
        ours, theirs = self._subjects(), that._subjects()
        return self.kind == that.kind and not (ours and ours.isdisjoint(theirs))

    def _subjects(self) -> set[str]:
        other = self.facts.get("other")
        return {other} if isinstance(other, str) else set(self.facts.get("cards", ()))


class Measure(NamedTuple):
    """The weights by which a game turns a playout's result into one figure in points."""

    own_share: float
    """The weight of the mover's points, from 0 to 1. The others' mean points have the rest."""
    odds: float
    """How many points it is worth to multiply the odds of winning the match by e."""
    limits: tuple[float, float, float]
    """The least cost of an inaccuracy, a mistake and a blunder."""


class Gain(Enum):
    """What the best choice wins in return, if it takes more points in this round than another."""

    THE_MATCH = auto()
    OTHERS_POINTS = auto()


class Advice(NamedTuple):
    """What the coach says about a choice, before it is put into words."""

    rival: Sequence[Move]
    """The choice to compare with: the best, or for the best the first clearly worse one, if any."""
    cost: float | None = None
    """The cost of the worse of the two choices. It is None if they are about equal."""
    reasons: Sequence[Argument] = ()
    """What speaks for the better choice. With no cost, it is the rule of thumb that chose it."""
    gain: Gain | None = None
    equal: Sequence[Move] = ()
    """Another choice that is about as good. Only the best choice names one."""
