"""Writes times in answers."""

from datetime import UTC, datetime
from typing import Any

from marshmallow import fields


def write_time(seconds: float) -> str:
    """Write seconds since the epoch as UTC, rounded down. Swift's `.iso8601` reads no fraction."""
    return datetime.fromtimestamp(int(seconds), UTC).strftime("%Y-%m-%dT%H:%M:%SZ")


class Time(fields.DateTime):
    """A time that is written from seconds since the epoch."""

    def _serialize(self, value: Any, *_: Any, **__: Any) -> str | None:
        return None if value is None else write_time(value)
