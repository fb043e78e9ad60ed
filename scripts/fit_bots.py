"""Fits the numbers of rules/fitted.py to seeded matches of steady bots, and prints that file."""

import math
import multiprocessing
from collections.abc import Iterator, Sequence
from itertools import count, islice
from typing import Any, cast

import numpy as np

import rules
from rules import Move, State
from rules.fitted import LUCK
from rules.game import Instinct
from rules.registry import TACTICS
from rules.search import standing
from schemas.registry import WIRE_GAMES

MATCHES = 3_000
PLAYOUTS = 200_000
_SCALES = [1.03**power for power in range(-20, 180)]
_MODULE = '''"""Written by `make fitted`. Each is by game, and then by the number of players."""

LUCK: dict[str, dict[int, float]] = {luck}
"""The scale of a game's `luck` at which the totals best foretell the winner."""

TRAIT_WORTH: dict[str, dict[int, dict[str, float]]] = {worth}
"""The points that one more of a plan's trait gains on the average opponent in this round."""'''


def steady_matches(game: str, players: int) -> Iterator[list[State]]:
    """The states in which a plan begins, and the last one."""
    for number in count():
        options = WIRE_GAMES[game].tally.DEFAULT_OPTIONS
        states = [state := rules.new_match(options, players, f"fit-{number}")]
        while state.turn is not None:
            for move in TACTICS[game].steady(state):
                state = rules.after(state, move)
            states.append(state)
        yield states


def fit_luck(game: str, players: int) -> float:
    """By maximum likelihood, over the totals after each round but the last."""
    seen = []
    for states in islice(steady_matches(game, players), MATCHES):
        winners, _ = rules.outcome(states[-1]) or ((), ())
        for match in {state.match.round: state.match for state in states[:-1]}.values():
            if match.round > 1:
                luck = TACTICS[game].luck(match._replace(round=match.round - 1))
                seen.append((match.scores, winners[0], luck / LUCK[game][players]))

    def surprise(scale: float) -> float:
        chances = (standing(scores, winner, scale * luck) for scores, winner, luck in seen)
        return -sum(math.log(chance + 1e-9) for chance in chances)

    return float(f"{min(_SCALES, key=surprise):.3g}")


def lead_after(state: State, plan: Sequence[Move]) -> float:
    """The mover's gain on the average opponent, if all play this round steadily from then on."""
    game, seat = rules.game_of(state), state.turn or 0
    while plan:
        for move in plan:
            state = game.play(state, move)
        plan = () if state.turn is None else TACTICS[state.match.options.game].steady(state)
    points = [reason.points for reason in game.reasons(state)]
    own = points.pop(seat)
    return sum(points) / len(points) - own


def fit_traits(game: str, players: int) -> dict[str, float]:
    """By least squares, over how the candidates of each turn differ from their mean."""
    traits = cast(Instinct[Any, Any], TACTICS[game]).traits
    turns = (state for states in steady_matches(game, players) for state in states[:-1])
    names: list[str] = []
    rows: list[Any] = []
    while len(rows) < PLAYOUTS:
        state = next(turns)
        view = rules.view(state, state.turn)
        plans = TACTICS[game].candidates(view)
        if plans[1:] and (first := traits(view, plans[0])):
            names = list(first)
            table = np.array([[*traits(view, p).values(), lead_after(state, p)] for p in plans])
            rows.extend(table - table.mean(axis=0))
    figures = np.array(rows)
    worth = np.linalg.lstsq(figures[:, :-1], figures[:, -1])[0]
    return {name: float(f"{points:.2g}") for name, points in zip(names, worth, strict=True)}


def main() -> None:
    tables = [(name, players) for name, game in rules.GAMES.items() for players in game.PLAYERS]

    def by_table(found: Sequence[object]) -> dict[str, dict[int, object]]:
        each = dict(zip(tables, found, strict=True))
        return {name: {n: each[name, n] for n in game.PLAYERS} for name, game in rules.GAMES.items()}

    with multiprocessing.Pool() as pool:
        luck, worth = pool.starmap(fit_luck, tables, 1), pool.starmap(fit_traits, tables, 1)
    print(_MODULE.format(luck=by_table(luck), worth=by_table(worth)))


if __name__ == "__main__":
    main()
