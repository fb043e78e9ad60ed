"""What happened, told so that a client can animate it without knowing the rules."""

from dataclasses import dataclass
from typing import ClassVar, Self, TypeAlias

from rules.cards import FACE_DOWN, Card
from rules.protocols import Reason


@dataclass(frozen=True, slots=True)
class Event:
    """Something that everyone at the table sees."""

    type: ClassVar[str]

    def seen_by(self, seat: int | None) -> Self:
        """The copy that `seat` may have; None is a spectator."""
        return self


Numbered: TypeAlias = tuple[int, Event]
"""An event with the position of the move behind it."""


@dataclass(frozen=True, slots=True)
class FaceDownEvent(Event):
    """Cards that move face down: the table sees how many, their holder sees which."""

    seat: int
    cards: tuple[Card, ...]

    def seen_by(self, seat: int | None) -> Self:
        if seat == self.seat:
            return self
        return type(self)(self.seat, (FACE_DOWN,) * len(self.cards))


@dataclass(frozen=True, slots=True)
class Dealt(FaceDownEvent):
    type: ClassVar[str] = "dealt"


@dataclass(frozen=True, slots=True)
class Drawn(FaceDownEvent):
    type: ClassVar[str] = "drawn"


@dataclass(frozen=True, slots=True)
class RoundStarted(Event):
    type: ClassVar[str] = "round_started"
    round: int
    seat: int
    """The dealer."""


@dataclass(frozen=True, slots=True)
class RoundScored(Event):
    type: ClassVar[str] = "round_scored"
    round: int
    points: tuple[int, ...]
    scores: tuple[int, ...]
    reasons: tuple[Reason, ...]


@dataclass(frozen=True, slots=True)
class Conceded(Event):
    """A seat has given up, and the match goes on."""

    type: ClassVar[str] = "conceded"
    seat: int


@dataclass(frozen=True, slots=True)
class MatchOver(Event):
    type: ClassVar[str] = "match_over"
    scores: tuple[int, ...]
    winners: tuple[int, ...]
    losers: tuple[int, ...]
