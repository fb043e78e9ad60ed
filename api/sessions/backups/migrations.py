"""Upgrades the lines of a backup from an earlier format as they are read."""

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
    """Estimate when a backup of format 1 was made, which that format does not say.

    The time of its last event is never too late. The oldest sessions hold no such time, and then
    the estimate leaves the first of them to expire one more day.
    """
    last_event, first_expiry = 0.0, math.inf
    for line in lines:
        first_expiry = min(first_expiry, line["expires_at"])
        with contextlib.suppress(KeyError, ValueError, TypeError, AttributeError):
            head = orjson.loads(line["head"].encode("latin-1"))
            last_event = max(last_event, head.get("created_at") or 0, head.get("news_at") or 0)
    return last_event or first_expiry - _DAY
