"""What every game needs to guess at hidden cards."""

from collections.abc import Mapping
from random import Random

from rules.cards import Card


def weighted_shuffle(odds: Mapping[Card, float], rng: Random) -> list[Card]:
    """A likelier card tends to come earlier (the method of Efraimidis and Spirakis)."""
    keys = {card: rng.random() ** (1 / weight) for card, weight in odds.items()}
    return sorted(keys, key=keys.__getitem__, reverse=True)
