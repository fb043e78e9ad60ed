"""What is wrong with a document and where, in marshmallow's nested error messages."""

import contextlib
from collections.abc import Callable, Iterator
from typing import Any, Self

from marshmallow import ValidationError
from marshmallow.exceptions import SCHEMA

from rules.defects import no_such_seat
from rules.errors import ImpossibleState, Malformed, Path
from schemas.common.spelling import refusal, shorten

_ADVISED = 3
_JSON_TYPES = {
    dict: "an object",
    list: "a list",
    tuple: "a list",
    str: "text",
    bool: "true or false",
    int: "a number",
    float: "a decimal number",
    type(None): "null",
}


class Impossible(str):
    """The message of a part that is well-formed, but that no match can reach."""

    cause: ImpossibleState


class LaterFormat(str):
    """The message of a document from a later release."""


class Unknown(str):
    """The message for an unknown name. What was meant is worked out only if it will be told."""

    _advice: Callable[[], str]

    def __new__(cls, kind: str, name: str, advice: Callable[[], str]) -> Self:
        message = super().__new__(cls, refusal(kind, name))
        message._advice = advice
        return message

    def in_full(self) -> str:
        return f"{self} {self._advice()}"


def invalid(message: str, *path: str | int) -> ValidationError:
    messages: Any = [message]
    for step in reversed(path):
        messages = {step: messages}
    return ValidationError(messages)


@contextlib.contextmanager
def pointing_at(*path: str | int) -> Iterator[None]:
    """Locates the faults of a part in the document that holds it."""
    try:
        yield
    except ValidationError as error:
        messages: Any = error.messages
        for step in reversed(path):
            messages = {step: messages}
        raise ValidationError(messages) from None


def refuse_unknown_seat(seat: int, players: int, *path: str | int) -> None:
    if not 0 <= seat < players:
        raise invalid(no_such_seat(seat, players), *path)


def wrong_type(expected: str, value: object) -> ValidationError:
    known = (name for kind, name in _JSON_TYPES.items() if isinstance(value, kind))
    found = next(known, f"a value of the type {type(value).__name__}")
    return invalid(f"Expected {expected}, not {found}.")


def required(name: str) -> str:
    return f'The field "{name}" is required.'


def from_rules(error: Malformed | ImpossibleState) -> ValidationError:
    """The same refusal in the form that marshmallow locates in the enclosing document."""
    if isinstance(error, Malformed):
        return invalid(str(error), *error.path)
    message = Impossible(error)
    message.cause = error
    return invalid(message, *error.path)


def pointer(path: Path) -> str:
    """A path as an RFC 6901 JSON pointer."""
    steps = (shorten(str(step)).replace("~", "~0").replace("/", "~1") for step in path)
    return "".join("/" + step for step in steps)


def flatten(messages: Any) -> Iterator[tuple[Path, str]]:
    """Each fault with its place. Only the first few unknown names come with advice."""
    advised = 0
    for path, message in _located(messages, ()):
        if type(message) is Unknown and advised < _ADVISED:
            message, advised = message.in_full(), advised + 1
        yield path, message


def _located(messages: Any, path: Path) -> Iterator[tuple[Path, str]]:
    if isinstance(messages, dict):
        for step, inner in messages.items():
            yield from _located(inner, path if step == SCHEMA else (*path, step))
    else:
        yield from ((path, message) for message in messages)


def count_faults(messages: Any) -> int:
    return sum(map(count_faults, messages.values())) if type(messages) is dict else len(messages)
