"""Parses a body as JSON, and refuses what a parser would silently take or choke on."""

import json
import math
import re
from functools import partial
from typing import Any

import orjson

from api.http.large_requests import OWN_BYTES
from api.runtime.pacing import paced, pause
from schemas import limits
from schemas.refusals import Code, Refusal
from schemas.spelling import shorten

_OTHER_FORMATS = {
    re.compile(rb"\s*\Z"): "The body is empty; send JSON.",
    re.compile(rb"\x1f\x8b"): "The body is gzipped; send the JSON uncompressed.",
    re.compile(rb"\{?%[0-9A-Fa-f]{2}|[\w.%-]+="): "The body is URL-encoded; send plain JSON.",
    re.compile(rb"--\S+\r\n"): "The body is a multipart form; send plain JSON.",
}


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


_decoder = partial(json.JSONDecoder, parse_float=_finite, parse_constant=_finite)
_SMALL, _LARGE = _decoder(object_pairs_hook=_object), _decoder(object_pairs_hook=_object_with_pause)


def parse_json(raw: bytes) -> Any:
    """Faster parsers refuse a whole batch for half a character in one item, and cannot pause."""
    decoder = _SMALL if len(raw) <= OWN_BYTES else _LARGE
    try:
        return decoder.decode(raw.decode(json.detect_encoding(raw), "surrogatepass"))
    except RecursionError:
        raise _too_deep() from None
    except ValueError as error:
        known = (cause for start, cause in _OTHER_FORMATS.items() if start.match(raw))
        cause = next(known, None) or f"The body is not JSON: {_in_plain_words(error)}."
        raise Refusal(Code.INVALID_JSON, cause) from None


def _in_plain_words(error: ValueError) -> str:
    """`json` says what it expected. orjson says what it found, such as a trailing comma."""
    if isinstance(error, json.JSONDecodeError):
        try:
            orjson.loads(error.doc)
        except orjson.JSONDecodeError as found:
            return f"{found.msg}, at line {found.lineno} column {found.colno}"
    return str(error).partition(";")[0]


def name_deeper_cause(document: Any) -> None:
    """For a body that a schema has refused: no schema takes deep nesting or half a character."""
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
