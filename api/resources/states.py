"""New states, and views of them."""

from flask import Response

import rules
from api.docs import examples
from api.messages import request_language
from api.pictures import draw
from api.routing import ACCEPT_LANGUAGE, STATE_ERRORS, Resource
from schemas.answers import StateAnswerSchema
from schemas.base import Json
from schemas.registry import write_state
from schemas.requests import PictureRequestSchema, SetupSchema, ViewRequest, ViewRequestSchema

blueprint = Resource("states", __name__, description="Begin a match, hide cards, draw a picture.")

VIEW_REQUEST = ViewRequestSchema()


@blueprint.operation(
    "POST",
    "/states",
    "createState",
    body=SetupSchema(),
    examples=examples.SETUPS,
    answer=StateAnswerSchema,
)
def create_state(opening: rules.State) -> Json:
    """Begin a match

    Answers with the complete opening state. It holds the seed and every card, so keep it on
    your server and give players their views.
    """
    return {"state": write_state(opening)}


@blueprint.operation(
    "POST",
    "/states/view",
    "viewState",
    body=VIEW_REQUEST,
    examples=examples.VIEWS,
    answer=StateAnswerSchema,
    errors=STATE_ERRORS,
)
def view_state(asked: ViewRequest) -> Json:
    """Hide what a seat may not see

    The view has "?" for every hidden card and no seed. It is valid input wherever a state is,
    except for applying moves.
    """
    return {"state": write_state(rules.view(asked.state, asked.seat))}


@blueprint.operation(
    "POST",
    "/states/picture",
    "drawState",
    body=PictureRequestSchema(),
    examples=examples.PICTURES,
    answer={"type": "string"},
    media_type="image/svg+xml",
    errors=STATE_ERRORS,
    parameters=[ACCEPT_LANGUAGE],
)
def draw_state(asked: ViewRequest) -> Response:
    """Draw a state or a view as SVG

    It shows every card that it is given. For a player, send the view or name the seat.
    """
    state = asked.state if asked.seat is None else rules.view(asked.state, asked.seat)
    return Response(draw(state, request_language()), mimetype="image/svg+xml")
