"""The Docker image's health check, which is run as `python -m api.server.health`.

It runs every few seconds, so it imports neither the settings nor an HTTP client.
"""

import os
import socket
import sys

_SECONDS = 4


def _port() -> int:
    given = (os.environ.get(name, "").strip() for name in ("SCHIRI_PORT", "PORT"))
    return int(next(filter(str.isdigit, given), "8000"))


def _is_healthy() -> bool:
    with socket.create_connection(("127.0.0.1", _port()), _SECONDS) as server:
        server.sendall(b"GET /healthz HTTP/1.0\r\n\r\n")
        with server.makefile("rb") as answer:
            return answer.readline().split()[1:2] == [b"200"]


if __name__ == "__main__":
    sys.exit(not _is_healthy())
