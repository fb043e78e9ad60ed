"""New states, and views of them."""

import rules
from api.docs import examples
from api.routing import STATE_ERRORS, Resource
from schemas.answers import StateAnswerSchema
from schemas.base import Json
from schemas.registry import write_state
from schemas.requests import SetupSchema, ViewRequest, ViewRequestSchema

blueprint = Resource("states", __name__, description="Begin a match and show it to a seat.")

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
