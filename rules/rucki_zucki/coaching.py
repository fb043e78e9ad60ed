"""Rucki Zucki for learners: a beginner's play, the choices to weigh, and what tells them apart."""

from collections.abc import Mapping, Sequence

from rules.game import Fact
from rules.rucki_zucki.bots import steady
from rules.rucki_zucki.cards import JOKER_BIT
from rules.rucki_zucki.chains import lay_everything, prospects
from rules.rucki_zucki.moves import DRAW, END_TURN, Move, layable
from rules.rucki_zucki.scoring import points_of
from rules.rucki_zucki.state import State

GOES_OUT = Fact("goes_out", is_welcome=True)
LAST_TURN = Fact("last_turn", is_welcome=False)
MUST_DRAW = Fact("must_draw", is_welcome=False)
KEEPS_JOKER = Fact("keeps_joker", is_welcome=False)
OTHERS_POINTS = Fact("others_points", is_welcome=True, is_amount=True)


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


def facts(view: State, next_turn: State | None, end: State) -> Mapping[Fact, float]:
    seat, hands = view.mover, end.hands
    then = next_turn.hands[seat] if next_turn else 0
    return {
        GOES_OUT: not hands[seat],
        LAST_TURN: bool(hands[seat] and not next_turn),
        MUST_DRAW: bool(
            next_turn and next_turn.stock and not (then & JOKER_BIT or layable(next_turn, then))
        ),
        KEEPS_JOKER: bool(hands[seat] & JOKER_BIT),
        OTHERS_POINTS: points_of(sum(hands) - hands[seat]) / (len(hands) - 1),
    }
