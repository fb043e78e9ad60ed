"""Fields for single values and objects."""

from collections.abc import Iterable, Mapping
from functools import lru_cache
from typing import Any

import orjson

from rules.cards import FACE_DOWN, Card
from schemas import limits
from schemas.base import (
    Json,
    Refer,
    WireField,
    WireSchema,
    invalid,
    wrong_type,
)
from schemas.spelling import fold, unknown

_LONGEST_NAME = 64
_EXACT_IN_A_FLOAT = 2**53


def _whole(value: object) -> int | None:
    """The integer that a JSON number stands for; 7.0 is 7, and true is no number."""
    if type(value) is int:
        return value
    if type(value) is float and value.is_integer() and abs(value) < _EXACT_IN_A_FLOAT:
        return int(value)
    return None


class Integer(WireField):
    def __init__(
        self, about: str = "", low: int = -limits.POINTS, high: int = limits.POINTS, **kwargs: bool
    ) -> None:
        super().__init__(about, **kwargs)
        self.low, self.high = low, high

    def read(self, value: Any) -> int:
        number = value if type(value) is int else _whole(value)
        if number is None:
            raise wrong_type("a whole number", value)
        if not self.low <= number <= self.high:
            raise invalid(f"Expected a number from {self.low} to {self.high}, not {number}.")
        return number

    def shape(self, refer: Refer) -> Json:
        return {"type": "integer", "minimum": self.low, "maximum": self.high}


class Seat(Integer):
    """Whether the seat exists is for the rules to say, which know the player count."""

    def shape(self, refer: Refer) -> Json:
        return {"type": "integer", "minimum": 0}


class Number(Integer):
    """An integer in an answer, for which no range is promised."""

    def shape(self, refer: Refer) -> Json:
        return {"type": "integer"}


class Flag(WireField):
    def read(self, value: Any) -> bool:
        if type(value) is not bool:
            raise wrong_type("true or false", value)
        return value

    def shape(self, refer: Refer) -> Json:
        return {"type": "boolean"}


class Text(WireField):
    """Free text, kept exactly as it was sent."""

    def __init__(self, about: str = "", longest: int | None = None, **kwargs: bool) -> None:
        super().__init__(about, **kwargs)
        self.longest = longest

    def read(self, value: Any) -> str:
        if type(value) is not str:
            raise wrong_type("text", value)
        if self.longest and not 1 <= len(value) <= self.longest:
            raise invalid(f"Expected 1 to {self.longest} characters, not {len(value)}.")
        return value

    def shape(self, refer: Refer) -> Json:
        lengths = {"minLength": 1, "maxLength": self.longest} if self.longest else {}
        return {"type": "string", **lengths}


class Seed(Text):
    def __init__(self, about: str, **kwargs: bool) -> None:
        super().__init__(about, limits.SEED_LENGTH, **kwargs)

    def read(self, value: Any) -> str:
        if type(value) is float:
            # Parsing has lost the digits as written, and any other text would deal other cards.
            raise invalid("Send this seed as text: only whole numbers of up to 64 bits are exact.")
        return super().read(str(value) if type(value) is int else value)


class Name(WireField):
    """One of a fixed set of names, in any spelling that `fold` allows."""

    def __init__(
        self,
        kind: str,
        names: Iterable[str],
        about: str = "",
        *,
        pattern: str | None = None,
        aliases: Mapping[str, str] | None = None,
        **kwargs: bool,
    ) -> None:
        super().__init__(about, **kwargs)
        self.kind = kind
        self.pattern = pattern
        self.names = {name: name for name in names}
        self._by_folded = {fold(name): name for name in self.names} | dict(aliases or {})

    def read(self, value: Any) -> str:
        if type(value) is not str:
            if (number := _whole(value)) is None:
                raise wrong_type(f"the name of a {self.kind}", value)
            value = str(number)
        name = self.names.get(value)
        if name is None and len(trimmed := value.strip()) <= _LONGEST_NAME:
            name = self._by_folded.get(fold(trimmed))
        if name is None:
            raise invalid(self.refusal(value))
        return name

    def refusal(self, text: str) -> str:
        return unknown(
            self.kind, text, [name for name in self.names if name not in ("", FACE_DOWN)]
        )

    def shape(self, refer: Refer) -> Json:
        if self.pattern:
            return {"type": "string", "pattern": f"^({self.pattern})$"}
        return {"type": "string", "enum": list(self.names)}


class CardName(Name):
    def __init__(
        self, cards: Iterable[Card], pattern: str, about: str = "", **kwargs: bool
    ) -> None:
        super().__init__("card", cards, about, pattern=pattern, aliases=None, **kwargs)

    def or_face_down(self) -> "CardName":
        return CardName([*self.names, FACE_DOWN], rf"{self.pattern}|\?")

    def refusal(self, text: str) -> str:
        if text.strip() == FACE_DOWN:
            return 'This card lies face up or is being moved, so it needs its name, not "?".'
        return super().refusal(text)


class Object(WireField):
    def __init__(self, schema: WireSchema, about: str = "", **kwargs: bool) -> None:
        super().__init__(about, **kwargs)
        self.schema = schema

    def read(self, value: Any) -> Any:
        return self.schema.read(value)

    def shape(self, refer: Refer) -> Json:
        return refer(self.schema)


class Recurring(Object):
    """A small object that most requests repeat, such as options: read once, then remembered."""

    REMEMBERED = 256
    _LARGEST = 2048

    def __init__(self, schema: WireSchema, about: str = "", **kwargs: bool) -> None:
        super().__init__(schema, about, **kwargs)
        self.recall = lru_cache(self.REMEMBERED)(lambda text: schema.read(orjson.loads(text)))

    def read(self, value: Any) -> Any:
        # The JSON text is the key because, unlike a Python value, it tells true from 1.
        try:
            text = orjson.dumps(value)
        except orjson.JSONEncodeError:
            return self.schema.read(value)
        return self.recall(text) if len(text) <= self._LARGEST else self.schema.read(value)


class Anything(WireField):
    """Any JSON value, passed on unread."""

    def read(self, value: Any) -> Any:
        return value

    def shape(self, refer: Refer) -> Json:
        return {}


class Deferred(Anything):
    """A value that can only be read once the game is known; its schema's `build` does that."""

    def __init__(self, documented_as: WireField, about: str = "", **kwargs: bool) -> None:
        super().__init__(about, **kwargs)
        self.documented_as = documented_as

    def shape(self, refer: Refer) -> Json:
        return self.documented_as.shape(refer)


class AnyOf(WireField):
    """Documents a choice of objects."""

    def __init__(self, schemas: Iterable[WireSchema], about: str = "", **kwargs: bool) -> None:
        super().__init__(about, **kwargs)
        self.schemas = list(schemas)

    def shape(self, refer: Refer) -> Json:
        return {"anyOf": [refer(schema) for schema in self.schemas]}
