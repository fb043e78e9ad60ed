"""What a game must provide so that a round with real cards can be followed."""

from collections.abc import Mapping, Sequence
from enum import StrEnum, auto
from typing import Any, Protocol

from rules.cards import Card
from rules.errors import Violation
from rules.match import Match


class ObserverCode(StrEnum):
    """Violations that only a face-down hand can lead to."""

    CARD_ELSEWHERE = auto()
    REVOKED = auto()


class Observing(Protocol):
    """Each game's `_observing` module fulfils this."""

    @property
    def NOT_IN_HAND(self) -> StrEnum:  # noqa: N802 - a module's constant
        """The game's code for a card that the hand does not hold."""

    def first_view(self, match: Match[Any], opening: Card | None, /) -> Any: ...

    def cards_used(self, move: Any, /) -> Sequence[Card]:
        """Those that the mover must hold."""

    def place_of(self, view: Any, card: Card, /) -> Mapping[str, object] | None:
        """Where a card is known to lie, other than in a hand or the stock."""

    def in_hindsight(self, view: Any, seat: int, card: Card, /) -> Violation | None:
        """The rule that this seat has broken earlier in the round, if it holds this card."""
