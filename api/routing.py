"""Declares an operation once: its route, its schemas, its errors and its examples."""

import functools
import threading
from collections.abc import Callable, Iterable, Mapping, Sequence
from typing import Any, TypeVar

import flask_smorest
import orjson
from flask import Flask, Response, current_app, request

from api.bodies import parse_json, read_body, refuse_deep_nesting
from api.lean_flask import LeanResponse
from api.problems import MEDIA_TYPE, Code
from api.settings import Settings
from schemas import limits
from schemas.base import Invalid, Json, WireSchema
from schemas.problems import ProblemSchema

Handler = TypeVar("Handler", bound=Callable[..., Any])

BODY_ERRORS = (
    Code.INVALID_JSON,
    Code.BAD_REQUEST,
    Code.REQUEST_TIMEOUT,
    Code.BODY_TOO_LARGE,
    Code.INVALID_REQUEST,
    Code.NESTED_TOO_DEEPLY,
)
STATE_ERRORS = (Code.IMPOSSIBLE_STATE, Code.UNSUPPORTED_FORMAT)
ACCEPT_LANGUAGE = {
    "name": "Accept-Language",
    "in": "header",
    "description": "Chooses the language of messages: en (the default) or de.",
    "schema": {"type": "string"},
}
_LARGE_BODIES = "schiri.large_bodies"
_LARGE_BODY_BYTES = 64 * 1024
_LARGE_BODIES_AT_ONCE = 4
_RETRY_AFTER = {"Retry-After": {"description": "Seconds to wait.", "schema": {"type": "integer"}}}


def json_response(answer: object, status: int = 200) -> Response:
    return LeanResponse(orjson.dumps(answer), status, content_type="application/json")


def configure(app: Flask, settings: Settings) -> None:
    app.config["BODY_TIMEOUT"] = settings.body_timeout
    # Long requests take turns, so without this their parsed bodies would all be in memory at once.
    app.extensions[_LARGE_BODIES] = threading.BoundedSemaphore(_LARGE_BODIES_AT_ONCE)


def _load(schema: WireSchema, raw: bytes) -> Any:
    try:
        return schema.read(parse_json(raw))
    except Invalid:
        refuse_deep_nesting(raw)
        raise


class Resource(flask_smorest.Blueprint):  # type: ignore[misc]
    """A blueprint whose operations are documented by flask-smorest and served by one wrapper."""

    def operation(
        self,
        method: str,
        path: str,
        operation_id: str,
        *,
        body: WireSchema | None = None,
        body_limit: int = limits.BODY_BYTES,
        examples: Mapping[str, Json] | None = None,
        answer: type[WireSchema] | Json | None = None,
        status: int = 200,
        media_type: str = "application/json",
        errors: Iterable[Code] = (),
        guard: Callable[..., Json] | None = None,
        parameters: Sequence[Json] = (),
        **doc: Any,
    ) -> Callable[[Handler], Handler]:
        """Serve a handler, which gets the loaded body and returns its answer or a `Response`.

        `guard` runs before the body is read and turns the path's variables into the handler's
        keyword arguments. The handler itself stays a plain function, which `/batch` can call.
        """

        def respond(result: object) -> Response:
            return result if isinstance(result, Response) else json_response(result, status)

        def register(handler: Handler) -> Handler:
            def view(**variables: Any) -> Response:
                if guard:
                    variables = guard(**variables)
                if not body:
                    return respond(handler(**variables))
                raw = read_body(request.environ, body_limit, current_app.config["BODY_TIMEOUT"])
                if len(raw) < _LARGE_BODY_BYTES:
                    return respond(handler(_load(body, raw), **variables))
                with current_app.extensions[_LARGE_BODIES]:
                    return respond(handler(_load(body, raw), **variables))

            documented: Any = self.response(status, answer, content_type=media_type)(handler)
            codes = [*(BODY_ERRORS if body else ()), *errors]
            for error_status in sorted({code.status for code in codes}):
                documented = self._document_error(error_status, codes)(documented)
            if body:
                documented = self.arguments(body, examples=examples)(documented)
            if parameters:
                doc["parameters"] = list(parameters)
            documented = self.doc(operationId=operation_id, **doc)(documented)
            # Take over what the decorators recorded, but not their wrappers: every request
            # would pass through each of them, and through a second JSON parser.
            self.route(path, methods=[method])(functools.update_wrapper(view, documented))
            return handler

        return register

    def _document_error(self, status: int, codes: Iterable[Code]) -> Any:
        lines = [f"- `{code}`: {code.meaning}" for code in codes if code.status == status]
        return self.alt_response(
            status,
            schema=ProblemSchema,
            content_type=MEDIA_TYPE,
            description="\n".join(dict.fromkeys(lines)),
            headers=_RETRY_AFTER if status in (429, 503) else None,
        )
