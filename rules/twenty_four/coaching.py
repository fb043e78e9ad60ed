"""24 for learners: a beginner's play, the choices to weigh, and what tells them apart."""

from collections.abc import Mapping, Sequence

from rules.game import Fact
from rules.twenty_four.bots import steady
from rules.twenty_four.legality import exchange_limit, legal_moves, playable
from rules.twenty_four.moves import Exchange, Move, Play
from rules.twenty_four.state import State
from rules.twenty_four.tricks import strengths
from rules.twenty_four.worth import WORTH, weakest_first

THIS_TRICK = Fact("this_trick", is_welcome=True)
PENALTY = Fact("penalty", is_welcome=False)
TRICKS = Fact("tricks", is_welcome=True, is_amount=True)
PENALTY_FOR_ANOTHER = Fact("penalty_for_another", is_welcome=True)

_LOW_CARD = 5


def easy(view: State) -> Sequence[Move]:
    """Part only with low cards, lead the best card, and never declare."""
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
    """A blind round is won or lost by so much that it takes more deals to judge."""
    return 2 if view.phase == "blind" else 1


def obvious(view: State) -> Sequence[Sequence[Move]]:
    if view.phase == "exchange":
        return [steady(view), (Exchange(()),)]
    return [(move,) for move in legal_moves(view)]


def facts(view: State, next_turn: State | None, end: State) -> Mapping[Fact, float]:
    seat = view.mover
    unlucky = {each for each, tricks in enumerate(end.won) if not tricks and each not in end.out}
    of_the_round = {
        PENALTY: seat in unlucky,
        TRICKS: end.won[seat],
        PENALTY_FOR_ANOTHER: bool(unlucky - {seat}),
    }
    if view.phase != "play":
        return of_the_round
    return {THIS_TRICK: end.tricks[len(view.tricks)].winner == seat, **of_the_round}
