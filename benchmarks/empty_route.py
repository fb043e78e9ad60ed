"""A route that takes any state and judges nothing. No flask-smorest route could be faster.

`app` is the service with that route added, so it has the same logs, metrics and body limits.
`plain` is flask-smorest alone.
"""

from typing import Any

import flask_smorest
from flask import Flask
from marshmallow import Schema, fields

from api.app import create_app
from api.http.blueprint import Blueprint


class BodySchema(Schema):
    state = fields.Raw(required=True)
    move = fields.Raw()


class VerdictSchema(Schema):
    valid = fields.Boolean()
    violation = fields.Raw(allow_none=True)


def with_empty_route(app: Flask, blp: flask_smorest.Blueprint) -> Flask:
    @blp.post("/empty")
    @blp.arguments(BodySchema())
    @blp.response(200, VerdictSchema)
    def judge_nothing(*_: Any, **__: Any) -> dict[str, Any]:
        return {"valid": True, "violation": None}

    app.register_blueprint(blp)
    return app


app = with_empty_route(create_app(), Blueprint("empty", __name__, description="Nothing."))
plain = with_empty_route(Flask(__name__), flask_smorest.Blueprint("empty", __name__))
