"""Random choices that every game needs to guess at hidden cards."""

from collections.abc import Mapping, Sequence
from random import Random

from rules.cards import Card


def weighted_shuffle(odds: Mapping[Card, float], rng: Random) -> list[Card]:
    """Shuffle so that cards with higher odds tend to come first (after Efraimidis and Spirakis)."""
    keys = {card: rng.random() ** (1 / weight) for card, weight in odds.items()}
    return sorted(keys, key=keys.__getitem__, reverse=True)


def seat_cards(
    places: Sequence[int], wishes: Mapping[int, Sequence[Card]]
) -> dict[Card, int] | None:
    """Give each seat in `places` one more of its `wishes`, and return the seat of each card.

    This is bipartite matching. Return None if the wishes cannot all be met.
    """
    holders: dict[Card, int] = {}

    def serve(seat: int, tried: set[Card]) -> bool:
        for card in wishes[seat]:
            if card not in holders:
                holders[card] = seat
                return True
        for card in wishes[seat]:
            if card not in tried:
                tried.add(card)
                if serve(holders[card], tried):
                    holders[card] = seat
                    return True
        return False

    return holders if all(serve(seat, set()) for seat in places) else None
