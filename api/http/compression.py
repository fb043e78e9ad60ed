"""Compresses long answers, and gives fixed ones an ETag, for clients on slow connections.

Flask-Compress cannot pause within a long answer, and sends gzip to a client that has refused it.
"""

import io
import zlib
from http import HTTPStatus
from types import ModuleType

from flask import Flask, Response, request
from isal import isal_zlib

from api.http.bodies import pieces
from api.runtime.recent import Recent

_FEWEST_BYTES = 1000
_GZIP_FORMAT = 16 + zlib.MAX_WBITS
_REMEMBERED = 256


def install(app: Flask) -> None:
    by_etag = Recent[str, bytes](_REMEMBERED)

    @app.after_request
    def compress(response: Response) -> Response:
        """Gzip a long answer, unless it is a stream or holds a secret that no cache may store."""
        if not response.is_sequence or sum(map(len, response.response)) < _FEWEST_BYTES:
            return response
        headers = response.headers
        if "no-store" in headers.get("Cache-Control", ""):
            return response
        response.vary.add("Accept-Encoding")
        is_sent = response.status_code != HTTPStatus.NOT_MODIFIED
        if is_sent and request.accept_encodings["gzip"] > 0:
            if etag := headers.get("ETag"):
                packed = by_etag.get(etag) or _gzip(response.get_data(), zlib)
                by_etag.set(etag, packed)
            else:
                # ISA-L takes a quarter of zlib's time, for a fifth more bytes.
                packed = _gzip(response.get_data(), isal_zlib)
            response.set_data(packed)
            headers["Content-Encoding"] = "gzip"
        return response


def _gzip(body: bytes, library: ModuleType) -> bytes:
    """Compress piece by piece, so that other requests can run in between."""
    packer = library.compressobj(wbits=_GZIP_FORMAT)
    return b"".join([*map(packer.compress, pieces(io.BytesIO(body), len(body))), packer.flush()])


def with_etag(response: Response) -> Response:
    """Tag a fixed answer by its content, and make it a 304 if the client has that already.

    A file's time does not count, since some builds give every file the same one. The tag is weak,
    so that it holds with and without compression.
    """
    if response.status_code == HTTPStatus.OK:
        response.direct_passthrough = False
        response.add_etag(weak=True)
        del response.last_modified
        response.cache_control.no_cache = True
        response.make_conditional(request)
    return response
