"""Teaches flask-smorest this API's fields, choices and errors."""

import inspect
from importlib.metadata import version
from typing import Any

import flask_smorest
import marshmallow
import yaml
from apispec.ext.marshmallow import MarshmallowPlugin
from apispec.ext.marshmallow.openapi import OpenAPIConverter
from flask import Flask

from schemas.base import Json, Refer, WireField
from schemas.problems import ProblemSchema
from schemas.registry import ByGameSchema
from schemas.sessions import StreamMessageSchema

_DESCRIPTION = """\
A referee for the card games **Rucki Zucki** and **24**. Send a state and a move, and get a
verdict with a reason that a player understands.

Start with `POST /moves/validate`: pick an example and press Execute. A `"?"` is a face-down
card, so a client that knows only its own hand can use every route that needs no other.
"""
_TOKEN = {
    "type": "http",
    "scheme": "bearer",
    "description": "A seat's, the spectator's or the admin's token of a session.",
}


class _Converter(OpenAPIConverter):
    def field2property(self, field: marshmallow.fields.Field[Any]) -> Json:
        if isinstance(field, WireField):
            return field.describe(self.resolve_nested_schema)
        return super().field2property(field)

    def schema2jsonschema(self, schema: marshmallow.Schema) -> Json:
        described: Json
        refer: Refer = self.resolve_nested_schema
        if isinstance(schema, ByGameSchema):
            refs = {game: refer(s) for game, s in schema.choices.items()}
            mapping = {game: ref["$ref"] for game, ref in refs.items()}
            described = {
                "oneOf": list(refs.values()),
                "discriminator": {"propertyName": "game", "mapping": mapping},
            }
        else:
            described = super().schema2jsonschema(schema)  # type: ignore[no-untyped-call]
            # Inheritance scatters the fields; a reader wants the required ones first.
            fields = described["properties"]
            names = sorted(fields, key=lambda name: not schema.fields[name].required)
            described["properties"] = {name: fields[name] for name in names}
        about = type(schema).__doc__
        return {"description": inspect.cleandoc(about), **described} if about else described


class _Plugin(MarshmallowPlugin):
    Converter = _Converter


class Api(flask_smorest.Api):  # type: ignore[misc]
    ERROR_SCHEMA = ProblemSchema
    # Each operation lists the errors that it really has.
    DEFAULT_ERROR_RESPONSE_NAME = None

    def __init__(self, app: Flask) -> None:
        app.config.update(OPENAPI_URL_PREFIX="/", OPENAPI_JSON_PATH="openapi.json")
        super().__init__(
            app,
            spec_kwargs={
                "title": "Schiri",
                "version": version("schiri"),
                "openapi_version": "3.1.0",
                "marshmallow_plugin": _Plugin(),
                "info": {"description": _DESCRIPTION},
                "components": {"securitySchemes": {"token": _TOKEN}},
            },
        )
        # flask-smorest registers this whether or not its pagination is used.
        self.spec.components.schemas.pop("PaginationMetadata", None)
        # OpenAPI 3.1 cannot refer to it from an event stream, but clients want the type.
        self.spec.components.schema("StreamMessage", schema=StreamMessageSchema)

    def register_blueprint(self, blueprint: flask_smorest.Blueprint, **options: Any) -> None:
        super().register_blueprint(blueprint, **options)
        for path in self.spec.to_dict()["paths"].values():
            # Operations describe their path's variables themselves.
            path.pop("parameters", None)
            for operation in path.values():
                operation["responses"] = dict(sorted(operation["responses"].items()))


class _NoAliases(yaml.SafeDumper):
    def ignore_aliases(self, data: Any) -> bool:
        return True


def as_yaml(app: Flask) -> str:
    """The document exactly as /openapi.json serves it."""
    document = app.test_client().get("/openapi.json").json
    text = yaml.dump(document, Dumper=_NoAliases, sort_keys=False, allow_unicode=True, width=100)
    return f"# Generated from the code by `make generated`.\n{text}"
