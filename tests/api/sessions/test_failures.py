"""Workers that die, stores that go away, and time that passes."""

import contextlib
import itertools
import os
import signal
import sqlite3
import threading
import time
from concurrent.futures import ThreadPoolExecutor

import httpx
import pytest

from api.sessions.stores.sqlite import FILE_NAME
from tests.support import servers
from tests.support.client import Client, outcome
from tests.support.sessions import Session, messages
from tests.support.situations import rucki_zucki

DRAW = {"type": "draw"}


def draw_until_acknowledged(session, version):
    def attempt():
        with contextlib.suppress(httpx.TransportError):
            response = session.move(version % 2, version, DRAW)
            assert response.status_code in (200, 503), response.text
            return response.is_success and response.json()

    return servers.eventually(attempt)


def play_through(session, mishap):
    """Draw 30 cards, with a mishap now and then just as a move is on its way."""
    acknowledged = []
    for version in range(30):
        timer = threading.Timer(0.002, mishap if version % 10 == 5 else lambda: None)
        timer.start()
        acknowledged.append(draw_until_acknowledged(session, version))
        timer.join()
    assert [answer["version"] for answer in acknowledged] == list(range(1, 31))
    assert [draw_until_acknowledged(session, version) for version in range(30)] == acknowledged


def test_killed_workers_lose_no_acknowledged_move(tmp_path, store_settings):
    with servers.schiri(tmp_path, **store_settings) as server, Client(server.url) as client:

        def kill_workers():
            for worker in servers.eventually(server.workers):
                os.kill(worker, signal.SIGKILL)

        play_through(Session(client), kill_workers)
    assert server.log.read_text().count("SIGKILL") >= 3


def test_sessions_outlive_the_whole_server(tmp_path, store_settings):
    with servers.schiri(tmp_path, **store_settings) as server, Client(server.url) as client:
        session = Session(client)
        answer = session.draw(0)
        server.kill()
        server.start()
        assert draw_until_acknowledged(session, 0) == answer


def test_a_restarted_redis_loses_no_move_and_no_stream_message(tmp_path, own_redis):
    def restart():
        own_redis.kill()
        own_redis.start()

    settings = {"REDIS_URL": own_redis.url, "SCHIRI_HEARTBEAT": "600"}
    with servers.schiri(tmp_path, **settings) as server, Client(server.url) as client:
        session = Session(client)
        with session.stream(session.spectator, after=0) as response:
            play_through(session, restart)
            received = itertools.islice(messages(response), 30)
            assert [message["version"] for message in received] == list(range(1, 31))


@pytest.mark.parametrize("frozen", [False, True], ids=["dead", "frozen"])
def test_without_redis_only_sessions_stop_and_they_resume(tmp_path, own_redis, frozen):
    settings = {"REDIS_URL": own_redis.url, "SCHIRI_RATE_LIMIT": "on"}
    with servers.schiri(tmp_path, **settings) as server, Client(server.url) as client:
        session = Session(client)
        if frozen:
            own_redis.process.send_signal(signal.SIGSTOP)
        else:
            own_redis.kill()

        item = {"path": "/scores", "body": {"state": rucki_zucki()}}
        with ThreadPoolExecutor(8) as pool:
            batches = list(pool.map(lambda _: client.ask("/batch", requests=[item]), range(8)))
        assert {batch["responses"][0]["status"] for batch in batches} == {200}
        setup = {"game": "24", "players": 2}
        for response in (
            client.post("/sessions", json=setup),
            session.move(0, 0, DRAW),
            client.get("/readyz"),
        ):
            assert outcome(response) == (503, "store_unavailable")
            assert response.headers["Retry-After"] == "2"
        assert client.get("/healthz").status_code == 200
        assert not (tmp_path / "data").exists()

        if frozen:
            own_redis.process.send_signal(signal.SIGCONT)
        else:
            own_redis.start()
        assert draw_until_acknowledged(session, 0)["version"] == 1


def test_an_unusable_data_folder_stops_only_sessions(tmp_path):
    (tmp_path / "data").write_text("a file is in the way")
    with servers.schiri(tmp_path, 1) as server, Client(server.url) as client:
        setup = {"game": "24", "players": 2}
        assert outcome(client.post("/sessions", json=setup)) == (503, "store_unavailable")
        assert client.post("/states", json=setup).status_code == 200
        (tmp_path / "data").unlink()
        assert client.post("/sessions", json=setup).status_code == 201
    assert str(tmp_path / "data") in server.log.read_text()


def test_a_locked_sqlite_file_does_not_hold_up_the_worker(tmp_path):
    with servers.schiri(tmp_path, 1) as server, Client(server.url) as client:
        session, finished = Session(client), []
        with contextlib.closing(sqlite3.connect(tmp_path / "data" / FILE_NAME)) as rival:
            rival.execute("BEGIN IMMEDIATE")
            waiting = threading.Thread(target=lambda: finished.append(session.move(0, 0, DRAW)))
            waiting.start()
            time.sleep(0.2)
            finished.append(client.get("/healthz"))
            waiting.join()
        assert [response.status_code for response in finished] == [200, 503]


def test_a_session_expires_without_moves_however_often_it_is_read(tmp_path, store_settings):
    with (
        servers.schiri(tmp_path, 1, SCHIRI_SESSION_TTL="2", **store_settings) as server,
        Client(server.url) as client,
    ):
        idle, busy = Session(client), Session(client)
        first_expiry = busy.seen_by(busy.admin)["expires_at"]
        for version in range(30):
            answer = busy.draw(version)
            if idle.get(idle.admin).status_code == 404:
                break
            time.sleep(0.25)
        assert outcome(idle.get(idle.admin)) == (404, "not_found")
        time.sleep(0.25)
        assert busy.get(busy.admin).status_code == 200
        assert answer["expires_at"] > first_expiry
