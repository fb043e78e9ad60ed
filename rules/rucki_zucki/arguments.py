"""Finds what speaks for one turn of Rucki Zucki over another."""

from collections.abc import Iterator, Sequence
from enum import Enum, auto
from functools import reduce
from typing import NamedTuple

from rules.advice import Argument
from rules.cards import FACE_UP, CardSet, count
from rules.rucki_zucki.cards import DECK, JOKER_BIT, NUMBER_BITS
from rules.rucki_zucki.habits import Habit
from rules.rucki_zucki.moves import DRAW, END_TURN, Move, layable, play
from rules.rucki_zucki.scoring import points_of
from rules.rucki_zucki.state import State

_NEARLY_OUT = 2


class Kind(Enum):
    GOES_OUT = auto()
    STAYS_IN_WHILE_BEHIND = auto()
    STAYS_IN = auto()
    SHEDS_JOKER = auto()
    LEAVES_JOKER_LYING = auto()
    SHEDS_BEFORE_THE_END = auto()
    SHEDS_BEFORE_ANOTHER_IS_OUT = auto()
    OPENS_OWN_CARDS = auto()
    SPARES_DRAWING = auto()
    TAKES_JOKER = auto()
    SAVES_JOKER = auto()
    KEEPS_A_MOVE = auto()
    HOLDS_BACK = auto()
    OPENS_FEWER = auto()
    SHEDS_MORE = auto()
    KEEPS_MORE_MOVES = auto()
    STOPS_EARLY = auto()


_OF_STOPPING = (
    Kind.STAYS_IN_WHILE_BEHIND,
    Kind.STAYS_IN,
    Kind.KEEPS_A_MOVE,
    Kind.HOLDS_BACK,
    Kind.KEEPS_MORE_MOVES,
    Habit.ONE_A_TURN,
)


class _Effect(NamedTuple):
    """What a plan does. A card that it draws is unknown, and so is left out."""

    goes_out: bool
    draws: bool
    hand: CardSet
    laid: CardSet
    """The numbered cards that the plan lays."""
    fitting: CardSet
    """The cards left in the hand that could be laid next."""
    opened: int
    """How many more fields could then take a card that the mover does not hold."""

    @staticmethod
    def of(view: State, plan: Sequence[Move]) -> "_Effect":
        after, held = reduce(play, plan, view), view.hands[view.mover]
        hand, board = after.hands[view.mover] & FACE_UP, view.match.options.board
        newly = board.around(after.occupied) & ~board.around(view.occupied) & ~after.occupied
        fitting = layable(after._replace(turn=view.turn), hand)
        opened = count(newly & NUMBER_BITS & ~held)
        return _Effect(not hand, DRAW in plan, hand, after.laid ^ view.laid, fitting, opened)


def arguments(view: State, better: Sequence[Move], worse: Sequence[Move]) -> Iterator[Argument]:
    this, that = _Effect.of(view, better), _Effect.of(view, worse)
    yield from _of_going_out(view, this, that)
    yield from _of_being_caught(view, this, that)
    if not this.goes_out:
        yield from _of_later_turns(view, this, that)


def remainder(view: State, plan: Sequence[Move], told: Argument | None) -> Argument | None:
    """Explain why the plan ends the turn although another card fits, unless `told` does."""
    this = _Effect.of(view, plan)
    stops = plan[-1] == END_TURN and this.fitting and view.phase != "last_lay"
    if stops and not (told and told.kind in _OF_STOPPING):
        return Argument(Kind.STOPS_EARLY, {"cards": DECK.names(this.fitting)})
    return None


def _of_going_out(view: State, this: _Effect, that: _Effect) -> Iterator[Argument]:
    if this.goes_out and not that.goes_out:
        yield Argument(Kind.GOES_OUT)
    if that.goes_out and not this.goes_out:
        match, seat = view.match, view.mover
        behind = match.scores[seat] - min(match.contending_totals)
        if behind > 0 and match.round == match.options.last_round:
            yield Argument(Kind.STAYS_IN_WHILE_BEHIND, {"points": int(behind)})
        yield Argument(Kind.STAYS_IN, {"count": _shortest_other_hand(view)})


def _of_being_caught(view: State, this: _Effect, that: _Effect) -> Iterator[Argument]:
    if that.hand & ~this.hand & JOKER_BIT:
        if view.hands[view.mover] & JOKER_BIT:
            yield Argument(Kind.SHEDS_JOKER)
        elif view.joker and not this.laid & view.occupied:
            yield Argument(Kind.LEAVES_JOKER_LYING, {"card": view.joker.field})
    if (left := _points_left(this, that))["points"] < left["other"]:
        if len(view.stock) <= 1:
            yield Argument(Kind.SHEDS_BEFORE_THE_END, left)
        elif (shortest := _shortest_other_hand(view)) <= _NEARLY_OUT:
            yield Argument(Kind.SHEDS_BEFORE_ANOTHER_IS_OUT, left | {"count": shortest})


def _of_later_turns(view: State, this: _Effect, that: _Effect) -> Iterator[Argument]:
    held = view.hands[view.mover]
    if opened := this.fitting & ~that.fitting & ~that.laid & ~layable(view, held):
        yield Argument(Kind.OPENS_OWN_CARDS, {"cards": DECK.names(opened)})
    if that.draws and this.laid and count(this.hand) < count(held):
        yield Argument(Kind.SPARES_DRAWING, {"cards": DECK.names(this.laid)})
    if this.hand & ~that.hand & JOKER_BIT:
        yield Argument(Kind.SAVES_JOKER if held & JOKER_BIT else Kind.TAKES_JOKER)
    if (kept := that.laid & this.hand) and that.opened and not this.opened:
        yield Argument(Kind.HOLDS_BACK, {"cards": DECK.names(kept), "count": that.opened})
    must_draw_later = not (that.fitting or that.hand & JOKER_BIT or that.goes_out or that.draws)
    if this.fitting and must_draw_later and not this.draws:
        yield Argument(Kind.KEEPS_A_MOVE, {"cards": DECK.names(this.fitting)})
    if 0 < this.opened < that.opened:
        yield Argument(Kind.OPENS_FEWER, {"count": this.opened, "other": that.opened})
    left = _points_left(this, that)
    if left["points"] < left["other"]:
        yield Argument(Kind.SHEDS_MORE, left)
    if count(this.fitting) > count(that.fitting):
        yield Argument(Kind.KEEPS_MORE_MOVES, {"cards": DECK.names(this.fitting)})


def _points_left(this: _Effect, that: _Effect) -> dict[str, int]:
    """Return the points that each plan leaves in the hand. If one draws, they count as a tie."""
    if this.draws or that.draws:
        return {"points": 0, "other": 0}
    return {"points": points_of(this.hand), "other": points_of(that.hand)}


def _shortest_other_hand(view: State) -> int:
    return min(count(hand) for seat, hand in enumerate(view.hands) if seat != view.mover)
