"""gunicorn's gevent worker, made fair, bounded and able to stop gracefully."""

import contextlib
import gc
import socket
from collections.abc import Iterable
from typing import Any
from wsgiref.types import WSGIEnvironment

import gevent
import orjson
from gunicorn.http import errors
from gunicorn.workers.ggevent import GeventWorker

from api.http.bodies import HANG_UP, pieces
from api.http.problems import CONTENT_TYPE, Code, Problem
from api.settings import SILENT_CLIENT_SECONDS

_SKIP_SECONDS = 5
_SKIP_BYTES = 64 * 1024 * 1024
_YOUNG_OBJECTS = 50_000
# gunicorn accepts for up to a second after the signal, and those clients get to send a request.
_LAST_CALL_SECONDS = 1.5
_PARSE_STATUS = {errors.LimitRequestLine: 414, errors.LimitRequestHeaders: 431}


def calm_garbage_collector() -> None:
    # What is loaded by now lives for good; not scanning it keeps collection pauses short.
    gc.freeze()
    # A parsed body is thousands of lists, and reference counting frees them all.
    gc.set_threshold(_YOUNG_OBJECTS)


def _skip_rest(body: Any) -> bool:
    """Read what the application left, so that a client that is still sending gets its answer.

    gunicorn would do this without end and without a pause. False if the connection must close.
    """
    if body.failed:
        return False
    try:
        if not body.read(1):
            return True
        with gevent.Timeout(_SKIP_SECONDS, TimeoutError):
            return sum(map(len, pieces(body, _SKIP_BYTES))) < _SKIP_BYTES
    except Exception:  # whatever broke the body, the answer has been sent
        return False


class Worker(GeventWorker):  # type: ignore[misc]
    def __init__(self, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        self._idle: set[socket.socket] = set()
        self._application: Any = None

    def load_wsgi(self) -> None:
        super().load_wsgi()
        self._application = self.wsgi
        self.wsgi: Any = self._serve
        if sessions := getattr(self._application, "extensions", {}).get("schiri.sessions"):
            sessions.start()
        calm_garbage_collector()

    def _serve(self, environ: WSGIEnvironment, start_response: Any) -> Iterable[bytes]:
        environ[HANG_UP] = start_response.__self__.force_close
        answer: Iterable[bytes] = self._application(environ, start_response)
        return answer

    def handle(self, listener: Any, client: socket.socket, addr: Any) -> None:
        self._idle.add(client)
        try:
            super().handle(listener, client, addr)
        finally:
            self._idle.discard(client)

    def handle_request(self, listener_name: Any, req: Any, sock: socket.socket, addr: Any) -> None:
        self._idle.discard(sock)
        # A client that stops reading must not keep its connection for ever.
        sock.settimeout(SILENT_CLIENT_SECONDS)
        try:
            super().handle_request(listener_name, req, sock, addr)
        except TimeoutError:
            raise StopIteration from None  # gunicorn's signal to close the connection
        except StopIteration:
            _skip_rest(req.body)
            raise
        if not _skip_rest(req.body) or not self.alive:
            raise StopIteration
        sock.settimeout(None)
        self._idle.add(sock)
        # A busy keep-alive connection never blocks, and would otherwise starve the others.
        gevent.sleep(0)

    def handle_exit(self, sig: int, frame: Any) -> None:
        super().handle_exit(sig, frame)
        gevent.spawn(self._wind_down)

    def _wind_down(self) -> None:
        """End what would never end by itself. Requests under way are left to finish."""
        if sessions := getattr(self._application, "extensions", {}).get("schiri.sessions"):
            sessions.close()
        gevent.sleep(_LAST_CALL_SECONDS)
        for connection in list(self._idle):
            with contextlib.suppress(OSError):
                connection.shutdown(socket.SHUT_RD)

    def handle_error(self, req: Any, client: socket.socket, addr: Any, exc: BaseException) -> None:
        """Answer with a problem, and keep the request line, with any token, out of the log."""
        if not isinstance(exc, Exception):
            return
        kind = type(exc).__name__
        if type(exc).__module__ == errors.__name__:
            status = _PARSE_STATUS.get(type(exc), 400)
            problem = Problem(
                Code.BAD_REQUEST, f"{Code.BAD_REQUEST.meaning} ({kind})", status=status
            )
            self.log.warning("Refused a malformed request: %s", kind)
        else:
            problem = Problem(Code.INTERNAL_ERROR)
            self.log.exception("Failed to serve a request")
        body = problem.body()
        payload = orjson.dumps(body)
        head = (
            f"HTTP/1.1 {problem.status} {body['title']}\r\nConnection: close\r\n"
            f"Content-Type: {CONTENT_TYPE}\r\nContent-Length: {len(payload)}\r\n\r\n"
        )
        with contextlib.suppress(OSError):
            client.sendall(head.encode() + payload)
