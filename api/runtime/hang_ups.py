"""Ends costly work whose client has hung up."""

import socket

from flask import has_request_context, request
from gevent import monkey
from werkzeug.exceptions import ClientDisconnected

# gevent's socket would wait for data, and one with TLS cannot peek.
_PlainSocket: type[socket.socket] = monkey.get_original("socket", "socket")


def stop_if_client_has_gone() -> None:
    """Raise if this request's connection is closed. Only gunicorn lets the app see that."""
    if has_request_context() and (connection := request.environ.get("gunicorn.socket")):
        plain = _PlainSocket(fileno=connection.fileno())
        try:
            has_gone = not plain.recv(1, socket.MSG_PEEK | socket.MSG_DONTWAIT)
        except OSError as error:
            has_gone = not isinstance(error, BlockingIOError)
        finally:
            plain.detach()
        if has_gone:
            raise ClientDisconnected("The connection was closed before the answer was ready.")
