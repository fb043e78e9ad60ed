"""Turns a move of 24 into events."""

from dataclasses import dataclass
from typing import ClassVar

from rules.cards import Card
from rules.events import Dealt, Drawn, Event, FaceDownEvent
from rules.match import clockwise
from rules.twenty_four.cards import DECK, Colour, Order
from rules.twenty_four.effects import as_played, deal_half
from rules.twenty_four.moves import CallBlind, CallTrump, DropOut, Exchange, Look, Move, Play
from rules.twenty_four.state import State


@dataclass(frozen=True, slots=True)
class TrumpCalled(Event):
    type: ClassVar[str] = "trump_called"
    seat: int
    trump: Colour
    blind: bool


@dataclass(frozen=True, slots=True)
class Discarded(FaceDownEvent):
    type: ClassVar[str] = "discarded"


@dataclass(frozen=True, slots=True)
class Stayed(Event):
    type: ClassVar[str] = "stayed"
    seat: int


@dataclass(frozen=True, slots=True)
class DroppedOut(Event):
    type: ClassVar[str] = "dropped_out"
    seat: int


@dataclass(frozen=True, slots=True)
class Played(Event):
    type: ClassVar[str] = "played"
    seat: int
    card: Card
    order: Order | None = None
    trump: Colour | None = None


@dataclass(frozen=True, slots=True)
class TrickWon(Event):
    type: ClassVar[str] = "trick_won"
    seat: int


@dataclass(frozen=True, slots=True)
class OrderChanged(Event):
    type: ClassVar[str] = "order_changed"
    order: Order


@dataclass(frozen=True, slots=True)
class TrumpChanged(Event):
    type: ClassVar[str] = "trump_changed"
    trump: Colour


def deal_events(state: State) -> list[Event]:
    """Return no events, since the cards are only dealt by the start player's first moves."""
    return []


def move_events(before: State, move: Move, after: State) -> list[Event]:
    seat = before.mover
    if isinstance(move, Play):
        played = Played(*as_played(before, move))
        return [played] if after.trick else [played, *_end_of_trick(before, after)]
    if isinstance(move, Exchange):
        drawn = DECK.set_of(before.stock[: len(move.cards)])
        return [Discarded(seat, move.cards), Drawn(seat, DECK.names(drawn))]
    if isinstance(move, Look):
        return _dealt(before, after)
    if isinstance(move, CallTrump):
        return [TrumpCalled(seat, move.colour, blind=False), *_dealt(before, after)]
    if isinstance(move, CallBlind):
        halfway = deal_half(before, "trump", None)
        called = TrumpCalled(seat, after.called_trump, blind=True)
        return [called, *_dealt(before, halfway), *_dealt(halfway, after)]
    return [DroppedOut(seat) if isinstance(move, DropOut) else Stayed(seat)]


def _dealt(before: State, after: State) -> list[Event]:
    seats = clockwise(before.match.start_player, before.match.players)
    return [Dealt(seat, DECK.names(after.hands[seat] - before.hands[seat])) for seat in seats]


def _end_of_trick(before: State, after: State) -> list[Event]:
    events: list[Event] = [TrickWon(after.tricks[-1].winner)]
    if after.order != before.order:
        events.append(OrderChanged(after.order))
    if after.trump != before.trump:
        events.append(TrumpChanged(after.called_trump))
    return events
