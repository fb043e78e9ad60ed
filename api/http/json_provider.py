"""Writes answers with orjson."""

from typing import Any

import orjson
from flask import Response
from flask.json.provider import DefaultJSONProvider


class OrjsonProvider(DefaultJSONProvider):
    def response(self, answer: Any = None, /, *_: Any, **__: Any) -> Response:
        return Response(orjson.dumps(answer), content_type=self.mimetype)
