"""How often each level wins against the one below it, and how long it thinks."""

import math
import multiprocessing
import statistics
import time
from pathlib import Path

import rules
from benchmarks import workload
from benchmarks.harness import report
from rules import bots
from rules.match import Options

MATCHES = {("steady", "random"): 2000, ("strong", "steady"): 400}
_Z_95 = 1.96


def _play(
    options: Options, players: int, levels: tuple[str, str], number: int
) -> tuple[float, list[float]]:
    """One contender against the rest; each deal is played once from every seat. Ties are split."""
    deal, contender = divmod(number, players)
    state = rules.new_match(options, players, f"duel-{deal}")
    thinking = []
    while state.turn is not None:
        started = time.process_time()
        plan = bots.suggest(state, levels[state.turn != contender], str(number))
        if state.turn == contender:
            thinking.append(time.process_time() - started)
        state = rules.apply(state, plan).state
    winners, _ = rules.outcome(state) or ((), ())
    return (contender in winners) / len(winners), thinking


def _wilson_interval(rate: float, matches: int) -> tuple[float, float]:
    prior = _Z_95**2 / matches
    centre = (rate + prior / 2) / (1 + prior)
    spread = _Z_95 * math.sqrt((rate * (1 - rate) + prior / 4) / matches) / (1 + prior)
    return centre - spread, centre + spread


def run(folder: Path) -> None:
    with multiprocessing.Pool() as pool:
        for players in (2, 4):
            for options in workload.GAMES:
                for levels, matches in MATCHES.items():
                    jobs = [(options, players, levels, number) for number in range(matches)]
                    shares, thinking = zip(*pool.starmap(_play, jobs, 4), strict=True)
                    rate = statistics.fmean(shares)
                    low, high = _wilson_interval(rate, matches)
                    times = sorted(1000 * seconds for match in thinking for seconds in match)
                    p99 = times[len(times) * 99 // 100]
                    report(
                        f"{options.game}, {players} players, {' against '.join(levels)}",
                        f"{rate:.1%} ({low:.1%} to {high:.1%}) of {matches}; thinks "
                        f"{statistics.median(times):.2f} ms, p99 {p99:.2f} ms",
                    )
