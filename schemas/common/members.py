"""Decides which names a JSON object may have, and which of its values count as left out.

Serializers disagree about how to say "nothing": null, "", [] and {} are all *empty*. A field that
is empty counts as left out unless it is required, and so does an unknown one: a generated client
sends the fields of its own release unset. One that belongs to the other game or to another move
type may also be false.
"""

from collections.abc import Container, Iterable, Mapping
from functools import partial
from itertools import islice
from typing import Any

from marshmallow.fields import Field

from rules.errors import FieldCode
from schemas.common.faults import Fault, wrong_type
from schemas.common.spelling import nearest, unknown_name

# No valid object has this many fields, so those beyond could only add further errors.
_MOST_NAMES = 64
_NUMBERS = frozenset((int, float, bool))


def is_empty(value: object) -> bool:
    """Say whether a value is null, "", [] or {}. 0 and false are not empty."""
    return not value and type(value) not in _NUMBERS


def _is_unset(value: Any, identifier: str, *others: str) -> bool:
    """Say whether an object holds only the defaults that serializers write for an unset one."""
    if type(value) is not dict or value.get(identifier):
        return False
    if not all(is_empty(value[name]) for name in value.keys() - {identifier, *others}):
        return False
    return is_empty(value.get(identifier, 0)) or all(map(is_empty, value.values()))


class Members:
    """The fields of one kind of JSON object."""

    def __init__(self, fields: Mapping[str, Field[Any]], kind: str = "field") -> None:
        self.fields = fields
        self._kind = kind
        self._required = {name for name, field in fields.items() if field.required}
        self._homes: dict[str, str] = {}
        self._identified = {
            name: field.metadata["identified_by"]
            for name, field in fields.items()
            if "identified_by" in field.metadata
        }

    def learn_of(self, others: "Members", home: str) -> None:
        """Note the names that this object has in another game, so that they count as no typos."""
        self._homes |= {name: home for name in others.fields if name not in self.fields}
        self._identified = others._identified | self._identified

    def of(self, data: Any) -> Iterable[tuple[str, Any]]:
        if type(data) is not dict:
            raise wrong_type("object", data)
        if len(data) <= _MOST_NAMES:
            return data.items()
        return islice((pair for pair in data.items() if not self.is_left_out(*pair)), _MOST_NAMES)

    def sift(self, data: Any, unused: Container[str] = ()) -> dict[str, Any]:
        """Drop what counts as left out. `unused` names the fields of other move types."""
        return {k: v for k, v in self.of(data) if not self.is_left_out(k, v, unused)}

    def is_left_out(self, name: str, value: Any, unused: Container[str] = ()) -> bool:
        if value:
            return name in self._identified and _is_unset(value, *self._identified[name])
        if name in self._homes or name in unused:
            return value is False or is_empty(value)
        return name not in self._required and type(value) not in _NUMBERS

    def refusal(self, name: str, data: Container[str]) -> Fault:
        """Say why the object cannot have a field of this name."""
        name = str(name)  # a Python program's dict can have any key
        if home := self._homes.get(name):
            detail = f'The {self._kind} "{name}" belongs to {home}: leave it out or empty.'
            return Fault(FieldCode.NOT_ALLOWED, detail)
        advice = partial(self._advice, name, data)
        return Fault(FieldCode.UNKNOWN_FIELD, unknown_name(self._kind, name), advice=advice)

    def _advice(self, name: str, data: Container[str]) -> str:
        if (meant := nearest(name, self.fields)) is None:
            return f"Delete it: the {self._kind}s here are {', '.join(self.fields)}."
        if meant in data:
            return f'Delete it: "{meant}" is there already.'
        return f'The nearest valid one is "{meant}".'
