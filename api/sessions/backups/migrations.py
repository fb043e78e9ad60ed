"""Brings the lines of an earlier format's backup into the present one, as they are read."""

import contextlib
import math
from collections.abc import Callable, Iterator

import orjson

from schemas.common.base import Json

_DAY = 24 * 60 * 60


def upgraded(number: int, read_lines: Callable[[], Iterator[Json]]) -> Iterator[Json]:
    if number == 1:
        yield {"made_at": _time_of_format_1(read_lines())}
    yield from read_lines()


def _time_of_format_1(lines: Iterator[Json]) -> float:
    """It does not say when it was made. The last thing that happened in it errs on the safe side.

    The oldest sessions tell of no such time. Of those, the first to expire gets a day.
    """
    last_event, first_expiry = 0.0, math.inf
    for line in lines:
        first_expiry = min(first_expiry, line["expires_at"])
        with contextlib.suppress(KeyError, ValueError, TypeError, AttributeError):
            head = orjson.loads(line["head"].encode("latin-1"))
            last_event = max(last_event, head.get("created_at") or 0, head.get("news_at") or 0)
    return last_event or first_expiry - _DAY
