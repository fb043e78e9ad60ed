"""The `Coaching` of 24: the easy bot, and what the coach weighs and says."""

from collections.abc import Sequence

from rules.advice import Measure
from rules.twenty_four.arguments import arguments, remainder
from rules.twenty_four.habits import rule_of_thumb
from rules.twenty_four.legality import exchange_limit, legal_moves, playable
from rules.twenty_four.moves import Exchange, Move, Play
from rules.twenty_four.state import State
from rules.twenty_four.tactics import steady
from rules.twenty_four.tricks import strengths
from rules.twenty_four.worth import WORTH, weakest_first

__all__ = ["MEASURE", "arguments", "easy", "effort", "obvious", "remainder", "rule_of_thumb"]

MEASURE = Measure(own_share=0.5, odds=8, limits=(0.5, 1, 3))
_LOW_CARD = 5


def easy(view: State) -> Sequence[Move]:
    """Exchange only low cards, lead the best card, and never declare."""
    if view.phase == "exchange":
        worth = WORTH[view.called_trump, view.order]
        low = [
            card for card in weakest_first(view, view.hands[view.mover]) if worth[card] <= _LOW_CARD
        ]
        return (Exchange(tuple(low[: exchange_limit(view)])),)
    if view.phase != "play":
        return steady(view)
    cards = weakest_first(view, playable(view))
    if not view.trick:
        return (Play(cards[-1]),)
    strength = strengths(view.trick[0].card, view.called_trump, view.order)
    best = max(strength[play.card] for play in view.trick)
    return (Play(next((card for card in cards if strength[card] > best), cards[0])),)


def effort(view: State) -> float:
    """Double the playouts for a blind call, since the points of a blind round vary so widely."""
    return 2 if view.phase == "blind" else 1


def obvious(view: State) -> Sequence[Sequence[Move]]:
    if view.phase == "exchange":
        return [steady(view), (Exchange(()),)]
    return [(move,) for move in legal_moves(view)]
