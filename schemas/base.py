"""The marshmallow base classes: declared as usual, but read in one lean pass.

Stock `Schema.load` spends most of its time on features that this format does not use (hooks,
partial loads, aliases, validators). Here a field is one `read` function, and a schema calls the
readers of the keys that are present.
"""

from collections.abc import Callable, Iterable, Mapping
from typing import Any, ClassVar, NamedTuple, Self, TypeAlias, TypeVar

import marshmallow

from rules.errors import ImpossibleState, Malformed, Path
from schemas import limits
from schemas.spelling import shorten, unknown

T = TypeVar("T")
Json: TypeAlias = dict[str, Any]
Refer: TypeAlias = Callable[[marshmallow.Schema], Json]
"""Registers a schema in the OpenAPI document and returns the reference to it."""

_JSON_TYPES = {
    dict: "an object",
    list: "a list",
    tuple: "a list",
    str: "text",
    bool: "true or false",
    int: "a number",
    float: "a decimal number",
    type(None): "null",
}


class Fault(NamedTuple):
    path: Path
    detail: str


def pointer(path: Path) -> str:
    """A path as an RFC 6901 JSON pointer."""
    return "".join("/" + str(step).replace("~", "~0").replace("/", "~1") for step in path)


class Invalid(marshmallow.ValidationError):
    """Input of the wrong shape, with every place that is at fault."""

    def __init__(self, faults: Iterable[Fault]) -> None:
        self.faults = list(faults)[: limits.ERRORS]
        super().__init__({pointer(path): [detail] for path, detail in self.faults})

    def under(self, *outer: str | int) -> list[Fault]:
        return [Fault((*outer, *path), detail) for path, detail in self.faults]


def invalid(detail: str, *path: str | int) -> Invalid:
    return Invalid([Fault(path, detail)])


def wrong_type(expected: str, value: object) -> Invalid:
    return invalid(f"Expected {expected}, not {_JSON_TYPES.get(type(value), 'this')}.")


def read_at(key: str | int, read: Callable[[Any], T], value: object) -> T:
    """Read one part of a document, so that its errors point into the whole."""
    try:
        return read(value)
    except Invalid as error:
        raise Invalid(error.under(key)) from None
    except ImpossibleState as error:
        raise error.within(key) from None


class WireField(marshmallow.fields.Field[Any]):
    """A field that reads its whole value in one call and documents its own shape."""

    def __init__(self, about: str = "", *, required: bool = False, nullable: bool = False) -> None:
        super().__init__(required=required)
        self.about = about
        self.nullable = nullable

    def read(self, value: Any) -> Any:
        raise NotImplementedError

    def shape(self, refer: Refer) -> Json:
        """The JSON Schema of the clean form."""
        raise NotImplementedError

    def describe(self, refer: Refer) -> Json:
        shape = self.shape(refer)
        if self.nullable:
            plain = isinstance(shape.get("type"), str) and "enum" not in shape
            null = {"type": "null"}
            shape = (
                {**shape, "type": [shape["type"], "null"]} if plain else {"oneOf": [shape, null]}
            )
        return {**shape, "description": self.about} if self.about else shape

    def _deserialize(self, value: Any, attr: str | None, data: Any, **kwargs: Any) -> Any:
        return self.read(value)


class WireSchema(marshmallow.Schema):
    """A JSON object. Null stands for an absent optional field; an unknown field is refused."""

    KEY_KIND: ClassVar[str] = "field"

    def __init__(self, **kwargs: Any) -> None:
        super().__init__(**kwargs)
        self.wire_fields = {
            name: field for name, field in self.fields.items() if isinstance(field, WireField)
        }
        self._readers = {name: field.read for name, field in self.wire_fields.items()}
        self._required = [name for name, field in self.wire_fields.items() if field.required]

    def __deepcopy__(self, memo: object) -> Self:
        """flask-smorest copies its notes on each operation; a schema never changes."""
        return self

    def build(self, values: Json) -> Any:
        """Turn the fields that were given into the object that this schema stands for."""
        return values

    def load(self, data: Any, **kwargs: Any) -> Any:
        return self.read(data)

    def read(self, data: Any) -> Any:
        if type(data) is not dict:
            raise wrong_type("an object", data)
        readers = self._readers
        values = {}
        faults: list[Fault] = []
        for key, value in data.items():
            try:
                if key not in readers:
                    raise invalid(unknown(self.KEY_KIND, key, readers))
                if value is not None:
                    values[key] = readers[key](value)
            except Invalid as error:
                faults += error.under(shorten(key))
                if len(faults) >= limits.ERRORS:
                    break
            except ImpossibleState as error:
                raise error.within(key) from None
        for name in self._required:
            if name not in values:
                faults += self._absence(name, data)
        if faults:
            raise Invalid(faults)
        try:
            return self.build(values)
        except Malformed as error:
            raise invalid(str(error), *error.path) from None

    def _absence(self, name: str, data: Mapping[str, Any]) -> list[Fault]:
        if name not in data:
            return [Fault((name,), f'The field "{name}" is required.')]
        if data[name] is None and not self.wire_fields[name].nullable:
            return [Fault((name,), f'The field "{name}" cannot be null.')]
        return []


class AnswerSchema(WireSchema):
    """Documents an answer. It stays open, so that later releases can add fields."""

    class Meta:
        unknown = marshmallow.EXCLUDE
