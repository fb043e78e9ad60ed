"""A webhook receiver on loopback, which verifies each delivery as a backend would."""

import base64
import contextlib
import threading
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

from standardwebhooks import Webhook

SECRET = "whsec_" + base64.b64encode(b"a secret of 24 bytes, ok").decode()


class _Handler(BaseHTTPRequestHandler):
    def do_POST(self):
        receiver, body = self.server, self.rfile.read(int(self.headers["Content-Length"]))
        news, status = Webhook(SECRET).verify(body, dict(self.headers)), receiver.status
        receiver.attempts.append((self.headers, news))
        if status == 200:
            receiver.accepted.append(news)
        receiver.answering.wait()
        with contextlib.suppress(OSError):
            self.send_response(status)
            self.send_header("Location", "/elsewhere")
            for header in receiver.answer_headers.items():
                self.send_header(*header)
            self.end_headers()
            receiver.finishing.wait()

    def log_message(self, *args):
        pass


class Receiver(ThreadingHTTPServer):
    request_queue_size = 128

    def __init__(self):
        super().__init__(("127.0.0.1", 0), _Handler)
        self.status = 200
        self.answering = threading.Event()
        self.answering.set()
        self.answer_headers = {}
        self.finishing = threading.Event()
        self.finishing.set()
        self.attempts, self.accepted = [], []
        self.url = f"http://127.0.0.1:{self.server_port}/hook"
        self.settings = {"SCHIRI_WEBHOOK_URL": self.url, "SCHIRI_WEBHOOK_SECRET": SECRET}

    def latest(self, session_id, version):
        """The last news that was accepted about this version."""
        wanted = {"id": session_id, "version": version}.items()
        return next((n for n in reversed(self.accepted) if n["data"].items() >= wanted), None)

    def __enter__(self):
        threading.Thread(target=self.serve_forever, args=(0.02,), daemon=True).start()
        return self

    def __exit__(self, *exception):
        self.answering.set()
        self.finishing.set()
        self.shutdown()
        self.server_close()
