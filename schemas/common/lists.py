"""Fields for lists."""

from typing import Any

from marshmallow import ValidationError, fields

from rules import ImpossibleState, defects
from rules.cards import CardSet, Deck, count
from rules.errors import FieldCode
from schemas import limits
from schemas.common.faults import count_faults, from_rules, invalid, wrong_type
from schemas.common.fields import CardName, Direct, reader
from schemas.common.members import is_empty


class Bounded(Direct, fields.List[Any]):
    """A list that is read into a tuple. It checks its length first, and stops at many faults."""

    def __init__(self, inner: fields.Field[Any], most: int, least: int = 0, **kwargs: Any) -> None:
        super().__init__(inner, **kwargs)
        self.least, self.most = least, most
        self.metadata["maxItems"] = most
        self._read_entry = inner.deserialize if inner.allow_none else reader(inner)

    def read(self, value: Any) -> Any:
        # Writers emit tuples, and what they write must read back without a trip through JSON.
        if not isinstance(value, (list, tuple)):
            raise wrong_type("array", value)
        if not self.least <= len(value) <= self.most:
            detail = f"This list takes {self.least} to {self.most} entries, not {len(value)}."
            raise invalid(FieldCode.ENTRY_COUNT, detail, min=self.least, max=self.most)
        entries, faults, found, read_entry = [], {}, 0, self._read_entry
        for index, entry in enumerate(value):
            try:
                entries.append(read_entry(entry))
            except ValidationError as error:
                faults[index] = error.messages
                if (found := found + count_faults(error.messages)) >= limits.ERRORS:
                    break
        if faults:
            raise ValidationError(faults)
        return tuple(entries)


class PerSeat(Bounded):
    def __init__(self, inner: fields.Field[Any], **kwargs: Any) -> None:
        super().__init__(inner, limits.SEAT_LIST, **kwargs)


class Cards(Bounded):
    """Cards whose order matters. Any empty value counts as no cards."""

    def __init__(self, card: CardName, **kwargs: Any) -> None:
        super().__init__(card, limits.CARD_LIST, **kwargs)
        self._are_cards = frozenset(card.names).issuperset

    def read(self, value: Any) -> Any:
        # Taking a clean list in one go saves 3% of a validation.
        try:
            if type(value) is list and len(value) <= self.most and self._are_cards(value):
                return tuple(value)
        except TypeError:
            pass
        return () if is_empty(value) else super().read(value)


class Pile(Cards):
    """Cards in any order, read into a card set."""

    def __init__(self, deck: Deck, card: CardName, **kwargs: Any) -> None:
        super().__init__(card, **kwargs)
        self._deck = deck
        self._bit_of = {name: deck.bit[name] for name in card.names}.__getitem__

    def read(self, value: Any) -> CardSet:
        # Taking a clean list in one go saves a tenth of a validation.
        try:
            if type(value) is list and len(value) <= self.most:
                cards: CardSet = sum(map(self._bit_of, value))
                if count(cards) == len(value):
                    return cards
        except (KeyError, TypeError):
            pass
        # The list spells a card in another way, or holds one twice.
        names = super().read(value)
        try:
            defects.check_each_card_once(self._deck, [((i,), [n]) for i, n in enumerate(names)])
        except ImpossibleState as error:
            raise from_rules(error) from None
        return self._deck.set_of(names)


class Piles(PerSeat):
    """One pile per seat. A store that drops empty lists may give an object with number keys."""

    _SEATS = tuple(map(str, range(limits.SEAT_LIST)))

    def read(self, value: Any) -> Any:
        if type(value) is dict and value and all(map(self._SEATS.__contains__, value)):
            value = list(map(value.get, self._SEATS[: max(map(int, value)) + 1]))
        return super().read(value)
