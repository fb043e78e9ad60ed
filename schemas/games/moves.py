"""Moves in requests and answers."""

from collections.abc import Iterable
from functools import lru_cache
from typing import Any

from marshmallow import fields, pre_load

from rules import Move
from schemas import limits
from schemas.common.base import Body, Json, about
from schemas.common.faults import invalid
from schemas.common.fields import Coded
from schemas.common.lists import Bounded
from schemas.games.registry import load_member
from schemas.games.unions import MoveSchema
from schemas.games.wire import MoveFields, write_fields


@lru_cache(maxsize=4096)
def write_move(move: Move) -> Json:
    return {"type": move.type, **write_fields(move)}


def write_moves(moves: Iterable[Move]) -> list[Json]:
    return list(map(write_move, moves))


class _MoveList(fields.List[Any]):
    def _serialize(self, value: Any, /, *_: Any, **__: Any) -> Any:  # type: ignore[override]
        return None if value is None else write_moves(value)


def move_list(description: str, *, required: bool = True) -> fields.List[Any]:
    return _MoveList(Coded(MoveSchema), required=required, metadata=about(description))


LABELS = fields.List(fields.String(), metadata=about("With describe: one per move, in order."))


class UnreadMoves(Bounded):
    """Passes the moves on, to be loaded once the game is known."""

    def __init__(self, most: int, **kwargs: Any) -> None:
        super().__init__(Coded(MoveSchema), most, **kwargs)

    def read(self, value: Any) -> Any:
        return value


class MovesBody(Body):
    """The base of a request that carries `move` or `moves`."""

    move = Coded(
        MoveSchema,
        about="One move. Send this or moves.",
        metadata={"identified_by": list(MoveSchema().fields)},
    )
    moves = UnreadMoves(
        limits.CHAIN_MOVES, about="A chain, judged in order and all or nothing. Send this or move."
    )

    @pre_load
    def leave_out_empty(self, data: Any, **kwargs: Any) -> Json:
        kept = self.members.sift(data)
        # One of the two is required, so an empty one stays if it is alone, and is told its fault.
        if "move" not in kept and "moves" not in kept:
            kept.update([(k, data[k]) for k in ("move", "moves") if data.get(k) is not None][:1])
        return kept


def load_moves(wire: MoveFields, values: Json) -> tuple[Move, ...]:
    if "move" in values:
        if "moves" in values:
            raise invalid('Send "move" or "moves", not both.', "moves")
        return (load_member("move", wire.one_move, values),)
    if "moves" not in values:
        raise invalid('The field "move" (or "moves", for a chain) is required.', "move")
    moves: tuple[Move, ...] = load_member("moves", wire.chain, values)
    return moves


def with_chain(values: Json, wire: MoveFields, *, is_optional: bool = False) -> Json:
    """The body's values, with `moves` loaded from either field."""
    is_left_out = is_optional and not values.keys() & {"move", "moves"}
    values["moves"] = () if is_left_out else load_moves(wire, values)
    values.pop("move", None)
    return values
