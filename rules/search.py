"""Compares plans by playing each to the end of the round in the same guessed deals."""

import math
from collections.abc import Callable, Iterable, Mapping, Sequence
from random import Random
from typing import NamedTuple, TypeAlias

from rules.fitted import TRAIT_WORTH
from rules.match import Outcome
from rules.protocols import Move, State
from rules.registry import game_of
from rules.scoring import RoundResult, score_round

Plan: TypeAlias = Sequence[Move]

# A finished match counts as won or lost. The final lead only breaks ties between plans.
_WEIGHT_OF_LEAD = 0.004
# The others may not play as expected, so a result that needs their moves is pulled towards 50%.
# This counts for more than the lead, so that a bot takes a win at once and puts off a loss.
_DOUBT = 0.01
_LUCK_AT_THE_END = 0.25
_STANDARD_ERRORS = 1.1
_SHORTLIST = 3


class Playout(NamedTuple):
    """The result of one plan in one guessed deal, with the others playing like the steady bot."""

    chance: float
    """The mover's chance to win the match."""
    value: float
    """The chance, slightly adjusted to break ties between plans."""
    points: int
    others_points: float
    """The mean of the other seats' points."""


class Search:
    def __init__(self, view: State, rng: Random, pause: Callable[[], None]) -> None:
        self._game, self._pause = game_of(view), pause
        self._deals = self._game.tactics.deals(view, rng)
        self.playouts: dict[Plan, list[Playout]] = {}

    def try_out(self, plans: Iterable[Plan], deals: int) -> None:
        """Guess this many further deals, and play each of these plans out in each of them."""
        tried = {plan: self.playouts.setdefault(plan, []) for plan in plans}
        for _ in range(deals):
            deal = next(self._deals)
            for plan, playouts in tried.items():
                playouts.append(self._play_out(deal, plan))
                self._pause()

    def _play_out(self, state: State, plan: Plan) -> Playout:
        seat, doubt = state.turn or 0, 0.0
        play, tactics = self._game.play, self._game.tactics
        while True:
            for move in plan:
                state = play(state, move)
            if state.turn is None:
                break
            if state.turn == seat:
                plan = tactics.patient(state)
            else:
                plan, doubt = tactics.steady(state), _DOUBT
        result = score_round(state.match, self._game.reasons(state))
        luck = tactics.luck(result.match)
        chance = value = win_chance(result, seat, luck)
        if result.outcome:
            lead = standing(result.match.contending_totals, seat, luck * _LUCK_AT_THE_END)
            value = (1 - _WEIGHT_OF_LEAD) * chance + _WEIGHT_OF_LEAD * lead
        others = (sum(result.points) - result.points[seat]) / (len(result.points) - 1)
        return Playout(chance, (1 - doubt) * value + doubt / 2, result.points[seat], others)


def best_plan(view: State, rng: Random, pause: Callable[[], None]) -> Plan:
    """Return the first shortlisted plan, unless a rival beats it. Each stage halves the rivals."""
    tactics = game_of(view).tactics
    plans = tactics.candidates(view)
    if len(plans) > 1:
        plans = _undominated(view, plans)
    default, *rivals = shortlist(view, plans, _SHORTLIST)
    search = Search(view, rng, pause)

    def gains(plan: Plan) -> list[float]:
        pairs = zip(search.playouts[plan], search.playouts[default], strict=True)
        return [rival.value - usual.value for rival, usual in pairs]

    stages = len(rivals).bit_length()
    for _ in range(stages):
        deals = tactics.playouts(view) // (stages * (len(rivals) + 1))
        search.try_out([default, *rivals], max(2, deals))
        rivals = sorted(rivals, key=lambda plan: -sum(gains(plan)))[: max(1, len(rivals) // 2)]
    return next((plan for plan in rivals if _is_convincing(gains(plan))), default)


def shortlist(view: State, plans: Sequence[Plan], most: int) -> Sequence[Plan]:
    """Return the `most` plans with the best traits, best first, or all if they have no traits."""
    if plans[1:] and (traits := game_of(view).tactics.traits(view, plans)):
        by_players = TRAIT_WORTH[view.match.options.game]
        fitted = min((n for n in by_players if n >= view.match.players), default=max(by_players))
        return by_looks(plans, traits, by_players[fitted])[:most]
    return plans


def by_looks(
    plans: Sequence[Plan], traits: Sequence[Mapping[str, float]], worth: Mapping[str, float]
) -> list[Plan]:
    """Sort the plans by what their traits are worth, best first."""
    looks = [sum(worth[name] * figure for name, figure in each.items()) for each in traits]
    return [plans[place] for place in sorted(range(len(plans)), key=lambda place: -looks[place])]


def _is_convincing(gains: Sequence[float]) -> bool:
    """Tell whether the gains are more than luck. A plan that only seems better is mostly worse."""
    return sum(gains) > _STANDARD_ERRORS * math.hypot(*gains)


def _undominated(view: State, plans: Sequence[Plan]) -> Sequence[Plan]:
    """Drop each plan that is surely no better than the safest. Playouts would miss rare cases."""
    bounds = {plan: _bounds(view, plan) for plan in plans}
    safest = max(bounds.values())
    return [plan for plan in plans if bounds[plan] == safest or bounds[plan][1] > safest[0]]


def _bounds(view: State, plan: Plan) -> tuple[float, float]:
    """Return the smallest and the largest share of the win that this plan can lead to."""
    shares = set()
    for reasons in game_of(view).tactics.extremes(view, plan):
        outcome = score_round(view.match, reasons).outcome
        shares |= {_share(outcome, view.turn or 0)} if outcome else {0.0, 1.0}
        if shares >= {0.0, 1.0}:  # saves 18% of a strong move in 24
            break
    return min(shares), max(shares)


def win_chance(result: RoundResult, seat: int, luck: float) -> float:
    if result.outcome:
        return _share(result.outcome, seat)
    return standing(result.match.contending_totals, seat, luck)


def _share(outcome: Outcome, seat: int) -> float:
    return (seat in outcome.winners) / len(outcome.winners)


def standing(scores: Sequence[float], seat: int, luck: float) -> float:
    """Return the seat's chance to end up lowest, if the totals can still swing by about `luck`."""
    best = min(scores)
    weights = [math.exp((best - total) / luck) for total in scores]
    return weights[seat] / sum(weights)
