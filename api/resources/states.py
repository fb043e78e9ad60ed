"""New states, and views of them."""

from flask import Response

import rules
from api.docs import examples
from api.http.batchable import BatchableBlueprint
from api.http.blueprint import ACCEPT_LANGUAGE, BODY_ERRORS, STATE_ERRORS
from api.pictures import draw
from api.words.names import Names
from schemas.answers import StateAnswerSchema
from schemas.base import Json
from schemas.requests import PictureRequestSchema, Setup, SetupSchema, ViewRequestSchema

blp = BatchableBlueprint(
    "states", __name__, description="Begin a match, hide cards, draw a picture.", localized=True
)


@blp.post("/states")
@blp.operation("createState", *BODY_ERRORS)
@blp.arguments(SetupSchema(), examples=examples.SETUPS)
@blp.response(200, StateAnswerSchema)
def create_state(setup: Setup) -> Json:
    """Begin a match

    Answers with the complete opening state. It holds the seed and every card, so keep it on
    your server and give players their views.
    """
    return {"state": rules.new_match(*setup)}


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
@blp.response(200, {"type": "string"}, content_type="image/svg+xml")
def draw_state(state: rules.State, seat: int | None = None, names: Names = ()) -> Response:
    """Draw a state or a view as SVG

    It shows every card that it is given. For a player, send the view or name the seat.
    """
    shown = state if seat is None else rules.view(state, seat)
    return Response(draw(shown, names), mimetype="image/svg+xml")
