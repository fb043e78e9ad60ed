"""What the routes share that play on from a complete state: bots, and each seat's view."""

import functools
import itertools
from collections.abc import Callable, Mapping, Sequence

import rules
from api.http.api_keys import guard_as_costly
from api.http.large_requests import large_requests
from api.http.rate_limits import Budget, charge
from api.resources.explaining import card_verdicts
from api.runtime.pacing import paced, pause
from api.runtime.thinking import current_thinking
from api.words.narrator import Narrator
from rules import Move
from rules.events import Numbered
from rules.turns import Played
from schemas.base import Json
from schemas.events import write_event


def with_bots(played: Played, levels: Mapping[int, str]) -> Played:
    """Each bot plays as /moves/suggest would, and at the same price."""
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


def answer(played: Played, narrator: Narrator, *, views: bool, explain: bool) -> Json:
    def tell(numbered: Numbered) -> Json:
        return narrator.event(write_event(numbered))

    if not views:
        return played._asdict() | {"events": map(tell, paced(played.events))}
    # Most events are the same for every seat.
    tell_once = functools.cache(tell)
    seats = paced(range(played.state.match.players))
    return played._asdict() | {
        "events": map(tell_once, paced(played.events)),
        "views": (_seat_view(played, seat, narrator, tell_once, explain) for seat in seats),
    }


def _seat_view(
    played: Played, seat: int, narrator: Narrator, tell: Callable[[Numbered], Json], explain: bool
) -> Json:
    legal_moves = rules.legal_moves(played.state, seat)
    told = {
        "seat": seat,
        "state": rules.view(played.state, seat),
        "events": (tell((index, event.seen_by(seat))) for index, event in paced(played.events)),
        "legal_moves": legal_moves,
        **narrator.labels(legal_moves),
    }
    if explain and seat == played.state.turn:
        told["cards"] = card_verdicts(played.state, seat, narrator)
    return told
