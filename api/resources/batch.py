"""Many stateless requests in one."""

import functools
import inspect
from typing import Any

import orjson
from marshmallow import Schema

from api.docs import examples
from api.http.blueprint import ACCEPT_LANGUAGE, BODY_ERRORS, Blueprint, View
from api.http.parser import with_pauses
from api.http.problems import REFUSALS, Code, as_problem
from api.http.rate_limits import Budget, charging
from api.pacing import paced
from api.resources import moves, scores, states
from schemas import answers as tell
from schemas import requests as ask
from schemas.base import Json
from schemas.batch import BatchAnswerSchema, BatchItemSchema, BatchRequestSchema

blp = Blueprint("batch", __name__, description="Save round trips.", localized=True)

_ITEM = BatchItemSchema()
_ROUTES: dict[str, tuple[Schema, View, Schema]] = {
    "/moves/validate": (ask.ValidateRequestSchema(), moves.validate_moves, tell.VerdictSchema()),
    "/moves/legal": (ask.LegalRequestSchema(), moves.list_legal_moves, tell.LegalAnswerSchema()),
    "/moves/preview": (ask.ValidateRequestSchema(), moves.preview_moves, tell.PreviewSchema()),
    "/moves/apply": (ask.ApplyRequestSchema(), moves.apply_moves, tell.ApplyAnswerSchema()),
    "/states/view": (ask.ViewRequestSchema(), states.view_state, tell.StateAnswerSchema()),
    "/scores": (ask.ScoresRequestSchema(), scores.get_scores, tell.ScoresAnswerSchema()),
}
_undecorated = functools.cache(inspect.unwrap)
_parameters_of = functools.cache(lambda view: inspect.signature(view).parameters)


def _respond(item: Any, describe: bool) -> Json:
    try:
        asked = _ITEM.load(item)
        body, view, answer = _ROUTES[asked["path"]]
        arguments = body.load(with_pauses(asked["body"]))
        if "describe" in _parameters_of(view):
            arguments["describe"] = describe
        return {"status": 200, "body": answer.dump(_undecorated(view)(**arguments))}
    except REFUSALS as error:
        problem = as_problem(error)
        return {"status": problem.status, "body": problem.body()}


@blp.post("/batch", parameters=[ACCEPT_LANGUAGE])
@blp.operation("runBatch", *BODY_ERRORS, Code.RATE_LIMITED)
@charging(Budget.HEAVY)
@blp.describable
@blp.arguments(BatchRequestSchema(), examples=examples.BATCHES)
@blp.response(200, BatchAnswerSchema)
def run_batch(batch: Json, describe: bool) -> Json:
    """Send several requests at once

    Each gets the status and body that it would have had alone, so a bad one spoils no other.
    """
    # Serialising item by item keeps both the pauses and the memory small.
    responses = (_respond(item, describe) for item in paced(batch["requests"]))
    return {"responses": [orjson.Fragment(orjson.dumps(response)) for response in responses]}
