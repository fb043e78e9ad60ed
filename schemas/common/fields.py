"""Fields for single values and small objects. They guess no type: "7" is text, and 1 is no flag."""

from collections.abc import Callable, Iterable, Mapping
from functools import lru_cache, partial
from typing import Any

import orjson
from marshmallow import Schema, ValidationError, fields

from rules.cards import FACE_DOWN, Card
from rules.errors import FieldCode
from schemas import limits
from schemas.common.faults import Fault, invalid, wrong_type
from schemas.common.spelling import advice, fold, shorten, unknown_name

_LONGEST_NAME = 64
_EXACT_IN_A_FLOAT = 2**53
# Engines that have only floats print them with as few as 14 digits.
_NEVER_ROUNDED = 10**14


class Direct(fields.Field[Any]):
    """A custom field that loads in `read`, which lists and states call directly."""

    def __init__(self, *args: Any, about: str = "", **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        self.error_messages["null"] = [Fault(FieldCode.REQUIRED, "Field may not be null.")]
        self.metadata: dict[str, Any] = {
            **self.metadata,
            **({"description": about} if about else {}),
        }

    def read(self, value: Any) -> Any:
        raise NotImplementedError

    def _deserialize(self, value: Any, *_: Any, **__: Any) -> Any:
        return self.read(value)


def reader(field: fields.Field[Any]) -> Callable[[Any], Any]:
    """Return the quickest function that loads a value other than null for this field.

    Leaving out `deserialize` saves a fifth of a validation.
    """
    has_more = field.validators or field.pre_load or field.post_load
    return field.read if isinstance(field, Direct) and not has_more else field.deserialize


def _is_huge(value: object) -> bool:
    return isinstance(value, int | float) and not abs(value) < _EXACT_IN_A_FLOAT


def _whole(value: object) -> int | None:
    """Return the integer for a number that is not huge. 7.0 is 7, and true is no number."""
    if not isinstance(value, int | float) or isinstance(value, bool):
        return None
    return int(value) if value == int(value) else None


class Whole(Direct, fields.Integer):
    def __init__(self, low: int = -limits.POINTS, high: int = limits.POINTS, **kwargs: Any) -> None:
        super().__init__(**{"metadata": {"minimum": low, "maximum": high}, **kwargs})
        self.low, self.high = low, high

    def read(self, value: Any) -> int:
        if type(value) is int and self.low <= value <= self.high:  # saves 4% of a validation
            return value
        if _is_huge(value):
            detail = "This number is too large."
        elif (number := _whole(value)) is None:
            raise wrong_type("integer", value)
        elif self.low <= number <= self.high:
            return number
        else:
            detail = f"Expected a number from {self.low} to {self.high}, not {number}."
        raise invalid(FieldCode.OUT_OF_RANGE, detail, min=self.low, max=self.high)


class Seat(Whole):
    """A seat's number. Whether that seat exists is checked where the player count is known."""

    def __init__(self, **kwargs: Any) -> None:
        super().__init__(metadata={"minimum": 0}, **kwargs)


class Flag(Direct, fields.Boolean):
    def read(self, value: Any) -> bool:
        if type(value) is not bool:
            raise wrong_type("boolean", value)
        return value


class Text(Direct, fields.String):
    """Free text, kept exactly as it was sent. A whole number stands for its digits."""

    def __init__(self, longest: int, **kwargs: Any) -> None:
        super().__init__(metadata={"minLength": 1, "maxLength": longest}, **kwargs)
        self.longest = longest

    def read(self, value: Any) -> str:
        if type(value) is float and value.is_integer() and abs(value) < _NEVER_ROUNDED:
            value = int(value)
        if type(value) is int and -(2**63) <= value < 2**64:
            value = str(value)
        if type(value) in (int, float):
            # Some serializer may have rounded it, and another seed would deal other cards.
            detail = "This number is too large or not whole: send it as text."
            raise invalid(FieldCode.WRONG_TYPE, detail, expected="string")
        if type(value) is not str:
            raise wrong_type("string", value)
        if not 1 <= len(value) <= self.longest:
            detail = f"Expected 1 to {self.longest} characters, not {len(value)}."
            raise invalid(FieldCode.TEXT_LENGTH, detail, min=1, max=self.longest)
        if value != value.encode(errors="replace").decode():
            raise invalid(FieldCode.BAD_TEXT, "This text holds half of a surrogate pair.")
        return value


class Name(Direct, fields.String):
    """One of a fixed set of names, in any spelling that `fold` allows."""

    def __init__(
        self,
        kind: str,
        names: Iterable[str],
        *,
        pattern: str | None = None,
        aliases: Mapping[str, str] | None = None,
        **kwargs: Any,
    ) -> None:
        super().__init__(**kwargs)
        self.kind = kind
        self.pattern = pattern
        self.names = {name: name for name in names}
        self._choices = tuple(name for name in self.names if name not in ("", FACE_DOWN))
        self.refusals: dict[str, str] = {}
        """Why a name that is valid elsewhere is not valid here, by its folded form."""
        self._by_folded = {fold(name): name for name in self.names} | dict(aliases or {})
        self.metadata |= {"pattern": f"^({pattern})$"} if pattern else {"enum": list(self.names)}

    def find(self, text: str) -> str | None:
        trimmed = text.strip()
        return self._by_folded.get(fold(trimmed)) if len(trimmed) <= _LONGEST_NAME else None

    def read(self, value: Any) -> str:
        if type(value) is not str:
            if _is_huge(value):
                raise invalid(FieldCode.WRONG_TYPE, "This number is too large.", expected="string")
            if (number := _whole(value)) is None:
                raise wrong_type("string", value, f"the name of a {self.kind}")
            value = str(number)
        if value in self.names:
            return self.names[value]
        if (name := self.find(value)) is not None:
            return name
        if reason := self.refusals.get(fold(value[:_LONGEST_NAME])):
            raise invalid(FieldCode.NOT_ALLOWED, reason)
        detail, params = unknown_name(self.kind, value), {"value": shorten(value)}
        meant = partial(advice, value, self._choices)
        raise ValidationError([Fault(FieldCode.UNKNOWN_VALUE, detail, params, meant)])


class CardName(Name):
    def __init__(self, cards: Iterable[Card], pattern: str, **kwargs: Any) -> None:
        super().__init__("card", cards, pattern=pattern, **kwargs)
        self.refusals[FACE_DOWN] = (
            'This card lies face up or is being moved, so it needs its name, not "?".'
        )

    def or_face_down(self) -> "CardName":
        return CardName([*self.names, FACE_DOWN], rf"{self.pattern}|\?")


class Remembered(Direct, fields.Nested):
    """A small object that many requests repeat, such as options, and that is loaded only once.

    That saves two fifths of a validation.
    """

    MOST = 512
    _LARGEST = 2048

    def __init__(self, schema: Schema, **kwargs: Any) -> None:
        super().__init__(schema, **kwargs)
        self.load_text = lru_cache(self.MOST)(lambda text: schema.load(orjson.loads(text)))

    def read(self, value: Any) -> Any:
        # The JSON text is the key because, unlike a Python value, it tells true from 1.
        try:
            text = orjson.dumps(value)
        except orjson.JSONEncodeError:
            return self.schema.load(value)
        return self.load_text(text) if len(text) <= self._LARGEST else self.schema.load(value)


class Deferred(Direct):
    """A field whose form depends on the game, which another field of the body names.

    It only keeps what was sent. The schema's `post_load` hook then knows the game, and loads the
    value with `load_deferred`.
    """

    def read(self, value: Any) -> Any:
        return value


class DeferredObject(Deferred, fields.Nested):
    """A deferred object. Its schema only describes it for the OpenAPI document."""


class DeferredList(Deferred, fields.List[Any]):
    """A deferred list. Its inner field only describes the entries for the OpenAPI document."""


def load_deferred(name: str, field: fields.Field[Any], values: Mapping[str, Any]) -> Any:
    """Load a value that a `Deferred` field has kept, with the game's own field."""
    try:
        return reader(field)(values[name])
    except ValidationError as error:
        raise ValidationError({name: error.messages}) from None


class Coded(DeferredObject):
    """An object that an answer writes with a plain function. In a request, it is deferred."""

    def __init__(
        self, schema: type[Schema], write: Callable[[Any], Any] = lambda value: value, **kwargs: Any
    ) -> None:
        super().__init__(schema, **kwargs)
        self._write = write

    def _serialize(self, value: Any, /, *_: Any, **__: Any) -> Any:  # type: ignore[override]
        return None if value is None else self._write(value)
