"""Fields and base classes for query strings and headers."""

import re
from collections.abc import Mapping
from typing import Any

from marshmallow import Schema, ValidationError, fields, pre_load
from marshmallow.validate import Range

from schemas.common.base import about
from schemas.common.spelling import resembles, unknown

_ZERO_FRACTION = re.compile(r"\.0+$")


def whole_number(low: int, high: int, description: str, **kwargs: Any) -> fields.Integer:
    """Make a field for an integer. It also takes 3.0, since some engines have only floats."""
    expected = f"Expected a whole number from {low} to {high}."
    return fields.Integer(
        pre_load=lambda text: _ZERO_FRACTION.sub("", text),
        validate=Range(low, high, error=expected),
        error_messages={"invalid": expected},
        metadata=about(description),
        **kwargs,
    )


def switch(description: str) -> fields.Boolean:
    return fields.Boolean(
        load_default=False,
        error_messages={"invalid": "Expected true or false."},
        metadata=about(description),
    )


class Parameters(Schema):
    """Parameters whose values are trimmed, and count as left out if they are empty."""

    @property
    def names(self) -> list[str]:
        return [field.data_key or name for name, field in self.fields.items()]

    @pre_load
    def trim(self, data: Mapping[str, str], **kwargs: Any) -> dict[str, str]:
        return {name: text for name in self.names if name in data and (text := data[name].strip())}


class StrictQuery(Parameters):
    @pre_load
    def refuse_misspelt(self, data: Mapping[str, str], **kwargs: Any) -> Mapping[str, str]:
        """Refuse a name that resembles a known one, and let others pass, such as cache-busters.

        A misspelt `after` would otherwise start from the wrong place.
        """
        for name in data:
            if name not in self.names and resembles(name, self.names):
                raise ValidationError({name: [unknown("query parameter", name, self.names)]})
        return data


class DescribeQuery(Parameters):
    describe = switch("Adds a text to each event and labels to moves, by Accept-Language.")
