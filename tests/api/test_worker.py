"""What the worker and gunicorn's hooks add: fairness, a clean end, and metrics that last."""

import contextlib
import json
import os
import re
import shutil
import signal
import subprocess
import sys

import pytest

from tests.api.test_server import connect, read_answer
from tests.support import servers
from tests.support.client import Client
from tests.support.programs import ROOT
from tests.support.sessions import Session

# A configuration file, to which a test adds its own lines.
USUAL = "exec(open('gunicorn.conf.py').read())\n"
TELLING_OF_SESSIONS = """
def post_fork(server, worker):
    from api.sessions.extension import Sessions
    from flask import has_request_context

    def tell(name, method):
        def told(self):
            if not has_request_context():
                server.log.info("sessions %s in %d", name, os.getpid())
            method(self)
        setattr(Sessions, name, told)

    tell("start", Sessions.start)
    tell("close", Sessions.close)
import os
"""


def get(path):
    return f"GET {path} HTTP/1.1\r\nHost: test\r\n\r\n".encode()


def entries(server):
    """Every line of the log is JSON, so a traceback fails here."""
    lines = server.log.read_text().splitlines()
    return [json.loads(line) for line in lines if "is serving" not in line]


def paths(server):
    return [entry["path"] for entry in entries(server) if "path" in entry]


def complaints(server):
    return [entry for entry in entries(server) if entry["level"] != "info"]


def configured(folder, lines, *flags):
    (file := folder / "more.conf.py").write_text(USUAL + lines)
    return servers.gunicorn(folder, "--config", file, *flags)


@contextlib.contextmanager
def paused(server):
    """What is sent meanwhile all waits for the workers at once, as it does under load."""
    workers = server.workers()
    for worker in workers:
        os.kill(worker, signal.SIGSTOP)
    yield
    for worker in workers:
        os.kill(worker, signal.SIGCONT)


def test_gunicorn_believes_no_forwarded_header(tmp_path):
    """It would take the first for a path prefix, and refuse the others as a contradiction."""
    headers = b"SCRIPT_NAME: /healthz\r\nX-Forwarded-Proto: https\r\nX-Forwarded-SSL: off\r\n"
    with servers.schiri(tmp_path, 1) as server, connect(server) as connection:
        connection.sendall(b"GET /healthz HTTP/1.1\r\nHost: test\r\n" + headers + b"\r\n")
        assert connection.recv(12) == b"HTTP/1.1 200"


def test_a_busy_connection_takes_turns_with_another(tmp_path):
    with servers.schiri(tmp_path, 1) as server, connect(server) as one, connect(server) as other:
        with paused(server):
            one.sendall(get("/one") * 100)
            other.sendall(get("/other") * 100)
        servers.eventually(lambda: server.log.read_text().count('"/o') == 200)
        assert {"/one", "/other"} <= set(paths(server)[:100])


def test_a_busy_worker_with_a_sibling_does_not_keep_newcomers_waiting(tmp_path):
    with servers.schiri(tmp_path, 2) as server, contextlib.ExitStack() as stack:
        sibling, worker = servers.eventually(lambda: len(w := server.workers()) == 2 and w)
        os.kill(sibling, signal.SIGSTOP)
        stack.callback(os.kill, sibling, signal.SIGCONT)
        busy = [stack.enter_context(connect(server)) for _ in range(20)]
        for connection in busy:
            connection.sendall(get("/first"))
            read_answer(connection)
        os.kill(worker, signal.SIGSTOP)
        for connection in busy:
            connection.sendall(get("/busy") * 30)
        newcomers = [stack.enter_context(connect(server)) for _ in range(50)]
        for connection in newcomers:
            connection.sendall(get("/new"))
        os.kill(worker, signal.SIGCONT)
        servers.eventually(lambda: server.log.read_text().count('"/busy"') == 600)
        assert paths(server)[:400].count("/new") == 50


def test_an_idle_worker_does_not_grab_all_waiting_clients(tmp_path):
    """It is back at its own connections after one, which gives a sibling time to take the next."""
    counting = """
def pre_request(worker, request):
    worker.log.info("holding %d", len(os.listdir("/dev/fd")))
import os
"""
    with configured(tmp_path, counting) as server, contextlib.ExitStack() as stack:
        with paused(server):
            clients = [stack.enter_context(connect(server)) for _ in range(50)]
            for client in clients:
                client.sendall(get("/healthz"))
        for client in clients:
            read_answer(client)
    first, *_, last = map(int, re.findall(r"holding (\d+)", server.log.read_text())[-50:])
    assert last - first > 40


def test_a_large_body_sets_off_few_and_small_garbage_collections(tmp_path):
    telling = """
def pre_request(worker, request):
    passes = sum(generation["collections"] for generation in gc.get_stats())
    worker.log.info("%d passes, %d objects", passes, len(gc.get_objects()))
import gc
"""
    with configured(tmp_path, telling) as server, Client(server.url) as client:
        client.post("/scores", json=[[]] * 100_000)
        client.get("/healthz")
    *_, before, after = re.findall(r"(\d+) passes, (\d+) objects", server.log.read_text())
    assert int(after[0]) - int(before[0]) < 20
    assert int(before[1]) < 20_000


@pytest.mark.parametrize(
    "sent", [b"", b"GET /healthz HTTP/1.1\r\nHost: t"], ids=["nothing", "half"]
)
def test_a_connection_that_sends_no_request_is_closed(tmp_path, sent):
    with servers.gunicorn(tmp_path, "--keep-alive", 1) as server, connect(server) as idle:
        idle.sendall(get("/healthz"))
        read_answer(idle)
        idle.sendall(sent)
        assert idle.recv(1) == b""
        assert complaints(server) == []


def test_a_client_that_stops_reading_is_dropped(tmp_path):
    impatient = "import api.settings; api.settings.SILENT_CLIENT_SECONDS = 0.2"
    with configured(tmp_path, impatient) as server, connect(server) as deaf:
        deaf.sendall(get("/docs/swagger-ui-bundle.js") * 50)

        def is_dropped():
            try:
                deaf.sendall(b"\r\n")
            except ConnectionError:
                return True

        servers.eventually(is_dropped)
        assert complaints(server) == []


@pytest.mark.parametrize("start", [servers.schiri, servers.gunicorn])
@pytest.mark.parametrize(
    ("send", "number"), [(os.killpg, signal.SIGINT), (os.kill, signal.SIGTERM)], ids=["^C", "TERM"]
)
def test_a_stop_with_browser_tabs_open_is_quiet(tmp_path, start, send, number):
    with start(tmp_path) as server, Client(server.url) as client:
        session = Session(client)
        with connect(server), connect(server) as used, session.stream(session.spectator):
            used.sendall(get("/healthz"))
            read_answer(used)
            send(server.process.pid, number)
            assert server.process.wait(30) == 0
    log = server.log.read_text()
    assert log.count("Worker exiting") == log.count("Booting worker")  # none had to be killed
    assert complaints(server) == []


@pytest.mark.parametrize("flags", [[], ["--preload"]], ids=["usual", "preload"])
def test_a_worker_that_has_served_its_requests_ends_its_streams_and_timers(tmp_path, flags):
    with (
        configured(tmp_path, TELLING_OF_SESSIONS, "--max-requests", 8, *flags) as server,
        Client(server.url) as client,
    ):
        (old,) = server.workers()
        session = Session(client)
        with session.stream(session.spectator) as stream:
            while "Autorestarting" not in server.log.read_text():
                client.get("/healthz")
            stream.read()
        servers.eventually(lambda: old not in server.workers())
        assert session.draw(0)["version"] == 1
        (new,) = server.workers()
    told = re.findall(r"sessions (\w+) in (\d+)", server.log.read_text())
    assert told == [(name, str(pid)) for pid in (old, new) for name in ("start", "close")]
    assert complaints(server) == []


def test_a_preloaded_app_has_metrics_and_waits_without_blocking(tmp_path):
    large = json.dumps({"requests": [{"path": "/scores", "body": "x" * 200}] * 500}).encode()
    head = b"POST /batch HTTP/1.1\r\nHost: test\r\nContent-Length: %d\r\n\r\n" % len(large)
    with servers.gunicorn(tmp_path, "--preload") as server, contextlib.ExitStack() as stack:
        # More than may be worked on at once, so that some wait on a lock made before the fork.
        senders = [stack.enter_context(connect(server)) for _ in range(8)]
        for sender in senders:
            sender.sendall(head + large)
        assert [read_answer(sender)[0].status for sender in senders] == [200] * 8
        with Client(server.url) as client:
            assert 'route="/batch",status="200"} 8.0' in client.get("/metrics").text
    assert complaints(server) == []


@pytest.mark.parametrize("flags", [[], ["--preload"]], ids=["usual", "preload"])
def test_a_cleaner_of_temporary_files_costs_only_the_counts_so_far(tmp_path, flags):
    (temporary := tmp_path / "tmp").mkdir()
    with (
        servers.gunicorn(tmp_path, *flags, TMPDIR=str(temporary)) as server,
        Client(server.url, headers={"Connection": "close"}) as client,
    ):
        (folder,) = temporary.iterdir()
        (old,) = server.workers()
        (file,) = folder.glob("histogram_1.db")
        os.utime(file, (0, 0))
        servers.eventually(lambda: file.stat().st_mtime)
        shutil.rmtree(folder)
        assert client.get("/metrics").status_code == 200
        shutil.rmtree(folder)
        servers.eventually(lambda: old not in server.workers())
        client.get("/games")
        assert 'route="/games",status="200"} 1.0' in client.get("/metrics").text
    assert list(temporary.iterdir()) == []


def test_replaced_workers_count_on_in_the_same_files(tmp_path):
    (temporary := tmp_path / "tmp").mkdir()
    with (
        servers.gunicorn(tmp_path, "--preload", "--max-requests", 1, TMPDIR=str(temporary)) as s,
        Client(s.url, headers={"Connection": "close"}) as client,
    ):
        for _ in range(3):
            client.get("/games")
        assert 'route="/games",status="200"} 3.0' in client.get("/metrics").text
        assert len(list(temporary.glob("*/histogram_*"))) == 1


def test_on_windows_serve_says_why_it_cannot():
    windows = "import os, sys; del os.fork; sys.modules.update(fcntl=None, resource=None)"
    command = [sys.executable, "-c", f"{windows}; from api.cli import main; main()", "serve"]
    ended = subprocess.run(command, cwd=ROOT, capture_output=True, text=True, timeout=30)
    assert ended.returncode == 1
    assert re.fullmatch("Error: .* does not run on Windows.*\n", ended.stderr)


def test_flask_run_logs_no_stream_token(tmp_path):
    port = servers.free_port()
    command = [servers.BIN / "flask", "--app", "wsgi", "run", "--port", port]
    settings = {"SCHIRI_DATA_DIR": str(tmp_path)}
    with (
        servers.Server(command, port, tmp_path / "log", settings) as server,
        Client(server.url) as client,
    ):
        session = Session(client)
        with session.stream(session.spectator):
            servers.eventually(lambda: "/stream" in server.log.read_text())
    assert "/stream HTTP/1.1" in server.log.read_text()
    assert "token=" not in server.log.read_text()


def test_idle_connections_outlast_a_balancers_but_keep_nobody_out_of_a_full_worker(tmp_path):
    with (
        configured(tmp_path, "assert keepalive > 600", "--worker-connections", 2) as server,
        connect(server),
        connect(server),
        connect(server) as newcomer,
    ):
        newcomer.sendall(get("/healthz"))
        assert read_answer(newcomer)[0].status == 200
