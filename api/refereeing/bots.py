"""Lets bots play in a stateless request."""

import itertools
from collections.abc import Mapping, Sequence

from api.http.api_keys import guard_as_costly
from api.http.large_requests import large_requests
from api.http.rate_limits import Budget, charge
from api.runtime.pacing import pause
from api.runtime.thinking import current_thinking
from rules import Move
from rules.turns import Played


def with_bots(played: Played, levels: Mapping[int, str]) -> Played:
    """Let the bots move until a person is to. Keys and rates apply as on /moves/suggest."""
    if "strong" in levels.values():
        guard_as_costly()
    searches = itertools.count()

    def choose(so_far: Played) -> Sequence[Move]:
        pause()
        if (level := levels[so_far.state.turn or 0]) == "strong":
            charge(Budget.HEAVY, paid=next(searches))
            large_requests().step_aside()
        return current_thinking().suggest(so_far.state, level, seed="")

    return played.with_answers(levels, choose)
