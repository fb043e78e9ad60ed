"""The four moves: when each is allowed and what it does."""

from collections.abc import Sequence
from dataclasses import dataclass
from enum import StrEnum, auto
from typing import ClassVar, TypeAlias

from rules.cards import Card, CardSet, selector, with_seat
from rules.errors import FieldCode, Malformed, Violation
from rules.match import Match
from rules.rucki_zucki.board import (
    FIELD_BIT,
    FIELDS,
    JOKER_FIELD_BITS,
    Field,
    FieldSet,
    field_names,
)
from rules.rucki_zucki.cards import BIT, DECK, JOKER, JOKER_BIT, NUMBER_BITS, NUMBERS
from rules.rucki_zucki.state import Joker, Options, Phase, State


@dataclass(frozen=True, slots=True)
class Lay:
    """The move that lays a numbered card on its field, and takes the joker if it lies there."""

    type: ClassVar[str] = "lay"
    card: Card

    def __post_init__(self) -> None:
        if self.card == JOKER:
            detail = 'The joker needs a field: lay it with "lay_joker".'
            raise Malformed(FieldCode.NOT_ALLOWED, detail, "card")
        if self.card not in NUMBERS:
            raise Malformed.unknown("card", self.card, "card")


@dataclass(frozen=True, slots=True)
class LayJoker:
    """The move that lays the joker on a free field, such as "26" or "joker-1"."""

    type: ClassVar[str] = "lay_joker"
    field: Field

    def __post_init__(self) -> None:
        if self.field not in FIELD_BIT:
            raise Malformed.unknown("field", self.field, "field")


@dataclass(frozen=True, slots=True)
class Draw:
    """The move that draws a card instead of laying. It ends the turn, unless it takes the last."""

    type: ClassVar[str] = "draw"


@dataclass(frozen=True, slots=True)
class EndTurn:
    """The move that ends a turn after laying, or after drawing the last card."""

    type: ClassVar[str] = "end_turn"


Move: TypeAlias = Lay | LayJoker | Draw | EndTurn

DRAW = Draw()
END_TURN = EndTurn()
lays_of = selector([Lay(card) for card in NUMBERS])
joker_lays_on = selector([LayJoker(field) for field in FIELDS])


class Code(StrEnum):
    """The rules that a move of Rucki Zucki can break, as the `code` of a `Violation`."""

    CARD_NOT_IN_HAND = auto()
    OWN_JOKER = auto()
    FIELD_NOT_PLAYABLE = auto()
    FIELD_OCCUPIED = auto()
    NOT_ADJACENT = auto()
    STOCK_EMPTY = auto()
    ALREADY_LAID = auto()
    MUST_LAY_OR_DRAW = auto()


def layable(state: State, cards: CardSet) -> CardSet:
    """Return those of `cards` that the mover could lay on their own fields now."""
    cards &= NUMBER_BITS
    occupied = state.occupied
    under_joker = cards & occupied
    swap = under_joker if under_joker and _may_swap(state) else 0
    return swap | state.match.options.board.beside(cards ^ under_joker, occupied)


def _may_swap(state: State) -> bool:
    """Tell whether the mover may take the joker from the board, given the card for its field."""
    joker = state.joker
    return joker is not None and (joker.seat != state.turn or state.match.options.swap_own_joker)


def joker_fields(state: State) -> FieldSet:
    """Return the fields on which the joker could be laid now."""
    options = state.match.options
    occupied = state.occupied
    allowed = options.board.playable if options.joker_anywhere else options.board.around(occupied)
    return allowed & ~occupied


def _way_to_finish(state: State) -> Draw | EndTurn:
    return DRAW if state.phase == "open" else END_TURN


def legal_moves(state: State) -> Sequence[Move]:
    hand = state.hands[state.mover]
    lays = lays_of(layable(state, hand))
    if hand & JOKER_BIT:
        return (*lays, *joker_lays_on(joker_fields(state)), _way_to_finish(state))
    return (*lays, _way_to_finish(state))


def violation(state: State, move: Move) -> Violation | None:
    if isinstance(move, Lay):
        return _lay_violation(state, move.card)
    if isinstance(move, LayJoker):
        return _joker_violation(state, move.field)
    if isinstance(move, type(_way_to_finish(state))):
        return None
    if isinstance(move, Draw):
        return Violation(Code.ALREADY_LAID if state.stock else Code.STOCK_EMPTY)
    if isinstance(move, EndTurn):
        return Violation(Code.MUST_LAY_OR_DRAW)
    raise Malformed(FieldCode.NOT_ALLOWED, f"{move!r} is not a move of Rucki Zucki.", "type")


def fields_for_joker(match: Match[Options]) -> FieldSet:
    """Return the fields on which the joker can ever lie.

    A table that waives adjacency may use another board, so it gets all the joker fields.
    """
    playable = match.options.board.playable
    return playable | JOKER_FIELD_BITS if Code.NOT_ADJACENT in match.waived else playable


def _lay_violation(state: State, card: Card) -> Violation | None:
    hand = state.hands[state.mover]
    bit = BIT[card]
    if not hand & bit:
        return Violation(Code.CARD_NOT_IN_HAND, {"hand": DECK.names(hand)})
    if layable(state, bit):
        return None
    return Violation(Code.OWN_JOKER if bit & state.occupied else Code.NOT_ADJACENT, {"field": card})


def _joker_violation(state: State, field: Field) -> Violation | None:
    hand = state.hands[state.mover]
    bit = FIELD_BIT[field]
    if not hand & JOKER_BIT:
        return Violation(Code.CARD_NOT_IN_HAND, {"hand": DECK.names(hand)})
    if bit & joker_fields(state):
        return None
    if not bit & fields_for_joker(state.match):
        return Violation(Code.FIELD_NOT_PLAYABLE, {"field": field})
    code = Code.FIELD_OCCUPIED if bit & state.occupied else Code.NOT_ADJACENT
    return Violation(code, {"field": field})


def move_with(state: State, card: Card) -> Move:
    if card != JOKER:
        return Lay(card)
    return LayJoker(field_names(joker_fields(state) or NUMBER_BITS)[0])


def play(state: State, move: Move) -> State:
    match, phase, _, hands, stock, laid, joker = state
    seat = state.mover
    hand = hands[seat]

    if isinstance(move, EndTurn):
        if phase == "last_lay":
            return State(match, "over", None, hands, stock, laid, joker)
        return State(match, "open", (seat + 1) % len(hands), hands, stock, laid, joker)

    if isinstance(move, Draw):
        hands = with_seat(hands, seat, hand + BIT[stock[0]])
        if len(stock) == 1:
            return State(match, "last_lay", seat, hands, (), laid, joker)
        return State(match, "open", (seat + 1) % len(hands), hands, stock[1:], laid, joker)

    if isinstance(move, LayJoker):
        hand -= JOKER_BIT
        joker = Joker(move.field, seat)
    else:
        hand -= BIT[move.card]
        laid |= BIT[move.card]
        if joker and joker.field == move.card:
            hand += JOKER_BIT
            joker = None
    hands = with_seat(hands, seat, hand)
    if not hand:
        return State(match, "over", None, hands, stock, laid, joker)
    following: Phase = "laying" if phase == "open" else phase
    return State(match, following, seat, hands, stock, laid, joker)
