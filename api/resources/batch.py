"""Many stateless requests in one."""

import functools
from collections.abc import Mapping
from typing import Any

import orjson
from flask import current_app

from api.docs import examples
from api.http.blueprint import ACCEPT_LANGUAGE, BODY_ERRORS, Blueprint, View
from api.http.parser import use_as_body
from api.http.problems import REFUSALS, respond_with_problem
from api.http.rate_limits import Budget, charging
from api.runtime.pacing import paced
from schemas.base import Json
from schemas.batch import BatchAnswerSchema, BatchItemSchema, BatchRequestSchema
from schemas.refusals import Code

blp = Blueprint("batch", __name__, description="Save round trips.", localized=True)

_ITEM = BatchItemSchema()


@functools.cache
def _endpoint(path: str) -> str:
    endpoint, _ = current_app.url_map.bind("").match(path, "POST")
    return str(endpoint)


def _respond(item: Any, views: Mapping[str, View]) -> Json:
    """Through the route's own view, with all of its decorators."""
    try:
        asked = _ITEM.load(item)
        use_as_body(asked["body"])
        response = views[_endpoint(asked["path"])]()
    except REFUSALS as error:
        response = respond_with_problem(error)
    return {"status": response.status_code, "body": orjson.Fragment(response.get_data())}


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
    views = current_app.view_functions
    return {"responses": [_respond(item, views) for item in paced(batch["requests"])]}
