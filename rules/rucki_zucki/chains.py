"""Works out how much of a hand can be laid in one turn, and in which order."""

from typing import NamedTuple

from rules.cards import Card, CardSet
from rules.rucki_zucki.board import Board, FieldSet
from rules.rucki_zucki.cards import BIT, DECK, JOKER_BIT, NUMBER_BITS
from rules.rucki_zucki.moves import Move, joker_lays_on, layable, lays_of
from rules.rucki_zucki.scoring import points_of
from rules.rucki_zucki.state import State


class Prospects(NamedTuple):
    """The mover's cards, grouped by whether they can be laid in this turn without the joker."""

    waves: list[CardSet]
    """The cards that can be laid now, then those that they open up, and so on."""
    ready: CardSet
    """The cards of all the waves together."""
    stuck: CardSet
    """The numbered cards that are in no wave."""
    swap: CardSet
    """The card that would take the joker from the board, if any. It is in the first wave."""
    has_joker: bool
    """Whether the mover holds the joker, or can take it with `swap`."""


def prospects(state: State) -> Prospects:
    hand = state.hands[state.mover]
    wave = layable(state, hand)
    if not wave:  # saves 1% of a ranking
        return Prospects([], 0, hand & NUMBER_BITS, 0, bool(hand & JOKER_BIT))
    board = state.match.options.board
    occupied = state.occupied
    swap = wave & occupied
    waiting = hand & NUMBER_BITS & ~occupied
    waves: list[CardSet] = []
    ready = 0
    while wave:
        waves.append(wave)
        ready |= wave
        wave = board.beside(waiting & ~ready, wave)
    stuck = hand & NUMBER_BITS ^ ready
    return Prospects(waves, ready, stuck, swap, bool(swap or hand & JOKER_BIT))


def opened_by(state: State, card: Card) -> tuple[Card, ...]:
    """Return the neighbours of a card that the mover could lay first, if it does not fit yet."""
    board, bit = state.match.options.board, BIT[card] & NUMBER_BITS
    if bit & state.occupied or board.beside(bit, state.occupied):
        return ()
    others = state.hands[state.mover] & NUMBER_BITS & ~bit
    return DECK.names(board.reach(state.occupied, others) & board.around(bit))


def lay_waves(waves: list[CardSet]) -> list[Move]:
    return [lay for wave in waves for lay in lays_of(wave)]


def lay_everything(state: State, hand: Prospects) -> tuple[list[Move], CardSet]:
    """Return the chain that sheds the most points, and the cards that it leaves."""
    chain = lay_waves(hand.waves)
    if not hand.has_joker:
        return chain, hand.stuck
    options = state.match.options
    board = options.board
    occupied = state.occupied | hand.ready
    stuck = hand.stuck
    if options.joker_anywhere and options.swap_own_joker:
        # The joker can go to each card's field and be swapped straight back.
        for joker_lay, lay in zip(joker_lays_on(stuck), lays_of(stuck), strict=True):
            chain += (joker_lay, lay)
        occupied, stuck = occupied | stuck, 0
    bridge, freed = _best_bridge(state, occupied, stuck)
    if not bridge:
        return chain, stuck | JOKER_BIT
    return [*chain, *joker_lays_on(bridge), *_lays_from(board, bridge, freed)], stuck ^ freed


def _best_bridge(state: State, occupied: FieldSet, stuck: CardSet) -> tuple[FieldSet, CardSet]:
    """Return the field on which the joker frees the most points, and the cards that it frees."""
    options = state.match.options
    board = options.board
    free = board.playable & ~occupied & ~stuck
    best, best_freed, best_points = 0, 0, -1
    # Only a field beside a stuck card can free one. Failing that, any field will do. High ones come
    # first, because whoever holds that field's card cannot lay it without taking the joker.
    for fields in (board.around(stuck) & free, free):
        while fields:
            field = 1 << fields.bit_length() - 1
            fields ^= field
            if options.joker_anywhere or board.neighbours[field] & occupied:
                freed = board.reach(field, stuck)
                if not freed:
                    return field, 0
                if (points := points_of(freed)) > best_points:
                    best, best_freed, best_points = field, freed, points
        if best:
            break
    return best, best_freed


def _lays_from(board: Board, start: FieldSet, cards: CardSet) -> list[Move]:
    chain: list[Move] = []
    while cards:
        start = board.around(start) & cards
        chain += lays_of(start)
        cards ^= start
    return chain
