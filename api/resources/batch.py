"""Many stateless requests in one."""

from collections.abc import Callable
from typing import Any

import orjson

from api.docs import examples
from api.problems import REFUSALS, Code, as_problem
from api.rate_limits import Budget, charging
from api.resources import moves, scores, states
from api.routing import ACCEPT_LANGUAGE, Resource
from schemas.answers import BatchAnswerSchema
from schemas.base import Json, WireSchema
from schemas.pacing import paced
from schemas.requests import BatchItemSchema, BatchRequestSchema

blueprint = Resource("batch", __name__, description="Save round trips.")

_ITEM = BatchItemSchema()
_ROUTES: dict[str, tuple[WireSchema, Callable[[Any], Json]]] = {
    "/moves/validate": (moves.VALIDATE_REQUEST, moves.validate_moves),
    "/moves/legal": (moves.LEGAL_REQUEST, moves.list_legal_moves),
    "/moves/apply": (moves.APPLY_REQUEST, moves.apply_moves),
    "/states/view": (states.VIEW_REQUEST, states.view_state),
    "/scores": (scores.SCORES_REQUEST, scores.get_scores),
}


def _respond(item: object) -> Json:
    try:
        asked = _ITEM.read(item)
        schema, handler = _ROUTES[asked["path"]]
        return {"status": 200, "body": handler(schema.read(asked["body"]))}
    except REFUSALS as error:
        problem = as_problem(error)
        return {"status": problem.status, "body": problem.body()}


@blueprint.operation(
    "POST",
    "/batch",
    "runBatch",
    body=BatchRequestSchema(),
    examples=examples.BATCHES,
    answer=BatchAnswerSchema,
    errors=[Code.RATE_LIMITED],
    guard=charging(Budget.HEAVY),
    parameters=[ACCEPT_LANGUAGE],
)
def run_batch(items: tuple[object, ...]) -> Json:
    """Send several requests at once

    Each gets the status and body that it would have had alone, so a bad one spoils no other.
    """
    # Serialising item by item keeps both the pauses and the memory small.
    return {"responses": [orjson.Fragment(orjson.dumps(_respond(item))) for item in paced(items)]}
