"""Reads a request's JSON body, within the limits of size, time and nesting."""

import json
from collections.abc import Iterator
from typing import Any
from wsgiref.types import InputStream, WSGIEnvironment

import gevent
import orjson

from api.problems import Code, Problem
from schemas import limits
from schemas.pacing import Pace
from schemas.spelling import shorten

HANG_UP = "schiri.hang_up"
"""The WSGI key under which the server offers to close the connection after this answer."""

_PIECE = 1024
_ALL_BUT_STRUCTURE = bytes(set(range(256)) - set(b'"[]{}'))
_AS_SQUARE_BRACKETS = bytes.maketrans(b"{}", b"[]")


def read_body(environ: WSGIEnvironment, most: int, seconds: float) -> bytes:
    declared = environ.get("CONTENT_LENGTH")
    if declared and declared.isdecimal():
        wanted = int(declared)
        if wanted > most:
            raise _too_large(most)
    elif "wsgi.input_terminated" in environ:  # chunked: one byte too many proves the excess
        wanted = most + 1
    else:
        return b""
    try:
        with gevent.Timeout(seconds, TimeoutError):
            stream = environ["wsgi.input"]
            raw: bytes = stream.read(wanted) if declared else b"".join(pieces(stream, wanted))
    except TimeoutError:
        _hang_up(environ)
        detail = f"The body did not arrive within {seconds:g} seconds."
        raise Problem(Code.REQUEST_TIMEOUT, detail) from None
    except Exception as error:  # each server has its own errors for broken chunks and cut lines
        _hang_up(environ)
        raise Problem(
            Code.BAD_REQUEST, "The body broke off, or its chunks are malformed."
        ) from error
    if len(raw) > most:
        raise _too_large(most)
    if declared and len(raw) < wanted:
        raise Problem(Code.BAD_REQUEST, "The body is shorter than its Content-Length.")
    return raw


def pieces(stream: InputStream, most: int) -> Iterator[bytes]:
    """Up to `most` bytes, with pauses: a fast sender never blocks, and tiny chunks cost much."""
    pace = Pace()
    while most and (piece := stream.read(min(most, _PIECE))):
        most -= len(piece)
        yield piece
        pace()


def parse_json(raw: bytes) -> Any:
    """Any content type is read as JSON, so that a bare `curl -d` works."""
    # Parsing cannot pause, so its work is bounded beforehand.
    if len(raw) > limits.BODY_VALUES and sum(map(raw.count, b",[{")) > limits.BODY_VALUES:
        detail = f"The body has more than {limits.BODY_VALUES} commas and opening brackets."
        raise Problem(Code.INVALID_REQUEST, detail)
    pace = Pace()
    document = _parse(raw)
    pace()
    try:
        # The parser keeps only the last value of a repeated key, and so loses a colon.
        lost_a_key = orjson.dumps(document).count(b":") < raw.count(b":")
    except orjson.JSONEncodeError:
        raise _too_deep() from None
    if lost_a_key:
        _refuse_repeated_key(raw)
    pace()
    return document


def _refuse_repeated_key(raw: bytes) -> None:
    pace = Pace()

    def check(pairs: list[tuple[str, object]]) -> None:
        seen = set()
        for key, _ in pairs:
            if key in seen:
                detail = f'The field "{shorten(key)}" stands twice in one object.'
                raise Problem(Code.INVALID_REQUEST, detail)
            seen.add(key)
        pace()

    try:
        json.loads(raw, object_pairs_hook=check)
    except RecursionError:  # in a value that the first parser dropped
        raise _too_deep() from None


def _parse(raw: bytes) -> Any:
    try:
        return orjson.loads(raw)
    except orjson.JSONDecodeError as error:
        cause = error
    # Editors and shells on Windows add a byte order mark or save UTF-16.
    if (encoding := json.detect_encoding(raw)) != "utf-8":
        try:
            return orjson.loads(raw.decode(encoding))
        except orjson.JSONDecodeError as error:
            cause = error
        except UnicodeDecodeError:
            pass
    if "depth" in cause.msg:
        raise _too_deep()
    detail = f"The body is not JSON: {cause}." if raw.strip() else "The body is empty; send JSON."
    raise Problem(Code.INVALID_JSON, detail)


def refuse_deep_nesting(raw: bytes) -> None:
    """Name nesting as the cause. Only refused bodies need this: no valid one is deep."""
    unescaped = raw.replace(b"\\\\", b"").replace(b'\\"', b"")
    skeleton = unescaped.translate(_AS_SQUARE_BRACKETS, _ALL_BUT_STRUCTURE).replace(b'""', b"")
    brackets = b"".join(skeleton.split(b'"')[::2])
    for _ in range(limits.NESTING):
        brackets = brackets.replace(b"[]", b"")
    if brackets:
        raise _too_deep()


def _too_large(most: int) -> Problem:
    return Problem(Code.BODY_TOO_LARGE, f"The body is larger than the limit of {most} bytes.")


def _too_deep() -> Problem:
    detail = f"Lists and objects are nested more than {limits.NESTING} levels deep."
    return Problem(Code.NESTED_TOO_DEEPLY, detail)


def _hang_up(environ: WSGIEnvironment) -> None:
    """After half a body, nobody knows where the next request on this connection begins."""
    if hang_up := environ.get(HANG_UP):
        hang_up()
