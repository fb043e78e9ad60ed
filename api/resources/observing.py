"""The routes that follow a round which people play with real cards."""

from collections.abc import Mapping, Sequence
from typing import Any

import rules
from api.http.batchable import BatchableBlueprint
from api.http.blueprint import BODY_ERRORS, STATE_ERRORS
from api.http.problems import telling_the_players
from api.openapi import examples
from api.runtime.pacing import paced
from api.words.names import Names
from api.words.narrator import Narrator
from api.words.score_pad import why_no_state
from rules import Move, State
from rules.observing import Shown
from schemas.common.base import Json
from schemas.games.events import write_event
from schemas.referee.answers import StateAnswerSchema
from schemas.referee.observing import (
    FirstViewRequestSchema,
    ObservationSchema,
    ObserveRequestSchema,
    write_tally,
)
from schemas.refusals import Code

blp = BatchableBlueprint(
    "observing", __name__, description="Follow cards that people have dealt.", localized=True
)


@blp.batchable(
    "/states/observe",
    "observeState",
    (*BODY_ERRORS, Code.IMPOSSIBLE_STATE),
    body=FirstViewRequestSchema(),
    answer=StateAnswerSchema(),
    examples=examples.FIRST_VIEWS,
    describable=True,
    around=telling_the_players(why_no_state),
)
def observe_state(describe: bool, conceded: Sequence[int] = (), **setup: Any) -> Json:
    """Begin to follow a round

    Answers with its first view, in which every hand is face down. In Rucki Zucki it waives
    not_adjacent, unless the options name a board.
    """
    view = rules.concede(rules.first_view(**setup), *conceded)
    rules.check(view)
    return {"state": view}


@blp.batchable(
    "/moves/observe",
    "observeMoves",
    (*STATE_ERRORS, Code.HIDDEN_INFORMATION),
    body=ObserveRequestSchema(),
    answer=ObservationSchema(),
    examples=examples.OBSERVATIONS,
    describable=True,
    around=telling_the_players(why_no_state),
)
def observe_moves(
    state: State,
    moves: Sequence[Move],
    shown_at: Mapping[int, Shown],
    describe: bool,
    seat: int | None = None,
    names: Names = (),
) -> Json:
    """Take note of cards that were shown or played

    Send each move as it is played. Its card need not be known beforehand, and it is judged as far
    as the view can tell. Send the answer's state with the next request.
    """
    narrator = Narrator.of(state, names, describe)
    seen = rules.observe(state, paced(moves), shown_at=shown_at, seat=seat)
    return {
        "valid": seen.violation is None,
        "violation": narrator.violation(seen.violation),
        "remarks": map(narrator.violation, paced(seen.remarks)),
        "state": seen.state,
        "events": narrator.events(map(write_event, paced(seen.events))),
        "legal_moves": seen.legal_moves,
        **narrator.labels(seen.legal_moves),
        "tally": seen.end and write_tally(seen.end, names),
    }
