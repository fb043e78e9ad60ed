"""Names the rule of thumb behind each plan of the steady bot."""

from collections.abc import Sequence
from enum import Enum, auto

from rules.advice import Argument
from rules.rucki_zucki.chains import prospects
from rules.rucki_zucki.moves import DRAW, END_TURN, Move
from rules.rucki_zucki.state import State
from rules.rucki_zucki.tactics import may_end_at_once, steady


class Habit(Enum):
    GO_OUT = auto()
    SAVE_THE_JOKER = auto()
    SHED_ALL = auto()
    TAKE_THE_JOKER = auto()
    ONE_A_TURN = auto()
    A_HIGH_CARD = auto()


def rule_of_thumb(view: State, other: Sequence[Move]) -> Argument:
    *lays, last = steady(view)
    if last == DRAW:
        return Argument(Habit.SAVE_THE_JOKER)
    if last != END_TURN:
        return Argument(Habit.GO_OUT)
    if not lays:
        return Argument(Habit.ONE_A_TURN if prospects(view).ready else Habit.SAVE_THE_JOKER)
    if may_end_at_once(view):
        return Argument(Habit.SHED_ALL)
    if prospects(view).swap:
        return Argument(Habit.TAKE_THE_JOKER)
    return Argument(Habit.A_HIGH_CARD if len(other) == len(lays) + 1 else Habit.ONE_A_TURN)
