"""Chooses between plans by playing each to the end of the round in many guessed deals."""

import math
from collections.abc import Callable, Sequence
from random import Random
from typing import Any

from rules.game import Game, Move, State, Tactics
from rules.scoring import score_round

# Even a finished match is valued softly: a near miss says more about a plan than a rout does.
_LUCK_AT_THE_END = 0.25
_STANDARD_ERRORS = 0.7


def best_plan(
    game: Game[Any, Any],
    tactics: Tactics[Any, Any],
    view: State,
    rng: Random,
    pause: Callable[[], None],
) -> Sequence[Move]:
    """Successive halving: all plans meet the same deals, and the worse half leaves each stage."""
    steady, *others = tactics.candidates(view)
    deals = tactics.deals(view, rng)
    # Per rival of the steady plan, how much better it did in each deal.
    gains: dict[Sequence[Move], list[float]] = {plan: [] for plan in others}
    stages = len(others).bit_length()
    for _ in range(stages):
        for _ in range(max(2, tactics.playouts(view) // (stages * (len(gains) + 1)))):
            deal = next(deals)
            baseline = _value(game, tactics, deal, steady)
            for plan, gained in gains.items():
                gained.append(_value(game, tactics, deal, plan) - baseline)
                pause()
        ranked = sorted(gains, key=lambda plan: -sum(gains[plan]))
        gains = {plan: gains[plan] for plan in ranked[: max(1, len(ranked) // 2)]}
    return next((plan for plan, gained in gains.items() if _is_convincing(gained)), steady)


def _is_convincing(gains: Sequence[float]) -> bool:
    """With so few playouts, a plan that only seems better is usually worse than the steady one."""
    return sum(gains) > _STANDARD_ERRORS * math.hypot(*gains)


def _value(
    game: Game[Any, Any], tactics: Tactics[Any, Any], state: State, plan: Sequence[Move]
) -> float:
    """About the mover's chance to win the match, if everyone plays steadily after this plan."""
    seat = state.turn or 0
    play, steady = game.play, tactics.steady
    while True:
        for move in plan:
            state = play(state, move)
        if state.turn is None:
            break
        plan = steady(state)
    result = score_round(state.match, game.reasons(state))
    luck = tactics.luck(result.match) * (_LUCK_AT_THE_END if result.outcome else 1)
    best = min(result.match.scores)
    weights = [math.exp((best - total) / luck) for total in result.match.scores]
    return weights[seat] / sum(weights)
