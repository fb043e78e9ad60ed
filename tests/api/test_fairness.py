"""No client can take a worker for itself. `make bench ARGS=greed` measures what others notice."""

import contextlib
import select
import threading
import time

import pytest

from api.http.large_requests import WAITING_UNITS, large_requests
from api.runtime.queueing import Line, Room
from api.runtime.recent import Recent
from api.runtime.shared_call import SharedCall
from benchmarks import costliest, workload
from schemas.refusals import Refusal
from tests.api.test_server import connect, read_answer
from tests.api.test_worker import get, paths, paused
from tests.support import servers
from tests.support.client import Client, in_process, outcome
from tests.support.long_match import long_record
from tests.support.sessions import Session, at_once, bearer, seconds_of

OTHER = {"X-Forwarded-For": "192.0.2.1"}


@pytest.fixture(scope="module")
def record():
    """Of about 9,600 moves in 280 KB."""
    return long_record(60)


def test_the_benchmark_knows_every_route():
    assert costliest.unknown_routes() == set()


def test_a_full_room_still_takes_those_who_hold_little():
    room = Room(8, "full")
    room.take("greedy", 8)
    for client, amount in [("greedy", 1), ("other", 3)]:
        with pytest.raises(Refusal):
            room.take(client, amount)
    with room.taken("other", 2), room.taken("third", 2), pytest.raises(Refusal):
        room.take("fourth", 1)
    room.take("fourth", 1)


def test_a_line_serves_its_clients_by_turns():
    line, served = Line(places=1), []

    def wait(client):
        with line.place(client):
            served.append(client)

    with line.place("a"):
        for count, client in enumerate("aaabbc", 2):
            threading.Thread(target=wait, args=(client,)).start()
            servers.eventually(lambda count=count: len(line) == count)
    servers.eventually(lambda: not len(line))
    assert "".join(served) == "bcabaa"


def test_a_large_request_that_waits_for_a_search_frees_its_place_but_not_its_room():
    with in_process() as client, client.app.test_request_context():
        large = large_requests()
        for _ in range(WAITING_UNITS):
            large.admit(0)
            large.step_aside()
        with pytest.raises(Refusal, match="too many large requests"):
            large.admit(0)


def test_a_cache_keeps_the_entry_that_is_in_use():
    recent = Recent(2)
    for key in "abcd":
        recent.set(key, key)
        assert recent.get("a") == "a"
    assert recent.get("b") is None


def test_a_crowd_shares_a_few_calls_and_nobody_gets_an_older_result():
    def slow_clock():
        now = time.monotonic()
        time.sleep(0.05)
        return now

    shared = SharedCall(slow_clock)
    answers = at_once(*[lambda: (time.monotonic(), shared())] * 20)
    assert all(asked_at <= result for asked_at, result in answers)
    assert len({result for _, result in answers}) < 10
    one, following = shared(), shared()
    assert following - one >= 5 * 0.05


@contextlib.contextmanager
def crowd(server, request, count):
    with contextlib.ExitStack() as stack:
        connections = [stack.enter_context(connect(server)) for _ in range(count)]
        for connection in connections:
            connection.sendall(get("/healthz"))
            read_answer(connection)
        with paused(server):
            for connection in connections:
                connection.sendall(request)
        yield connections


def as_request(client, method, path, **options):
    built = client.build_request(method, path, **options)
    head = "".join(f"{name}: {value}\r\n" for name, value in built.headers.items())
    return f"{method} {path} HTTP/1.1\r\n{head}\r\n".encode() + built.content


@pytest.fixture
def worker(tmp_path):
    with servers.schiri(tmp_path, 1, SCHIRI_TRUSTED_PROXIES="1") as server, Client(server.url) as c:
        yield server, c


def test_many_connections_get_no_more_time_than_one(worker):
    server, client = worker
    with connect(server) as other:
        other.sendall(get("/healthz"))
        read_answer(other)
        with crowd(server, get("/games") * 3, 100):
            other.sendall(as_request(client, "GET", "/other", headers=OTHER) * 10)
            servers.eventually(lambda: server.log.read_text().count('"/other"') == 10)
    served = [path for path in paths(server) if path != "/healthz"]
    first, last = served.index("/other"), len(served) - served[::-1].index("/other")
    assert served[first:last].count("/games") < 50


@pytest.mark.long
@pytest.mark.parametrize("route", ["/record", "/review"])
def test_a_crowd_of_long_reads_is_refused_and_another_client_is_served(worker, record, route):
    server, client = worker
    session, others = Session(client, record=record), Session(client)
    headers = {"Authorization": f"Bearer {session.tokens[0]}"}
    request = as_request(client, "GET", session.path + route, headers=headers)
    with crowd(server, request, 60) as connections:
        client.headers.update(OTHER)
        assert others.get(others.tokens[0], "/hint").is_success
        assert client.post("/records/replay", json=record).is_success
        servers.eventually(lambda: '"status":503' in server.log.read_text())
        answered = select.select(connections, [], [], 0)[0]
        refusals = [r for r, _ in map(read_answer, answered) if r.status != 200]
        assert {(r.status, r.headers["Retry-After"]) for r in refusals} == {(503, "2")}
        server.kill()


def test_long_requests_beyond_a_few_are_refused_though_their_bodies_are_small(worker):
    server, client = worker
    moves = ([{"type": "draw"}] * 16 + [{"type": "end_turn"}]) * 47
    body = {"game": "rucki-zucki", "players": 6, "seed": "a", "options": {"rounds": 200}}
    body |= {"moves": moves, "views": True}
    request = as_request(client, "POST", "/records/replay?describe=true", json=body)
    with crowd(server, request, 100) as connections:
        statuses = [read_answer(connection)[0].status for connection in connections]
    assert set(statuses) == {200, 503}


def test_a_crowd_of_short_requests_is_served_though_each_is_paused(worker):
    server, client = worker
    request = as_request(client, "POST", "/moves/apply?describe=true", json=workload.chain(25))
    with crowd(server, request, 400) as connections:
        statuses = [read_answer(connection)[0].status for connection in connections]
    assert set(statuses) == {200}


def statuses_until_refused(ask):
    statuses = []
    while (response := ask()).is_success:
        statuses.append(response.status_code)
        assert len(statuses) < 20_000
    assert (outcome(response), bool(response.headers["Retry-After"])) == (
        (429, "rate_limited"),
        True,
    )
    return len(statuses)


def test_a_request_spends_its_budget_by_its_size(tmp_path, record):
    def times(ask, **rates):
        with in_process(data_dir=tmp_path, rate_limit=True, **rates) as client:
            session = Session(client, record=long_record(32) | {"upto": 5000})
            session.post(session.admin, "/abandon")
            return statuses_until_refused(lambda: ask(client, session))

    heavy, misspelt = {"rate_limit_heavy": "7/hour"}, [{"path": "/scores", "body": {}}] * 100
    assert times(lambda c, t: c.post("/records/replay", json=record), **heavy) == 3
    assert times(lambda c, t: t.get(t.admin, "/record"), **heavy) == 3
    assert times(lambda c, t: c.post("/batch", json={"requests": misspelt}), **heavy) == 2
    creating = {"rate_limit_create": "5/hour"}
    assert times(lambda c, t: c.post("/sessions", json={"record": record}), **creating) == 2


def test_a_request_that_is_larger_than_the_whole_budget_is_still_answered(record):
    with in_process(rate_limit=True, rate_limit_heavy="1/hour") as client:
        assert statuses_until_refused(lambda: client.post("/records/replay", json=record)) == 1


def test_a_client_stores_no_more_than_its_budget(tmp_path):
    metadata = {str(number): "x" * 256 for number in range(16)}
    setup = {"game": "24", "players": 2, "metadata": metadata}
    rates = {"rate_limit_create": "9999/hour", "rate_limit_store": "1/hour"}
    with in_process(data_dir=tmp_path, rate_limit=True, trusted_proxies=1, **rates) as client:
        session = Session(client)
        made = statuses_until_refused(lambda: client.post("/sessions", json=setup))
        assert 1_000_000 < made * len(str(metadata)) < 2_000_000
        assert "megabytes" in session.move(0, 0, {"type": "draw"}).json()["detail"]
        assert session.post(session.admin, "/abandon").is_success
        assert client.post("/sessions", json=setup, headers=OTHER).is_success


def test_an_import_is_stored_compressed(tmp_path, record):
    with in_process(data_dir=tmp_path) as client:
        store = client.app.extensions["schiri.sessions"].store
        (stored,) = store.updates(Session(client, record=record).id, range(-1, 0))
    assert len(stored) < 3 * len(record["moves"])


def test_further_pages_of_a_review_do_not_read_the_log_again(tmp_path, record):
    with in_process(data_dir=tmp_path) as client:
        session, store = (
            Session(client, record=record),
            client.app.extensions["schiri.sessions"].store,
        )
        after = len(record["moves"]) - 9
        first = session.get(session.tokens[0], "/review", after=after).json()
        store.updates = pytest.fail
        assert session.get(session.tokens[0], "/review", after=after).json() == first
        assert first == client.ask("/records/review", **record, seat=0, after=after)
    assert first["decisions"]


@pytest.mark.long
@pytest.mark.parametrize("other_work", ["lists", "moves"])
def test_a_timely_move_stands_behind_its_clients_other_work(tmp_path, other_work):
    with (
        servers.schiri(tmp_path, 1, SCHIRI_OWNER_KEYS=servers.OWNER_KEYS) as server,
        Client(server.url, headers={"X-API-Key": servers.OWNER_KEY}) as client,
    ):
        if other_work == "lists":
            for _ in range(60):
                Session(client, players=6)
            request = as_request(client, "GET", "/sessions")
        else:
            other = Session(client)
            body = {"version": 0, "moves": [{"type": "draw"}] * 500}
            token = bearer(other.tokens[0])
            request = as_request(client, "POST", other.path + "/moves", json=body, headers=token)
        with crowd(server, b"", 300) as connections:
            session = Session(client, absence="forfeit", clock={"seconds": 2, "misses": 1})
            deadline = seconds_of(session.seen_by(session.admin)["deadline"])
            time.sleep(max(0, deadline - 1.2 - time.time()))
            for connection in connections:
                connection.sendall(request)
            moved = session.move(0, 0, {"type": "draw"})
            server.kill()
    assert moved.status_code == 200
