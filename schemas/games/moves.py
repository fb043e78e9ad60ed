"""Loads the moves of requests, and writes those of answers."""

from collections.abc import Iterable
from functools import lru_cache
from typing import Any

from marshmallow import fields, pre_load

from rules import Move
from rules.errors import FieldCode
from schemas import limits
from schemas.common.base import Body, Json, about
from schemas.common.faults import invalid
from schemas.common.fields import Coded, DeferredList, DeferredObject, load_deferred
from schemas.games.unions import MoveSchema
from schemas.games.wire import MoveFields, write_fields


@lru_cache(maxsize=4096)  # saves a tenth of the request for a long record
def write_move(move: Move) -> Json:
    return {"type": move.type, **write_fields(move)}


def write_moves(moves: Iterable[Move]) -> list[Json]:
    return list(map(write_move, moves))


class _MoveList(fields.List[Any]):
    """Moves that are written in one go, which saves a tenth of the request for a long record."""

    def _serialize(self, value: Any, /, *_: Any, **__: Any) -> Any:  # type: ignore[override]
        return None if value is None else write_moves(value)


def move_list(description: str, *, required: bool = True) -> fields.List[Any]:
    return _MoveList(Coded(MoveSchema), required=required, metadata=about(description))


LABELS = fields.List(
    fields.String(), metadata=about("With describe: each move in words, in order.")
)


def deferred_moves(most: int, **kwargs: Any) -> DeferredList:
    return DeferredList(DeferredObject(MoveSchema), metadata={"maxItems": most}, **kwargs)


class MovesBody(Body):
    """The base of a request with `move` or `moves`. `load_moves` loads them for their game."""

    move = DeferredObject(
        MoveSchema,
        about="One move. Send this or moves.",
        metadata={"identified_by": list(MoveSchema().fields)},
    )
    moves = deferred_moves(
        limits.CHAIN_MOVES, about="A chain, judged in order and all or nothing. Send this or move."
    )

    def needs_move(self, values: Json) -> bool:
        """Say whether a body with these values must have a move."""
        return True

    @pre_load
    def leave_out_empty(self, data: Any, **kwargs: Any) -> Json:
        kept = self.members.sift(data)
        # Like any required field, an empty one then stays, so that the error says what it lacks.
        if "move" not in kept and "moves" not in kept and self.needs_move(kept):
            kept.update([(k, data[k]) for k in ("move", "moves") if data.get(k) is not None][:1])
        return kept


def load_moves(wire: MoveFields, values: Json, *, needed: bool = True) -> tuple[Move, ...]:
    """Take `move` or `moves` out of the values of a `MovesBody`, and load it as a chain."""
    sent: Json = {name: values.pop(name) for name in ("move", "moves") if name in values}
    if len(sent) > 1:
        detail = 'Send "move" or "moves", not both.'
        raise invalid(FieldCode.CONFLICT, detail, "moves", field="move")
    if "move" in sent:
        return (load_deferred("move", wire.one_move, sent),)
    if "moves" in sent:
        return tuple(load_deferred("moves", wire.chain, sent))
    if needed:
        detail = 'The field "move" (or "moves", for a chain) is required.'
        raise invalid(FieldCode.REQUIRED, detail, "move")
    return ()
