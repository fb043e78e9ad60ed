"""The events of every game. They let a client animate a move without knowing the rules."""

from dataclasses import dataclass
from typing import ClassVar, Self, TypeAlias

from rules.cards import FACE_DOWN, Card
from rules.protocols import Reason


@dataclass(frozen=True, slots=True)
class Event:
    """Something that has happened at the table."""

    type: ClassVar[str]

    def seen_by(self, seat: int | None) -> Self:
        """Return the event as `seat` may see it. None stands for a spectator."""
        return self


Numbered: TypeAlias = tuple[int, Event]
"""An event, with the index of the move that caused it."""


@dataclass(frozen=True, slots=True)
class FaceDownEvent(Event):
    """An event in which cards move face down. Only their holder sees which they are."""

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
    """The event that a seat has given up, while the match goes on."""

    type: ClassVar[str] = "conceded"
    seat: int


@dataclass(frozen=True, slots=True)
class MatchOver(Event):
    type: ClassVar[str] = "match_over"
    scores: tuple[int, ...]
    winners: tuple[int, ...]
    losers: tuple[int, ...]
