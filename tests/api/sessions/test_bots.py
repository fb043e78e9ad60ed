"""Bots in a session."""

import random

import pytest

from tests.support.client import pointers
from tests.support.sessions import Table


@pytest.mark.parametrize(
    ("game", "options"),
    [("rucki-zucki", {"rounds": 2}), ("twenty-four", {"drop_out": True, "max_rounds": 2})],
)
def test_a_session_never_waits_for_a_bot_and_its_record_replays(client, game, options):
    bots = [{"seat": 0, "level": "strong"}, {"seat": 2}, {"seat": 3, "level": "random"}]
    table = Table(client, game, 4, bots=bots, options=options, seed="bots")
    assert [token is None for token in table.tokens] == [True, False, True, True]
    session = table.seen_by(table.tokens[1])
    assert (session["version"], session["state"]["turn"]) == (1, 1)
    assert [seat["bot"] for seat in session["seats"]] == ["strong", None, "steady", "random"]

    answers = table.play_out(random.Random(0))
    assert {answer["state"]["turn"] for answer in answers} == {1, None}
    told = [e for u in table.get(table.tokens[1], "/events").json()["updates"] for e in u["events"]]
    replayed = client.ask("/records/replay", **table.get(table.admin, "/record").json())
    assert replayed["state"]["scores"] == answers[-1]["state"]["scores"]
    assert [(e["type"], e.get("seat")) for e in told] == [
        (e["type"], e.get("seat")) for e in replayed["events"]
    ]
    assert {card for e in told if e.get("seat") != 1 for card in e.get("cards", ())} == {"?"}


def test_a_retry_does_not_make_the_bot_move_again(client):
    table = Table(client, bots=[{"seat": 1, "level": "random"}], seed="retry")
    first = table.draw(0)
    assert (first["version"], first["events"][-1]["seat"]) == (1, 1)
    assert table.draw(0) == first


def test_a_bot_seat_has_no_invite(client):
    assert Table(client, seating="invite", bots=[{"seat": 1}]).invites[1] is None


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
