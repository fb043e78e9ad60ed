"""gunicorn's gevent worker, made fair, bounded and able to stop gracefully."""

import contextlib
import functools
import gc
import io
import socket
import time
from typing import Any

import gevent
import orjson
from gevent.server import StreamServer
from gunicorn.http import errors
from gunicorn.http.body import LengthReader
from gunicorn.workers.ggevent import GeventWorker

from api.http.bodies import pieces
from api.http.problems import CONTENT_TYPE, Problem
from api.runtime.pacing import wait_for_next_round
from api.server.metrics_folder import metrics_folder
from api.settings import SILENT_CLIENT_SECONDS
from schemas.refusals import Code

_READ_AHEAD_BYTES = 8192
_ADMISSION_SECONDS = 0.02
_NEWCOMERS_AT_ONCE = 32
_SKIP_SECONDS = 5
_SKIP_BYTES = 64 * 1024 * 1024
_YOUNG_OBJECTS = 50_000
# When the worker stops, a client that has just connected or been answered may still send a request.
_LAST_CALL_SECONDS = 0.5
# Idle connections must not keep new clients out of a worker that is full.
_IDLE_SECONDS_IF_FULL = 5
_PARSE_STATUS = {errors.LimitRequestLine: 414, errors.LimitRequestHeaders: 431}


def calm_garbage_collector() -> None:
    """Collect garbage less often. That saves a tenth of a full batch, and more of a long replay."""
    # What is loaded by now lives for good; not scanning it keeps collection pauses short.
    gc.freeze()
    # A parsed body is thousands of lists, and reference counting frees them all.
    gc.set_threshold(_YOUNG_OBJECTS)


def _has_whole_body(req: Any) -> bool:
    """Tell whether the whole body came with the headers, as nearly every one does."""
    reader = req.body.reader
    return isinstance(reader, LengthReader) and reader.length <= req.unreader.buf.tell()


def _skip_rest(body: Any) -> bool:
    """Read what the application left, so that a client that is still sending gets its answer.

    Return False if the connection must close. gunicorn would read without a limit or a pause.
    """
    if isinstance(body, io.BytesIO):
        return True
    if body.failed:
        return False
    try:
        if not body.read(1):
            return True
        with gevent.Timeout(_SKIP_SECONDS, TimeoutError):
            return sum(map(len, pieces(body, _SKIP_BYTES))) < _SKIP_BYTES
    except Exception:  # whatever broke the body, the answer has been sent
        return False


class _IdleConnections:
    """The connections that wait for their next request. How long they may wait can change."""

    def __init__(self) -> None:
        self._since: dict[Any, float] = {}

    def __enter__(self) -> None:
        self._since[gevent.getcurrent()] = time.monotonic()

    def __exit__(self, *exception: object) -> None:
        del self._since[gevent.getcurrent()]

    def dismiss(self, seconds: float) -> None:
        """Close those that have waited longer. Run this in gevent's hub, so that none can wake."""
        began_before = time.monotonic() - seconds
        for connection in [
            waiting for waiting, since in self._since.items() if since < began_before
        ]:
            connection.throw(gevent.GreenletExit)


class Worker(GeventWorker):  # type: ignore[misc]
    def __init__(self, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        self.metrics_slot = metrics_folder().reserve_slot()

    def init_process(self) -> None:
        metrics_folder().use_slot(self.metrics_slot)
        super().init_process()

    def run(self) -> None:
        self._idle = _IdleConnections()
        self._admission_due = 0.0
        self._servers: list[StreamServer] = []
        self._services = contextlib.ExitStack()
        with self._services:
            if sessions := getattr(self.wsgi, "extensions", {}).get("schiri.sessions"):
                sessions.start()
                self._services.callback(sessions.close)
            calm_garbage_collector()
            super().run()

    def server_class(self, listener: Any, **options: Any) -> StreamServer:
        """Make the server that gunicorn would make, and keep it for `_admit_newcomers`."""
        wanted = {name: options[name] for name in options.keys() & {"spawn", "ssl_context"}}
        server = StreamServer(listener, functools.partial(self.handle, listener), **wanted)
        # With more, the first worker to wake would take all the connections of a proxy.
        server.max_accept = 1
        self._servers.append(server)
        return server

    def _admit_newcomers(self) -> None:
        """Accept waiting clients. gevent would accept one per round of all busy connections."""
        for server in self._servers:
            with contextlib.suppress(OSError):  # the server's own next accept handles the error
                for _ in range(_NEWCOMERS_AT_ONCE):
                    if not (self.alive and not server.full() and (client := server.do_read())):
                        break
                    server.do_handle(*client)

    def notify(self) -> None:
        """Do the housekeeping. gunicorn calls this every second, also while the worker stops."""
        super().notify()
        gevent.get_hub().loop.run_callback(self._idle.dismiss, self._idle_seconds())
        if self.alive:  # type: ignore[has-type]
            try:
                metrics_folder().touch()
            except FileNotFoundError:
                self.log.warning("This worker's metrics were removed, so a new one takes over.")
                self.alive = False
        else:
            # Streams and timers would never end by themselves. Other requests are left to finish.
            self._services.close()

    def _idle_seconds(self) -> float:
        usual: float = self.cfg.keepalive if self.alive else _LAST_CALL_SECONDS
        is_full = any(server.full() for server in self._servers)
        return min(usual, _IDLE_SECONDS_IF_FULL) if is_full else usual

    def timeout_ctx(self) -> _IdleConnections:
        """Return the context in which gunicorn waits for a connection's next request."""
        return self._idle

    def handle_request(self, listener_name: Any, req: Any, sock: socket.socket, addr: Any) -> None:
        # gunicorn would buffer up to 1 MiB of each body, which the limit on memory would miss.
        req.unreader.max_body_chunk = _READ_AHEAD_BYTES
        if _has_whole_body(req):
            # The application reads a BytesIO without a timer, which saves 2% of a validation.
            req.body = io.BytesIO(req.body.read(req.body.reader.length))
        # A client that stops reading must not keep its connection for ever.
        sock.settimeout(SILENT_CLIENT_SECONDS)
        try:
            super().handle_request(listener_name, req, sock, addr)
        except TimeoutError:
            raise StopIteration from None  # gunicorn's signal to close the connection
        except StopIteration:
            _skip_rest(req.body)
            raise
        if not _skip_rest(req.body):
            raise StopIteration
        sock.settimeout(None)
        if time.monotonic() > self._admission_due:
            self._admit_newcomers()
            self._admission_due = time.monotonic() + _ADMISSION_SECONDS
        # A busy keep-alive connection never blocks, and would otherwise starve the others.
        wait_for_next_round()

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
