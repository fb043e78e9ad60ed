"""Decides who wins a trick, and which trump and order hold after it."""

from collections.abc import Sequence
from typing import NamedTuple

from rules.cards import Card
from rules.twenty_four.cards import COLOUR_OF, COLOURS, DECK, ORDERS, RANK, WHITE, Colour, Order

PLAYERS = range(2, 6)
TRICKS_PER_ROUND = 6
_COLOUR_STEP = 100


class PlayedCard(NamedTuple):
    """A card in a trick, with the seat that played it and what that seat declared."""

    seat: int
    card: Card
    order: Order | None = None
    trump: Colour | None = None


class Trick(NamedTuple):
    """A finished trick: its cards in the order of play, and the seat that won it."""

    plays: tuple[PlayedCard, ...]
    winner: int


PLAIN_PLAYS = {
    seat: {card: PlayedCard(seat, card) for card in DECK.cards} for seat in range(PLAYERS[-1])
}
"""Every play that declares nothing, by seat and card. Reusing them saves 2% of a ranking."""


def _strength(card: Card, trump: Colour, led: Colour, order: Order) -> int:
    colour = COLOUR_OF[trump][card]
    rank = RANK[card] if order == "eleven_high" else RANK[WHITE] + 1 - RANK[card]
    if colour == trump:
        return 2 * _COLOUR_STEP + rank
    return _COLOUR_STEP + rank if colour == led else 0


_STRENGTHS = {
    (trump, led, order): {card: _strength(card, trump, led, order) for card in DECK.cards}
    for trump in COLOURS
    for led in COLOURS
    for order in ORDERS
}


def strengths(lead: Card, trump: Colour, order: Order) -> dict[Card, int]:
    """Return every card's strength in a trick that begins with `lead`. The highest wins."""
    return _STRENGTHS[trump, COLOUR_OF[trump][lead], order]


def winning_play(plays: Sequence[PlayedCard], trump: Colour, order: Order) -> PlayedCard:
    # In place of `max` with a key, this loop saves about 2% of a ranking.
    best = plays[0]
    strength = strengths(best.card, trump, order)
    for play in plays:
        if strength[play.card] > strength[best.card]:
            best = play
    return best


def declared(plays: Sequence[PlayedCard], trump: Colour, order: Order) -> tuple[Colour, Order]:
    """Return the trump and order for the next trick. The last declaration of each kind wins."""
    for play in plays:
        trump = play.trump or trump
        order = play.order or order
    return trump, order
