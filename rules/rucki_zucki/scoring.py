"""Scores a round of Rucki Zucki: every card left in a hand counts against its seat."""

from collections.abc import Sequence
from dataclasses import dataclass

from rules.cards import Card, CardSet, has_hidden, selector
from rules.match import Match, Outcome, lowest
from rules.rucki_zucki.cards import DECK, NUMBERS
from rules.rucki_zucki.state import Options, State

JOKER_POINTS = 100

_values = selector([*map(int, NUMBERS), JOKER_POINTS])


@dataclass(frozen=True, slots=True)
class CardsLeft:
    seat: int
    points: int
    cards: tuple[Card, ...]


@dataclass(frozen=True, slots=True)
class PointsLeft:
    """A seat's points for a round, if only the sum of its cards is known."""

    seat: int
    points: int


def points_of(cards: CardSet) -> int:
    return sum(_values(cards))


def count_hands(hands: Sequence[CardSet]) -> tuple[CardsLeft, ...]:
    return tuple(
        CardsLeft(seat, points_of(hand), DECK.names(hand))
        for seat, hand in enumerate(hands)
        if not has_hidden(hand)
    )


def reasons(state: State) -> tuple[CardsLeft, ...]:
    return count_hands(state.hands)


def outcome(match: Match[Options]) -> Outcome:
    return Outcome(winners=lowest(match.scores), losers=())
