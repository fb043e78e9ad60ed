"""Builds the OpenAPI document, in the shapes that client generators can use."""

import inspect
import json
import re
from importlib.metadata import version
from pathlib import Path
from typing import Any

import flask_smorest
import marshmallow
import yaml
from apispec import BasePlugin
from apispec.ext.marshmallow import MarshmallowPlugin, resolver
from apispec.ext.marshmallow.openapi import OpenAPIConverter
from flask import Flask, Response, current_app, jsonify, request

from api.http.api_keys import can_need_key
from api.http.blueprint import error_response
from api.http.compression import with_etag
from api.openapi.answers import attach_answers
from api.openapi.meanings import explain_codes
from api.openapi.shaping import leave_answers_open, order_sessions_by_use, tell_unset_from_zero
from schemas.common.base import Json
from schemas.problems import ProblemSchema
from schemas.refusals import Code

_EXTENSION = "schiri.spec"
_DOCUMENT = "schiri.spec_document"
_INTRODUCTION = Path(__file__).with_name("introduction.md")
_NUMBER_IN_YAML_1_2 = re.compile(r"([-+]?(\.[0-9]+|[0-9]+(\.[0-9]*)?)([eE][-+]?[0-9]+)?|0o[0-7]+)$")
_API_KEY = {
    "type": "apiKey",
    "in": "header",
    "name": "X-API-Key",
    "description": "Needed only where the operator has set keys. An owner key also counts as the "
    "admin token of the sessions that were made under its name. "
    "If a token is entered too, only the token counts.",
}


class _Converter(OpenAPIConverter):
    def field2default(self, field: marshmallow.fields.Field[Any], **kwargs: Any) -> Json:
        """Give no default, since a generated client would send it for the other game too."""
        return {}

    def field2nullable(self, field: marshmallow.fields.Field[Any], ret: Json) -> Json:
        """Allow null in the component itself, since generators drop "a reference or null"."""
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
        """Give texts that can be null a format, or Dart's generator would cast them to String."""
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
    """Lets each operation list all its parameters itself, and its responses by status."""

    def path_helper(
        self, path: str | None = None, operations: Any = None, parameters: Any = None, **kwargs: Any
    ) -> None:
        for operation in operations.values():
            if "description" in operation:
                operation["description"] = _paragraphs(operation["description"])
            if listed := [*parameters, *operation.get("parameters", ())]:
                operation["parameters"] = listed
            operation["responses"] = dict(sorted(operation["responses"].items()))
        parameters.clear()


class _ApiKeys(BasePlugin):
    """Documents an optional key wherever the operator's settings can ask for one."""

    def path_helper(
        self, path: str | None = None, operations: Any = None, *_: Any, **__: Any
    ) -> None:
        if path and can_need_key(path) and (post := operations.get("post")):
            post["security"] = [{}, {"apiKey": []}]
            post["responses"][401] = error_response(401, (Code.API_KEY_REQUIRED,))


def _component_name(schema: Any) -> str:
    return resolver(getattr(schema, "UNION", schema))


def _paragraphs(text: str) -> str:
    """Join the lines of each paragraph, which Swagger UI would leave ragged on a phone."""
    return "\n\n".join(paragraph.replace("\n", " ") for paragraph in text.strip().split("\n\n"))


class Api(flask_smorest.Api):
    ERROR_SCHEMA = ProblemSchema
    # Each operation lists the errors that it really has.
    DEFAULT_ERROR_RESPONSE_NAME = None

    def __init__(self, app: Flask) -> None:
        super().__init__(
            app,
            spec_kwargs={
                "title": "Schiri",
                "version": version("schiri"),
                "openapi_version": "3.1.0",
                "marshmallow_plugin": _Plugin(_component_name),
                "extra_plugins": [_ApiKeys(), _WholeOperations()],
                "info": {"description": _paragraphs(_INTRODUCTION.read_text(encoding="utf-8"))},
                "servers": [{"url": "/", "description": "The server of this document"}],
                "security": [],
                "components": {"securitySchemes": {"apiKey": _API_KEY}},
            },
        )
        app.extensions[_EXTENSION] = self.spec
        app.add_url_rule("/openapi.json", "openapi", _serve)
        # flask-smorest registers this whether or not its pagination is used.
        self.spec.components.schemas.pop("PaginationMetadata", None)


def bare_document(app: Flask) -> Json:
    """Return the document as the routes and schemas give it, without the recorded answers."""
    # The trip through JSON copies the parts that routes share, and makes names plain text.
    # The app's own provider would sort the fields by name.
    document: Json = json.loads(json.dumps(app.extensions[_EXTENSION].to_dict()))
    return document


def _document(app: Flask) -> Json:
    document = bare_document(app)
    leave_answers_open(document)
    tell_unset_from_zero(document)
    order_sessions_by_use(document)
    explain_codes(document["components"]["schemas"])
    attach_answers(document)
    return document


def _serve() -> Response:
    # The document is made only once, since that work cannot pause for other requests.
    if _DOCUMENT not in current_app.extensions:
        current_app.extensions[_DOCUMENT] = _document(current_app)
    document = current_app.extensions[_DOCUMENT]
    return with_etag(
        jsonify(
            document | {"servers": [document["servers"][0] | {"url": request.script_root or "/"}]}
        )
    )


class _Dumper(yaml.SafeDumper):
    def represent_list(self, data: Any) -> yaml.SequenceNode:
        """Write a list of plain words, such as a hand of cards, on one line."""
        node = super().represent_list(data)
        node.flow_style = not any(
            isinstance(item, dict | list) or " " in str(item) for item in data
        )
        return node


_Dumper.add_representer(list, _Dumper.represent_list)
# PyYAML writes YAML 1.1, where 08 and 1e3 are text. Once it knows that YAML 1.2 reads them as
# numbers, it puts such text in quotes.
_Dumper.add_implicit_resolver("tag:yaml.org,2002:float", _NUMBER_IN_YAML_1_2, "+-.0123456789")


def to_yaml(value: Json) -> str:
    """Write YAML that means the same in its versions 1.1 and 1.2."""
    return yaml.dump(value, Dumper=_Dumper, sort_keys=False, allow_unicode=True, width=100)


def as_yaml(app: Flask) -> str:
    """Write the document that /openapi.json serves as YAML."""
    with app.app_context():
        document = _document(app)
    return f"# Generated from the code by `make generated`.\n{to_yaml(document)}"
