"""Chooses between plans by playing each to the end of the round in many guessed deals."""

import math
from collections.abc import Callable, Sequence
from random import Random
from typing import Any

from rules.game import Endgame, Game, Move, State, Tactics
from rules.match import Outcome
from rules.scoring import score_round

# A finished match counts as won or lost. Its margin only tells apart plans that win equally often.
_MARGIN = 0.004
# The others may not play as expected, so a result that rests on their moves is pulled towards even.
# This outweighs the margin: a win is taken at once, and a loss is put off.
_DOUBT = 0.01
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
    plans, own_play = tactics.candidates(view), tactics.steady
    if len(plans) > 1 and isinstance(tactics, Endgame):
        plans, own_play = _undominated(tactics, view, plans), tactics.patient
    default, *others = plans
    deals = tactics.deals(view, rng)
    # Per rival of the default plan, which is the steady one unless that is ruled out,
    # how much better it did in each deal.
    gains: dict[Sequence[Move], list[float]] = {plan: [] for plan in others}
    stages = len(others).bit_length()
    for _ in range(stages):
        for _ in range(max(2, tactics.playouts(view) // (stages * (len(gains) + 1)))):
            deal = next(deals)
            baseline = _value(game, tactics, own_play, deal, default)
            for plan, gained in gains.items():
                gained.append(_value(game, tactics, own_play, deal, plan) - baseline)
                pause()
        ranked = sorted(gains, key=lambda plan: -sum(gains[plan]))
        gains = {plan: gains[plan] for plan in ranked[: max(1, len(ranked) // 2)]}
    return next((plan for plan, gained in gains.items() if _is_convincing(gained)), default)


def _is_convincing(gains: Sequence[float]) -> bool:
    """With so few playouts, a plan that only seems better is usually worse than the steady one."""
    return sum(gains) > _STANDARD_ERRORS * math.hypot(*gains)


def _undominated(
    tactics: Endgame[Any, Any], view: State, plans: Sequence[Sequence[Move]]
) -> Sequence[Sequence[Move]]:
    """Playouts miss rare chances and rare risks, so what is certain is settled without them."""
    bounds = {plan: _bounds(tactics, view, plan) for plan in plans}
    safest = max(bounds.values())
    return [plan for plan in plans if bounds[plan] == safest or bounds[plan][1] > safest[0]]


def _bounds(tactics: Endgame[Any, Any], view: State, plan: Sequence[Move]) -> tuple[float, float]:
    """The least and the most of the win that the mover can get after this plan."""
    shares = set()
    for reasons in tactics.extremes(view, plan):
        outcome = score_round(view.match, reasons).outcome
        shares |= {_share(outcome, view.turn or 0)} if outcome else {0.0, 1.0}
        if shares >= {0.0, 1.0}:
            break
    return min(shares), max(shares)


def _share(outcome: Outcome, seat: int) -> float:
    return (seat in outcome.winners) / len(outcome.winners)


def _value(
    game: Game[Any, Any],
    tactics: Tactics[Any, Any],
    own_play: Callable[[State], Sequence[Move]],
    state: State,
    plan: Sequence[Move],
) -> float:
    """About the mover's chance to win the match, if the others play steadily after this plan."""
    seat = state.turn or 0
    play, steady = game.play, tactics.steady
    doubt = 0.0
    while True:
        for move in plan:
            state = play(state, move)
        if state.turn is None:
            break
        if state.turn == seat:
            plan = own_play(state)
        else:
            plan, doubt = steady(state), _DOUBT
    result = score_round(state.match, game.reasons(state))
    luck = tactics.luck(result.match)
    if result.outcome:
        margin = _standing(result.match.scores, seat, luck * _LUCK_AT_THE_END)
        chance = (1 - _MARGIN) * _share(result.outcome, seat) + _MARGIN * margin
    else:
        chance = _standing(result.match.scores, seat, luck)
    return (1 - doubt) * chance + doubt / 2


def _standing(scores: Sequence[int], seat: int, luck: float) -> float:
    """The seat's chance to end up lowest, if the totals can still swing by about `luck`."""
    best = min(scores)
    weights = [math.exp((best - total) / luck) for total in scores]
    return weights[seat] / sum(weights)
