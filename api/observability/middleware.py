"""Gives each request an id, a log line and a place in the metrics."""

import re
import secrets
import time
from collections.abc import Iterable
from http import HTTPMethod
from typing import Any
from wsgiref.types import StartResponse, WSGIApplication, WSGIEnvironment

from api.observability.logs import KEY_NAME, REQUEST_ID, log_request
from api.observability.metrics import durations, key_requests

_HARMLESS_ID = re.compile(r"[A-Za-z0-9._-]{1,64}")
_METHODS = frozenset(map(str, HTTPMethod))
_LONGEST_PATH = 200


class Observed:
    def __init__(self, app: WSGIApplication, *, log_requests: bool) -> None:
        self._app = app
        self._log_requests = log_requests

    def __call__(self, environ: WSGIEnvironment, start_response: StartResponse) -> Iterable[bytes]:
        started = time.perf_counter()
        request_id = environ.get("HTTP_X_REQUEST_ID", "")
        if not _HARMLESS_ID.fullmatch(request_id):
            request_id = secrets.token_hex(12)
        environ[REQUEST_ID] = request_id

        def observe(status: str, headers: list[tuple[str, str]], exc_info: Any = None) -> Any:
            seconds = time.perf_counter() - started
            code = int(status[:3])
            method = environ["REQUEST_METHOD"] if environ["REQUEST_METHOD"] in _METHODS else "other"
            rule = environ["werkzeug.request"].url_rule
            route = rule.rule if rule else "unmatched"
            durations(method, route, code).observe(seconds)
            if key_name := environ.get(KEY_NAME):
                key_requests(key_name, route, code).inc()
            if self._log_requests:
                # The query string is left out, since that of a stream holds a token.
                path, client = environ["PATH_INFO"][:_LONGEST_PATH], environ.get("REMOTE_ADDR")
                log_request(request_id, method, path, code, seconds, client, key_name)
            headers.append(("X-Request-ID", request_id))
            return start_response(status, headers, exc_info)

        return self._app(environ, observe)
