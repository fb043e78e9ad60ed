"""What the coach says of a choice: the playouts give the cost, and the position the reason."""

from collections.abc import Mapping, Sequence
from enum import Enum, auto
from typing import Any, NamedTuple

from rules.protocols import Move


class Argument(NamedTuple):
    """Something that one plan does and another does not, which the mover can check on the table."""

    kind: Enum
    facts: Mapping[str, Any] = {}

    def overlaps(self, that: "Argument") -> bool:
        """Tell whether both make the same point, and not about different cards or colours."""
        ours, theirs = self._subjects(), that._subjects()
        return self.kind == that.kind and not (ours and ours.isdisjoint(theirs))

    def _subjects(self) -> set[str]:
        other = self.facts.get("other")
        return {other} if isinstance(other, str) else set(self.facts.get("cards", ()))


class Measure(NamedTuple):
    """How a game turns a playout's result into one figure in points."""

    own_share: float
    """What each of the mover's points counts. The mean of the others' counts for the rest."""
    odds: float
    """What it is worth to multiply the odds to win the match by e."""
    limits: tuple[float, float, float]
    """The least cost of an inaccuracy, a mistake and a blunder."""


class Gain(Enum):
    """What the best choice gets in return for taking more points."""

    THE_MATCH = auto()
    OTHERS_POINTS = auto()


class Advice(NamedTuple):
    rival: Sequence[Move]
    """For the best choice the first that is clearly worse, or none; for any other, the best."""
    cost: float | None = None
    """That of the worse of the two; None if they are about equal."""
    reasons: Sequence[Argument] = ()
    """For the better of the two. With no cost, the rule of thumb by which it was chosen."""
    gain: Gain | None = None
    equal: Sequence[Move] = ()
    """For the best choice: the next one, if that is about as good."""
