"""Requests that arrive at once, at two workers."""

import time
from functools import partial

from tests.support import servers
from tests.support.sessions import Session, at_once, seconds_of

DRAW = {"type": "draw"}


def test_of_different_moves_at_one_version_exactly_one_is_applied(client):
    for _ in range(5):
        session = Session(client, "twenty-four")
        exchanges = session.move(0, 0, {"type": "call_blind"}).json()["legal_moves"][:12]
        answers = at_once(*(lambda move=move, t=session: t.move(0, 1, move) for move in exchanges))
        statuses = [answer.status_code for answer in answers]
        assert sorted(statuses) == [200, *[409] * 11]
        session.post(session.admin, "/abandon")
        record = session.get(session.admin, "/record").json()
        assert record["moves"][1:] == [exchanges[statuses.index(200)]]


def test_the_same_move_sent_many_times_is_applied_once_and_answered_alike(client):
    session = Session(client)
    answers = at_once(*[lambda: session.draw(0)] * 12)
    assert answers == [answers[0]] * 12
    assert session.seen_by(session.admin)["version"] == 1


def test_racing_joins_leave_one_working_token(client):
    session = Session(client, seating="invite")
    tokens = [answer.json()["token"] for answer in at_once(*[lambda: session.join(0)] * 12)]
    assert sorted(session.get(token).status_code for token in tokens) == [200, *[401] * 11]


def test_a_join_that_races_the_first_use_cannot_also_succeed(client):
    for _ in range(10):
        session = Session(client, seating="invite")
        token = session.join(0).json()["token"]
        used, joined = at_once(lambda t=session, k=token: t.get(k), lambda t=session: t.join(0))
        assert (used.status_code, joined.status_code) in [(200, 409), (401, 200)]


def test_joins_that_race_a_move_lose_neither(client):
    session = Session(client, players=6, seating="invite")
    session.tokens = [session.join(0).json()["token"]]
    at_once(
        lambda: session.draw(0), *(lambda seat=seat: session.join(seat) for seat in range(1, 6))
    )
    seen = session.seen_by(session.admin)
    assert (seen["version"], [seat["joined"] for seat in seen["seats"]]) == (1, [True] * 6)


def test_a_move_and_its_deadline_have_one_winner(client):
    def race(offset):
        session = Session(client, clock={"seconds": 1, "misses": 1})
        time.sleep(
            max(0, seconds_of(session.seen_by(session.admin)["deadline"]) + offset - time.time())
        )
        answer = session.move(0, 0, DRAW)
        first = session.updates(session.tokens[0])[0]["events"]
        assert (answer.status_code, first[0]["type"]) in [(200, "drawn"), (409, "timed_out")]
        assert session.seen_by(session.admin)["seats"][0]["away"] == (answer.status_code == 409)
        assert session.move(0, 0, DRAW).status_code == answer.status_code

    at_once(*(partial(race, offset / 100) for offset in range(-4, 16)))


def test_two_workers_carry_out_each_deadline_once(client):
    sessions = [Session(client, clock={"seconds": 1, "misses": 1}) for _ in range(30)]
    for session in sessions:
        servers.eventually(lambda t=session: t.seen_by(t.admin)["version"] >= 2)
    for session in sessions:
        starts = [update["events"][0] for update in session.updates(session.admin)]
        assert starts == [{"type": "timed_out", "index": 0, "seat": seat} for seat in (0, 1)]


def test_a_move_and_a_leave_have_one_winner(client):
    for _ in range(10):
        session = Session(client)
        moved, left = at_once(
            partial(session.move, 0, 0, DRAW), partial(session.post, session.tokens[0], "/leave")
        )
        assert (moved.status_code, left.status_code) in [(200, 200), (403, 200)]
        seen = session.seen_by(session.admin)
        assert (seen["version"], seen["state"]["turn"]) == (1, 1)


def test_a_move_and_a_reissue_have_one_winner(client):
    for _ in range(10):
        session = Session(client)
        moved, reissued = at_once(
            partial(session.move, 0, 0, DRAW),
            partial(session.post, session.admin, "/seats/0/reissue"),
        )
        version = session.seen_by(reissued.json()["token"])["version"]
        assert (moved.status_code, version) in [(200, 1), (401, 0)]


def test_all_who_ask_at_once_get_the_same_rematch(client):
    session = Session(client, players=4)
    session.post(session.admin, "/abandon")

    def seed_hash_of_rematch(token):
        return session.rematch(token).seen_by(token)["seed_hash"]

    asking = [partial(seed_hash_of_rematch, token) for token in (session.admin, *session.tokens)]
    assert len(set(at_once(*asking * 2))) == 1
