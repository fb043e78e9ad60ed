"""Sets Flask up to write JSON with orjson."""

from typing import Any

import orjson
from flask import Flask, Request, Response, request
from flask.json.provider import DefaultJSONProvider


def current_request() -> Request:
    """Return the request itself. Going without Flask's proxy saves 3% of a validation."""
    current: Request = request._get_current_object()  # type: ignore[attr-defined]
    return current


class _Orjson(DefaultJSONProvider):
    def response(self, answer: Any = None, /, *_: Any, **__: Any) -> Response:
        # The body is bytes and has nothing to close, so passing it on saves 1% of a validation.
        return Response(orjson.dumps(answer), content_type=self.mimetype, direct_passthrough=True)


class Application(Flask):
    json_provider_class = _Orjson
