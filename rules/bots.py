"""Chooses moves for opponents and hints. A bot uses only the mover's view, so it cannot cheat.

`LEVELS` lists each `Level`, from the weakest to the strongest.
"""

from collections.abc import Callable, Sequence
from random import Random
from typing import Literal, TypeAlias, get_args

from rules import referee
from rules.errors import Malformed
from rules.protocols import Move, State
from rules.registry import game_of
from rules.search import best_plan

__all__ = ["DEFAULT_LEVEL", "LEVELS", "Level", "suggest"]

Level: TypeAlias = Literal["random", "easy", "steady", "strong"]
LEVELS: tuple[Level, ...] = get_args(Level)
DEFAULT_LEVEL: Level = "steady"


def suggest(
    state: State,
    level: str = DEFAULT_LEVEL,
    seed: str = "",
    pause: Callable[[], None] = lambda: None,
) -> Sequence[Move]:
    """Return the mover's next move or, if a turn has several, as much of it as can be planned.

    The same view and seed give the same answer, and a finished match gives no move. The level
    "strong" searches, and calls `pause` after each playout.
    """
    if level not in LEVELS:
        raise Malformed.unknown("level", level, "level")
    game = game_of(state)
    view = game.tactics.known(state)
    if not referee.legal_moves(view):
        return ()
    if level == "easy":
        return game.coaching.easy(view)
    if level == "steady":
        return game.tactics.steady(view)
    # The position is mixed in, so that one seed can serve a whole match and not repeat its choices.
    rng = Random(f"{seed}:{view.match.round}:{view.phase}:{view.hands}:{len(view.stock)}")
    if level == "random":
        return _random_plan(view, rng)
    return best_plan(view, rng, pause)


def _random_plan(view: State, rng: Random) -> Sequence[Move]:
    game = game_of(view)
    plan = []
    while view.turn is not None:
        plan.append(move := rng.choice(game.legal_moves(view)))
        if not game.tactics.keeps_turn(move):
            break
        view = game.play(view, move)
    return plan
