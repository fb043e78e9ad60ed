"""Cards, and sets of cards as bit masks."""

from collections.abc import Callable, Iterable, Sequence
from hashlib import sha256
from typing import TypeAlias, TypeVar

T = TypeVar("T")

Card: TypeAlias = str
"""A card's name, such as ``"26"`` or ``"red-7"``; ``"?"`` if it lies face down."""

CardSet: TypeAlias = int
"""An integer with one bit per face-up card, in deck order, and above those a face-down count.

So ``+`` and ``-`` add and remove any card, face down or not, and ``&`` finds face-up ones.
"""

FACE_DOWN: Card = "?"

_FACE_UP_BYTES = 7
_FACE_UP_BITS = 8 * _FACE_UP_BYTES
FACE_UP: CardSet = (1 << _FACE_UP_BITS) - 1


def count(cards: CardSet) -> int:
    """Count the set's cards, face-down ones included."""
    return (cards & FACE_UP).bit_count() + (cards >> _FACE_UP_BITS)


def has_hidden(cards: CardSet) -> bool:
    return cards > FACE_UP


def shown_to(seat: int | None, piles: Sequence[CardSet]) -> tuple[CardSet, ...]:
    """Return each seat's pile as `seat` sees it: its own as it is, and the others face down."""
    return tuple(
        pile if owner == seat else count(pile) << _FACE_UP_BITS for owner, pile in enumerate(piles)
    )


def selector(items: Sequence[T]) -> Callable[[int], tuple[T, ...]]:
    """Build a function that picks ``items[n]`` for each set bit ``n`` of a mask, in order."""
    tables: list[list[tuple[T, ...]]] = []
    for start in range(0, _FACE_UP_BITS, 8):
        table: list[tuple[T, ...]] = [()]
        for item in items[start : start + 8]:
            table += [(*picked, item) for picked in table]
        tables.append(table)
    t0, t1, t2, t3, t4, t5, t6 = tables

    def select(mask: int) -> tuple[T, ...]:
        # A look-up per byte, in place of a loop over the bits, saves 14% of a ranking in 24.
        b0, b1, b2, b3, b4, b5, b6 = mask.to_bytes(_FACE_UP_BYTES, "little")
        return t0[b0] + t1[b1] + t2[b2] + t3[b3] + t4[b4] + t5[b5] + t6[b6]

    return select


class Deck:
    """A game's cards. It turns their names into a `CardSet`, such as a hand, and back."""

    def __init__(self, cards: Iterable[Card]) -> None:
        self.cards = tuple(cards)
        self.bit = {card: 1 << index for index, card in enumerate(self.cards)}
        self.everything: CardSet = sum(self.bit.values())
        self.bit[FACE_DOWN] = 1 << _FACE_UP_BITS
        self._select = selector(self.cards)

    def set_of(self, cards: Iterable[Card]) -> CardSet:
        """Return the set of these cards. If one is named twice, its `count` comes out too low."""
        return sum(map(self.bit.__getitem__, cards))

    def names(self, cards: CardSet) -> tuple[Card, ...]:
        """Return the names of the set's cards in deck order, and a "?" for each face-down one."""
        if cards <= FACE_UP:  # saves 2% of a ranking in 24
            return self._select(cards)
        return self._select(cards & FACE_UP) + (FACE_DOWN,) * (cards >> _FACE_UP_BITS)

    def shuffled(self, seed: str | None, round_number: int) -> tuple[Card, ...]:
        """Return a round's deck, top card first. Without a seed, every card is face down."""
        if seed is None:
            return (FACE_DOWN,) * len(self.cards)
        prefix = f"{seed}:{round_number}:".encode()
        return tuple(sorted(self.cards, key=lambda card: sha256(prefix + card.encode()).digest()))

    def deal(
        self, hands: Sequence[CardSet], stock: tuple[Card, ...], each: int, first_seat: int
    ) -> tuple[tuple[CardSet, ...], tuple[Card, ...]]:
        """Give `each` cards to every seat, clockwise. Return the hands and the stock left."""
        players = len(hands)
        dealt = list(hands)
        for place in range(players):
            top = place * each
            dealt[(first_seat + place) % players] += self.set_of(stock[top : top + each])
        return tuple(dealt), stock[players * each :]


def with_seat(per_seat: tuple[T, ...], seat: int, value: T) -> tuple[T, ...]:
    """Return a copy of a per-seat tuple, with one seat's entry replaced."""
    changed = list(per_seat)
    changed[seat] = value
    return tuple(changed)
