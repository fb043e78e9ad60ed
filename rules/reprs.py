"""Helps a state's `repr` to show the names of cards in place of bit masks."""

from collections.abc import Iterable
from typing import NamedTuple

from rules.cards import Card, CardSet, Deck


def pile(cards: Iterable[Card]) -> str:
    """Write the cards in angle brackets, which show that the text is not the field's real value."""
    return f"<{' '.join(cards)}>"


def piles(deck: Deck, per_seat: Iterable[CardSet]) -> str:
    return f"({', '.join(pile(deck.names(cards)) for cards in per_seat)})"


def with_fields(state: NamedTuple, **texts: str) -> str:
    """Return a named tuple's usual `repr`, but with these texts for some of its fields."""
    fields = (f"{name}={texts.get(name) or repr(value)}" for name, value in state._asdict().items())
    return f"{type(state).__name__}({', '.join(fields)})"
