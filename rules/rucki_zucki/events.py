"""Turns a deal or a move of Rucki Zucki into events."""

from dataclasses import dataclass
from typing import ClassVar

from rules.cards import Card
from rules.events import Dealt, Drawn, Event
from rules.match import clockwise
from rules.rucki_zucki.board import Field
from rules.rucki_zucki.cards import DECK, JOKER
from rules.rucki_zucki.moves import Draw, Lay, LayJoker, Move
from rules.rucki_zucki.state import State


@dataclass(frozen=True, slots=True)
class Laid(Event):
    type: ClassVar[str] = "laid"
    seat: int | None
    """Who laid the card. It is None for the round's opening card."""
    card: Card
    field: Field


@dataclass(frozen=True, slots=True)
class JokerTaken(Event):
    type: ClassVar[str] = "joker_taken"
    seat: int


@dataclass(frozen=True, slots=True)
class TurnEnded(Event):
    type: ClassVar[str] = "turn_ended"
    seat: int


def deal_events(state: State) -> list[Event]:
    seats = clockwise(state.match.start_player, state.match.players)
    dealt = [Dealt(seat, DECK.names(state.hands[seat])) for seat in seats]
    if state.joker:
        return [*dealt, Laid(None, JOKER, state.joker.field)]
    (opening,) = DECK.names(state.laid)
    return [*dealt, Laid(None, opening, opening)]


def move_events(before: State, move: Move, after: State) -> list[Event]:
    seat = before.mover
    if isinstance(move, Lay):
        laid = Laid(seat, move.card, move.card)
        return [laid, JokerTaken(seat)] if before.joker and not after.joker else [laid]
    if isinstance(move, LayJoker):
        return [Laid(seat, JOKER, move.field)]
    if isinstance(move, Draw):
        drawn = Drawn(seat, before.stock[:1])
        return [drawn] if after.turn == seat else [drawn, TurnEnded(seat)]
    return [TurnEnded(seat)]
