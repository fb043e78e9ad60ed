"""Tells what has been played, and on request what each seat may know of it."""

import functools
from collections.abc import Callable

import rules
from api.refereeing.card_verdicts import card_verdicts
from api.runtime.pacing import paced
from api.words.narrator import Narrator
from rules.events import Numbered
from rules.turns import Played
from schemas.common.base import Json
from schemas.games.events import write_event


def played_answer(played: Played, narrator: Narrator, *, views: bool, explain: bool) -> Json:
    """Return the state, the moves and the events, and with `views` each seat's part of them."""

    def tell(numbered: Numbered) -> Json:
        return narrator.event(write_event(numbered))

    if not views:
        return played._asdict() | {"events": map(tell, paced(played.events))}
    # Most events are the same for every seat. Telling each once saves a third of a described move.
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
