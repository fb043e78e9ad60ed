"""Goes through a match, and judges one seat's turns by what it could see then."""

from collections.abc import Callable, Iterable
from typing import NamedTuple

from rules import coach, hiding, referee
from rules.advice import Advice
from rules.coach import Choice
from rules.defects import require_seat
from rules.errors import IllegalMove
from rules.protocols import Move, State
from rules.reasons import habit_behind
from rules.registry import game_of

__all__ = ["Decision", "Turn", "judge", "turns_with_a_choice"]


class Turn(NamedTuple):
    """A seat's turn: the index `at` of its first move, its `view` before that, and its `moves`."""

    at: int
    view: State
    moves: list[Move]


class Decision(NamedTuple):
    """A turn, with the coach's verdict on what was `played` and on the `best` choice."""

    turn: Turn
    played: Choice
    best: Choice


def turns_with_a_choice(state: State, moves: Iterable[Move], seat: int) -> list[Turn]:
    """Play the moves from a complete state, and return the turns in which `seat` had a choice.

    Drawing a card ends a turn here, since the next move could not be planned before it.
    """
    require_seat(seat, state.match.players, "seat")
    keeps_turn = game_of(state).tactics.keeps_turn
    turns: list[Turn] = []
    chain: list[Move] = []
    for index, move in enumerate(moves):
        if not chain and len(referee.legal_moves(state, seat)) > 1:
            turns.append(Turn(index, hiding.view(state, seat), chain))
        chain.append(move)
        try:
            before, state = state, referee.after(state, move)
        except IllegalMove as error:
            raise IllegalMove(error.violation.without_hand()._replace(at=index)) from None
        if not keeps_turn(move) or state.match != before.match:
            chain = []
    return turns


def judge(turn: Turn, pause: Callable[[], None] = lambda: None) -> Decision:
    """Compare what was played in a turn with the best choice. Call `pause` between playouts."""
    choices = coach.rank(turn.view, also=turn.moves, pause=pause)
    played = next(choice for choice in choices if list(choice.moves) == turn.moves)
    best = choices[0]
    if played is best:
        return Decision(turn, best, best)
    if played.advice.cost and _follows_hints(turn, best, pause):
        played = best._replace(
            moves=played.moves, grade=coach.Grade.GOOD, advice=Advice(best.moves)
        )
    # In a review, the best choice's advice compares it with what was played, not with a third.
    advice = played.advice._replace(rival=played.moves)
    if not advice.cost:
        reasons = habit_behind(turn.view, best.moves, played.moves)
        advice = advice._replace(rival=(), reasons=reasons, equal=played.moves)
    return Decision(turn, played, best._replace(advice=advice))


def _follows_hints(turn: Turn, best: Choice, pause: Callable[[], None]) -> bool:
    """Tell whether each move of the turn was what a hint would have advised at that moment."""
    view = turn.view
    for made, move in enumerate(turn.moves):
        hint = coach.rank(view, pause=pause)[0] if made else best
        if hint.moves[0] != move:
            return False
        view = game_of(view).play(view, move)
    return True
