"""Null is a property of a component, so one nullable use of it reaches all the others."""

from tests.support.spec import SPEC

SCHEMAS = SPEC["components"]["schemas"]


def takes_null(field):
    target = SCHEMAS[field["$ref"].rpartition("/")[2]] if "$ref" in field else field
    return "null" in target.get("type", ())


def test_no_required_field_is_nullable():
    """A generated client would make it optional, for every app to unwrap."""
    assert [
        f"{name}.{field}"
        for name, schema in SCHEMAS.items()
        for field in schema.get("required", ())
        if takes_null(schema["properties"][field])
    ] == []
