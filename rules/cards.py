"""Cards, and sets of cards as bit masks."""

from collections.abc import Callable, Iterable, Sequence
from hashlib import sha256
from typing import TypeAlias, TypeVar

T = TypeVar("T")

Card: TypeAlias = str
"""A card's name, such as ``"26"`` or ``"red-7"``; ``"?"`` if it lies face down."""

CardSet: TypeAlias = int
"""One bit per face-up card, in deck order, and above those a count of face-down cards.

So ``+`` and ``-`` add and remove any card, face down or not, and ``&`` finds face-up ones.
"""

FACE_DOWN: Card = "?"

_FACE_UP_BYTES = 7
_FACE_UP_BITS = 8 * _FACE_UP_BYTES
FACE_UP: CardSet = (1 << _FACE_UP_BITS) - 1


def count(cards: CardSet) -> int:
    """How many cards the set holds, face-down ones included."""
    return (cards & FACE_UP).bit_count() + (cards >> _FACE_UP_BITS)


def has_hidden(cards: CardSet) -> bool:
    return cards > FACE_UP


def shown_to(seat: int | None, piles: Sequence[CardSet]) -> tuple[CardSet, ...]:
    """One pile per seat as `seat` sees them: its own cards, and the backs of the others."""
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
        # One look-up per byte is several times quicker than a loop over the bits.
        b0, b1, b2, b3, b4, b5, b6 = mask.to_bytes(_FACE_UP_BYTES, "little")
        return t0[b0] + t1[b1] + t2[b2] + t3[b3] + t4[b4] + t5[b5] + t6[b6]

    return select


class Deck:
    """A game's cards, and the translation between their names and card sets."""

    def __init__(self, cards: Iterable[Card]) -> None:
        self.cards = tuple(cards)
        self.bit = {card: 1 << index for index, card in enumerate(self.cards)}
        self.everything: CardSet = sum(self.bit.values())
        self.bit[FACE_DOWN] = 1 << _FACE_UP_BITS
        self._select = selector(self.cards)
        self._encoded = [(card.encode(), card) for card in self.cards]

    def set_of(self, cards: Iterable[Card]) -> CardSet:
        """The set of these cards. If one is named twice, its `count` comes out too low."""
        return sum(map(self.bit.__getitem__, cards))

    def names(self, cards: CardSet) -> tuple[Card, ...]:
        """The set's cards in deck order, face-down ones last."""
        if cards <= FACE_UP:
            return self._select(cards)
        return self._select(cards & FACE_UP) + (FACE_DOWN,) * (cards >> _FACE_UP_BITS)

    def shuffled(self, seed: str | None, round_number: int) -> tuple[Card, ...]:
        """A round's deck, top card first; all face down if the seed is unknown."""
        if seed is None:
            return (FACE_DOWN,) * len(self.cards)
        prefix = f"{seed}:{round_number}:".encode()
        by_digest = {sha256(prefix + name).digest(): card for name, card in self._encoded}
        return tuple(map(by_digest.__getitem__, sorted(by_digest)))

    def deal(
        self, hands: Sequence[CardSet], stock: tuple[Card, ...], each: int, first_seat: int
    ) -> tuple[tuple[CardSet, ...], tuple[Card, ...]]:
        """Give `each` cards to every seat, clockwise; return the hands and the stock left."""
        players = len(hands)
        dealt = list(hands)
        for place in range(players):
            top = place * each
            dealt[(first_seat + place) % players] += self.set_of(stock[top : top + each])
        return tuple(dealt), stock[players * each :]


def with_seat(per_seat: tuple[T, ...], seat: int, value: T) -> tuple[T, ...]:
    """A copy of a per-seat tuple with one seat's entry replaced."""
    changed = list(per_seat)
    changed[seat] = value
    return tuple(changed)
