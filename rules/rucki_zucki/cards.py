"""The 46 numbers and the joker."""

from rules.cards import Card, CardSet, Deck

NUMBERS: tuple[Card, ...] = tuple(str(number) for number in range(1, 47))
JOKER: Card = "joker"
DECK = Deck((*NUMBERS, JOKER))

BIT = DECK.bit
JOKER_BIT: CardSet = BIT[JOKER]
NUMBER_BITS: CardSet = JOKER_BIT - 1
