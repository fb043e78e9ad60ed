"""Measures how often each level of bot wins against another, and how long `strong` thinks."""

import json
import math
import multiprocessing
import statistics
import subprocess
import sys
from pathlib import Path

from benchmarks import matches, workload
from benchmarks.harness import percentiles, ratio, report
from rules import rucki_zucki, twenty_four
from rules.protocols import Options
from schemas.games.registry import write_state
from tests.support import release
from tests.support.programs import ROOT

# Each has one bot's level, the others' level, the number of players, and the matches per game.
DUELS = [
    ("strong", "steady", 4, (4000, 200)),
    ("strong", "steady", 2, (400, 60)),
    ("steady", "random", 2, (2000, 2000)),
    ("easy", "random", 2, (2000, 2000)),
    ("easy", "steady", 2, (2000, 2000)),
]
SHORT_MATCHES: dict[str, tuple[Options, int]] = {
    "rucki-zucki up to 100": (rucki_zucki.Options(points_limit=100), 60),
    "twenty-four from 8": (twenty_four.Options(starting_points=8), 120),
}
_Z_95 = 1.96
_ROUNDS = 7
# This program times the turns of whichever release's folder it is started in.
_TIMER = """
import json, sys, time
from rules import bots
from schemas.games.registry import read_state
for state in map(read_state, json.load(sys.stdin)):
    started = time.process_time()
    bots.suggest(state, "strong")
    print(time.process_time() - started)
"""


def _play(options: Options, level: str, others: str, players: int, number: int) -> float:
    """Play a match and return `level`'s share of the win. Each deal is played from every seat."""
    deal, seat = divmod(number, players)
    levels = matches.one_against(others, level, seat, players)
    *_, (end, _) = matches.turns(options, levels, f"duel-{deal}", str(number))
    return matches.share_of_the_win(end, seat)


def _wilson_interval(rate: float, count: int) -> tuple[float, float]:
    prior = _Z_95**2 / count
    centre = (rate + prior / 2) / (1 + prior)
    spread = _Z_95 * math.sqrt((rate * (1 - rate) + prior / 4) / count) / (1 + prior)
    return centre - spread, centre + spread


def _duel(options: Options, level: str, others: str, players: int, count: int) -> str:
    jobs = [(options, level, others, players, number) for number in range(count)]
    with multiprocessing.Pool() as pool:
        rate = statistics.fmean(pool.starmap(_play, jobs, 4))
    low, high = _wilson_interval(rate, count)
    return f"{rate:.1%} ({low:.1%} to {high:.1%}) of {count}"


def run(folder: Path) -> None:
    for level, others, players, counts in DUELS:
        for options, count in zip(workload.GAMES, counts, strict=True):
            name = f"{options.game}, {level} against {players - 1} {others}"
            report(name, _duel(options, level, others, players, count))


def short_matches(folder: Path) -> None:
    for name, (options, count) in SHORT_MATCHES.items():
        report(f"{name}, strong against steady", _duel(options, "strong", "steady", 2, count))


def _seconds(python: Path, home: Path, states: str) -> list[float]:
    printed = subprocess.check_output([python, "-c", _TIMER], cwd=home, input=states, text=True)
    return list(map(float, printed.split()))


def thinking(folder: Path) -> None:
    """Time `strong` here and in the last release, on the same turns of four-player matches."""
    old_python = release.install().with_name("python")
    for options in workload.GAMES:
        ours, theirs = [], []
        for number in range(_ROUNDS):
            turns = matches.turns(options, ["steady"] * 4, f"thinking-{number}")
            states = json.dumps([write_state(state) for state, plan in turns if plan][:120])
            ours.append(_seconds(Path(sys.executable), ROOT, states))
            theirs.append(_seconds(old_python, old_python.parents[2], states))
        report(f"{options.game}, strong", percentiles([s for each in ours for s in each]))
        totals = list(map(math.fsum, ours)), list(map(math.fsum, theirs))
        report(f"{options.game}, all its time against {release.COMMIT}", ratio(*totals))
