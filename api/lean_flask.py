"""Flask without the per-request work that this service has no use for."""

from collections.abc import Callable, Iterable
from typing import Any
from wsgiref.types import StartResponse, WSGIEnvironment

from flask import Flask, Request, Response
from flask.sessions import NullSession, SessionInterface
from werkzeug.routing import MapAdapter


class _NoCookies(SessionInterface):
    _NOTHING = NullSession()

    def open_session(self, app: Flask, request: Request) -> NullSession:
        return self._NOTHING


class LeanFlask(Flask):
    session_interface = _NoCookies()

    def create_url_adapter(self, request: Request | None) -> MapAdapter | None:
        """Route by path alone. Every URL that is built here is relative, so no host is needed."""
        if request is None:
            return None
        return MapAdapter(
            self.url_map, "", request.root_path, "", request.scheme, request.path, request.method
        )

    def ensure_sync(self, func: Callable[..., Any]) -> Callable[..., Any]:
        """No view is a coroutine."""
        return func


class LeanResponse(Response):
    """A response whose body is one piece of bytes."""

    def __call__(self, environ: WSGIEnvironment, start_response: StartResponse) -> Iterable[bytes]:
        if environ["REQUEST_METHOD"] != "POST":  # HEAD and 304 must lose their body
            return super().__call__(environ, start_response)
        start_response(self.status, self.headers.to_wsgi_list())
        return self.response  # type: ignore[return-value]
