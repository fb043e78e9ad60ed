"""Compresses and revalidates what is the same for every client: never a stream or a secret."""

from http import HTTPStatus

from flask import Flask, Response, current_app, g, request
from flask_compress import Compress

from api.runtime.recent import Recent

_EXTENSION = "schiri.compression"
_ENCODINGS = ["br", "gzip"]
_REMEMBERED = 256


def install(app: Flask) -> None:
    app.config.update(
        COMPRESS_REGISTER=False,
        COMPRESS_ALGORITHM=_ENCODINGS,
        # Nothing can pause while a text is compressed, so each is compressed only once.
        COMPRESS_CACHE_BACKEND=lambda: Recent[str, bytes](_REMEMBERED),
        COMPRESS_CACHE_KEY=lambda _: g.content_tag,
    )
    app.extensions[_EXTENSION] = Compress(app)


def for_slow_lines(response: Response) -> Response:
    """Give it to a blueprint's `after_request`. The tag goes by the content, so by the language."""
    if response.status_code == HTTPStatus.OK:
        if request.accept_encodings.best_match(_ENCODINGS):
            # A file would count as a stream, and miss the cache.
            response.direct_passthrough = False
            response.make_sequence()
        response.add_etag()
        response.cache_control.no_cache = True
        g.content_tag = response.headers["ETag"]
        current_app.extensions[_EXTENSION].after_request(response).make_conditional(request)
    return response
