"""Resigning, and who gets a rematch."""

import random

from tests.support.client import outcome
from tests.support.sessions import Table, messages

DRAW = {"type": "draw"}


def result(session):
    return session["status"], session["winners"], session["losers"]


def test_the_last_seat_that_has_not_resigned_has_won(client):
    table = Table(client, players=3, clock={"seconds": 600}, names=["Ada", "Bo", "Cy"])
    assert result(table.post(table.tokens[2], "/resign").json()) == ("running", [], [2])
    with table.stream(table.tokens[0], after=0, describe=True) as response:
        for _ in range(2):
            ended = table.post(table.tokens[1], "/resign").json()
            assert (result(ended), ended["version"]) == (("over", [0], [1, 2]), 1)
        (last,) = messages(response)
    assert [event["text"] for event in last["events"]] == ["Ada wins. Bo and Cy lose."]
    assert [(seat["left"], seat["resigned"]) for seat in ended["seats"]][:2] == [
        (False,) * 2,
        (True,) * 2,
    ]
    assert (last["legal_moves"], table.seen_by(table.tokens[0])["legal_moves"]) == ([], [])
    assert ended["deadline"] is None
    assert table.move(0, 1, DRAW).json()["violation"]["code"] == "game_over"
    assert result(table.post(table.tokens[0], "/resign").json()) == result(ended)
    assert result(table.get(table.admin, "/record").json()["summary"]) == result(ended)


def test_whoever_has_resigned_does_not_win_although_its_bot_does(local):
    table = Table(local, players=3, seed="resign", options={"rounds": 1})
    table.post(table.tokens[2], "/resign")
    last = table.play_out(random.Random(1))[-1]
    first, second, bots = last["state"]["scores"]
    assert bots < min(first, second)
    assert result(last) == ("over", [int(second < first)], [2])
    for events in (last["events"], table.updates(table.admin)[-1]["events"]):
        assert (events[-1]["winners"], events[-1]["losers"]) == result(last)[1:]


def test_resigning_against_bots_and_where_it_cannot_be(local):
    for bots, expected in [([1], ("over", [1], [0])), ([1, 2], ("abandoned", [], [0]))]:
        table = Table(local, players=len(bots) + 1, bots=[{"seat": seat} for seat in bots])
        assert outcome(table.post(table.admin, "/resign")) == (403, "forbidden")
        assert result(table.post(table.tokens[0], "/resign").json()) == expected
    lobby = Table(local, seating="invite", start="when_full")
    assert outcome(lobby.post(lobby.join(0).json()["token"], "/resign")) == (409, "not_started")


def ended(client, **terms):
    table = Table(client, players=3, rematch_policy="when_all_ask", **terms)
    table.post(table.admin, "/abandon")
    return table


def readiness(table):
    session = table.seen_by(table.admin)
    return session["status"], [seat["ready"] for seat in session["seats"]]


def test_a_rematch_can_wait_until_all_have_asked(client):
    table = ended(client, bots=[{"seat": 2}], tags=["a"], undo=True, record_for="admin")
    successor = table.rematch(table.admin)
    assert readiness(successor) == ("waiting", [False, False, True])
    table.rematch(table.tokens[1])
    assert readiness(successor) == ("waiting", [False, True, True])
    assert successor.seen_by(table.tokens[1])["state"]["hands"][1] == ["?"] * 5
    table.rematch(table.tokens[0])
    assert readiness(successor) == ("running", [True] * 3)
    inherited = ("tags", "undo", "record_for", "rematch_policy")
    old, new = table.seen_by(table.admin), successor.seen_by(table.admin)
    assert ([new[name] for name in inherited], new["rematch_of"]) == (
        [old[name] for name in inherited],
        table.id,
    )


def test_nobody_waits_for_one_who_leaves_or_whom_the_admin_gives_up_on(local):
    table = ended(local, names=["Ada", "Bo", "Cy"])
    successor = table.rematch(table.tokens[0])
    successor.post(table.tokens[1], "/leave")
    assert readiness(successor) == ("waiting", [True, True, False])
    started = successor.post(table.admin, "/start").json()
    assert readiness(successor) == ("running", [True] * 3)
    assert [started["seats"][2][name] for name in ("name", "bot", "left")] == [None, "steady", True]


def test_the_admin_can_start_a_rematch_for_everyone(local):
    table = ended(local)
    started = table.rematch(table.admin).post(table.admin, "/start").json()
    assert (started["status"], {seat["bot"] for seat in started["seats"]}) == ("running", {None})


def test_a_rematch_can_be_off(local):
    table = Table(local, rematch_policy="off")
    table.post(table.admin, "/abandon")
    for token in (table.admin, table.tokens[0]):
        assert outcome(table.post(token, "/rematch")) == (409, "rematch_off")
