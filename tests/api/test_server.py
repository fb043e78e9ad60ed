"""The real server: how it starts, what it refuses, what it reports and how it stops."""

import contextlib
import gzip
import http.client
import json
import os
import re
import signal
import socket
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from datetime import datetime, timedelta

import pytest

from schemas import limits
from tests.support import servers
from tests.support.client import Client, outcome
from tests.support.long_match import long_record
from tests.support.programs import ROOT
from tests.support.sessions import Session
from tests.support.situations import rucki_zucki

BODY = json.dumps({"state": rucki_zucki()}).encode()
POST = b"POST /scores HTTP/1.1\r\nHost: test\r\n"


def connect(server):
    return socket.create_connection(("127.0.0.1", server.port), 30)


def read_answer(connection):
    with http.client.HTTPResponse(connection) as response:
        response.begin()
        is_packed = response.headers["Content-Encoding"] == "gzip"
        return response, json.loads((gzip.decompress if is_packed else bytes)(response.read()))


def test_the_example_client_finishes_both_games(server):
    command = [sys.executable, ROOT / "examples/play.py", server.url]
    output = subprocess.run(command, capture_output=True, text=True, check=True).stdout
    assert re.findall(r"(\S+) is over", output) == ["rucki-zucki", "twenty-four"]


def test_serve_says_where_the_docs_are(server):
    assert f"{server.url}/docs" in server.log.read_text()


def test_gunicorn_in_the_checkout_is_the_same_service(tmp_path):
    with (
        servers.gunicorn(tmp_path, "--access-logfile", "-") as server,
        Client(server.url) as client,
    ):
        session = Session(client)
        with session.stream(session.spectator):
            assert session.draw(0)["version"] == 1
    assert "api.server.worker.Worker" in server.log.read_text()
    assert "token=" not in server.log.read_text()


def test_serve_ignores_the_current_folder(tmp_path):
    for name in ("gunicorn.conf.py", "wsgi.py", "api.py", "rules.py"):
        (tmp_path / name).write_text("raise SystemExit('the wrong file was read')")
    with servers.schiri(tmp_path, 1) as server, Client(server.url) as client:
        assert client.get("/games").status_code == 200


def test_an_empty_web_concurrency_counts_as_none(tmp_path):
    with servers.schiri(tmp_path, 1, WEB_CONCURRENCY="") as server, Client(server.url) as client:
        assert client.get("/games").status_code == 200


def test_a_chunked_body_is_read_up_to_the_limit(remote):
    assert remote.post("/scores", content=iter([BODY[:9], BODY[9:]])).status_code == 200
    too_much = iter([BODY, b" " * limits.BODY_BYTES])
    assert outcome(remote.post("/scores", content=too_much)) == (413, "body_too_large")


@pytest.mark.parametrize("connection", ["close", "keep-alive"])
def test_a_client_that_sends_too_much_before_it_reads_gets_its_413(server, connection):
    with contextlib.closing(http.client.HTTPConnection("127.0.0.1", server.port)) as client:
        client.request("POST", "/scores", bytes(20 * limits.BODY_BYTES), {"Connection": connection})
        assert json.load(client.getresponse())["code"] == "body_too_large"
        client.request("POST", "/scores", BODY)
        assert json.load(client.getresponse())["over"] is False


def test_an_endless_body_is_cut_off(server):
    with connect(server) as connection:
        connection.sendall(POST + b"Content-Length: 99999999999\r\n\r\n")
        with pytest.raises(ConnectionError):
            connection.sendall(bytes(100 * limits.BODY_BYTES))


def test_a_body_announced_as_too_large_is_refused_unread(server):
    with connect(server) as connection:
        connection.sendall(POST + b"Content-Length: 99999999999\r\n\r\n")
        assert read_answer(connection)[1]["code"] == "body_too_large"


@pytest.mark.parametrize(
    "start", [b"Content-Length: 100\r\n\r\n{", b"Transfer-Encoding: chunked\r\n\r\n5\r\n{"]
)
def test_a_stalled_body_gets_408_and_a_closed_connection(server, start):
    with connect(server) as connection:
        connection.sendall(POST + start)
        response, problem = read_answer(connection)
        assert (response.status, problem["code"]) == (408, "request_timeout")
        assert connection.recv(1) == b""


@pytest.mark.parametrize(
    ("sent", "status"),
    [
        (b"NONSENSE\r\n\r\n", 400),
        (POST + b"Content-Length: x\r\n\r\n", 400),
        (POST + b"Transfer-Encoding: chunked\r\n\r\nzz\r\n", 400),
        (POST + b"Content-Length: 100\r\n\r\n{}", 400),
        (POST + b"X-Long: " + b"x" * 9000 + b"\r\n\r\n", 431),
    ],
    ids=["request line", "length", "chunk", "cut short", "header"],
)
def test_broken_http_is_a_problem_too(server, sent, status):
    with connect(server) as connection:
        connection.sendall(sent)
        connection.shutdown(socket.SHUT_WR)
        response, problem = read_answer(connection)
    assert (response.status, problem["code"]) == (status, "bad_request")
    assert response.headers["Content-Type"] == "application/problem+json; charset=utf-8"


def test_a_long_request_lets_others_through(tmp_path):
    record = json.dumps(long_record(200))
    with (
        servers.schiri(tmp_path, 1) as server,
        Client(server.url) as client,
        ThreadPoolExecutor(1) as pool,
    ):
        replay = pool.submit(client.post, "/records/replay", content=record)
        while not replay.done():
            client.get("/healthz")
        assert replay.result().status_code == 200
    entries = [json.loads(line) for line in server.log.read_text().splitlines() if '"path"' in line]
    (ended,) = [entry for entry in entries if entry["path"] == "/records/replay"]
    began = datetime.fromisoformat(ended["time"]) - timedelta(milliseconds=ended["ms"])
    meanwhile = [
        e for e in entries[: entries.index(ended)] if datetime.fromisoformat(e["time"]) > began
    ]
    assert len(meanwhile) >= 10


def test_every_log_line_is_json_with_the_request_id(server, remote):
    given = remote.get('/"%0A%FF', headers={"X-Request-ID": "from-the-proxy"})
    made_up = remote.get("/games", headers={"X-Request-ID": '"><script>'}).headers["X-Request-ID"]
    assert given.headers["X-Request-ID"] == "from-the-proxy"
    assert re.fullmatch("[0-9a-f]{24}", made_up)
    lines = [line for line in server.log.read_text().splitlines() if "is serving" not in line]
    by_id = {entry.get("request_id"): entry for entry in map(json.loads, lines)}
    assert by_id["from-the-proxy"]["status"] == 404
    assert (by_id[made_up]["method"], by_id[made_up]["path"]) == ("GET", "/games")


def test_metrics_add_up_over_workers_and_outlive_them(tmp_path):
    series = (
        'schiri_request_duration_seconds_count{method="GET",route="/games/<game>",status="200"}'
    )
    with (
        servers.schiri(tmp_path) as server,
        Client(server.url, headers={"Connection": "close"}) as client,
    ):
        session = Session(client)
        with session.stream(session.spectator):
            with ThreadPoolExecutor(8) as pool:
                list(pool.map(client.get, ["/games/24"] * 40))
            assert "schiri_open_streams 1.0" in client.get("/metrics").text
            old_workers = server.workers()
            for worker in old_workers:
                os.kill(worker, signal.SIGKILL)
            servers.eventually(lambda: len(set(server.workers()) - set(old_workers)) == 2)
        client.get("/games/rucki-zucki")
        client.get("/no/series/of/its/own")
        metrics = client.get("/metrics").text
    assert f"{series} 41.0" in metrics
    assert "schiri_open_streams 0.0" in metrics
    assert "/no/series" not in metrics


@pytest.mark.parametrize("stop", [signal.SIGTERM, signal.SIGINT], ids=["TERM", "INT"])
def test_a_graceful_stop_finishes_a_move_and_does_not_wait_for_idle_clients(tmp_path, stop):
    with servers.schiri(tmp_path, 1) as server, Client(server.url) as idle, connect(server) as slow:
        session = Session(idle)
        body = json.dumps({"version": 0, "move": {"type": "draw"}})
        slow.sendall(
            f"POST {session.path}/moves HTTP/1.1\r\nHost: test\r\nContent-Length: {len(body)}\r\n"
            f"Authorization: Bearer {session.tokens[0]}\r\n\r\n{body[:5]}".encode()
        )
        idle.get("/healthz")
        server.process.send_signal(stop)
        with pytest.raises(subprocess.TimeoutExpired):
            server.process.wait(2)
        slow.sendall(body[5:].encode())
        assert read_answer(slow)[1]["version"] == 1
        assert server.process.wait(30) == 0
    assert "Worker exiting" in server.log.read_text()
