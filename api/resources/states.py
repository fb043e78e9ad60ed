"""New states, and views of them."""

from flask import Response

import rules
from api.docs import examples
from api.http.blueprint import ACCEPT_LANGUAGE, BODY_ERRORS, STATE_ERRORS, Blueprint
from api.http.language import request_language
from api.pictures import draw
from schemas.answers import StateAnswerSchema
from schemas.base import Json
from schemas.requests import PictureRequestSchema, Question, Setup, SetupSchema, ViewRequestSchema

blp = Blueprint(
    "states", __name__, description="Begin a match, hide cards, draw a picture.", localized=True
)


def view(asked: Question) -> Json:
    return {"state": rules.view(asked.state, asked.seat)}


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


@blp.post("/states/view")
@blp.operation("viewState", *STATE_ERRORS)
@blp.arguments(ViewRequestSchema(), examples=examples.VIEWS)
@blp.response(200, StateAnswerSchema)
def view_state(asked: Question) -> Json:
    """Hide what a seat may not see

    The view has "?" for every hidden card and no seed. It is valid input wherever a state is,
    except for applying moves.
    """
    return view(asked)


@blp.post("/states/picture", parameters=[ACCEPT_LANGUAGE])
@blp.operation("drawState", *STATE_ERRORS)
@blp.arguments(PictureRequestSchema(), examples=examples.PICTURES)
@blp.response(200, {"type": "string"}, content_type="image/svg+xml")
def draw_state(asked: Question) -> Response:
    """Draw a state or a view as SVG

    It shows every card that it is given. For a player, send the view or name the seat.
    """
    state = asked.state if asked.seat is None else rules.view(asked.state, asked.seat)
    return Response(draw(state, request_language()), mimetype="image/svg+xml")
