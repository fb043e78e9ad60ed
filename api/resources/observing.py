"""Follows a round that people play with real cards."""

from functools import partial

import rules
from api.http.batchable import BatchableBlueprint
from api.http.blueprint import BODY_ERRORS, STATE_ERRORS
from api.http.problems import telling_the_players
from api.openapi import examples
from api.runtime.pacing import paced
from api.words import score_pad
from api.words.narrator import Narrator
from schemas.common.base import Json
from schemas.games.events import write_event
from schemas.referee.answers import StateAnswerSchema
from schemas.referee.observing import (
    Asked,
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
)
def observe_state(asked: Asked, describe: bool) -> Json:
    """Begin to follow a round

    Answers with its first view, in which every hand is face down. In Rucki Zucki it waives
    not_adjacent, unless the options name a board.
    """
    with telling_the_players(partial(score_pad.why_no_state, asked.game)):
        return {"state": asked.read()}


@blp.batchable(
    "/moves/observe",
    "observeMoves",
    (*STATE_ERRORS, Code.HIDDEN_INFORMATION),
    body=ObserveRequestSchema(),
    answer=ObservationSchema(),
    examples=examples.OBSERVATIONS,
    describable=True,
)
def observe_moves(asked: Asked, describe: bool) -> Json:
    """Take note of cards that were shown or played

    Send each move as it is played. Its card need not be known beforehand, and it is judged as far
    as the view can tell. Send the answer's state with the next request.
    """
    with telling_the_players(partial(score_pad.why_no_state, asked.game)):
        view, moves, shown_at, seat = asked.read()
    narrator = Narrator(asked.game, asked.names, describe)
    seen = rules.observe(view, paced(moves), shown_at=shown_at, seat=seat)
    return {
        "valid": seen.violation is None,
        "violation": narrator.violation(seen.violation),
        "remarks": map(narrator.violation, paced(seen.remarks)),
        "state": seen.state,
        "events": narrator.events(map(write_event, paced(seen.events))),
        "legal_moves": seen.legal_moves,
        **narrator.labels(seen.legal_moves),
        "tally": seen.end and write_tally(seen.end, asked.names),
    }
