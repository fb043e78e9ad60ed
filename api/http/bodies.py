"""Reads a request's body, within the limits of size and time."""

import contextlib
import io
from collections.abc import Iterator
from typing import IO

import gevent
from flask import Request
from werkzeug.exceptions import RequestEntityTooLarge
from werkzeug.wsgi import get_content_length

from api.http.large_requests import OWN_BYTES, large_requests
from api.runtime.pacing import pause
from schemas.refusals import Code, Refusal

_PIECE = 4096
_NO_TIMER = contextlib.nullcontext()
# Some clients name the character set in Content-Encoding.
_NO_COMPRESSION = ("identity", "utf-8")


def pieces(stream: IO[bytes], most: int) -> Iterator[bytes]:
    """Read up to `most` bytes with pauses, since a fast sender would never let others run."""
    while most and (piece := stream.read(min(most, _PIECE))):
        most -= len(piece)
        yield piece
        pause()


def _timer() -> gevent.Timeout:
    seconds = large_requests().body_seconds
    detail = f"The body did not arrive within {seconds:g} seconds."
    return gevent.Timeout(seconds, Refusal(Code.REQUEST_TIMEOUT, detail))


def read_body(request: Request, most: int) -> bytes:
    encoding = request.environ.get("HTTP_CONTENT_ENCODING")
    if encoding and encoding.lower() not in _NO_COMPRESSION:
        raise Refusal(Code.UNSUPPORTED_ENCODING)
    declared, stream = get_content_length(request.environ), request.input_stream
    try:
        # A body that has arrived already needs no timer, which saves 3% of a validation.
        with _NO_TIMER if isinstance(stream, io.BytesIO) else _timer():
            if declared and declared <= OWN_BYTES:
                raw = stream.read(declared)
            else:
                # A chunked body declares no length, so one byte more shows that it is too long.
                request.max_content_length = most + 1
                raw = large_requests().gather(pieces(request.stream, declared or most + 1))
        if len(raw) > most:
            raise RequestEntityTooLarge
    except Refusal:
        raise
    except RequestEntityTooLarge:
        detail = f"The body is larger than the limit of {most} bytes."
        raise Refusal(Code.BODY_TOO_LARGE, detail) from None
    except Exception:  # each server has its own errors for broken chunks and cut lines
        raise Refusal(Code.BAD_REQUEST, "The body broke off, or its chunks are broken.") from None
    if len(raw) < (declared or 0):
        raise Refusal(Code.BAD_REQUEST, "The body is shorter than its Content-Length.")
    return raw
