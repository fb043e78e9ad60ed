"""Reads a request's body, within the limits of size and time."""

import contextlib
import io
from collections.abc import Iterator
from typing import IO

import gevent
from flask import Request
from werkzeug.exceptions import RequestEntityTooLarge, RequestTimeout

from api.http.large_requests import OWN_BYTES, LargeRequests
from api.runtime.pacing import pause
from schemas.refusals import Code, Refusal

_PIECE = 4096
_NO_TIMER = contextlib.nullcontext()


def pieces(stream: IO[bytes], most: int) -> Iterator[bytes]:
    """Up to `most` bytes, with pauses: a fast sender never blocks, and tiny chunks cost much."""
    while most and (piece := stream.read(min(most, _PIECE))):
        most -= len(piece)
        yield piece
        pause()


def read_body(request: Request, most: int, large: LargeRequests) -> bytes:
    declared = request.content_length
    has_arrived = isinstance(request.input_stream, io.BytesIO)
    try:
        with _NO_TIMER if has_arrived else gevent.Timeout(large.body_seconds, RequestTimeout):
            if declared and declared <= OWN_BYTES:
                raw = request.input_stream.read(declared)
            else:
                # Of a chunked body, one byte more proves the excess.
                request.max_content_length = most + 1
                raw = large.gather(pieces(request.stream, declared or most + 1))
        if len(raw) > most:
            raise RequestEntityTooLarge
    except Refusal:
        raise
    except RequestEntityTooLarge:
        detail = f"The body is larger than the limit of {most} bytes."
        raise Refusal(Code.BODY_TOO_LARGE, detail) from None
    except RequestTimeout:
        detail = f"The body did not arrive within {large.body_seconds:g} seconds."
        raise Refusal(Code.REQUEST_TIMEOUT, detail) from None
    except Exception:  # each server has its own errors for broken chunks and cut lines
        raise Refusal(Code.BAD_REQUEST, "The body broke off, or its chunks are broken.") from None
    if len(raw) < (declared or 0):
        raise Refusal(Code.BAD_REQUEST, "The body is shorter than its Content-Length.")
    return raw
