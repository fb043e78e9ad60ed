"""Names the rule of thumb behind each move of the steady bot."""

from collections.abc import Sequence
from enum import Enum, auto

from rules.advice import Argument
from rules.twenty_four.cards import BIT, CARDS_OF
from rules.twenty_four.legality import playable
from rules.twenty_four.moves import CallTrump, DropOut, Exchange, Look, Move, Play
from rules.twenty_four.state import State
from rules.twenty_four.tactics import steady
from rules.twenty_four.tricks import strengths
from rules.twenty_four.worth import next_trick, weakest_first


class Habit(Enum):
    LOOK = auto()
    CALL_THE_LONGEST = auto()
    EXCHANGE_THE_WEAKEST = auto()
    STAY = auto()
    DROP_OUT = auto()
    DECLARE_TO_SUIT = auto()
    DRAW_TRUMPS = auto()
    SAVE_TRUMPS = auto()
    LEAD_THE_BEST = auto()
    WIN_CHEAPLY = auto()
    LOSE_CHEAPLY = auto()


def rule_of_thumb(view: State, other: Sequence[Move]) -> Argument | None:
    match steady(view)[0], other[0]:
        case Look(), _:
            return Argument(Habit.LOOK)
        case CallTrump(), _:
            return Argument(Habit.CALL_THE_LONGEST)
        case Exchange(), _:
            return Argument(Habit.EXCHANGE_THE_WEAKEST)
        case DropOut(), _:
            return Argument(Habit.DROP_OUT)
        case Play(card) as play, Play(instead):
            habit = Habit.DECLARE_TO_SUIT if card == instead else _habit_behind(view, play)
            return habit and Argument(habit)
    return Argument(Habit.STAY)


def _habit_behind(view: State, play: Play) -> Habit | None:
    trumps = view.hands[view.mover] & CARDS_OF[view.called_trump][view.called_trump]
    if not view.trick:
        if not trumps:
            return Habit.LEAD_THE_BEST
        return Habit.DRAW_TRUMPS if BIT[play.card] & trumps else Habit.SAVE_TRUMPS
    strength = strengths(view.trick[0].card, view.called_trump, view.order)
    best = max(strength[played.card] for played in view.trick)
    cards = weakest_first(next_trick(view, play), playable(view))
    winners = [card for card in cards if strength[card] > best]
    # The bot overlooks that a declaration in this trick may make its weakest card a strong one.
    if play.card != (winners or cards)[0]:
        return None
    return Habit.WIN_CHEAPLY if winners else Habit.LOSE_CHEAPLY
