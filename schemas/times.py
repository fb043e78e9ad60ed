"""Times on the wire."""

from datetime import UTC, datetime
from typing import Any

from marshmallow import fields


def write_time(seconds: float, precision: str = "milliseconds") -> str:
    return datetime.fromtimestamp(seconds, UTC).isoformat(timespec=precision)[:-6] + "Z"


class Time(fields.DateTime):
    """Written from seconds since the epoch."""

    def __init__(self, precision: str = "milliseconds", **kwargs: Any) -> None:
        super().__init__(**kwargs)
        self._precision = precision

    def _serialize(self, value: Any, *_: Any, **__: Any) -> str | None:
        return None if value is None else write_time(value, self._precision)
