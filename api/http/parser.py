"""The webargs parser behind `Blueprint.arguments`."""

import functools
from collections.abc import Iterator
from typing import Any, NoReturn

from flask import Request
from marshmallow import Schema, ValidationError
from webargs.flaskparser import FlaskParser

from api.http.application import current_request
from api.http.bodies import read_body
from api.http.json_parsing import name_deeper_cause, parse_json
from api.http.large_requests import BYTES_PER_UNIT, OWN_BYTES, large_requests
from api.http.problems import Problem, as_problem
from api.runtime.pacing import paced
from schemas import limits
from schemas.common.faults import flatten
from schemas.common.spelling import shorten
from schemas.refusals import Code

# No pile of cards is this long.
_LONG_LIST = limits.CARD_LIST


class _PacedList(list[Any]):
    def __iter__(self) -> Iterator[Any]:
        return paced(super().__iter__())


def with_pauses(body: Any) -> Any:
    """Make a body's long lists let other requests run while a schema works through them."""
    if type(body) is dict:
        for name, value in body.items():
            if type(value) is list and len(value) > _LONG_LIST:
                body[name] = _PacedList(value)
    return body


@functools.cache
def _defaults(schema: Schema) -> Any:
    return schema.load({})


class Parser(FlaskParser):
    def get_default_request(self) -> Request:
        return current_request()

    def parse(self, argmap: Any, req: Request | None = None, **options: Any) -> Any:
        # Most requests have no query. Loading its defaults only once saves them 6%.
        if options["location"] == "query" and not current_request().query_string:
            return dict(_defaults(argmap))
        return super().parse(argmap, req, **options)

    def load_json(self, req: Request, schema: Schema) -> Any:
        """Read the body as JSON whatever its content type, so that a bare `curl -d` works."""
        raw = read_body(req, getattr(schema, "MOST_BYTES", limits.BODY_BYTES))
        if len(raw) <= OWN_BYTES:
            if getattr(schema, "MAY_BE_EMPTY", False) and not raw.strip():
                return {}
            return with_pauses(parse_json(raw))
        # A parsed body is many times larger, and so is what is made of it.
        large_requests().admit(len(raw) // BYTES_PER_UNIT)
        if type(body := with_pauses(parse_json(raw))) is dict:
            for member in body.values():
                with_pauses(member)
        return body

    def handle_error(self, error: ValidationError, *args: Any, **kwargs: Any) -> NoReturn:
        ((location, messages),) = error.messages_dict.items()
        if location == "json":
            name_deeper_cause(error.data)
            raise as_problem(ValidationError(messages))
        (name,), fault = next(flatten(messages))
        raise Problem(Code.INVALID_REQUEST, f"{shorten(str(name))}: {fault.detail}")
