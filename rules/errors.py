"""The ways in which the referee says no."""

from collections.abc import Mapping
from enum import StrEnum, auto
from types import MappingProxyType
from typing import Any, NamedTuple, TypeAlias

Path: TypeAlias = tuple[str | int, ...]
"""Where in a document something stands: ``("hands", 0)``."""


class TurnCode(StrEnum):
    """Violations that every game checks before its own."""

    GAME_OVER = auto()
    NOT_YOUR_TURN = auto()


class Violation(NamedTuple):
    """The rule that a move breaks."""

    code: StrEnum
    facts: Mapping[str, Any] = MappingProxyType({})
    """What a message needs to explain it. Never a card that the mover cannot see."""
    at: int = 0
    """The move's position in its chain."""


class Defect(StrEnum):
    """Why a state, a tally or a trick cannot arise."""

    DUPLICATE_CARD = auto()
    CARD_COUNT = auto()
    PLAYER_COUNT = auto()
    NO_SUCH_SEAT = auto()
    PER_SEAT_LENGTH = auto()
    PAST_THE_END = auto()
    SHEET_ORDER = auto()
    TOTAL_TOO_HIGH = auto()
    WRONG_TURN = auto()
    HAND_SIZE = auto()
    STOCK_SIZE = auto()
    EMPTY_BOARD = auto()
    DISCONNECTED_BOARD = auto()
    MISPLACED_JOKER = auto()
    PHASE_MISMATCH = auto()
    TRUMP_MISMATCH = auto()
    DISCARD_COUNT = auto()
    SEATS_OUT = auto()
    TRICK_COUNT = auto()
    TRICK_ORDER = auto()
    BAD_DECLARATION = auto()


class RulesError(Exception):
    """The base of every error that this package raises on purpose."""


class IllegalMove(RulesError):
    """A well-formed move that the rules forbid here."""

    def __init__(self, violation: Violation) -> None:
        super().__init__(f"move {violation.at} is illegal: {violation.code}")
        self.violation = violation


class HiddenInformation(RulesError):
    """The answer depends on a card that lies face down."""


class Malformed(RulesError, ValueError):
    """A move, an option or a set-up that means nothing in any state."""

    def __init__(self, detail: str, *path: str | int) -> None:
        super().__init__(detail)
        self.path: Path = path


class ImpossibleState(RulesError):
    """A well-formed state that no match can reach."""

    def __init__(self, defect: Defect, detail: str, *path: str | int) -> None:
        super().__init__(detail)
        self.defect = defect
        self.path: Path = path

    def within(self, *outer: str | int) -> "ImpossibleState":
        """The same error, located in an enclosing document."""
        return ImpossibleState(self.defect, str(self), *outer, *self.path)
