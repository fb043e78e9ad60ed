"""What a record tells, who gets it, and sessions that start from one."""

import random
import time

import pytest

from tests.support.client import outcome, pointers
from tests.support.long_match import long_record
from tests.support.sessions import Session, messages, seconds_of

RECORD = {"game": "24", "players": 2, "seed": "demo", "moves": [{"type": "look"}]}


def finished(client):
    terms = {"bots": [{"seat": 1}], "names": ["Ada", None], "options": {"max_rounds": 2}}
    session = Session(client, "twenty-four", dealer=0, seed="record", **terms)
    return (
        session,
        session.play_out(random.Random(0))[-1],
        session.get(session.admin, "/record").json(),
    )


def test_a_record_says_who_played_and_won_and_a_replay_uses_the_names(local):
    _, last, record = finished(local)
    summary, replay = record["summary"], local.ask("/records/replay?describe=true", **record)
    assert time.time() - 60 < seconds_of(summary["created_at"]) <= seconds_of(summary["ended_at"])
    assert (summary["names"], summary["scores"]) == (["Ada", None], last["state"]["scores"])
    assert all(summary[name] == last[name] for name in ("status", "winners", "losers"))
    played = [event for event in replay["events"] if event["type"] == "played"]
    assert all((event["index"] in summary["by_bot"]) == event["seat"] for event in played)
    assert {event["text"].split(" plays")[0] for event in played} == {"Ada", "Player 2"}


def test_the_record_can_be_kept_from_the_players(local):
    session = Session(local, record_for="admin")
    session.post(session.admin, "/abandon")
    readers = (
        session.admin,
        session.spectator,
        session.tokens[0],
        session.seen_by(session.tokens[0])["stream_token"],
    )
    assert [session.get(token, "/record").status_code for token in readers] == [200, 403, 403, 403]


def test_a_session_starts_where_a_record_ends(client):
    *_, record = finished(client)
    cut = record | {"upto": 20}
    session = Session.of(client, client.ask("/sessions", record=cut, undo=True))
    there = client.ask("/states/view", state=client.ask("/records/replay", **cut)["state"], seat=0)
    seen = session.seen_by(session.tokens[0])
    assert (seen["version"], seen["state"], seen["seed_hash"]) == (0, there["state"], None)
    assert seen["last_round"]["round"] == 1
    with session.stream(session.tokens[0]) as response:
        assert next(messages(response))["state"] == there["state"]
    assert outcome(session.post(session.admin, "/undo", version=0)) == (409, "nothing_to_undo")
    last = session.play_out(random.Random(1))[-1]
    again = session.get(session.admin, "/record").json()
    assert (again["moves"][:20], again["dealer"]) == (record["moves"][:20], 0)
    assert again["summary"]["by_bot"] == [n for n in record["summary"]["by_bot"] if n < 20]
    assert client.ask("/records/replay", **again)["state"]["scores"] == last["state"]["scores"]
    assert session.rematch(session.admin).seen_by(session.admin)["state"]["round"] == 1


def test_the_longest_record_makes_a_session_that_is_over(local):
    record = long_record(200)
    session = Session.of(local, local.ask("/sessions", record=record))
    assert session.seen_by(session.admin)["status"] == "over"
    assert session.get(session.admin, "/record").json()["moves"] == record["moves"]


def test_a_body_may_repeat_what_its_record_says_and_a_bot_may_go_on(local):
    same = {"game": "twenty-four", "players": 2, "dealer": 1, "options": {"drop_out": False}}
    session = Session(local, **same, record=RECORD, bots=[{"seat": 0}])
    assert session.seen_by(session.admin)["state"]["phase"] == "exchange"


@pytest.mark.parametrize(
    ("body", "pointer"),
    [
        ({"seating": "invite"}, "/record"),
        ({"game": "rucki-zucki"}, "/game"),
        ({"players": 3}, "/players"),
        ({"seed": "other"}, "/seed"),
        ({"dealer": 0}, "/dealer"),
        ({"options": {"drop_out": True}}, "/options"),
        ({"names": ["Ada"]}, "/names"),
        ({"bots": [{"seat": 2}]}, "/bots/0/seat"),
        ({"record": "text"}, "/record"),
        ({"record": RECORD | {"players": 6}}, "/record/players"),
        ({"record": RECORD | {"upto": 2}}, "/record/upto"),
        ({"record": RECORD | {"format": 2}}, "/record/format"),
        ({"record": RECORD | {"moves": [{"type": "draw"}]}}, "/record/moves/0/type"),
        ({"record": RECORD | {"summary": {"names": ["Ada"]}}}, "/record/summary/names"),
        ({"record": RECORD | {"summary": []} | {"seed": None}}, "/record/seed"),
    ],
)
def test_a_bad_record_is_refused(local, body, pointer):
    assert pointers(local.refusal("/sessions", **{"record": RECORD} | body)) == [pointer]


def test_a_record_with_an_illegal_move_is_refused_at_that_move(local):
    problem = local.refusal("/sessions", record=RECORD | {"moves": RECORD["moves"] * 2})
    assert (problem["code"], problem["violation"]["index"]) == ("illegal_move", 1)
