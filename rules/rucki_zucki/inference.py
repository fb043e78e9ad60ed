"""What the mover can tell about the cards that it does not see."""

from collections.abc import Iterator
from itertools import islice
from random import Random

from rules.cards import CardSet, count, has_hidden
from rules.guessing import weighted_shuffle
from rules.rucki_zucki.cards import BIT, DECK, JOKER_BIT, NUMBER_BITS
from rules.rucki_zucki.state import State

_LAYABLE_CARD_ODDS = 0.5


def unseen(state: State) -> CardSet:
    seen = state.hands[state.mover] | state.laid | (JOKER_BIT if state.joker else 0)
    return DECK.everything & ~seen


def deals(view: State, rng: Random) -> Iterator[State]:
    """A card that could be laid, and has not been, is more likely to be in the stock."""
    layable = view.match.options.board.around(view.occupied) & NUMBER_BITS
    odds = {c: _LAYABLE_CARD_ODDS if BIT[c] & layable else 1 for c in DECK.names(unseen(view))}
    in_hands = len(odds) - len(view.stock)
    while True:
        cards = weighted_shuffle(odds, rng)
        held, stock = cards[:in_hands], cards[in_hands:]
        rng.shuffle(held)
        rng.shuffle(stock)
        pile = iter(held)
        hands = tuple(
            DECK.set_of(islice(pile, count(hand))) if has_hidden(hand) else hand
            for hand in view.hands
        )
        yield view._replace(hands=hands, stock=tuple(stock))
