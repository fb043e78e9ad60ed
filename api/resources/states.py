"""The routes that begin or concede a match, and show a state to a seat."""

from collections.abc import Mapping

from flask import Response

import rules
from api.http.batchable import BatchableBlueprint
from api.http.blueprint import ACCEPT_LANGUAGE, BODY_ERRORS, STATE_ERRORS
from api.openapi import examples
from api.pictures import draw
from api.refereeing.bots import with_bots
from api.refereeing.seat_views import played_answer
from api.words.illegal_moves import explaining_illegal_moves
from api.words.names import Names
from api.words.narrator import Narrator
from rules.endings import Concession, check_in_time
from rules.referee import incomplete
from rules.turns import Played
from schemas.common.base import Json
from schemas.referee.answers import ApplyAnswerSchema, StateAnswerSchema
from schemas.referee.requests import (
    ConcedeRequestSchema,
    PictureRequestSchema,
    Setup,
    SetupSchema,
    ViewRequestSchema,
)
from schemas.refusals import Code

blp = BatchableBlueprint(
    "states", __name__, description="Begin, concede, view or draw a match.", localized=True
)


@blp.post("/states", parameters=[ACCEPT_LANGUAGE])
@blp.operation("createState", *BODY_ERRORS, Code.RATE_LIMITED)
@blp.describable
@blp.arguments(SetupSchema(), examples=examples.SETUPS, as_kwargs=True)
@blp.response(200, StateAnswerSchema)
def create_state(
    setup: Setup, bots: Mapping[int, str], views: bool, explain: bool, names: Names, describe: bool
) -> Json:
    """Begin a match

    Answers with the complete opening state. It holds the seed and every card, so keep it on
    your server and give players their views.
    """
    state = rules.new_match(*setup)
    if not (bots or views):
        return {"state": state}  # this can be sent to the other routes as it is
    played = with_bots(Played(state), bots)
    return played_answer(played, Narrator.of(state, names, describe), views=views, explain=explain)


@blp.batchable(
    "/states/concede",
    "concedeMatch",
    (*STATE_ERRORS, Code.HIDDEN_INFORMATION, Code.ILLEGAL_MOVE, Code.RATE_LIMITED),
    body=ConcedeRequestSchema(),
    answer=ApplyAnswerSchema(),
    examples=examples.CONCESSIONS,
    describable=True,
)
def concede_match(
    state: rules.State,
    seat: int,
    bots: Mapping[int, str],
    views: bool,
    explain: bool,
    describe: bool,
    names: Names = (),
) -> Json:
    """Let a seat give up

    Needs a complete state. The seat can then only lose. The match is over if one seat is left, or
    only bots; otherwise the events begin with conceded. A repeat changes nothing.
    """
    narrator = Narrator.of(state, names, describe)
    if not rules.is_complete(state):
        raise incomplete(state)
    conceded = [] if seat in state.match.conceded else [Concession(seat, at=0)]
    with explaining_illegal_moves(narrator):
        check_in_time(conceded, state, moves=0)
    played = with_bots(Played(state).with_concessions(conceded, bots), bots)
    return played_answer(played, narrator, views=views, explain=explain)


@blp.batchable(
    "/states/view",
    "viewState",
    STATE_ERRORS,
    body=ViewRequestSchema(),
    answer=StateAnswerSchema(),
    examples=examples.VIEWS,
)
def view_state(state: rules.State, seat: int | None = None) -> Json:
    """Hide what a seat may not see

    The view has "?" for every hidden card and no seed. It is valid input wherever a state is,
    except for applying moves.
    """
    return {"state": rules.view(state, seat)}


@blp.post("/states/picture", parameters=[ACCEPT_LANGUAGE])
@blp.operation("drawState", *STATE_ERRORS)
@blp.arguments(PictureRequestSchema(), examples=examples.PICTURES, as_kwargs=True)
@blp.response(200, {"type": "string", "format": "binary"}, content_type="image/svg+xml")
def draw_state(state: rules.State, seat: int | None = None, names: Names = ()) -> Response:
    """Draw a state or a view as SVG

    It shows every card that it is given. For a player, send the view or name the seat.
    """
    shown = state if seat is None else rules.view(state, seat)
    return Response(draw(shown, names), mimetype="image/svg+xml")
