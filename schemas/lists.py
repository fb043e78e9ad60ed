"""Fields for lists. Most of a state is lists, so each has a short way for its clean form."""

from collections.abc import Callable
from typing import Any

from rules import defects
from rules.cards import CardSet, Deck, count
from rules.errors import ImpossibleState
from schemas import limits
from schemas.base import Fault, Invalid, Json, Refer, WireField, invalid, wrong_type
from schemas.fields import CardName, Integer
from schemas.pacing import paced

_LONG_LIST = 32


class ListOf(WireField):
    """A list, read into a tuple."""

    def __init__(
        self,
        item: WireField,
        about: str = "",
        most: int | None = None,
        least: int = 0,
        **kwargs: bool,
    ) -> None:
        super().__init__(about, **kwargs)
        self.item, self.least, self.most = item, least, most

    def read(self, value: Any) -> Any:
        # Writers emit tuples, and what they write must read back without a trip through JSON.
        if type(value) is not list and type(value) is not tuple:
            raise wrong_type("a list", value)
        size = len(value)
        if size < self.least or (self.most is not None and size > self.most):
            raise invalid(f"This list takes {self.least} to {self.most} entries, not {size}.")
        read: Callable[[Any], Any] = self.item.read
        items = []
        faults: list[Fault] = []
        for index, entry in enumerate(paced(value) if size > _LONG_LIST else value):
            try:
                items.append(read(entry))
            except Invalid as error:
                faults += error.under(index)
                if len(faults) >= limits.ERRORS:
                    break
            except ImpossibleState as error:
                raise error.within(index) from None
        if faults:
            raise Invalid(faults)
        return tuple(items)

    def shape(self, refer: Refer) -> Json:
        shape: Json = {"type": "array", "items": self.item.describe(refer)}
        if self.least:
            shape["minItems"] = self.least
        if self.most is not None:
            shape["maxItems"] = self.most
        return shape


class QuickList(ListOf):
    """A list that is tried in one go first. Entry by entry, it is read leniently or refused."""

    most: int

    def read_clean(self, entries: list[Any]) -> Any:
        """The value, if the list is in its clean form; else None, KeyError or TypeError."""
        raise NotImplementedError

    def read_leniently(self, value: Any) -> Any:
        return super().read(value)

    def read(self, value: Any) -> Any:
        if type(value) is list and len(value) <= self.most:
            try:
                if (clean := self.read_clean(value)) is not None:
                    return clean
            except (KeyError, TypeError):
                pass
        return self.read_leniently(value)


class PerSeatNumbers(QuickList):
    def __init__(self, about: str, low: int = -limits.POINTS, **kwargs: bool) -> None:
        super().__init__(Integer(low=low), about, limits.SEAT_LIST, 0, **kwargs)
        self._low = low

    def read_clean(self, entries: list[Any]) -> tuple[int, ...] | None:
        low, high = self._low, limits.POINTS
        for number in entries:
            if type(number) is not int or not low <= number <= high:
                return None
        return tuple(entries)


class CardList(QuickList):
    """Cards whose order matters."""

    def __init__(self, card: CardName, about: str = "", **kwargs: bool) -> None:
        super().__init__(card, about, limits.CARD_LIST, 0, **kwargs)
        self._are_cards = frozenset(card.names).issuperset

    def read_clean(self, entries: list[Any]) -> tuple[str, ...] | None:
        return tuple(entries) if self._are_cards(entries) else None


class Pile(QuickList):
    """Cards in any order, read into a card set."""

    def __init__(self, deck: Deck, card: CardName, about: str = "", **kwargs: bool) -> None:
        super().__init__(card, about, limits.CARD_LIST, 0, **kwargs)
        self._deck = deck
        self.bit_of = {name: deck.bit[name] for name in card.names}.__getitem__

    def read_clean(self, entries: list[Any]) -> CardSet | None:
        cards: CardSet = sum(map(self.bit_of, entries))
        return cards if count(cards) == len(entries) else None

    def read_leniently(self, value: Any) -> CardSet:
        names = super().read_leniently(value)
        defects.check_each_card_once(self._deck, [((i,), [n]) for i, n in enumerate(names)])
        return self._deck.set_of(names)


class PerSeatPiles(QuickList):
    def __init__(self, deck: Deck, card: CardName, about: str, **kwargs: bool) -> None:
        pile = Pile(deck, card)
        super().__init__(pile, about, limits.SEAT_LIST, 0, **kwargs)
        self._bit_of = pile.bit_of

    def read_clean(self, entries: list[Any]) -> tuple[CardSet, ...] | None:
        size = sum(map(len, entries))
        if size > limits.CARD_LIST:
            return None
        bit_of = self._bit_of
        piles = [sum(map(bit_of, cards)) for cards in entries if type(cards) is list]
        return tuple(piles) if len(piles) == len(entries) and count(sum(piles)) == size else None
