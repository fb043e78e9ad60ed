"""Many large bodies at once, on a real worker."""

import contextlib
import os
import select
import signal
import socket
import subprocess

import pytest

from api.http.large_requests import SHARED_BYTES
from schemas import limits
from schemas.refusals import Refusal
from tests.api.test_server import BODY, POST, connect, read_answer
from tests.support import servers
from tests.support.client import Client

LARGE = BODY.ljust(limits.BODY_BYTES)
HEAD = POST + b"Content-Length: %d\r\n\r\n" % len(LARGE)
FITTING = SHARED_BYTES // len(LARGE)


@contextlib.contextmanager
def unfinished(server, count, sent):
    with contextlib.ExitStack() as stack:
        uploads = [stack.enter_context(connect(server)) for _ in range(count)]
        for upload in uploads:
            upload.sendall(HEAD + sent)
        yield uploads


def test_uploads_beyond_the_room_are_refused_and_small_requests_go_on(tmp_path):
    with (
        servers.schiri(tmp_path, 1, SCHIRI_BODY_TIMEOUT="30") as server,
        Client(server.url) as client,
    ):
        for _ in range(2):  # the second round finds all the room given back
            with unfinished(server, FITTING + 3, LARGE[:-1]) as uploads:
                servers.eventually(lambda: len(select.select(uploads, [], [], 0)[0]) >= 3)
                assert client.post("/scores", content=BODY).status_code == 200
                refused = select.select(uploads, [], [], 0)[0]
                for upload in uploads:
                    upload.sendall(LARGE[-1:])
                    response, _ = read_answer(upload)
                    expected = (503, "2") if upload in refused else (200, None)
                    assert (response.status, response.headers["Retry-After"]) == expected
            assert len(refused) == 3


def test_a_client_that_has_filled_the_room_leaves_some_for_another(tmp_path):
    settings = {"SCHIRI_BODY_TIMEOUT": "30", "SCHIRI_TRUSTED_PROXIES": "1"}
    with (
        servers.schiri(tmp_path, 1, **settings) as server,
        Client(server.url, headers={"X-Forwarded-For": "192.0.2.1"}) as other,
        unfinished(server, FITTING + 3, LARGE[:-1]) as uploads,
    ):
        servers.eventually(lambda: len(select.select(uploads, [], [], 0)[0]) >= 3)
        assert other.post("/scores", content=LARGE).status_code == 200


def test_a_body_that_is_only_announced_or_broke_off_holds_no_room(tmp_path):
    with (
        servers.schiri(tmp_path, 1, SCHIRI_BODY_TIMEOUT="30") as server,
        Client(server.url) as client,
    ):
        for _ in range(FITTING + 1):
            with unfinished(server, 1, LARGE[:-1]) as (upload,):
                upload.shutdown(socket.SHUT_WR)
                assert read_answer(upload)[1]["code"] == "bad_request"
        with unfinished(server, 2 * FITTING, b"{"):
            assert client.post("/scores", content=LARGE).status_code == 200


def test_a_workers_memory_stays_near_the_bound(tmp_path):
    def resident_bytes():
        listed = subprocess.check_output(["ps", "-o", "rss=", "-p", str(worker)])
        return int(listed) * 1024

    with servers.schiri(tmp_path, 1, SCHIRI_BODY_TIMEOUT="30") as server:
        (worker,) = server.workers()
        at_rest = resident_bytes()
        with unfinished(server, 200, b"") as uploads:
            os.kill(worker, signal.SIGSTOP)  # so that it finds much to read on each of them
            for upload in uploads:
                upload.setblocking(False)
                upload.send(LARGE[:-1])
            os.kill(worker, signal.SIGCONT)
            servers.eventually(lambda: len(select.select(uploads, [], [], 0)[0]) >= 100)
            assert resident_bytes() - at_rest < 2 * SHARED_BYTES


def test_a_large_body_gives_back_all_the_room_that_it_took(client):
    assert client.post("/scores", content=LARGE).status_code == 200
    room = client.app.extensions["schiri.large_requests"]._bodies
    with room.taken("another client", SHARED_BYTES), pytest.raises(Refusal):
        room.take("another client", 1)
