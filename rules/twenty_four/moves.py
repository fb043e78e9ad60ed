"""The seven moves, and the phase that each belongs to."""

from dataclasses import dataclass
from typing import ClassVar, TypeAlias

from rules.cards import FACE_DOWN, Card
from rules.errors import FieldCode, Malformed
from rules.twenty_four.cards import BIT, COLOURS, ORDERS, RANK, Colour, Order
from rules.twenty_four.state import Phase


def _require(value: object, known: bool, kind: str, field: str) -> None:
    if not known:
        raise Malformed.unknown(kind, value, field)


@dataclass(frozen=True, slots=True)
class CallBlind:
    """The move that makes yellow trump before any card is dealt."""

    type: ClassVar[str] = "call_blind"


@dataclass(frozen=True, slots=True)
class Look:
    """The move that deals three cards to each seat before trump is called."""

    type: ClassVar[str] = "look"


@dataclass(frozen=True, slots=True)
class CallTrump:
    """The move that makes "blue", "yellow", "green" or "red" trump, after a `Look`."""

    type: ClassVar[str] = "call_trump"
    colour: Colour

    def __post_init__(self) -> None:
        _require(self.colour, self.colour in COLOURS, "colour", "colour")


@dataclass(frozen=True, slots=True)
class Exchange:
    """The move that puts down up to three `cards`, kept in deck order, and draws as many."""

    type: ClassVar[str] = "exchange"
    cards: tuple[Card, ...]

    def __post_init__(self) -> None:
        for index, card in enumerate(self.cards):
            _require(card, card in RANK, "card", "cards")
            if card in self.cards[:index]:
                detail = f'The card "{card}" is named twice.'
                raise Malformed(FieldCode.DUPLICATE, detail, "cards", index, value=card)
        object.__setattr__(self, "cards", tuple(sorted(self.cards, key=BIT.__getitem__)))


@dataclass(frozen=True, slots=True)
class FaceDownExchange(Exchange):
    """An exchange in which any card may be "?". It is only for `rules.observe`."""

    def __post_init__(self) -> None:
        named = Exchange(tuple(card for card in self.cards if card != FACE_DOWN)).cards
        object.__setattr__(self, "cards", named + (FACE_DOWN,) * self.cards.count(FACE_DOWN))


@dataclass(frozen=True, slots=True)
class Stay:
    """The move that stays in the round, with the option `drop_out`."""

    type: ClassVar[str] = "stay"


@dataclass(frozen=True, slots=True)
class DropOut:
    """The move that leaves the round for no points, with the option `drop_out`."""

    type: ClassVar[str] = "drop_out"


@dataclass(frozen=True, slots=True)
class Play:
    """The move that plays a card. A 1 may declare the `order` and, by option, a 2 the `trump`."""

    type: ClassVar[str] = "play"
    card: Card
    order: Order | None = None
    trump: Colour | None = None

    def __post_init__(self) -> None:
        _require(self.card, self.card in RANK, "card", "card")
        _require(self.order, self.order in (None, *ORDERS), "order", "order")
        _require(self.trump, self.trump in (None, *COLOURS), "colour", "trump")


Move: TypeAlias = CallBlind | Look | CallTrump | Exchange | Stay | DropOut | Play

PHASE_OF: dict[type[Move], Phase] = {
    CallBlind: "blind",
    Look: "blind",
    CallTrump: "trump",
    Exchange: "exchange",
    FaceDownExchange: "exchange",
    Stay: "drop",
    DropOut: "drop",
    Play: "play",
}
