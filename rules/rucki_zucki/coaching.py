"""The `Coaching` of Rucki Zucki: the easy bot, and what the coach weighs and says."""

from collections.abc import Sequence

from rules.advice import Measure
from rules.rucki_zucki.arguments import arguments, remainder
from rules.rucki_zucki.chains import lay_everything, prospects
from rules.rucki_zucki.habits import rule_of_thumb
from rules.rucki_zucki.moves import DRAW, END_TURN, Move
from rules.rucki_zucki.state import State
from rules.rucki_zucki.tactics import steady

__all__ = ["MEASURE", "arguments", "easy", "effort", "obvious", "remainder", "rule_of_thumb"]

MEASURE = Measure(own_share=0.75, odds=100, limits=(2, 16, 48))


def easy(view: State) -> Sequence[Move]:
    """Lay the lowest card that fits, or all that fit to go out or to be rid of the joker."""
    hand = prospects(view)
    everything, left = lay_everything(view, hand)
    if not left:
        return everything
    lays_all = hand.has_joker or view.phase == "last_lay"
    return _whole_turn(view, everything if lays_all else everything[:1])


def effort(view: State) -> float:
    return 2


def obvious(view: State) -> Sequence[Sequence[Move]]:
    everything, left = lay_everything(view, prospects(view))
    most = _whole_turn(view, everything) if left else everything
    return [steady(view), most, _whole_turn(view, [])]


def _whole_turn(view: State, lays: Sequence[Move]) -> Sequence[Move]:
    return (*lays, DRAW if view.phase == "open" and not lays else END_TURN)
