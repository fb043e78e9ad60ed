"""Chooses what the coach says for a plan, from all that its game can say."""

from collections.abc import Iterable, Iterator
from functools import reduce

from rules.advice import Argument
from rules.protocols import State
from rules.registry import game_of
from rules.search import Plan


def telling(view: State, better: Plan, worse: Plan) -> Iterator[Argument]:
    """What can be said for both plans is no reason for either."""
    arguments = game_of(view).coaching.arguments
    shared = {each.kind for each in arguments(view, worse, better)}
    return (each for each in arguments(view, better, worse) if each.kind not in shared)


def reasons_for(
    view: State, best: Plan, worse: Plan, equals: Iterable[Plan] = ()
) -> tuple[Argument, ...]:
    """Say why a plan is worse than the best, with nothing that speaks against an equal one."""
    coaching = game_of(view).coaching
    against_equals = [each for equal in equals for each in coaching.arguments(view, best, equal)]

    def fits(reason: Argument) -> bool:
        return not any(map(reason.overlaps, against_equals))

    told = next(filter(fits, telling(view, best, worse)), None)
    return tuple(filter(fits, filter(None, (told, coaching.remainder(view, best, told)))))


def habit_behind(view: State, best: Plan, equal: Plan) -> tuple[Argument, ...]:
    """Name the rule of thumb that has broken the tie, if one has."""
    game = game_of(view)
    if reduce(game.play, best, view) != reduce(game.play, game.tactics.steady(view), view):
        return ()
    told = game.coaching.rule_of_thumb(view, equal)
    return tuple(filter(None, (told, game.coaching.remainder(view, best, told))))
