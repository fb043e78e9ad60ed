"""Fits the numbers of rules/fitted.py in seeded matches with steady bots, and prints that file."""

import math
import multiprocessing
from collections.abc import Iterator
from functools import reduce
from itertools import count, islice
from statistics import fmean
from typing import TypeVar

import numpy as np

import rules
from rules import GAMES, State
from rules.fitted import LUCK
from rules.scoring import score_round
from rules.search import Plan, by_looks, standing, win_chance
from schemas.games.registry import WIRE_GAMES

T = TypeVar("T")

MATCHES = 2_000
TURNS_PER_PASS = (1_000_000, 1_500_000, 1_500_000, 1_500_000)
_SCALES = [1.05**power for power in range(100)]
_MODULE = '''"""Written by `make fitted`."""

LUCK: dict[str, dict[int, float]] = {luck}
"""By game and players: the scale of `luck` at which the totals best foretell the winner."""

TRAIT_WORTH: dict[str, dict[int, dict[str, float]]] = {worth}
"""By game and even numbers of players: what a trait adds to the chance to win, in percent."""'''


def openings(game: str, players: int) -> Iterator[State]:
    options = WIRE_GAMES[game].tally.DEFAULT_OPTIONS
    return (rules.new_match(options, players, f"fit-{number}") for number in count())


def fit_luck(game: str, players: int) -> float:
    """Fit the scale of luck by maximum likelihood, to the totals after each round but the last."""
    seen = []
    for state in islice(openings(game, players), MATCHES):
        while state.turn is not None:
            state = reduce(rules.after, GAMES[game].tactics.steady(state), state)
        winners, _ = rules.outcome(state) or ((), ())
        match = state.match._replace(scores=(state.match.options.starting_total,) * players)
        for number, points in state.match.sheet[:-1]:
            match = match._replace(round=number).scored(points)
            seen.append(
                (match.scores, winners[0], GAMES[game].tactics.luck(match) / LUCK[game][players])
            )

    def surprise(scale: float) -> float:
        chances = (standing(scores, winner, scale * luck) for scores, winner, luck in seen)
        return -sum(math.log(chance + 1e-9) for chance in chances)

    return float(f"{min(_SCALES, key=surprise):.3g}")


class Learner:
    """A seat among steady bots that picks plans by their traits alone, and tries each to learn."""

    def __init__(self, game: str, luck_scale: float) -> None:
        self._game, self._tactics = GAMES[game], GAMES[game].tactics
        self._luck_scale = luck_scale
        self.worth: dict[str, float] = {}
        self.turns = 0

    def plan(self, state: State, seat: int) -> Plan:
        self.turns += 1
        if state.turn == seat and self.worth:
            plans = self._tactics.candidates(state)
            if plans[1:] and (traits := self._tactics.traits(state, plans)):
                return by_looks(plans, traits, self.worth)[0]
        return self._tactics.steady(state)

    def chance_after(self, state: State, plan: Plan) -> float:
        seat = state.turn or 0
        while (state := reduce(self._game.play, plan, state)).turn is not None:
            plan = self.plan(state, seat)
        result = score_round(state.match, self._game.reasons(state))
        return win_chance(result, seat, self._luck_scale * self._tactics.luck(result.match))

    def lessons(self, state: State, seat: int) -> Iterator[dict[str, float]]:
        """Play a match, and yield each candidate's traits and chance, less the mean of its turn."""
        while state.turn is not None:
            plans = self._tactics.candidates(state) if state.turn == seat else []
            if plans[1:] and (traits := self._tactics.traits(state, plans)):
                rows = [
                    {**each, "chance": self.chance_after(state, plan)}
                    for plan, each in zip(plans, traits, strict=True)
                ]
                mean = {name: fmean(row[name] for row in rows) for name in rows[0]}
                yield from ({name: row[name] - mean[name] for name in row} for row in rows)
            state = reduce(rules.after, self.plan(state, seat), state)


def fit_traits(game: str, players: int, luck: float) -> dict[str, float]:
    """Fit each trait's worth by least squares."""
    # It takes several passes, since a plan's worth depends on how its seat plays afterwards.
    learner, rows = Learner(game, luck / LUCK[game][players]), list[list[float]]()
    fresh = enumerate(openings(game, players))
    for done, turns in enumerate(TURNS_PER_PASS):
        # The first pass's rows are dropped after it, since they show steady's play.
        rows, names, learner.turns = rows if done > 1 else [], [], 0
        while learner.turns < turns:
            number, opening = next(fresh)
            for lesson in learner.lessons(opening, number % players):
                rows.append(list(lesson.values()))
                names = list(lesson)[:-1]
        table = np.array(rows)
        worth = 100 * np.linalg.lstsq(table[:, :-1], table[:, -1])[0]
        learner.worth = {name: float(f"{w:.3g}") for name, w in zip(names, worth, strict=True)}
    return learner.worth


def _by_game(tables: list[tuple[str, int]], found: list[T]) -> dict[str, dict[int, T]]:
    nested: dict[str, dict[int, T]] = {}
    for (game, players), fitted in zip(tables, found, strict=True):
        nested.setdefault(game, {})[players] = fitted
    return nested


def main() -> None:
    tables = [(name, players) for name, game in GAMES.items() for players in game.PLAYERS]
    even = [(name, players) for name, players in tables if players % 2 == 0]
    with multiprocessing.Pool() as pool:
        luck = _by_game(tables, pool.starmap(fit_luck, tables, 1))
        worth = _by_game(even, pool.starmap(fit_traits, [(g, n, luck[g][n]) for g, n in even], 1))
    print(_MODULE.format(luck=luck, worth=worth))


if __name__ == "__main__":
    main()
