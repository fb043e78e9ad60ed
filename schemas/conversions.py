"""Lets Python programs read and write states and moves in the API's JSON."""

import contextlib
from collections.abc import Iterator, Mapping
from decimal import Decimal
from typing import Any

import orjson
from marshmallow import ValidationError

from rules import Malformed, Move, State
from schemas import limits
from schemas.common.base import Json
from schemas.common.faults import flatten, pointer
from schemas.games.moves import write_move
from schemas.games.registry import read_state, wire_named_in, write_state


def state_from_json(document: Json) -> Any:
    """Read a state or a view, or raise `rules.Malformed`, which names the field at fault."""
    with _naming_the_field():
        return read_state(_with_json_types(document))


def state_to_json(state: State) -> Json:
    """Write a state or a view as a route would answer it."""
    return _plain(write_state(state))


def move_from_json(game: str, document: Json) -> Move:
    """Read a move of the game with this name, or raise `rules.Malformed`."""
    with _naming_the_field():
        move: Move = wire_named_in({"game": game}).one_move.read(_with_json_types(document))
    return move


def move_to_json(move: Move) -> Json:
    """Write a move as a route takes it."""
    return _plain(write_move(move))


def _with_json_types(value: Any, levels: int = limits.NESTING) -> Any:
    """Copy a document from a database's client, which may have its own numbers and mappings."""
    if isinstance(value, Decimal):
        return float(value)
    if levels and isinstance(value, Mapping):
        return {name: _with_json_types(member, levels - 1) for name, member in value.items()}
    if levels and isinstance(value, list | tuple):
        return [_with_json_types(entry, levels - 1) for entry in value]
    return value


def _plain(written: Json) -> Json:
    """Copy what was written, which holds tuples and shares parts with later answers."""
    copy: Json = orjson.loads(orjson.dumps(written))
    return copy


@contextlib.contextmanager
def _naming_the_field() -> Iterator[None]:
    try:
        yield
    except ValidationError as error:
        path, fault = next(flatten(error.messages))
        detail = f"{pointer(path) or 'The document'}: {fault.detail}"
        raise Malformed(fault.code, detail, *path, **fault.params) from None
