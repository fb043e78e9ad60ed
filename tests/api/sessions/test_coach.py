"""A phone with nothing but a seat's token gets hints and a review."""

import random

import pytest

from tests.support.client import in_process, outcome
from tests.support.sessions import Session, bearer

LOOK = {"type": "look"}


def test_a_hint_is_the_ranking_of_the_seats_view(local):
    session = Session(local, "twenty-four", names=["Ada", None])
    seen = session.move(0, 0, LOOK).json()
    hint = session.get(session.tokens[0], "/hint", describe="true").json()
    ranking = local.ask("/moves/rank?describe=true", state=seen["state"])
    assert hint == ranking | {"version": 1}
    assert len(hint["choices"]) == 4


def test_only_the_mover_of_a_running_match_gets_a_hint(local):
    session = Session(local, "twenty-four")
    mover, other = session.tokens
    assert outcome(session.get(other, "/hint")) == (409, "not_your_turn")
    for token in (session.admin, session.spectator, session.seen_by(mover)["stream_token"]):
        assert outcome(session.get(token, "/hint")) == (403, "forbidden")
    session.post(other, "/resign")
    assert outcome(session.get(mover, "/hint")) == (409, "not_your_turn")

    lobby = Session(local, seating="invite", start="when_full")
    token = lobby.join(0).json()["token"]
    assert outcome(lobby.get(token, "/hint")) == (409, "not_started")
    lobby.post(lobby.admin, "/abandon")
    assert outcome(lobby.get(token, "/hint")) == (409, "session_abandoned")


@pytest.mark.parametrize(("setup", "hints"), [({}, True), ({"hints": False}, False)])
def test_everyone_sees_whether_there_are_hints_and_a_rematch_keeps_that(local, setup, hints):
    session = Session(local, seating="invite", **setup)
    assert local.ask(f"{session.path}/invitation", invite=session.invites[1])["hints"] is hints
    token = session.join(1).json()["token"]
    session.post(session.admin, "/abandon")
    rematch = session.rematch(token)
    assert rematch.seen_by(session.spectator)["hints"] is hints
    assert rematch.get(token, "/hint").status_code == (200 if hints else 403)


def test_a_seats_review_is_that_of_the_record(local):
    session = Session(local, "twenty-four", options={"max_rounds": 1}, dealer=0, seed="review")
    assert outcome(session.get(session.tokens[1], "/review")) == (409, "match_running")
    session.play_out(random.Random(0))
    record = session.get(session.admin, "/record").json()
    review = session.get(session.tokens[1], "/review", after=6, describe="true").json()
    assert review == local.ask("/records/review?describe=true", **record, seat=1, after=6)
    assert review["decisions"]
    assert all(set(d["state"]["hands"][0]) <= {"?"} for d in review["decisions"])
    assert outcome(session.get(session.spectator, "/review")) == (403, "forbidden")
    assert outcome(session.get(session.tokens[1], "/review", afetr=6)) == (422, "invalid_request")


def test_a_review_is_as_secret_as_the_record(local):
    session = Session(local, record_for="admin")
    session.post(session.admin, "/abandon")
    assert outcome(session.get(session.tokens[0], "/review")) == (403, "forbidden")


def test_whoever_has_left_is_told_which_turns_a_bot_played(local):
    session = Session(local, "twenty-four")
    session.move(0, 0, LOOK)
    session.post(session.tokens[0], "/leave")
    session.post(session.admin, "/abandon")
    decisions = session.get(session.tokens[0], "/review").json()["decisions"]
    assert [decision["by_bot"] for decision in decisions] == [False, True, True]


def test_they_need_no_api_key_but_spend_the_heavy_budget(tmp_path):
    limits = {"rate_limit": True, "rate_limit_heavy": "2/hour", "api_keys": (("app", "secret"),)}
    with in_process(data_dir=tmp_path, **limits) as client:
        setup = {"game": "rucki-zucki", "players": 2}
        created = client.post("/sessions", json=setup, headers={"X-API-Key": "secret"}).json()
        session = Session.of(client, created)
        statuses = [session.get(session.tokens[0], "/hint").status_code]
        client.post(f"{session.path}/abandon", headers=bearer(session.admin))
        statuses += [session.get(session.tokens[0], "/review").status_code for _ in range(2)]
    assert statuses == [200, 200, 429]
