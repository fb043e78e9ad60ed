"""What the coach says of a choice: the playouts give the stakes, and the position the reason."""

from collections.abc import Mapping, Sequence
from enum import Enum, auto
from typing import Any, NamedTuple

from rules.protocols import Move


class Argument(NamedTuple):
    """Something that one plan does and another does not, which the mover can check on the table."""

    kind: Enum
    facts: Mapping[str, Any] = {}


class Unit(Enum):
    OWN_POINTS = auto()
    OTHERS_POINTS = auto()
    """The mean of what the others get."""
    WIN_CHANCE = auto()


class Stake(NamedTuple):
    """What the better and the worse of two choices can expect. Of points, only the gap counts."""

    unit: Unit
    better: float
    worse: float


class Advice(NamedTuple):
    rival: Sequence[Move]
    """For the best choice the first that is clearly worse, or none; for any other, the best."""
    stake: Stake | None = None
    """None if the two are about equal."""
    reasons: Sequence[Argument] = ()
    """For the better of the two. With no stake, the rule of thumb by which it was chosen."""
    equal: Sequence[Move] = ()
    """For the best choice: the next one, if that is about as good."""
