"""Holds every answer that a test receives against openapi.yaml."""

import copy
import re
from functools import cache

import jsonschema_rs
import yaml

from tests.support.programs import ROOT

SPEC = yaml.safe_load((ROOT / "openapi.yaml").read_text())
OPERATIONS = [
    (method.upper(), path, operation)
    for path, methods in SPEC["paths"].items()
    for method, operation in methods.items()
]

# Closed here, though open for clients, so that an undocumented field fails a test.
_CLOSED = copy.deepcopy(SPEC["components"])
for _schema in _CLOSED["schemas"].values():
    if "properties" in _schema:
        _schema["additionalProperties"] = False


@cache
def validator(reference):
    return jsonschema_rs.Draft202012Validator({"$ref": reference, "components": _CLOSED})


def conforms(name, document):
    validator(f"#/components/schemas/{name}").validate(document)


def check_response(response):
    request = response.request
    for method, path, operation in OPERATIONS:
        if method == request.method and re.fullmatch(
            re.sub("{.*?}", "[^/]+", path), request.url.path
        ):
            _check(operation["responses"][str(response.status_code)], response)


def _check(documented, response):
    if "content" not in documented:
        assert not response.read()
        return
    media_type = response.headers["Content-Type"].partition(";")[0]
    schema = documented["content"][media_type]["schema"]
    if media_type.endswith("json"):
        response.read()
        validator(schema["$ref"]).validate(response.json())
    if response.is_error:
        assert f"`{response.json()['code']}`" in documented["description"]
