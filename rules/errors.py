"""The errors of this package, and their codes."""

from collections.abc import Mapping
from enum import StrEnum, auto
from typing import Any, NamedTuple, Self, TypeAlias

Path: TypeAlias = tuple[str | int, ...]
"""Where in a document something stands: ``("hands", 0)``."""


class TurnCode(StrEnum):
    """Violations that every game checks before its own."""

    GAME_OVER = auto()
    NOT_YOUR_TURN = auto()


class ObserverCode(StrEnum):
    """Violations that only a face-down hand can lead to."""

    CARD_ELSEWHERE = auto()
    REVOKED = auto()


class Violation(NamedTuple):
    """The rule that a move breaks."""

    code: StrEnum
    facts: Mapping[str, Any] = {}
    """What a message needs to explain it. Never a card that the mover cannot see."""
    at: int = 0
    """The move's position in its chain."""

    def without_hand(self) -> "Violation":
        """Leave out the facts that would show someone else which cards the mover holds."""
        facts = {name: fact for name, fact in self.facts.items() if name not in ("hand", "cards")}
        return self._replace(facts=facts)


class _Explained(StrEnum):
    """Codes that each come with their `meaning`, which the manual and the spec list."""

    meaning: str

    def __new__(cls, code: str, meaning: str = "") -> Self:
        member = str.__new__(cls, code)
        member._value_, member.meaning = code, meaning
        return member


class FieldCode(_Explained):
    """What is wrong with one field of the input. Each meaning names the code's params."""

    REQUIRED = auto(), "The field is missing or null."
    UNKNOWN_FIELD = auto(), "There is no such field."
    UNKNOWN_VALUE = auto(), "There is no card, move or other choice with the name `value`."
    NOT_ALLOWED = auto(), "The field or its value is valid elsewhere, but not here."
    WRONG_TYPE = auto(), "The value is not of the JSON Schema type `expected`."
    OUT_OF_RANGE = auto(), "The number is not from `min` to `max`."
    TEXT_LENGTH = auto(), "The text does not have `min` to `max` characters."
    ENTRY_COUNT = auto(), "The list or object does not have `min` to `max` entries."
    BAD_TEXT = auto(), "The text is blank, or holds a control character or half a character."
    DUPLICATE = auto(), "The list holds `value` twice."
    NEEDS_FIELD = auto(), "This depends on `field`, which is missing or has another value."
    CONFLICT = auto(), "This contradicts `field`."
    TOO_MANY_MOVES = auto(), "The request covers more than `max` moves."
    UNEVEN_ROWS = auto(), "This row of a layout has `count` cells, but the first has `max`."
    MISSING_NUMBERS = auto(), "The layout lacks these `numbers`."
    UNREACHABLE = auto(), "No path of numbers leads from field 1 of the layout to `value`."
    LATER_FORMAT = auto(), "This server reads formats up to `max`."
    IMPOSSIBLE = auto(), "No match can reach this, for the cause in the problem's `defect`."
    INVALID = auto(), "The field has another fault, which only `detail` names."


class Defect(_Explained):
    """Why a state, a tally or a trick cannot arise."""

    DUPLICATE_CARD = auto(), "A card is in two places."
    CARD_COUNT = auto(), "There are more or fewer cards than the deck has."
    PLAYER_COUNT = auto(), "The game is not for this many players."
    NO_SUCH_SEAT = auto(), "A seat's number is not one of this match."
    PER_SEAT_LENGTH = auto(), "A list does not have one entry per seat."
    PAST_THE_END = auto(), "The match would have ended before this."
    SHEET_ORDER = auto(), "A row of the sheet is out of order, or for a round to come."
    TOTAL_TOO_HIGH = auto(), "A total is more than any match could give."
    WRONG_TURN = auto(), "It cannot be this seat's turn, or nobody's."
    HAND_SIZE = auto(), "A hand's size does not fit the phase or the tricks."
    STOCK_SIZE = auto(), "The stock's size does not fit the phase or the exchanges to come."
    EMPTY_BOARD = auto(), "No card lies on the board."
    DISCONNECTED_BOARD = auto(), "The cards on the board do not hang together."
    MISPLACED_JOKER = auto(), "The joker lies on a laid number, or on no playable field."
    PHASE_MISMATCH = auto(), "Something has happened that the phase does not allow yet."
    TRUMP_MISMATCH = auto(), "Trump does not fit the phase or a blind call."
    DISCARD_COUNT = auto(), "A seat has put down more cards than it may."
    SEATS_OUT = auto(), "These seats cannot have dropped out."
    TRICK_COUNT = auto(), "The tricks, or the cards in one, do not add up."
    TRICK_ORDER = auto(), "A trick's cards were not played in seat order."
    BAD_DECLARATION = auto(), "A card declares an order or a trump that it cannot."


class RulesError(Exception):
    """The base of every error that this package raises on purpose."""

    def __reduce__(self) -> tuple[Any, ...]:
        """Let an error cross a process pool, although its `__init__` takes more than its text."""
        return type(self).__new__, (type(self), *self.args), vars(self)


class IllegalMove(RulesError):
    """A well-formed move that the rules forbid here."""

    def __init__(self, violation: Violation) -> None:
        super().__init__(f"move {violation.at} is illegal: {violation.code}")
        self.violation = violation


class HiddenInformation(RulesError):
    """The answer depends on a card that lies face down."""


class Malformed(RulesError, ValueError):
    """A move, an option or a set-up that means nothing in any state. `path` leads to its field."""

    def __init__(self, code: FieldCode, detail: str, *path: str | int, **params: Any) -> None:
        super().__init__(detail)
        self.code, self.params = code, params
        self.path: Path = path

    @classmethod
    def unknown(cls, kind: str, value: object, *path: str | int) -> Self:
        """Make the error for a name that is no card, level or other thing of this kind."""
        return cls(FieldCode.UNKNOWN_VALUE, f"There is no {kind} {value!r}.", *path, value=value)

    @classmethod
    def out_of_range(cls, detail: str, least: int, most: int, *path: str | int) -> Self:
        return cls(FieldCode.OUT_OF_RANGE, detail, *path, min=least, max=most)


class ImpossibleState(RulesError):
    """A well-formed state that no match can reach."""

    def __init__(self, defect: Defect, detail: str, *path: str | int, **facts: Any) -> None:
        super().__init__(detail)
        self.defect = defect
        self.path: Path = path
        self.facts = facts
        """What a message for the players at a real table needs."""

    def within(self, *outer: str | int) -> "ImpossibleState":
        """Return the same error, with its path in an enclosing document."""
        return ImpossibleState(self.defect, str(self), *outer, *self.path, **self.facts)
