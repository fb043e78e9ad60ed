"""The lobby, leaving, reissuing and the rematch."""

import json
import random
import re
from itertools import islice

import pytest

from tests.support.client import outcome
from tests.support.sessions import Table, bearer, messages, named_messages

DRAW = {"type": "draw"}


def cards_in(answer):
    """The cards of Rucki Zucki that an answer names."""
    return set(re.findall(r'"(\d\d?|joker)"(?!:)', json.dumps(answer)))


def lobby(client, players=3, **setup):
    return Table(client, players=players, seating="invite", start="when_full", **setup)


def test_nothing_is_shown_or_played_until_the_last_seat_joins(client):
    table = lobby(client, 2, clock={"seconds": 600})
    table.tokens = [table.join(0).json()["token"]]
    waiting = table.seen_by(table.tokens[0])
    assert (waiting["status"], waiting["deadline"], waiting["legal_moves"]) == ("waiting", None, [])
    assert outcome(table.move(0, 0, DRAW)) == (409, "not_started")
    assert outcome(table.get(table.admin, "/record")) == (409, "match_running")
    with table.stream(table.tokens[0], session=True) as response:
        stream = named_messages(response)
        assert cards_in([waiting, next(stream), table.updates(table.tokens[0])]) == set()
        table.join(1)
        (_, deal), (name, session) = next(stream), next(stream)
    assert (name, session["status"], session["version"]) == ("session", "running", 0)
    assert session["deadline"]
    assert deal["state"] == session["state"]
    assert len(cards_in(deal["state"]["hands"])) == 5


def test_an_invitation_tells_the_truth_and_spends_nothing(client):
    table = lobby(client, clock={"seconds": 600})

    def look(seat):
        return client.ask(f"{table.path}/invitation", invite=table.invites[seat])

    token = table.join(0, name="Ada").json()["token"]
    assert look(0)["usable"]
    session = table.seen_by(token)
    assert look(1) == {
        "game": "rucki-zucki",
        "options": session["state"]["options"],
        "clock": {"seconds": 600, "misses": 3},
        "absence": "bot",
        "status": "waiting",
        "seats": session["seats"],
        "hints": True,
        "seat": 1,
        "usable": True,
    }
    table.join(1)
    table.post(table.admin, "/start")
    assert [look(seat)["usable"] for seat in range(3)] == [False, True, False]
    table.post(table.admin, "/abandon")
    assert (look(1)["usable"], look(1)["status"]) == (False, "abandoned")
    assert client.post(f"{table.path}/invitation", json={"invite": token}).status_code == 401


def test_start_seats_bots_and_voids_their_invites(client):
    table = lobby(client)
    assert outcome(table.post(table.admin, "/start")) == (409, "not_started")
    token = table.join(1, name="Ada").json()["token"]
    assert outcome(table.post(token, "/start")) == (403, "forbidden")
    for _ in range(2):
        started = table.post(table.admin, "/start").json()
        assert (started["status"], started["version"], started["state"]["turn"]) == (
            "running",
            1,
            1,
        )
        assert [seat["bot"] for seat in started["seats"]] == ["steady", None, "steady"]
    assert outcome(table.join(0)) == (401, "unauthorized")


def test_a_leaver_sees_what_a_spectator_sees_everywhere(client):
    table = Table(client, players=3, seed="leave")
    leaver, stream_token = table.tokens[0], table.seen_by(table.tokens[0])["stream_token"]
    table.move(0, 0, DRAW)
    with table.stream(leaver, after=1) as own, table.stream(table.spectator, after=1) as public:
        for _ in range(2):
            answer = table.post(leaver, "/leave").json()
            assert (answer["seat"], answer["version"]) == (None, 1)
        assert (answer["seats"][0]["left"], answer["seats"][0]["bot"]) == (True, "steady")
        table.move(1, 1, DRAW)
        assert table.move(2, 2, DRAW).json()["state"]["turn"] == 1
        assert list(islice(messages(own), 2)) == list(islice(messages(public), 2))
    for token in (leaver, stream_token):
        assert table.seen_by(token)["state"] == table.seen_by(table.spectator)["state"]
        assert table.updates(token) == table.updates(table.spectator)
    for refused in (table.move(0, 0, DRAW), table.post(leaver, "/return")):
        assert outcome(refused) == (403, "forbidden")


def test_a_bot_plays_at_once_for_a_mover_who_leaves(client):
    table = Table(client)
    answer = table.post(table.tokens[0], "/leave").json()
    assert (answer["version"], answer["state"]["turn"]) == (1, 1)


def test_a_session_is_abandoned_when_its_last_person_leaves(client):
    table = Table(client, bots=[{"seat": 1}])
    assert table.post(table.tokens[0], "/leave").json()["status"] == "abandoned"
    assert outcome(table.post(table.admin, "/rematch")) == (409, "session_abandoned")


def test_a_reissue_voids_the_old_tokens_and_closes_their_streams(client):
    table = Table(client)
    before = table.seen_by(table.tokens[0])
    with table.stream(table.tokens[0], session=True) as response:
        stream = named_messages(response)
        assert [next(stream)[0], next(stream)[0]] == ["session", "message"]
        token = table.post(table.admin, "/seats/0/reissue").json()["token"]
        assert table.post(token, "/moves", version=0, move=DRAW).status_code == 200
        assert list(stream) == []
    for void in (table.tokens[0], before["stream_token"]):
        assert outcome(table.get(void)) == (401, "unauthorized")


def test_with_invites_a_reissue_must_be_announced_to_the_players(client):
    closed, table = Table(client, seating="invite"), Table(client, seating="invite", reissue=True)
    assert [t.seen_by(t.spectator)["reissue"] for t in (closed, table)] == [False, True]
    assert outcome(closed.post(closed.admin, "/seats/0/reissue")) == (403, "forbidden")
    hand = table.seen_by(table.join(0, name="Ada").json()["token"])["state"]["hands"][0]
    invite = table.post(table.admin, "/seats/0/reissue").json()["invite"]
    assert outcome(table.join(0)) == (401, "unauthorized")
    session = table.seen_by(table.join(0, invite=invite).json()["token"])
    assert (session["state"]["hands"][0], session["seats"][0]["name"]) == (hand, "Ada")


@pytest.mark.parametrize(("seat", "status"), [(1, 403), (2, 404), (10**30, 404), (-1, 404)])
def test_only_a_persons_seat_can_be_reissued(client, seat, status):
    table = Table(client, bots=[{"seat": 1}])
    assert table.post(table.admin, f"/seats/{seat}/reissue").status_code == status
    assert table.post(table.tokens[0], "/seats/0/reissue").status_code == 403


def test_a_rematch_keeps_the_table_and_moves_the_deal_on(client):
    terms = {"clock": {"seconds": 600}, "metadata": {"room": "7"}, "names": ["Ada", "Bo", None]}
    table = Table(client, "24", 3, seed="first", dealer=0, options={"max_rounds": 2}, **terms)
    assert outcome(table.post(table.admin, "/rematch")) == (409, "match_running")
    table.play_out(random.Random(0))
    assert outcome(table.post(table.spectator, "/rematch")) == (403, "forbidden")
    successor = table.rematch(table.tokens[1])
    old, new = table.seen_by(table.admin), successor.seen_by(table.admin)
    assert table.rematch(table.admin).id == old["rematch"] == new["id"] != old["id"]
    assert (new["status"], new["version"], new["state"]["dealer"]) == ("running", 0, 1)
    assert (new["seats"], new["metadata"]) == (old["seats"], {"room": "7"})
    assert new["state"]["options"] == old["state"]["options"]
    assert new["deadline"]
    assert outcome(table.post(table.admin, "/seats/0/reissue")) == (403, "forbidden")
    successor.post(table.admin, "/abandon")
    assert successor.get(table.tokens[2], "/record").json()["seed"] != "first"


def test_a_seat_that_was_left_in_the_lobby_can_be_a_persons_again(client):
    table = lobby(client, 2)
    leaver = table.join(0, name="Bo").json()["token"]
    table.post(leaver, "/leave")
    invite = table.post(table.admin, "/seats/0/reissue").json()["invite"]
    assert outcome(table.get(leaver)) == (401, "unauthorized")
    table.join(1)
    assert table.seen_by(table.admin)["status"] == "waiting"
    token = table.join(0, invite=invite).json()["token"]
    session = table.seen_by(token)
    assert (session["status"], session["seat"]) == ("running", 0)
    assert [session["seats"][0][key] for key in ("name", "bot", "left")] == [None, None, False]
    table.post(token, "/leave")
    assert outcome(table.post(table.admin, "/seats/0/reissue")) == (403, "forbidden")


def test_seats_change_only_in_the_rematch_once_there_is_one(client):
    table = Table(client, options={"rounds": 1}, seating="invite")
    table.tokens = [table.join(seat).json()["token"] for seat in (0, 1)]
    table.play_out(random.Random(0))
    table.rematch(table.admin)
    refused = table.post(table.tokens[0], "/leave")
    assert (outcome(refused), "rematch" in refused.json()["detail"]) == ((403, "forbidden"), True)


def test_a_deleted_rematch_is_not_offered_again(client):
    table = Table(client)
    table.post(table.admin, "/abandon")
    client.delete(table.rematch(table.admin).path, headers=bearer(table.admin))
    assert outcome(table.post(table.tokens[0], "/rematch")) == (409, "rematch_gone")


def test_a_bot_takes_no_persons_name_into_the_rematch(client):
    table = lobby(client, 4, names=["Ada", "Bo", "Cy", "Robot"], bots=[{"seat": 3}])
    table.join(0)
    leaver = table.join(1).json()["token"]
    for token, route in [(table.admin, "/start"), (leaver, "/leave"), (table.admin, "/abandon")]:
        table.post(token, route)
    names = [
        [seat["name"] for seat in session.seen_by(table.admin)["seats"]]
        for session in (table, table.rematch(table.admin))
    ]
    assert names == [["Ada", "Bo", "Cy", "Robot"], ["Ada", None, None, "Robot"]]


@pytest.mark.parametrize(
    ("pasted", "cause"),
    [
        ('"{token}"', "quotes"),
        ("'{token}',", "quotes"),
        ("<{token}>", "brackets"),
        ("{token:.40}", "cut short"),
        ("undefined", "placeholder"),
        ("{id}", "session's id"),
        ("{invite}", "an invite"),
        ("0" * 48, "does not belong"),
    ],
)
def test_a_token_that_was_pasted_wrongly_is_told_the_cause(client, pasted, cause):
    table = lobby(client)
    refused = table.get(pasted.format(token=table.admin, id=table.id, invite=table.invites[0]))
    assert (refused.status_code, cause in refused.json()["detail"]) == (401, True)
    assert table.admin not in refused.text


def test_an_invite_or_an_id_with_quotes_is_told_the_cause(client):
    table = lobby(client)
    assert "quotes" in table.join(0, invite=f'"{table.invites[0]}"').json()["detail"]
    assert "quotes" in client.get(f'/sessions/"{table.id}"', headers=bearer(table.admin)).text


def test_a_leaver_stays_out_of_the_rematch(client):
    table = Table(client)
    table.post(table.tokens[0], "/leave")
    table.post(table.admin, "/abandon")
    session = table.rematch(table.tokens[1]).seen_by(table.tokens[0])
    assert (session["seat"], session["seats"][0]["left"]) == (None, True)
    assert cards_in(session["state"]["hands"]) == set()
