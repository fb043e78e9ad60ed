"""Goes through a match, and judges one seat's turns by what it could see then."""

from collections.abc import Callable, Iterable
from typing import NamedTuple

from rules import coach, referee
from rules.advice import Advice
from rules.coach import Choice
from rules.defects import require_seat
from rules.errors import IllegalMove
from rules.protocols import Move, State
from rules.reasons import habit_behind
from rules.registry import game_of

__all__ = ["Decision", "Turn", "judge", "turns_with_a_choice"]


class Turn(NamedTuple):
    at: int
    """The position of its first move."""
    view: State
    moves: list[Move]


class Decision(NamedTuple):
    turn: Turn
    played: Choice
    best: Choice


def turns_with_a_choice(state: State, moves: Iterable[Move], seat: int) -> list[Turn]:
    """The seat's turns in these moves from a complete state. A draw ends a turn, as in a plan."""
    require_seat(seat, state.match.players, "seat")
    keeps_turn = game_of(state).tactics.keeps_turn
    turns: list[Turn] = []
    chain: list[Move] = []
    for index, move in enumerate(moves):
        if not chain and len(referee.legal_moves(state, seat)) > 1:
            turns.append(Turn(index, referee.view(state, seat), chain))
        chain.append(move)
        try:
            before, state = state, referee.after(state, move)
        except IllegalMove as error:
            raise IllegalMove(error.violation.without_hand()._replace(at=index)) from None
        if not keeps_turn(move) or state.match != before.match:
            chain = []
    return turns


def judge(turn: Turn, pause: Callable[[], None] = lambda: None) -> Decision:
    choices = coach.rank(turn.view, also=turn.moves, pause=pause)
    played = next(choice for choice in choices if list(choice.moves) == turn.moves)
    best = choices[0]
    if played is best:
        return Decision(turn, best, best)
    if played.advice.cost and _follows_hints(turn, best, pause):
        played = best._replace(
            moves=played.moves, grade=coach.Grade.GOOD, advice=Advice(best.moves)
        )
    # Here the two are compared with each other, and with no third.
    advice = played.advice._replace(rival=played.moves)
    if not advice.cost:
        reasons = habit_behind(turn.view, best.moves, played.moves)
        advice = advice._replace(rival=(), reasons=reasons, equal=played.moves)
    return Decision(turn, played, best._replace(advice=advice))


def _follows_hints(turn: Turn, best: Choice, pause: Callable[[], None]) -> bool:
    """Whether each of its moves was the one that a hint gave just then."""
    view = turn.view
    for made, move in enumerate(turn.moves):
        hint = coach.rank(view, pause=pause)[0] if made else best
        if hint.moves[0] != move:
            return False
        view = game_of(view).play(view, move)
    return True
