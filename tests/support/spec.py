"""Holds every answer that a test receives against openapi.yaml."""

import copy
import json
import re
from functools import cache

import jsonschema_rs
import yaml

from tests.support.programs import ROOT

_LOADER = getattr(yaml, "CSafeLoader", yaml.SafeLoader)
SPEC = yaml.load((ROOT / "openapi.yaml").read_text(), _LOADER)
OPERATIONS = [
    (method.upper(), path, operation)
    for path, methods in SPEC["paths"].items()
    for method, operation in methods.items()
]
# As in OpenAPI, a path without parameters goes before one with them.
_PATHS = [
    (re.compile(re.sub("{.*?}", "[^/]+", path)), SPEC["paths"][path])
    for path in sorted(SPEC["paths"], key=lambda path: path.count("{"))
]

# All that may be answered without an operation: OPTIONS, a page, a route that a test adds to an
# application of its own, and these problems.
_ADDED_BY_TESTS = {"GET /bug", "POST /extended"}
_PAGES = re.compile(r"/|/openapi\.json|/(docs|manual|pad|play|shared|static)(/.*)?")
_PROBLEM = {"application/problem+json": {"schema": {"$ref": "#/components/schemas/Problem"}}}
_NO_OPERATION = {
    "404": {"description": "`not_found`", "content": _PROBLEM},
    "405": {"description": "`method_not_allowed`", "content": _PROBLEM},
    "414": {"description": "`bad_request`", "content": _PROBLEM},
}

WHOLE_SECONDS = r"^\d{4}-\d\d-\d\dT\d\d:\d\d:\d\dZ$"

# Closed here, though open for clients, so that an undocumented field fails a test.
_CLOSED = copy.deepcopy(SPEC["components"])
for _schema in _CLOSED["schemas"].values():
    if "properties" in _schema:
        _schema["additionalProperties"] = False
        for _field in _schema["properties"].values():
            if _field.get("format") == "date-time":
                _field["pattern"] = WHOLE_SECONDS

_PARAMS_BY_CODE = {
    code: {*re.findall(r"`(\w+)`", meaning)} - {"defect", "detail"}
    for code, meaning in re.findall(
        r"^- `(\w+)`: (.+)",
        _CLOSED["schemas"]["FieldError"]["properties"]["code"]["description"],
        re.MULTILINE,
    )
}


@cache
def validator(reference):
    return jsonschema_rs.Draft202012Validator({"$ref": reference, "components": _CLOSED})


def conforms(name, document):
    validator(f"#/components/schemas/{name}").validate(document)


def _operations_at(path):
    """The operations of the documented path that this one fits, by method."""
    for pattern, operations in _PATHS:
        if pattern.fullmatch(path):
            return operations
    return {}


def check_response(response, prefix=""):
    """`prefix` is the path under which a proxy serves the API."""
    method, path = response.request.method, response.request.url.path
    asked = f"{method} {path}"
    assert path.startswith(f"{prefix}/"), f"{asked} is not under {prefix}"
    path, status = path.removeprefix(prefix), str(response.status_code)
    operations = _operations_at(path)
    is_read = method in ("GET", "HEAD")
    is_page = _PAGES.fullmatch(path)

    if operation := operations.get("get" if is_read else method.lower()):
        assert status in operation["responses"], f"{asked}: {status} is not in openapi.yaml"
        _check(operation["responses"][status], response)
    elif is_page and is_read:
        assert not response.is_server_error, f"{asked}: {status}"
    elif (operations or is_page) and (method, status) == ("OPTIONS", "200"):
        _check({}, response)
    elif asked not in _ADDED_BY_TESTS:
        assert status in _NO_OPERATION, f"{asked} is not in openapi.yaml, but got {status}"
        _check(_NO_OPERATION[status], response)


def _check(documented, response):
    if "content" not in documented:
        assert not response.read()
        return
    media_type = response.headers["Content-Type"].partition(";")[0]
    assert media_type in documented["content"]
    if response.request.method == "HEAD" or not media_type.endswith("json"):
        return
    _check_body(documented, media_type, response.status_code, json.loads(response.read()))


def check_item(path, item):
    """An answer within a batch, which the spec leaves open, is held against its route's."""
    documented = SPEC["paths"][path]["post"]["responses"][str(item["status"])]
    (media_type,) = documented["content"]
    _check_body(documented, media_type, item["status"], item["body"])


def _check_body(documented, media_type, status, body):
    validator(documented["content"][media_type]["schema"]["$ref"]).validate(body)
    if status >= 400:
        assert f"`{body['code']}`" in documented["description"]
        for error in body.get("errors", ()):
            assert error["params"].keys() == _PARAMS_BY_CODE[error["code"]], error
