"""Picks the arguments that the coach gives for a plan, from all that its game offers."""

from collections.abc import Iterable, Iterator
from functools import reduce

from rules.advice import Argument
from rules.protocols import State
from rules.registry import game_of
from rules.search import Plan


def telling(view: State, better: Plan, worse: Plan) -> Iterator[Argument]:
    """Yield the arguments for the better plan, except for kinds that the worse one has too."""
    arguments = game_of(view).coaching.arguments
    shared = {each.kind for each in arguments(view, worse, better)}
    return (each for each in arguments(view, better, worse) if each.kind not in shared)


def reasons_for(
    view: State, best: Plan, worse: Plan, equals: Iterable[Plan] = ()
) -> tuple[Argument, ...]:
    """Say why `worse` is worse than `best`, with no reason that would also fault an equal plan."""
    coaching = game_of(view).coaching
    against_equals = [each for equal in equals for each in coaching.arguments(view, best, equal)]

    def fits(reason: Argument) -> bool:
        return not any(map(reason.overlaps, against_equals))

    told = next(filter(fits, telling(view, best, worse)), None)
    return tuple(filter(fits, filter(None, (told, coaching.remainder(view, best, told)))))


def habit_behind(view: State, best: Plan, equal: Plan) -> tuple[Argument, ...]:
    """Name the rule of thumb that has put `best` before an equal plan, if one has."""
    game = game_of(view)
    if reduce(game.play, best, view) != reduce(game.play, game.tactics.steady(view), view):
        return ()
    told = game.coaching.rule_of_thumb(view, equal)
    return tuple(filter(None, (told, game.coaching.remainder(view, best, told))))
