"""Requests that arrive at once, at two workers."""

import threading
from concurrent.futures import ThreadPoolExecutor

from tests.support.sessions import Table


def at_once(*calls):
    start = threading.Barrier(len(calls))

    def run(call):
        start.wait()
        return call()

    with ThreadPoolExecutor(len(calls)) as pool:
        return list(pool.map(run, calls))


def test_of_different_moves_at_one_version_exactly_one_is_applied(client):
    for _ in range(5):
        table = Table(client, "twenty-four")
        exchanges = table.move(0, 0, {"type": "call_blind"}).json()["legal_moves"][:12]
        answers = at_once(*(lambda move=move, t=table: t.move(0, 1, move) for move in exchanges))
        statuses = [answer.status_code for answer in answers]
        assert sorted(statuses) == [200, *[409] * 11]
        table.post(table.admin, "/abandon")
        record = table.get(table.admin, "/record").json()
        assert record["moves"][1:] == [exchanges[statuses.index(200)]]


def test_the_same_move_sent_many_times_is_applied_once_and_answered_alike(client):
    table = Table(client)
    answers = at_once(*[lambda: table.draw(0)] * 12)
    assert answers == [answers[0]] * 12
    assert table.seen_by(table.admin)["version"] == 1


def test_racing_joins_leave_one_working_token(client):
    table = Table(client, seating="invite")
    tokens = [answer.json()["token"] for answer in at_once(*[lambda: table.join(0)] * 12)]
    assert sorted(table.get(token).status_code for token in tokens) == [200, *[401] * 11]


def test_a_join_that_races_the_first_use_cannot_also_succeed(client):
    for _ in range(10):
        table = Table(client, seating="invite")
        token = table.join(0).json()["token"]
        used, joined = at_once(lambda t=table, k=token: t.get(k), lambda t=table: t.join(0))
        assert (used.status_code, joined.status_code) in [(200, 409), (401, 200)]


def test_joins_that_race_a_move_lose_neither(client):
    table = Table(client, players=6, seating="invite")
    table.tokens = [table.join(0).json()["token"]]
    at_once(lambda: table.draw(0), *(lambda seat=seat: table.join(seat) for seat in range(1, 6)))
    session = table.seen_by(table.admin)
    assert (session["version"], [seat["joined"] for seat in session["seats"]]) == (1, [True] * 6)
