"""Four colours of 1 to 11, and the white 24, which always has the trump colour."""

from typing import Literal, TypeAlias, get_args

from rules.cards import Card, CardSet, Deck

Colour: TypeAlias = Literal["blue", "yellow", "green", "red"]
Order: TypeAlias = Literal["eleven_high", "one_high"]

COLOURS: tuple[Colour, ...] = get_args(Colour)
ORDERS: tuple[Order, ...] = get_args(Order)
WHITE: Card = "white-24"

_PRINTED_COLOUR = {f"{colour}-{rank}": colour for colour in COLOURS for rank in range(1, 12)}
DECK = Deck((*_PRINTED_COLOUR, WHITE))
BIT = DECK.bit
RANK = {card: int(card.partition("-")[2]) for card in DECK.cards}
ONES: CardSet = DECK.set_of(card for card in DECK.cards if RANK[card] == 1)
TWOS: CardSet = DECK.set_of(card for card in DECK.cards if RANK[card] == 2)

COLOUR_OF: dict[Colour, dict[Card, Colour]] = {
    trump: {**_PRINTED_COLOUR, WHITE: trump} for trump in COLOURS
}
"""The colour that a card counts as: ``COLOUR_OF[trump][card]``."""

CARDS_OF: dict[Colour, dict[Colour, CardSet]] = {
    trump: {
        colour: DECK.set_of(card for card in DECK.cards if COLOUR_OF[trump][card] == colour)
        for colour in COLOURS
    }
    for trump in COLOURS
}
"""The cards that count as a colour: ``CARDS_OF[trump][colour]``."""
