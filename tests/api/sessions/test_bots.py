"""Bots in a session."""

import itertools
import random
from functools import partial

import httpx
import pytest

from tests.support import servers
from tests.support.client import Client, in_process, pointers
from tests.support.sessions import Session, at_once, messages, metric


@pytest.mark.parametrize(
    ("game", "options"),
    [("rucki-zucki", {"rounds": 2}), ("twenty-four", {"drop_out": True, "max_rounds": 2})],
)
def test_a_session_never_waits_for_a_bot_and_its_record_replays(client, game, options):
    bots = [{"seat": 0, "level": "strong"}, {"seat": 2}, {"seat": 3, "level": "random"}]
    session = Session(client, game, 4, bots=bots, options=options, seed="bots")
    assert [token is None for token in session.tokens] == [True, False, True, True]
    seen = session.seen_by(session.tokens[1])
    assert (seen["version"], seen["state"]["turn"]) == (1, 1)
    assert [seat["bot"] for seat in seen["seats"]] == ["strong", None, "steady", "random"]

    answers = session.play_out(random.Random(0))
    assert {answer["state"]["turn"] for answer in answers} == {1, None}
    told = [
        e for u in session.get(session.tokens[1], "/events").json()["updates"] for e in u["events"]
    ]
    replayed = client.ask("/records/replay", **session.get(session.admin, "/record").json())
    assert replayed["state"]["scores"] == answers[-1]["state"]["scores"]
    assert [(e["type"], e.get("seat")) for e in told] == [
        (e["type"], e.get("seat")) for e in replayed["events"]
    ]
    sent = 0
    for update in session.get(session.admin, "/events").json()["updates"]:
        indexes = [event["index"] for event in update["events"]]
        expected = replayed["events"][sent : sent + len(indexes)]
        assert indexes == [event["index"] - expected[0]["index"] for event in expected]
        sent += len(indexes)
    assert {card for e in told if e.get("seat") != 1 for card in e.get("cards", ())} == {"?"}


def test_a_retry_does_not_make_the_bot_move_again(client):
    session = Session(client, bots=[{"seat": 1, "level": "random"}], seed="retry")
    first = session.draw(0)
    assert (first["version"], first["events"][-1]["seat"]) == (1, 1)
    assert session.draw(0) == first


def test_with_a_delay_each_bot_turn_is_a_version(client):
    bots = [{"seat": seat} for seat in (1, 2, 3)]
    session = Session(client, players=4, bots=bots, bot_delay=0.05, seed="paced")
    with session.stream(session.spectator, after=0) as response:
        assert session.draw(0)["state"]["turn"] == 1
        told = list(itertools.islice(messages(response), 4))
    assert [{event["seat"] for event in m["events"]} for m in told] == [{0}, {1}, {2}, {3}]
    assert [message["state"]["turn"] for message in told] == [1, 2, 3, 0]


def test_moves_against_a_strong_bot_spend_the_heavy_budget(tmp_path):
    with in_process(data_dir=tmp_path, rate_limit=True, rate_limit_heavy="1/day") as client:
        steady, strong = (
            Session(client, bots=[{"seat": 1, "level": level}]) for level in ("steady", "strong")
        )
        moves = [
            t.move(0, version, {"type": "draw"}) for t in (steady, strong) for version in (0, 1)
        ]
        assert [response.status_code for response in moves] == [200, 200, 200, 429]


def test_a_crowd_of_strong_bots_thinks_less_and_nobody_is_refused(tmp_path, store_settings):
    bots = [{"seat": 1, "level": "strong"}]
    with (
        servers.schiri(tmp_path, 1, **store_settings) as server,
        Client(server.url, limits=httpx.Limits(max_connections=None)) as client,
    ):
        sessions = [Session(client, "twenty-four", bots=bots, dealer=1) for _ in range(120)]
        for session in sessions:
            session.move(0, 0, {"type": "call_blind"})
        keep = {"type": "exchange", "cards": []}
        answers = at_once(*(partial(session.move, 0, 1, keep) for session in sessions))
        assert {answer.text for answer in answers if answer.is_error} == set()
        assert metric(client, 'schiri_hurried_bot_turns_total{game="twenty-four"}') > 0
    assert "unavailable" not in server.log.read_text()


def test_a_bot_seat_has_no_invite(client):
    assert Session(client, seating="invite", bots=[{"seat": 1}]).invites[1] is None


@pytest.mark.parametrize(
    ("bots", "pointer"),
    [
        ([{"seat": 0}, {"seat": 1}], "/bots"),
        ([{"seat": 2}], "/bots/0/seat"),
        ([{"seat": 1}, {"seat": 1}], "/bots/1/seat"),
        ([{"seat": 1, "level": "best"}], "/bots/0/level"),
    ],
)
def test_wrong_bots_are_refused(client, bots, pointer):
    assert pointers(client.refusal("/sessions", game="24", players=2, bots=bots)) == [pointer]
