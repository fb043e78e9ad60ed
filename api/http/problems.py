"""Every error as an RFC 9457 problem with a stable code."""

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
from schemas import limits
from schemas.common.base import Json
from schemas.common.faults import Impossible, LaterFormat, flatten, from_rules, pointer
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
    """If what people have entered cannot be, the problem gets a `message` in their words."""
    try:
        yield
    except REFUSALS as error:
        problem = as_problem(error)
        if problem.impossible:
            problem.members["message"] = why(problem.impossible)
        raise problem from None


def _at_fields(error: ValidationError) -> Problem:
    code, impossible = Code.INVALID_REQUEST, None
    members: Json = {}
    faults = list(islice(flatten(error.messages), limits.ERRORS))
    for path, message in faults:
        if isinstance(message, Impossible):
            impossible = message.cause
            code, members = Code.IMPOSSIBLE_STATE, {"defect": impossible.defect}
        elif isinstance(message, LaterFormat):
            code = Code.UNSUPPORTED_FORMAT
        else:
            continue
        faults = [(path, message)]
        break
    errors = [{"pointer": pointer(path), "detail": str(message)} for path, message in faults]
    first = errors[0]
    detail = f"{first['pointer'] or 'The body'}: {first['detail']}"
    return Problem(code, detail, impossible=impossible, errors=errors, **members)


def respond_with_problem(error: Exception) -> Response:
    problem = as_problem(error)
    return Response(
        orjson.dumps(problem.body()), problem.status, problem.headers, content_type=CONTENT_TYPE
    )
