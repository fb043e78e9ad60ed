"""Measures the traits by which exchanges are shortlisted. `rules.fitted` has their weights."""

from collections.abc import Mapping, Sequence

from rules.cards import count
from rules.twenty_four.cards import CARDS_OF, DECK, ONES, RANK, TWOS
from rules.twenty_four.moves import Exchange, Move
from rules.twenty_four.state import State


def traits(view: State, plans: Sequence[Sequence[Move]]) -> Sequence[Mapping[str, float]]:
    """Return the traits of exchanges. Other moves are so few that all of them are searched."""
    return [_traits_of(view, move) for (move,) in plans if isinstance(move, Exchange)]


def _traits_of(view: State, move: Exchange) -> Mapping[str, float]:
    colours = CARDS_OF[view.called_trump]
    trumps, given_up = colours[view.called_trump], DECK.set_of(move.cards)
    kept = view.hands[view.mover] - given_up
    ranks = [RANK[card] for card in DECK.names(given_up & ~trumps)]
    voids = sum(not kept & cards for cards in colours.values() if cards != trumps)
    return {
        "trumps": count(given_up & trumps),
        "other_cards": len(ranks),
        "ranks": sum(ranks),
        "ones": count(given_up & ONES),
        "twos": count(given_up & TWOS),
        "tens": ranks.count(10),
        "elevens": ranks.count(11),
        "voids": voids,
        "voids_with_a_trump": voids * bool(kept & trumps),
    }
