"""Names the rule of thumb behind each move of the steady bot."""

from collections.abc import Sequence
from enum import Enum, auto

from rules.advice import Argument
from rules.twenty_four.cards import COLOUR_OF
from rules.twenty_four.moves import CallTrump, DropOut, Exchange, Look, Move, Play
from rules.twenty_four.state import State
from rules.twenty_four.tactics import steady
from rules.twenty_four.tricks import PlayedCard, winning_play


class Habit(Enum):
    LOOK = auto()
    CALL_THE_LONGEST = auto()
    EXCHANGE_THE_WEAKEST = auto()
    STAY = auto()
    DROP_OUT = auto()
    DECLARE_TO_SUIT = auto()
    DRAW_TRUMPS = auto()
    SAVE_TRUMPS = auto()
    WIN_CHEAPLY = auto()
    LOSE_CHEAPLY = auto()


def rule_of_thumb(view: State, other: Sequence[Move]) -> Argument:
    match steady(view)[0], other[0]:
        case Look(), _:
            return Argument(Habit.LOOK)
        case CallTrump(), _:
            return Argument(Habit.CALL_THE_LONGEST)
        case Exchange(), _:
            return Argument(Habit.EXCHANGE_THE_WEAKEST)
        case DropOut(), _:
            return Argument(Habit.DROP_OUT)
        case Play(card), Play(instead):
            return Argument(Habit.DECLARE_TO_SUIT if card == instead else _of_card(view, card))
    return Argument(Habit.STAY)


def _of_card(view: State, card: str) -> Habit:
    trump = view.called_trump
    if not view.trick:
        return Habit.DRAW_TRUMPS if COLOUR_OF[trump][card] == trump else Habit.SAVE_TRUMPS
    best = winning_play([*view.trick, PlayedCard(view.mover, card)], trump, view.order)
    return Habit.WIN_CHEAPLY if best.card == card else Habit.LOSE_CHEAPLY
