"""Answers every error with an RFC 9457 problem that has a stable code."""

import contextlib
import logging
from collections.abc import Callable, Iterator, Mapping
from http import HTTPStatus
from itertools import islice
from typing import Any

import orjson
from flask import Response, has_request_context, request
from marshmallow import ValidationError
from werkzeug.exceptions import HTTPException, MethodNotAllowed

from rules import HiddenInformation, ImpossibleState, Malformed, RulesError
from rules.errors import FieldCode
from schemas import limits
from schemas.common.base import Json
from schemas.common.faults import flatten, from_rules, pointer
from schemas.refusals import Code, Refusal

MEDIA_TYPE = "application/problem+json"
# Without the charset, some clients decode an unfamiliar media type as Latin-1.
CONTENT_TYPE = f"{MEDIA_TYPE}; charset=utf-8"

log = logging.getLogger(__name__)


_HEADERS = {
    Code.UNAUTHORIZED: {"WWW-Authenticate": "Bearer"},
    Code.UNSUPPORTED_ENCODING: {"Accept-Encoding": "identity"},
    Code.STORE_UNAVAILABLE: {"Retry-After": "2"},
    Code.OVERLOADED: {"Retry-After": "2"},
    Code.TOO_MANY_STREAMS: {"Retry-After": "5"},
}
_OWN_CODES = {
    FieldCode.IMPOSSIBLE: Code.IMPOSSIBLE_STATE,
    FieldCode.LATER_FORMAT: Code.UNSUPPORTED_FORMAT,
}


class Problem(Refusal):
    """A refusal over HTTP. Its status and headers are the code's usual ones, unless given."""

    def __init__(
        self,
        code: Code,
        detail: str | None = None,
        *,
        status: int | None = None,
        headers: Mapping[str, str] | None = None,
        impossible: ImpossibleState | None = None,
        **members: Any,
    ) -> None:
        super().__init__(code, detail, **members)
        self.impossible = impossible
        self.status = status or code.status
        self.headers = headers or _HEADERS.get(code, {})

    def body(self) -> Json:
        root = request.script_root if has_request_context() else ""
        return {
            "type": "about:blank",
            "title": HTTPStatus(self.status).phrase,
            "status": self.status,
            "code": str(self.code),
            "detail": str(self),
            "docs": f"{root}/manual/errors#{self.code}",
            **self.members,
        }


REFUSALS = (Refusal, ValidationError, RulesError)
"""What views, schemas and rules raise for input that they will not take."""


def as_problem(error: Exception) -> Problem:
    match error:
        case Problem():
            return error
        case Refusal():
            return Problem(error.code, str(error), **error.members)
        case ValidationError():
            return _at_fields(error)
        case Malformed() | ImpossibleState():
            return _at_fields(from_rules(error))
        case HiddenInformation():
            return Problem(Code.HIDDEN_INFORMATION, str(error))
        case MethodNotAllowed():
            allowed = ", ".join(sorted(error.valid_methods or ()))
            detail = f"This route takes only {allowed}."
            return Problem(Code.METHOD_NOT_ALLOWED, detail, headers={"Allow": allowed})
        case HTTPException(code=404):
            return Problem(Code.NOT_FOUND, "There is no such route. All are listed at /docs.")
        case HTTPException(code=int(status)) if status < 500:
            return Problem(Code.BAD_REQUEST, error.description, status=status)
    log.error("Unhandled error", exc_info=error)
    return Problem(Code.INTERNAL_ERROR)


@contextlib.contextmanager
def telling_the_players(why: Callable[[ImpossibleState], str]) -> Iterator[None]:
    """Add a `message` for the players to a problem about an impossible state or tally."""
    try:
        yield
    except REFUSALS as error:
        problem = as_problem(error)
        if problem.impossible:
            problem.members["message"] = why(problem.impossible)
        raise problem from None


def _at_fields(error: ValidationError) -> Problem:
    """List the fields at fault. A fault that gives the problem a code of its own stands alone."""
    faults = list(islice(flatten(error.messages), limits.ERRORS))
    faults = [(path, fault) for path, fault in faults if fault.code in _OWN_CODES][:1] or faults
    errors = [
        {"pointer": pointer(path), "code": code, "params": params, "detail": detail}
        for path, (code, detail, params, *_) in faults
    ]
    path, first = faults[0]
    code = _OWN_CODES.get(first.code, Code.INVALID_REQUEST)
    detail = f"{pointer(path) or 'The body'}: {first.detail}"
    if first.cause:
        return Problem(
            code, detail, impossible=first.cause, errors=errors, defect=first.cause.defect
        )
    return Problem(code, detail, errors=errors)


def respond_with_problem(error: Exception) -> Response:
    problem = as_problem(error)
    return Response(
        orjson.dumps(problem.body()), problem.status, problem.headers, content_type=CONTENT_TYPE
    )
