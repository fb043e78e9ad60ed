"""Chooses what the coach says for a plan, from all that its game can say."""

from collections.abc import Iterator
from functools import reduce

from rules.advice import Advice, Argument
from rules.protocols import State
from rules.registry import game_of
from rules.search import Plan


def telling(view: State, better: Plan, worse: Plan) -> Iterator[Argument]:
    """What can be said for both plans is no reason for either."""
    arguments = game_of(view).coaching.arguments
    shared = {each.kind for each in arguments(view, worse, better)}
    return (each for each in arguments(view, better, worse) if each.kind not in shared)


def reasons_for(view: State, better: Plan, worse: Plan) -> tuple[Argument, ...]:
    return _for_the_whole(view, better, next(telling(view, better, worse), None))


def about_equal(view: State, best: Plan, other: Plan) -> Advice:
    """For the best plan, if the playouts cannot tell it from the other one."""
    game = game_of(view)
    if reduce(game.play, best, view) == reduce(game.play, game.tactics.steady(view), view):
        reasons = _for_the_whole(view, best, game.coaching.rule_of_thumb(view, other))
    else:
        reasons = reasons_for(view, best, other)
    return Advice((), None, reasons, other)


def _for_the_whole(view: State, plan: Plan, told: Argument | None) -> tuple[Argument, ...]:
    return tuple(filter(None, (told, game_of(view).coaching.remainder(view, plan, told))))
