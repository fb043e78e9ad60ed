"""Flask, set up for a JSON API that has no cookies and no async views."""

from typing import Any

import orjson
from flask import Flask, Request, Response, request
from flask.json.provider import DefaultJSONProvider


def current_request() -> Request:
    """Return the request itself, which is faster to use than Flask's proxy."""
    current: Request = request._get_current_object()  # type: ignore[attr-defined]
    return current


class _Orjson(DefaultJSONProvider):
    def response(self, answer: Any = None, /, *_: Any, **__: Any) -> Response:
        # The body is bytes already, and has nothing to close.
        return Response(orjson.dumps(answer), content_type=self.mimetype, direct_passthrough=True)


class Application(Flask):
    json_provider_class = _Orjson
