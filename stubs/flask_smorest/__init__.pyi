# flask-smorest ships no types. These cover what Schiri uses.
from collections.abc import Callable
from typing import Any, ClassVar, TypeAlias

import flask
from apispec import APISpec
from marshmallow import Schema
from webargs.flaskparser import FlaskParser

_Decorator: TypeAlias = Callable[[Callable[..., Any]], Callable[..., Any]]

class Blueprint(flask.Blueprint):
    ARGUMENTS_PARSER: ClassVar[FlaskParser]
    def __init__(self, name: str, import_name: str, *, description: str = ...) -> None: ...
    def arguments(self, schema: Schema, **options: Any) -> _Decorator: ...
    def response(self, status_code: int, schema: Any = ..., **options: Any) -> _Decorator: ...
    @staticmethod
    def doc(**operation: Any) -> _Decorator: ...

class Api:
    ERROR_SCHEMA: ClassVar[type[Schema]]
    DEFAULT_ERROR_RESPONSE_NAME: ClassVar[str | None]
    spec: APISpec
    def __init__(self, app: flask.Flask, *, spec_kwargs: dict[str, Any]) -> None: ...
    def register_blueprint(self, blp: Blueprint) -> None: ...
