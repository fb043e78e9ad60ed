"""The request and the answer of /batch."""

from collections.abc import Iterable
from typing import Any

from marshmallow import fields, validates

from rules.errors import FieldCode
from schemas import limits
from schemas.common.base import Answer, Body, about
from schemas.common.faults import invalid, not_null
from schemas.common.fields import Coded, DeferredObject, Name
from schemas.common.lists import Bounded
from schemas.games.states import Part


def batch_item(paths: Iterable[str]) -> Part:
    body = fields.Raw(
        required=True,
        metadata=about("The body that this route takes."),
        error_messages={"null": [not_null("body")]},
    )
    return Part("BatchItem", "", {"path": Name("path", paths, required=True), "body": body}, dict)


def batch_request(item: Part) -> Body:
    class BatchRequestSchema(_Batch):
        # Items stay unread here, so that a bad one spoils no other.
        requests = Bounded(
            DeferredObject(type(item.schema)),
            limits.BATCH_REQUESTS,
            about=f"They may have {limits.BATCH_MOVES} moves in all, those of bots included.",
            load_default=(),
        )

    return BatchRequestSchema()


class _Batch(Body):
    @validates("requests")
    def check_total_of_moves(self, items: tuple[Any, ...], **kwargs: Any) -> None:
        if (total := sum(map(moves_in, items))) > limits.BATCH_MOVES:
            detail = f"A batch takes at most {limits.BATCH_MOVES} moves in all, not {total}."
            raise invalid(FieldCode.TOO_MANY_MOVES, detail, max=limits.BATCH_MOVES)


def moves_in(item: object) -> int:
    """Count the moves that an item sends, however malformed it is."""
    body = item.get("body") if isinstance(item, dict) else None
    if not isinstance(body, dict):
        return 0
    chain = body.get("moves")
    if chain and isinstance(chain, list):
        # A chain over its own limit is refused on its own, before any move is read.
        return len(chain) if len(chain) <= limits.CHAIN_MOVES else 0
    return int(bool(body.get("move")))


class BatchResponseSchema(Answer):
    status = fields.Integer(
        required=True, metadata=about("The status that it would have had alone.")
    )
    body = fields.Raw(required=True, metadata=about("That route's answer, or a problem."))


class BatchAnswerSchema(Answer):
    responses = fields.List(
        Coded(BatchResponseSchema), required=True, metadata=about("One per request, in order.")
    )
