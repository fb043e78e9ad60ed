"""The webargs parser behind `Blueprint.arguments`."""

from collections.abc import Iterator
from typing import Any, NoReturn

from flask import Request, current_app, request
from marshmallow import Schema, ValidationError
from webargs.flaskparser import FlaskParser

from api.http import body_room
from api.http.bodies import name_deeper_cause, parse_json, read_body
from api.http.problems import Problem, as_problem
from api.runtime.pacing import paced
from schemas import limits
from schemas.faults import flatten
from schemas.refusals import Code
from schemas.spelling import shorten

_LONG_LIST = 32
_DOCUMENT = "schiri.document"


class _PacedList(list[Any]):
    def __iter__(self) -> Iterator[Any]:
        return paced(super().__iter__())


def use_as_body(document: Any) -> None:
    """Let the next view of this request load this in place of the request's own body."""
    request.environ[_DOCUMENT] = document


def _with_pauses(body: Any) -> Any:
    """The body, with long lists that let other requests run while a schema works through them."""
    if type(body) is dict:
        for name, value in body.items():
            if type(value) is list and len(value) > _LONG_LIST:
                body[name] = _PacedList(value)
    return body


class Parser(FlaskParser):
    def load_json(self, req: Request, schema: Schema) -> Any:
        """Any content type is read as JSON, so that a bare `curl -d` works."""
        if _DOCUMENT in req.environ:
            return _with_pauses(req.environ.pop(_DOCUMENT))
        most = getattr(schema, "MOST_BYTES", limits.BODY_BYTES)
        room = current_app.extensions[body_room.EXTENSION]
        raw = read_body(req, most, current_app.config["BODY_TIMEOUT"], room)
        room.wait_for_turn(raw)
        return _with_pauses(parse_json(raw))

    def handle_error(self, error: ValidationError, *args: Any, **kwargs: Any) -> NoReturn:
        ((location, messages),) = error.messages_dict.items()
        if location == "json":
            name_deeper_cause(error.data)
            raise as_problem(ValidationError(messages))
        (name,), message = next(flatten(messages))
        raise Problem(Code.INVALID_REQUEST, f"{shorten(str(name))}: {message}")
