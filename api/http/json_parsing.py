"""Parses a body as JSON, and refuses what a parser would silently take or choke on."""

import json
import math
from typing import Any

from api.http.large_requests import OWN_BYTES
from api.runtime.pacing import paced, pause
from schemas import limits
from schemas.common.spelling import shorten
from schemas.refusals import Code, Refusal


def _object(pairs: list[tuple[str, Any]]) -> dict[str, Any]:
    if len(pairs) > limits.OBJECT_FIELDS:
        detail = f"One object has {len(pairs)} fields; the limit is {limits.OBJECT_FIELDS}."
        raise Refusal(Code.INVALID_REQUEST, detail)
    members = dict(pairs)
    if len(members) < len(pairs):
        name = next(name for name, _ in pairs if members.pop(name, pairs) is pairs)
        detail = f'The field "{shorten(name)}" stands twice in one object.'
        raise Refusal(Code.INVALID_REQUEST, detail)
    return members


def _object_with_pause(pairs: list[tuple[str, Any]]) -> dict[str, Any]:
    pause()
    return _object(pairs)


def _finite(text: str) -> float:
    if not math.isfinite(number := float(text)):
        raise ValueError(f"{shorten(text)} is too large, or no number")
    return number


def parse_json(raw: bytes) -> Any:
    """Parse a body with the standard library.

    Faster parsers cannot pause, and refuse a whole batch for half a character in one item.
    """
    hook = _object if len(raw) <= OWN_BYTES else _object_with_pause
    try:
        return json.loads(raw, object_pairs_hook=hook, parse_float=_finite, parse_constant=_finite)
    except RecursionError:
        raise _too_deep() from None
    except ValueError as error:
        raise Refusal(Code.INVALID_JSON, f"The body is not JSON: {error}.") from None


def name_deeper_cause(document: Any) -> None:
    """Refuse deep nesting or half a character by name, in a body that its schema has refused.

    No schema takes either, so a valid body need not be searched for them.
    """
    level = [document]
    for _ in range(limits.NESTING):
        level = [
            inner
            for outer in paced(level)
            if isinstance(outer, list | dict)
            for inner in (outer.values() if isinstance(outer, dict) else outer)
            if isinstance(inner, list | dict)
        ]
    if level:
        raise _too_deep()
    try:
        json.dumps(document, ensure_ascii=False).encode()
    except UnicodeEncodeError:
        raise Refusal(Code.INVALID_JSON, "The body holds half of a surrogate pair.") from None


def _too_deep() -> Refusal:
    detail = f"Lists and objects are nested more than {limits.NESTING} levels deep."
    return Refusal(Code.NESTED_TOO_DEEPLY, detail)
