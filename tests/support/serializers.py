"""Rewrites a body in the habits of serializers, from the classes that openapi.yaml would give."""

from tests.support.spec import SPEC

LEFT_OUT = object()


def _resolved(schema):
    name = schema.get("$ref", "").rpartition("/")[2]
    return name, SPEC["components"]["schemas"].get(name, schema)


def _kind(schema):
    kind = schema.get("type")
    return kind[0] if isinstance(kind, list) else kind


class Habits:
    """By default: an unset field and a null are left out, and empty values are written as such."""

    def unset(self, name, schema):
        return LEFT_OUT

    def empty_list(self, *, is_member):
        return []

    def empty_object(self):
        return {}

    def rewrite(self, value, schema, *, is_member=False):
        name, schema = _resolved(schema)
        if isinstance(value, list):
            entries = [self.rewrite(entry, schema["items"]) for entry in value]
            return entries or self.empty_list(is_member=is_member)
        if not isinstance(value, dict):
            return value
        members = {}
        for key, inner in schema["properties"].items():
            if (name, key) == ("BatchItem", "body"):
                inner = request_schema(value["path"])
            if value.get(key) is None:
                members[key] = self.unset(*_resolved(inner))
            else:
                members[key] = self.rewrite(value[key], inner, is_member=True)
        return {k: v for k, v in members.items() if v is not LEFT_OUT} or self.empty_object()


class Gson(Habits):
    """Generated Java classes begin with empty lists."""

    def unset(self, name, schema):
        return [] if _kind(schema) == "array" else LEFT_OUT


class Jackson(Habits):
    def unset(self, name, schema):
        return [] if _kind(schema) == "array" else None


class Go(Habits):
    """A nil slice is null, and a nil pointer too."""

    def unset(self, name, schema):
        return None

    def empty_list(self, *, is_member):
        return None


class GoOmitEmpty(Habits):
    def empty_list(self, *, is_member):
        return LEFT_OUT if is_member else None


class Lua(Habits):
    def empty_list(self, *, is_member):
        return {}


class Php(Habits):
    def unset(self, name, schema):
        return [] if _kind(schema) in ("array", "object") else None

    def empty_object(self):
        return []


class Unity(Habits):
    """It cannot write null. Its 0 and false are values, so a class leaves out those that are."""

    def unset(self, name, schema):
        if _kind(schema) == "object" and name in ("Joker", "Move"):
            inner = {key: _resolved(field) for key, field in schema["properties"].items()}
            return {k: 0 if k == "seat" else self.unset(*field) for k, field in inner.items()}
        return {"string": "", "array": [], "object": {}}.get(_kind(schema), LEFT_OUT)

    def rewrite(self, value, schema, *, is_member=False):
        written = super().rewrite(value, schema, is_member=is_member)
        name, schema = _resolved(schema)
        if name in ("State", "Options"):
            flags = [
                key for key, field in schema["properties"].items() if _kind(field) == "boolean"
            ]
            is_24 = "caller_penalty_doubled" in value or name == "State"
            return dict.fromkeys(flags if is_24 or "board" in value else (), False) | written
        return written


SERIALIZERS = [Gson(), Jackson(), Go(), GoOmitEmpty(), Lua(), Php(), Unity()]


def request_schema(path):
    return SPEC["paths"][path]["post"]["requestBody"]["content"]["application/json"]["schema"]
