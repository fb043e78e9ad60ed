"""A rough value for each card, for bots: 1 to 11 by rank, and 12 more for a trump."""

from rules.cards import Card, CardSet
from rules.twenty_four.cards import COLOUR_OF, COLOURS, DECK, ORDERS, RANK, Colour, Order
from rules.twenty_four.moves import Play
from rules.twenty_four.state import State
from rules.twenty_four.tricks import declared

TRUMP_WORTH = 12
GOOD_CARD = 11
"""The least worth of a card that the steady bot keeps in the exchange."""


def _worth(card: Card, trump: Colour, order: Order) -> int:
    height = min(RANK[card], TRUMP_WORTH)
    if order == "one_high":
        height = TRUMP_WORTH - height
    return height + TRUMP_WORTH * (COLOUR_OF[trump][card] == trump)


WORTH = {
    (trump, order): {card: _worth(card, trump, order) for card in DECK.cards}
    for trump in COLOURS
    for order in ORDERS
}


def weakest_first(state: State, cards: CardSet) -> list[Card]:
    return sorted(DECK.names(cards), key=WORTH[state.called_trump, state.order].__getitem__)


def next_trick(state: State, play: Play) -> State:
    """Return the state with the trump and the order that this play leaves for the next trick."""
    trump, order = declared(state.trick, state.called_trump, state.order)
    return state._replace(trump=play.trump or trump, order=play.order or order)
