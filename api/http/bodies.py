"""Reads a request's JSON body, within the limits of size and time."""

import json
import math
from collections.abc import Iterator
from typing import IO, Any

import gevent
from flask import Request
from werkzeug.exceptions import RequestEntityTooLarge, RequestTimeout

from api.http.body_room import BodyRoom
from api.http.json_faults import why_not_json
from api.runtime.pacing import Pace, paced
from schemas import limits
from schemas.refusals import Code, Refusal
from schemas.spelling import shorten

_PIECE = 4096


def pieces(stream: IO[bytes], most: int) -> Iterator[bytes]:
    """Up to `most` bytes, with pauses: a fast sender never blocks, and tiny chunks cost much."""
    pace = Pace()
    while most and (piece := stream.read(min(most, _PIECE))):
        most -= len(piece)
        yield piece
        pace()


def read_body(request: Request, most: int, seconds: float, room: BodyRoom) -> bytes:
    declared = request.content_length
    request.max_content_length = most + 1  # of a chunked body, one byte more proves the excess
    try:
        with gevent.Timeout(seconds, RequestTimeout):
            raw = room.gather(pieces(request.stream, declared or most + 1))
        if len(raw) > most:
            raise RequestEntityTooLarge
    except Refusal:
        raise
    except RequestEntityTooLarge:
        detail = f"The body is larger than the limit of {most} bytes."
        raise Refusal(Code.BODY_TOO_LARGE, detail) from None
    except RequestTimeout:
        detail = f"The body did not arrive within {seconds:g} seconds."
        raise Refusal(Code.REQUEST_TIMEOUT, detail) from None
    except Exception:  # each server has its own errors for broken chunks and cut lines
        raise Refusal(Code.BAD_REQUEST, "The body broke off, or its chunks are broken.") from None
    if len(raw) < (declared or 0):
        raise Refusal(Code.BAD_REQUEST, "The body is shorter than its Content-Length.")
    return raw


def parse_json(raw: bytes) -> Any:
    pace = Pace()

    def make_object(pairs: list[tuple[str, Any]]) -> dict[str, Any]:
        if len(pairs) > limits.OBJECT_FIELDS:
            detail = f"One object has {len(pairs)} fields; the limit is {limits.OBJECT_FIELDS}."
            raise Refusal(Code.INVALID_REQUEST, detail)
        members = dict(pairs)
        if len(members) < len(pairs):
            name = next(name for name, _ in pairs if members.pop(name, pairs) is pairs)
            detail = f'The field "{shorten(name)}" stands twice in one object.'
            raise Refusal(Code.INVALID_REQUEST, detail)
        pace()
        return members

    try:
        return json.loads(
            raw, object_pairs_hook=make_object, parse_float=_finite, parse_constant=_finite
        )
    except RecursionError:
        raise _too_deep() from None
    except ValueError as error:
        raise Refusal(Code.INVALID_JSON, why_not_json(raw, error)) from None


def _finite(text: str) -> float:
    if not math.isfinite(number := float(text)):
        raise ValueError(f"{shorten(text)} is too large, or no number")
    return number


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
