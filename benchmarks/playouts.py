"""Measures random playouts in `rules`, with OpenSpiel's pure-Python dominoes as a yardstick."""

import functools
import importlib
import random
import statistics
import time
from collections.abc import Callable
from pathlib import Path
from typing import Any

import rules
from benchmarks import workload
from benchmarks.harness import ratio, report
from rules.protocols import Options

ROUNDS = 21
SECONDS = 0.25
PLAYERS = 3


def _schiri(options: Options, rng: random.Random) -> int:
    """Play a random match and count its moves. The time includes checking each, and dealing."""
    state = rules.new_match(options, PLAYERS, str(rng.random()))
    made = 0
    while moves := rules.legal_moves(state):
        state = rules.after(state, rng.choice(moves))
        made += 1
    return made


def _dominoes(game: Any, count_deals: bool, rng: random.Random) -> int:
    state = game.new_initial_state()
    made = 0
    while not state.is_terminal():
        if state.is_chance_node():
            state.apply_action(rng.choice(state.chance_outcomes())[0])
            made += count_deals
        else:
            state.apply_action(rng.choice(state.legal_actions()))
            made += 1
    return made


def _moves_per_second(play: Callable[[random.Random], int]) -> float:
    rng = random.Random(0)
    made, started = 0, time.perf_counter()
    while (elapsed := time.perf_counter() - started) < SECONDS:
        made += play(rng)
    return made / elapsed


def run(folder: Path) -> None:
    importlib.import_module("open_spiel.python.games.block_dominoes")
    game = importlib.import_module("pyspiel").load_game("python_block_dominoes")
    yardsticks = {
        "dominoes": functools.partial(_dominoes, game, False),
        "dominoes, each dealt tile as a move": functools.partial(_dominoes, game, True),
    }
    ours = {options.game: functools.partial(_schiri, options) for options in workload.GAMES}
    rates: dict[str, list[float]] = {name: [] for name in yardsticks | ours}
    for _ in range(ROUNDS):
        for name, play in (yardsticks | ours).items():
            rates[name].append(_moves_per_second(play))
    for name, measured in rates.items():
        report(name, f"{statistics.median(measured):.0f} moves/s")
    for yardstick in yardsticks:
        for name in ours:
            report(f"{name} against {yardstick}", ratio(rates[name], rates[yardstick]))
