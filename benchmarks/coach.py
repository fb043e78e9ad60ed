"""Measures whether the coach is truthful, on turns from whole matches for two to four players."""

import itertools
import math
import multiprocessing
import random
import statistics
import time
from collections import defaultdict
from collections.abc import Sequence
from pathlib import Path

import orjson

import rules
from benchmarks import matches, workload
from benchmarks.harness import percentiles, report
from rules import bots, coach, review, twenty_four
from rules.coach import Grade
from rules.protocols import Options
from schemas.games.registry import write_state
from schemas.referee.coach import RankRequestSchema

RANKINGS = 200
EFFORT = 20
POSITIONS = 500
FORECASTS = 1500
BINS = 10
REVIEWS = {"rucki-zucki": 400, "twenty-four": 30}
_Z_95 = 1.96


def _players(number: int) -> int:
    return 2 + number % 3


def _some_turn(
    options: Options, level: str, number: int
) -> tuple[rules.State, Sequence[rules.Move], rules.State]:
    """Return a random state with a choice, the moves made there, and its match's last state."""
    *turns, (end, _) = matches.turns(options, [level] * _players(number), f"coach-{number}")
    state, plan = random.Random(number).choice([t for t in turns if rules.legal_moves(t[0])[1:]])
    return state, plan, end


def _blamed(options: Options, number: int) -> list[bool]:
    """Tell for each mistake or blunder whether a far larger search in other deals finds it best."""
    state, plan, _ = _some_turn(options, ("easy", "steady")[number % 2], number)
    choices = coach.rank(state, also=plan)
    blamed = [each.moves for each in choices if each.grade in (Grade.MISTAKE, Grade.BLUNDER)]
    deeper = coach.rank(state, "deeper", plan, effort=EFFORT) if blamed else []
    return [each.grade == Grade.BEST for each in deeper if each.moves in blamed]


def _forecast(options: Options, number: int) -> tuple[float, float, float]:
    """Return the `win_chance` of steady's plan, its real share of the win, and the CPU seconds."""
    state, plan, end = _some_turn(options, "steady", number)
    started = time.process_time()
    chance = next(c.win_chance for c in coach.rank(state, also=plan) if c.moves == tuple(plan))
    return chance, matches.share_of_the_win(end, state.turn or 0), time.process_time() - started


def _costs(options: Options, level: str, number: int) -> list[float]:
    levels = matches.one_against("steady", level, 0, _players(number))
    turns = list(matches.turns(options, levels, f"review-{number}"))
    moves = [move for _, plan in turns for move in plan]
    judged = map(review.judge, review.turns_with_a_choice(turns[0][0], moves, 0))
    return [decision.played.cost for decision in judged]


def _calibration(forecasts: Sequence[tuple[float, float, float]]) -> str:
    errors = defaultdict(list)
    for chance, share, _ in forecasts:
        errors[min(int(chance * BINS), BINS - 1)].append(chance - share)
    off = [abs(statistics.fmean(in_bin)) for in_bin in errors.values()]
    return f"{statistics.fmean(off):.3f} on average, at most {max(off):.3f}"


def _mean_and_margin(reviews: Sequence[Sequence[float]]) -> str:
    # The turns of one match are not independent, so the margin counts matches.
    count = sum(map(len, reviews))
    mean = sum(map(math.fsum, reviews)) / count
    spread = statistics.stdev(math.fsum(costs) - mean * len(costs) for costs in reviews)
    return f"{mean:.2f} ± {_Z_95 * spread * math.sqrt(len(reviews)) / count:.2f} in {count} turns"


def grades(folder: Path) -> None:
    with multiprocessing.Pool() as pool:
        for options in workload.GAMES:
            rankings = pool.starmap(_blamed, [(options, n) for n in range(RANKINGS)], 1)
            wrongly = [verdict for ranking in rankings for verdict in ranking]
            figure = f"{sum(wrongly)} of {len(wrongly)}"
            report(f"{options.game}, blamed but best at {EFFORT}x", figure)


def chances(folder: Path) -> None:
    with multiprocessing.Pool() as pool:
        for options in workload.GAMES:
            forecasts = pool.starmap(_forecast, [(options, n) for n in range(FORECASTS)], 8)
            report(f"{options.game}, win_chance is off in {BINS} bins by", _calibration(forecasts))
            report(f"{options.game}, a ranking", percentiles([each[-1] for each in forecasts]))


def reviews(folder: Path) -> None:
    with multiprocessing.Pool() as pool:
        for options, level in itertools.product(workload.GAMES, bots.LEVELS):
            jobs = [(options, level, number) for number in range(REVIEWS[options.game])]
            costs = pool.starmap(_costs, jobs, 1)
            report(f"{options.game}, mean cost of {level}", _mean_and_margin(costs))


def _steadiness(options: Options, number: int) -> tuple[bool, bool, bool]:
    """Tell whether the best choice changes with the seed, leads clearly, and has a reason."""
    state, *_ = _some_turn(options, ("easy", "steady")[number % 2], number)
    best, other = (coach.rank(state, seed)[0] for seed in ("", "another"))
    return best.moves != other.moves, bool(best.advice.cost), bool(best.advice.reasons)


def reasons(folder: Path) -> None:
    with multiprocessing.Pool() as pool:
        for options in workload.GAMES:
            found = pool.starmap(_steadiness, [(options, n) for n in range(POSITIONS)], 8)
            changed = statistics.fmean(has_changed for has_changed, *_ in found)
            report(f"{options.game}, another best with another seed", f"{changed:.1%}")
            for label, wanted in (("clear leads", True), ("hints among equals", False)):
                told = [has_reason for _, leads, has_reason in found if leads == wanted]
                report(f"{options.game}, {label} with a reason", f"{sum(told)} of {len(told)}")


def _short_forecast(number: int) -> float:
    """Return the forecast points less the real ones, for a view without discards and tricks."""
    options, players = twenty_four.Options(max_rounds=1), _players(number)
    *turns, (end, _) = matches.turns(options, ["steady"] * players, f"short-{number}")
    state, plan = random.Random(number).choice([turn for turn in turns if turn[0].phase == "play"])
    view = orjson.loads(orjson.dumps(write_state(rules.view(state, state.turn))))
    del view["discards"], view["tricks"], view["stock"]
    short = RankRequestSchema().load({"state": view})["state"]
    points = next(c.points for c in coach.rank(short, effort=0.3) if c.moves == tuple(plan))
    return points - end.match.sheet[0].points[state.turn or 0]


def short_views(folder: Path) -> None:
    with multiprocessing.Pool() as pool:
        errors = pool.map(_short_forecast, range(FORECASTS), 8)
    margin = _Z_95 * statistics.stdev(errors) / math.sqrt(len(errors))
    report(
        "24, points too gloomy in a short view", f"{statistics.fmean(errors):.2f} ± {margin:.2f}"
    )
