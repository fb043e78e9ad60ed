"""The OpenAPI document, in the shapes that client generators can use."""

import inspect
from importlib.metadata import version
from typing import Any

import flask_smorest
import marshmallow
import yaml
from apispec import BasePlugin
from apispec.ext.marshmallow import MarshmallowPlugin, resolver
from apispec.ext.marshmallow.openapi import OpenAPIConverter
from flask import Flask

from schemas.answers import ProblemSchema
from schemas.base import Json
from schemas.registry import WIRE_GAMES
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
    def field2default(self, field: marshmallow.fields.Field[Any], **kwargs: Any) -> Json:
        """None: a generated client would send one game's defaults to the other."""
        return {}

    def field2nullable(self, field: marshmallow.fields.Field[Any], ret: Json) -> Json:
        """Generators drop a choice between a reference and null, so the component takes null."""
        if field.allow_none and "$ref" in ret:
            self.spec.components.schemas[ret["$ref"].rpartition("/")[2]]["type"] = [
                "object",
                "null",
            ]
            return {}
        if field.allow_none and "enum" in ret:
            ret["enum"] = [*ret["enum"], None]
        return super().field2nullable(field, ret)

    def list2properties(self, field: marshmallow.fields.Field[Any], **kwargs: Any) -> Json:
        """Dart's generator casts such items to String, unless it has a format to map instead."""
        described: Json = super().list2properties(field, **kwargs)
        if described.get("items", {}).get("type") == ["string", "null"]:
            described["items"]["format"] = "string-or-null"
        return described

    def schema2jsonschema(self, schema: marshmallow.Schema) -> Json:
        schema = getattr(schema, "UNION", lambda: schema)()
        described: Json = super().schema2jsonschema(schema)  # type: ignore[no-untyped-call]
        # Inheritance scatters the fields; a reader wants the required ones first.
        fields = described["properties"]
        names = sorted(fields, key=lambda name: not schema.fields[name].required)
        described["properties"] = {name: fields[name] for name in names}
        about = type(schema).__doc__
        return {"description": inspect.cleandoc(about), **described} if about else described


class _Plugin(MarshmallowPlugin):
    Converter = _Converter


class _WholeOperations(BasePlugin):
    """Each operation lists all its parameters itself, and its responses by status."""

    def path_helper(
        self, path: str | None = None, operations: Any = None, parameters: Any = None, **kwargs: Any
    ) -> None:
        for operation in operations.values():
            if listed := [*parameters, *operation.get("parameters", ())]:
                operation["parameters"] = listed
            operation["responses"] = dict(sorted(operation["responses"].items()))
        parameters.clear()


def _component_name(schema: Any) -> str:
    return resolver(getattr(schema, "UNION", schema))


class Api(flask_smorest.Api):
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
                "marshmallow_plugin": _Plugin(_component_name),
                "extra_plugins": [_WholeOperations()],
                "info": {"description": _DESCRIPTION},
                "servers": [{"url": "/", "description": "The server of this document"}],
                "security": [],
                "components": {"securitySchemes": {"token": _TOKEN}},
            },
        )
        components = self.spec.components
        # flask-smorest registers this whether or not its pagination is used.
        components.schemas.pop("PaginationMetadata", None)
        # OpenAPI 3.1 cannot refer to it from an event stream, but clients want the type.
        components.schema("StreamMessage", schema=StreamMessageSchema)
        # Released names, which the flat State, Options and Tally have replaced.
        for wire in WIRE_GAMES.values():
            for schema in (wire.options, wire.state.schema, wire.tally):
                components.schema(_component_name(schema), {"deprecated": True}, schema=schema)


class _NoAliases(yaml.SafeDumper):
    def ignore_aliases(self, data: Any) -> bool:
        return True


def as_yaml(app: Flask) -> str:
    """The document exactly as /openapi.json serves it."""
    document = app.test_client().get("/openapi.json").json
    text = yaml.dump(document, Dumper=_NoAliases, sort_keys=False, allow_unicode=True, width=100)
    return f"# Generated from the code by `make generated`.\n{text}"
