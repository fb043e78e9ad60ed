"""The route that answers many stateless requests at once."""

import contextlib
import io
from typing import Any

import orjson
from flask import Response

from api.http.blueprint import ACCEPT_LANGUAGE, BODY_ERRORS, Blueprint
from api.http.problems import REFUSALS, as_problem
from api.http.rate_limits import Budget, charge_more, charging
from api.openapi import examples
from api.resources import moves, observing, scores, states
from api.runtime.pacing import paced
from rules.errors import FieldCode
from schemas.common.base import Json
from schemas.common.faults import invalid
from schemas.limits import BATCH_MOVES
from schemas.referee.batch import BatchAnswerSchema, batch_item, batch_request, moves_in
from schemas.refusals import Code, Refusal

blp = Blueprint("batch", __name__, description="Save round trips.", localized=True)

# Refusals count against the rate, since finding a misspelt name costs more than judging a move.
_REFUSALS_PER_UNIT = 50
_TOO_MANY_MOVES = (
    f"A batch takes at most {BATCH_MOVES} moves in all, those of bots included. "
    "Send this request and the later ones in another."
)
_OPERATIONS = {
    path: operation
    for resource in (moves, states, scores, observing)
    for path, operation in resource.blp.batchable_operations.items()
}
_ITEM = batch_item(_OPERATIONS)


def _respond(item: Any, describe: bool) -> Json:
    try:
        asked = _ITEM.read(item)
        return {"status": 200, "body": _OPERATIONS[asked["path"]](asked["body"], describe)}
    except REFUSALS as error:
        problem = as_problem(error)
        return {"status": problem.status, "body": problem.body()}


def _moves_of(item: Any, answer: Json) -> int:
    """Count an item's moves. An answer that has events too lists them, with those of its bots."""
    return len(answer["moves"]) if answer.keys() >= {"moves", "events"} else moves_in(item)


@blp.post("/batch", parameters=[ACCEPT_LANGUAGE])
@blp.operation("runBatch", *BODY_ERRORS, Code.RATE_LIMITED)
@charging(Budget.HEAVY)
@blp.describable
@blp.arguments(batch_request(_ITEM), examples=examples.BATCHES)
@blp.response(200, BatchAnswerSchema)
def run_batch(batch: Json, describe: bool) -> Response:
    """Send several requests at once

    Each gets the status and body that it would have had alone, so a bad one spoils no other.
    """
    # Writing item by item allows pauses, and a single buffer halves the memory.
    answer, refused, made = io.BytesIO(), 0, 0
    answer.write(b'{"responses":[')
    for index, item in enumerate(paced(batch["requests"])):
        response = _respond(item, describe)
        if (made := made + _moves_of(item, response["body"])) > BATCH_MOVES:
            raise invalid(
                FieldCode.TOO_MANY_MOVES, _TOO_MANY_MOVES, "requests", index, max=BATCH_MOVES
            )
        answer.writelines([b"," if index else b"", orjson.dumps(response)])
        refused += response["status"] != 200
    with contextlib.suppress(Refusal):  # the work is done, so only the next request is refused
        charge_more(refused // _REFUSALS_PER_UNIT)
    answer.write(b"]}")
    return Response(answer.getvalue(), mimetype="application/json")
