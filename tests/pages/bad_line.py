"""A proxy on loopback that can hold bytes back without closing, as a dying radio link does."""

import contextlib
import socket
import socketserver
import threading


class BadLine(socketserver.ThreadingTCPServer):
    daemon_threads = True

    def __init__(self, site):
        super().__init__(("127.0.0.1", 0), _Connection)
        self.site_port = site.port
        self.url = site.url.replace(f":{site.port}", f":{self.server_address[1]}")
        self.is_open = threading.Event()
        self.is_open.set()
        self.sent = []
        """All that browsers have sent."""
        self.unanswered = None
        """The next request that holds these bytes arrives, but its answer never does."""
        self.has_lost_an_answer = threading.Event()

    def __enter__(self):
        threading.Thread(target=self.serve_forever, args=[0.01], daemon=True).start()
        return self

    def __exit__(self, *exception):
        self.is_open.set()
        self.shutdown()
        self.server_close()


class _Connection(socketserver.BaseRequestHandler):
    is_deaf = False

    def handle(self):
        with socket.create_connection(("127.0.0.1", self.server.site_port)) as site:
            answers = threading.Thread(target=self._pump, args=[site, self.request, self._answer])
            answers.start()
            self._pump(self.request, site, self._request)
            answers.join()

    def _pump(self, source, target, passed):
        with contextlib.suppress(OSError):
            while data := source.recv(65536):
                self.server.is_open.wait()
                target.sendall(passed(data))
        with contextlib.suppress(OSError):
            target.shutdown(socket.SHUT_RDWR)

    def _request(self, data):
        line = self.server
        line.sent.append(data)
        if line.unanswered and line.unanswered in data:
            line.unanswered, self.is_deaf = None, True
        return data

    def _answer(self, data):
        if not self.is_deaf:
            return data
        self.server.has_lost_an_answer.set()
        return b""
