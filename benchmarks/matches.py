"""Plays whole matches between bots."""

from collections.abc import Iterator, Sequence

import rules
from rules import Move, State, bots
from rules.protocols import Options


def turns(
    options: Options, levels: Sequence[str], deal: str, seed: str = ""
) -> Iterator[tuple[State, Sequence[Move]]]:
    """Yield each state with the moves that its bot chose. The last state has none."""
    state = rules.new_match(options, len(levels), deal)
    while state.turn is not None:
        plan = bots.suggest(state, levels[state.turn], seed)
        yield state, plan
        state = rules.apply(state, plan).state
    yield state, ()


def one_against(others: str, level: str, seat: int, players: int) -> list[str]:
    return [level if each == seat else others for each in range(players)]


def share_of_the_win(end: State, seat: int) -> float:
    winners, _ = rules.outcome(end) or ((), ())
    return (seat in winners) / len(winners)
