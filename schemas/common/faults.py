"""Says what is wrong with a document and where, in marshmallow's nested error messages."""

import contextlib
from collections.abc import Callable, Iterator, Mapping
from typing import Any, NamedTuple

from marshmallow import ValidationError
from marshmallow.exceptions import SCHEMA

from rules.defects import require_seat
from rules.errors import FieldCode, ImpossibleState, Malformed, Path
from schemas.common.spelling import shorten

_ADVISED = 3
_EXPECTED = {
    "object": "an object",
    "array": "a list",
    "string": "text",
    "boolean": "true or false",
    "integer": "a whole number",
    "number": "a number",
}
_FOUND = {
    dict: "an object",
    list: "a list",
    tuple: "a list",
    str: "text",
    bool: "true or false",
    int: "a number",
    float: "a decimal number",
    type(None): "null",
}


class Fault(NamedTuple):
    """An error message for marshmallow, with the code and params that a client can word itself."""

    code: FieldCode
    detail: str
    params: Mapping[str, Any] = {}
    advice: Callable[[], str] | None = None
    """Says which name may have been meant. That is costly, so `flatten` asks only a few faults."""
    cause: ImpossibleState | None = None


def _error(messages: Any, path: Path) -> ValidationError:
    for step in reversed(path):
        messages = {step: messages}
    return ValidationError(messages)


def invalid(code: FieldCode, detail: str, *path: str | int, **params: Any) -> ValidationError:
    return _error([Fault(code, detail, params)], path)


def wrong_type(expected: str, value: object, in_words: str = "") -> ValidationError:
    """Make the error for a value that is not of the JSON Schema type `expected`."""
    known = (name for kind, name in _FOUND.items() if isinstance(value, kind))
    found = next(known, f"a value of the type {type(value).__name__}")
    detail = f"Expected {in_words or _EXPECTED[expected]}, not {found}."
    return invalid(FieldCode.WRONG_TYPE, detail, expected=expected)


def required(name: str) -> Fault:
    return Fault(FieldCode.REQUIRED, f'The field "{name}" is required.')


def not_null(name: str) -> Fault:
    return Fault(FieldCode.REQUIRED, f'The field "{name}" cannot be null.')


def from_rules(error: Malformed | ImpossibleState) -> ValidationError:
    """Turn an error of the rules into one that marshmallow locates in the enclosing document."""
    if isinstance(error, Malformed):
        return invalid(error.code, str(error), *error.path, **error.params)
    return _error([Fault(FieldCode.IMPOSSIBLE, str(error), cause=error)], error.path)


@contextlib.contextmanager
def pointing_at(*path: str | int) -> Iterator[None]:
    """Put this path in front of every fault that is raised within."""
    try:
        yield
    except ValidationError as error:
        raise _error(error.messages, path) from None


def refuse_unknown_seat(seat: int, players: int, *path: str | int) -> None:
    try:
        require_seat(seat, players, *path)
    except Malformed as error:
        raise from_rules(error) from None


def pointer(path: Path) -> str:
    """Write a path as an RFC 6901 JSON pointer."""
    steps = (shorten(str(step)).replace("~", "~0").replace("/", "~1") for step in path)
    return "".join("/" + step for step in steps)


def flatten(messages: Any) -> Iterator[tuple[Path, Fault]]:
    """Yield each fault with its path. The first few unknown names get their advice."""
    advised = 0
    for path, message in _located(messages, ()):
        # marshmallow's own fields and validators give plain text.
        fault = message if isinstance(message, Fault) else Fault(FieldCode.INVALID, message)
        if fault.advice and advised < _ADVISED:
            fault, advised = fault._replace(detail=f"{fault.detail} {fault.advice()}"), advised + 1
        yield path, fault


def _located(messages: Any, path: Path) -> Iterator[tuple[Path, Fault | str]]:
    if isinstance(messages, dict):
        for step, inner in messages.items():
            yield from _located(inner, path if step == SCHEMA else (*path, step))
    else:
        yield from ((path, message) for message in messages)


def count_faults(messages: Any) -> int:
    return sum(map(count_faults, messages.values())) if type(messages) is dict else len(messages)
