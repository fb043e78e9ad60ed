"""flask-smorest's blueprint, with this API's parser and a short way to document errors."""

from collections.abc import Callable
from typing import Any, TypeAlias

import flask_smorest
from flask import Response

from api.http.parser import Parser
from api.http.problems import MEDIA_TYPE
from schemas.common.base import Json
from schemas.common.queries import DescribeQuery
from schemas.problems import ProblemSchema
from schemas.refusals import Code

View: TypeAlias = Callable[..., Any]

BODY_ERRORS = (
    Code.INVALID_JSON,
    Code.BAD_REQUEST,
    Code.REQUEST_TIMEOUT,
    Code.BODY_TOO_LARGE,
    Code.UNSUPPORTED_ENCODING,
    Code.INVALID_REQUEST,
    Code.NESTED_TOO_DEEPLY,
    Code.OVERLOADED,
)
STATE_ERRORS = (*BODY_ERRORS, Code.IMPOSSIBLE_STATE, Code.UNSUPPORTED_FORMAT)
_RETRY_AFTER = {"Retry-After": {"description": "Seconds to wait.", "schema": {"type": "integer"}}}


def parameter(name: str, place: str, description: str) -> Json:
    return {"name": name, "in": place, "description": description, "schema": {"type": "string"}}


ACCEPT_LANGUAGE = parameter("Accept-Language", "header", "For players' texts: en (default) or de.")


def error_response(status: int, codes: tuple[Code, ...]) -> Json:
    lines = [f"- `{code}`: {code.meaning}" for code in codes if code.status == status]
    return {
        "description": "\n".join(dict.fromkeys(lines)),
        "content": {MEDIA_TYPE: {"schema": ProblemSchema}},
        **({"headers": _RETRY_AFTER} if status in (429, 503) else {}),
    }


def _vary_by_language(response: Response) -> Response:
    """Begin the header `Vary`. Later hooks add to this line, since some caches read only one."""
    response.headers.add("Vary", "Accept-Language")
    return response


class Blueprint(flask_smorest.Blueprint):
    ARGUMENTS_PARSER = Parser()

    def __init__(self, *args: Any, localized: bool = False, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        if localized:
            self.after_request(_vary_by_language)

    def describable(self, view: View) -> View:
        """Give a view the query parameter `describe`."""
        return self.arguments(DescribeQuery(), location="query", as_kwargs=True)(view)

    def operation(self, operation_id: str, *errors: Code, **doc: Any) -> Callable[[View], View]:
        """Document an operation's id, and the problems that it can answer with."""
        statuses = sorted({code.status for code in errors})
        responses = {status: error_response(status, errors) for status in statuses}
        responses |= doc.pop("responses", {})
        return self.doc(operationId=operation_id, responses=responses, **doc)
