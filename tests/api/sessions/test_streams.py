"""The live stream: nothing missed, nothing repeated."""

import contextlib
import itertools
import random
import signal
import socket
import socketserver
import threading
from concurrent.futures import ThreadPoolExecutor

import pytest

from api.sessions.stores.redis.announcements import channel_of
from api.settings import Settings
from tests.support import servers
from tests.support.client import Client, in_process, outcome
from tests.support.sessions import Session, bearer, messages, named_messages


def versions(stream, how_many):
    return [message["version"] for message in itertools.islice(stream, how_many)]


def test_without_a_position_the_stream_begins_with_the_current_version(client):
    session = Session(client)
    session.draw(0)
    with session.stream(session.tokens[1]) as response:
        stream = messages(response)
        first, seen = next(stream), session.seen_by(session.tokens[1])
        assert first["version"] == 1
        assert (first["state"], first["legal_moves"]) == (seen["state"], seen["legal_moves"])
        answer = session.draw(1)
        assert next(stream) == {key: answer[key] for key in first}


def test_last_event_id_overrides_after(client):
    session = Session(client)
    for version in range(30):
        session.draw(version)
    with session.stream(session.spectator, after=2) as response:
        assert versions(messages(response), 28) == list(range(3, 31))
    with session.stream(session.spectator, {"Last-Event-ID": "28"}, after=2) as response:
        assert versions(messages(response), 2) == [29, 30]
    with session.stream(session.spectator, lastEventId=27, after=2) as response:
        assert versions(messages(response), 3) == [28, 29, 30]
    with session.stream(session.spectator, after=31) as response:
        assert outcome(response) == (409, "version_conflict")


def test_the_stream_ends_with_the_match_and_then_answers_204(client):
    session = Session(client, "twenty-four", options={"max_rounds": 1})
    with session.stream(session.spectator, after=0) as response:
        last = session.play_out(random.Random(0))[-1]["version"]
        assert versions(messages(response), None) == list(range(1, last + 1))
    with session.stream(session.spectator, {"Last-Event-ID": str(last)}) as response:
        assert response.status_code == 204


def test_abandoning_and_deleting_end_the_stream(client):
    abandoned, deleted = Session(client), Session(client)
    with abandoned.stream(abandoned.admin) as one, deleted.stream(deleted.admin) as other:
        streams = [messages(one), messages(other)]
        assert [next(stream)["version"] for stream in streams] == [0, 0]
        abandoned.post(abandoned.admin, "/abandon")
        client.delete(deleted.path, headers=bearer(deleted.admin))
        assert [list(stream) for stream in streams] == [[], []]


def test_session_messages_come_on_connecting_and_with_each_change(client):
    session = Session(client, "twenty-four", seating="invite", options={"max_rounds": 1})
    with session.stream(session.spectator, after=0, session=True) as response:
        stream = named_messages(response)
        assert next(stream) == ("session", session.seen_by(session.spectator))
        session.tokens = []
        for seat in (0, 1):
            session.tokens.append(session.join(seat).json()["token"])
            assert next(stream) == ("session", session.seen_by(session.spectator))
        last = session.play_out(random.Random(0))[-1]["version"]
        told = [(name, data["version"]) for name, data in itertools.islice(stream, last + 1)]
        assert told == [*(("message", n) for n in range(1, last + 1)), ("session", last)]
        rematch = session.post(session.tokens[0], "/rematch").json()["id"]
        assert [data["rematch"] for _, data in stream] == [rematch]


def test_after_the_end_a_session_stream_tells_it_once_and_then_answers_204(client):
    session = Session(client)
    session.post(session.admin, "/abandon")
    session.post(session.admin, "/rematch")
    with session.stream(session.spectator, after=0, session=True) as response:
        sent = response.read().decode()
    assert (sent.count("event: session"), sent.startswith("retry: 1000\nid: 0\n\n")) == (1, True)
    with session.stream(session.spectator, {"Last-Event-ID": "0"}, session=True) as response:
        assert response.status_code == 204


def test_a_session_stream_waits_a_minute_for_a_rematch(local):
    session = Session(local)
    session.post(session.admin, "/abandon")
    runner = local.app.extensions["schiri.sessions"].runner
    now = [runner.load(session.id).news_at + 59.9]
    runner.world = runner.world._replace(now=lambda: now[0])
    with session.stream(session.spectator, {"Last-Event-ID": "0"}, session=True) as response:
        lines = response.iter_lines()
        assert ": heartbeat" in lines
        now[0] += 0.2
        assert set(lines) <= {"", ": heartbeat", "id: 0"}
    with session.stream(session.spectator, {"Last-Event-ID": "0"}, session=True) as response:
        assert response.status_code == 204


def test_an_idle_stream_has_heartbeats(tmp_path, store_settings):
    with (
        servers.schiri(tmp_path, 1, SCHIRI_HEARTBEAT="0.05", **store_settings) as server,
        Client(server.url) as client,
    ):
        session = Session(client)
        with session.stream(session.spectator, after=0) as response:
            lines = list(itertools.islice(filter(None, response.iter_lines()), 4))
    assert lines == ["retry: 1000", "id: 0", ": heartbeat", ": heartbeat"]
    assert Settings().heartbeat <= 7, "OkHttp gives up after 10 seconds"


def test_a_stream_that_is_woken_for_nothing_still_has_heartbeats(tmp_path, store_settings):
    with (
        servers.schiri(tmp_path, 1, SCHIRI_HEARTBEAT="1", **store_settings) as server,
        Client(server.url) as client,
        ThreadPoolExecutor() as pool,
    ):
        session = Session(client, seating="invite")
        with session.stream(session.spectator, after=0) as response:
            beat = pool.submit(lambda: ": heartbeat" in response.iter_lines())
            servers.eventually(lambda: session.join(0) and beat.done(), 10)
        assert beat.result()


@pytest.mark.parametrize("with_session", [False, True])
def test_a_stream_that_drops_in_the_lobby_skips_no_version(client, with_session):
    session = Session(client, seating="invite", start="when_full")
    with session.stream(session.spectator, session=with_session) as response:
        first_block = dict(line.split(": ") for line in iter(response.iter_lines().__next__, ""))
    session.tokens = [session.join(seat).json()["token"] for seat in (0, 1)]
    session.draw(0)
    session.draw(1)
    with session.stream(session.spectator, {"Last-Event-ID": first_block["id"]}) as response:
        assert versions(messages(response), 3) == [0, 1, 2]


def test_a_message_is_one_line_for_every_reader(client):
    odd = {"names": ["A\u2028d\u2029a", None], "metadata": {"note": "a\x85b\x0bc\x1cd\re"}}
    session = Session(client, **odd)
    with session.stream(session.admin, session=True) as response:
        # httpx cuts lines as str.splitlines does.
        assert next(named_messages(response)) == ("session", session.seen_by(session.admin))


def test_neither_a_token_nor_a_session_gets_every_stream(tmp_path, store_settings):
    settings = {"SCHIRI_MAX_STREAMS": "80", "SCHIRI_HEARTBEAT": "600", **store_settings}
    with servers.schiri(tmp_path, 1, **settings) as server, Client(server.url) as client:
        one, other, third = Session(client), Session(client), Session(client)

        def has_room():
            with one.stream(one.spectator) as response:
                return response.status_code == 200

        def opened_until_refused(session, token):
            count = 0
            while (response := stack.enter_context(session.stream(token))).is_success:
                count += 1
            assert outcome(response) == (503, "too_many_streams")
            assert response.headers["Retry-After"]
            return count

        with contextlib.ExitStack() as stack:
            for session in (one, other):
                tokens = (session.spectator, *session.tokens)
                assert [opened_until_refused(session, token) for token in tokens] == [20, 16, 4]
            assert opened_until_refused(third, third.spectator) == 0
            assert one.draw(0)["version"] == 1
            assert "schiri_open_streams 80.0" in client.get("/metrics").text
        servers.eventually(has_room)


def calls(redis_server, command):
    return redis_server.ask("INFO", "commandstats")[f"cmdstat_{command}"]["calls"]


def test_a_worker_hears_only_of_its_streams_sessions_and_reads_once_for_them(tmp_path, own_redis):
    settings = {"REDIS_URL": own_redis.url, "SCHIRI_HEARTBEAT": "0.05"}
    with (
        servers.schiri(tmp_path, 1, **settings) as server,
        Client(server.url) as client,
        in_process(redis_url=own_redis.url) as elsewhere,
    ):
        session, other, _ = Session(client), Session(client), Session(client).draw(0)
        with contextlib.ExitStack() as stack:
            responses = [stack.enter_context(session.stream(session.admin)) for _ in range(4)]
            streams = [response.iter_lines() for response in responses]
            with other.stream(other.admin):
                servers.eventually(lambda: len(own_redis.ask("PUBSUB", "CHANNELS")) == 2)
                assert own_redis.ask("CLIENT", "LIST", "TYPE", "pubsub").count("\n") == 1
            servers.eventually(
                lambda: own_redis.ask("PUBSUB", "CHANNELS") == [channel_of(session.id)]
            )

            def reads_during(step):
                before = calls(own_redis, "hmget")
                step()
                for lines in streams:
                    assert list(itertools.islice(filter(": heartbeat".__eq__, lines), 5))
                return calls(own_redis, "hmget") - before

            servers.eventually(lambda: reads_during(lambda: None) == 0)

            def move():
                Session.of(elsewhere, session.created).draw(0)
                assert all("id: 1" in lines for lines in streams)

            # The move's own read, and the session and its updates once for all four.
            assert reads_during(move) == 3
        servers.eventually(lambda: own_redis.ask("PUBSUB", "CHANNELS") == [])


def test_a_stream_closes_when_its_session_expires(store_settings, tmp_path):
    url = store_settings.get("REDIS_URL")
    with in_process(redis_url=url, data_dir=tmp_path, session_ttl=2) as client:
        session = Session(client)
        with session.stream(session.spectator) as response:
            assert versions(messages(response), None) == [0]


def test_a_graceful_stop_closes_streams(tmp_path, store_settings):
    with servers.schiri(tmp_path, **store_settings) as server, Client(server.url) as client:
        session = Session(client)
        with session.stream(session.spectator) as response:
            stream = messages(response)
            next(stream)
            server.process.send_signal(signal.SIGTERM)
            assert list(stream) == []
        assert server.process.wait(30) == 0
    assert "graceful timeout" not in server.log.read_text()


class Wire(socketserver.ThreadingTCPServer):
    """A relay in front of the server, whose connections a test can cut."""

    daemon_threads = True

    def __init__(self, port):
        super().__init__(("127.0.0.1", 0), None)
        self.port, self.open_ends, self.sent = port, [], b""

    def finish_request(self, browser, _):
        with socket.create_connection(("127.0.0.1", self.port)) as server:
            self.open_ends += [browser, server]
            back = threading.Thread(target=self.relay, args=(server, browser), daemon=True)
            back.start()
            self.relay(browser, server, remember=True)
            back.join()

    def relay(self, source, target, remember=False):
        with contextlib.suppress(OSError):
            while data := source.recv(65536):
                self.sent += data if remember else b""
                target.sendall(data)
            target.shutdown(socket.SHUT_RDWR)

    def cut(self):
        while self.open_ends:
            with contextlib.suppress(OSError):
                self.open_ends.pop().shutdown(socket.SHUT_RDWR)


def test_a_browsers_event_source_follows_a_match_and_resumes_after_a_cut(client, host, page):
    rng = random.Random(0)
    session = Session(client, "twenty-four", options={"max_rounds": 1})
    url = f"{session.path}/stream?token={session.seen_by(session.tokens[0])['stream_token']}"
    with Wire(host.port) as wire:
        threading.Thread(target=wire.serve_forever, daemon=True).start()
        page.goto(f"http://127.0.0.1:{wire.server_address[1]}/healthz")
        page.evaluate(
            """url => {
                window.seen = [];
                window.source = new EventSource(url);
                source.onmessage = event => seen.push(JSON.parse(event.data).version);
            }""",
            url,
        )
        page.wait_for_function("seen.length === 1")
        session.step(rng)
        page.wait_for_function("seen.length === 2")
        wire.cut()
        last = session.play_out(rng)[-1]["version"]
        page.wait_for_function("source.readyState === EventSource.CLOSED")
        wire.shutdown()
        wire.cut()
    assert page.evaluate("seen") == list(range(last + 1))
    assert b"Last-Event-ID: 1\r\n" in wire.sent
