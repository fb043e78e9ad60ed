"""Every error as an RFC 9457 problem with a stable code."""

import contextlib
import logging
from collections.abc import Iterator, Mapping
from enum import Enum
from http import HTTPStatus
from itertools import islice
from typing import Any

import orjson
from flask import Response, has_request_context, request
from flask_babel import force_locale
from marshmallow import ValidationError
from werkzeug.exceptions import HTTPException, MethodNotAllowed

from api.words.catalogues import ENGLISH
from api.words.narrator import Narrator
from rules import HiddenInformation, IllegalMove, ImpossibleState, Malformed, RulesError
from schemas import limits
from schemas.base import Json
from schemas.faults import Impossible, LaterFormat, flatten, from_rules, pointer

MEDIA_TYPE = "application/problem+json"
# Without the charset, some clients decode an unfamiliar media type as Latin-1.
CONTENT_TYPE = f"{MEDIA_TYPE}; charset=utf-8"

log = logging.getLogger(__name__)


class Code(Enum):
    """A problem's status and meaning. The member's name, in lower case, is the wire code."""

    BAD_REQUEST = 400, "The request is not well-formed HTTP."
    INVALID_JSON = 400, "The body is not JSON."
    UNAUTHORIZED = 401, "The token or invite is missing or wrong."
    API_KEY_REQUIRED = 401, "This server wants a valid `X-API-Key` for this route."
    FORBIDDEN = 403, "The token lacks the right to do this."
    NOT_FOUND = 404, "There is no such route, game or session, or the session has expired."
    METHOD_NOT_ALLOWED = 405, "The route does not take this method."
    REQUEST_TIMEOUT = 408, "The body did not arrive in time."
    VERSION_CONFLICT = 409, "The session has moved on; `current_version` says where it is."
    INVITE_USED = 409, "The invite's seat is taken: its token has been used."
    SESSION_ABANDONED = 409, "The session was abandoned and takes no more moves or players."
    MATCH_RUNNING = 409, "This has to wait until the match is over or abandoned."
    NOT_STARTED = 409, "The session is waiting for its players."
    REMATCH_GONE = 409, "The session's one rematch was deleted or has expired."
    SESSION_DAMAGED = 410, "The stored session cannot be read. It can only be deleted."
    BODY_TOO_LARGE = 413, "The body is over the size limit."
    INVALID_REQUEST = 422, "A field is unknown, missing, of the wrong shape or over a limit."
    NESTED_TOO_DEEPLY = 422, "Lists and objects are nested beyond the limit."
    UNSUPPORTED_FORMAT = 422, "The document is in a format from a later release."
    IMPOSSIBLE_STATE = 422, "No match can reach this state; `defect` names the cause."
    HIDDEN_INFORMATION = 422, "The answer depends on a card that lies face down."
    ILLEGAL_MOVE = 422, "A move breaks a rule; `violation` says which."
    RATE_LIMITED = 429, "This client has asked too often; wait for `Retry-After` seconds."
    INTERNAL_ERROR = 500, "A bug in Schiri. The log has the details under the request id."
    STORE_UNAVAILABLE = 503, "The session store cannot be used now; retry after `Retry-After`."
    TOO_MANY_STREAMS = 503, "This worker takes no more streams now; retry after `Retry-After`."
    OVERLOADED = 503, "This worker has too much of this work waiting; retry after `Retry-After`."

    def __init__(self, status: int, meaning: str) -> None:
        self.status = status
        self.meaning = meaning

    def __str__(self) -> str:
        return self.name.lower()


class Problem(Exception):
    """Raise this to refuse a request."""

    def __init__(
        self,
        code: Code,
        detail: str | None = None,
        *,
        status: int | None = None,
        headers: Mapping[str, str] | None = None,
        **members: Any,
    ) -> None:
        super().__init__(detail or code.meaning)
        self.code = code
        self.status = status or code.status
        self.headers = headers or {}
        self.members = members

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


REFUSALS = (Problem, ValidationError, RulesError)
"""What views, schemas and rules raise for input that they will not take."""


@contextlib.contextmanager
def explaining_illegal_moves(narrator: Narrator) -> Iterator[None]:
    """The violation is for the player, and the detail for a developer, who counts seats from 0."""
    try:
        yield
    except IllegalMove as error:
        seats = [f"seat {seat}" for seat in range(limits.SEAT_LIST)]
        with force_locale(ENGLISH):
            detail = narrator._replace(names=seats).message(error.violation)
        violation = narrator.violation(error.violation)
        raise Problem(Code.ILLEGAL_MOVE, detail, violation=violation) from None


def as_problem(error: Exception) -> Problem:
    match error:
        case Problem():
            return error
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


def _at_fields(error: ValidationError) -> Problem:
    code = Code.INVALID_REQUEST
    members: Json = {}
    faults = list(islice(flatten(error.messages), limits.ERRORS))
    for path, message in faults:
        if isinstance(message, Impossible):
            code, members = Code.IMPOSSIBLE_STATE, {"defect": message.defect}
        elif isinstance(message, LaterFormat):
            code = Code.UNSUPPORTED_FORMAT
        else:
            continue
        faults = [(path, message)]
        break
    errors = [{"pointer": pointer(path), "detail": str(message)} for path, message in faults]
    first = errors[0]
    detail = f"{first['pointer'] or 'The body'}: {first['detail']}"
    return Problem(code, detail, errors=errors, **members)


def respond_with_problem(error: Exception) -> Response:
    problem = as_problem(error)
    return Response(
        orjson.dumps(problem.body()), problem.status, problem.headers, content_type=CONTENT_TYPE
    )
