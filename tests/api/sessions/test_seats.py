"""The lobby, leaving, reissuing and the rematch."""

import json
import random
import re
from itertools import islice

import pytest

from tests.support.client import outcome
from tests.support.sessions import Session, bearer, messages, named_messages

DRAW = {"type": "draw"}


def cards_in(answer):
    """The cards of Rucki Zucki that an answer names."""
    return set(re.findall(r'"(\d\d?|joker)"(?!:)', json.dumps(answer)))


def lobby(client, players=3, **setup):
    return Session(client, players=players, seating="invite", start="when_full", **setup)


def test_nothing_is_shown_or_played_until_the_last_seat_joins(client):
    session = lobby(client, 2, clock={"seconds": 600})
    session.tokens = [session.join(0).json()["token"]]
    waiting = session.seen_by(session.tokens[0])
    assert (waiting["status"], waiting["deadline"], waiting["legal_moves"]) == ("waiting", None, [])
    assert outcome(session.move(0, 0, DRAW)) == (409, "not_started")
    assert outcome(session.get(session.admin, "/record")) == (409, "match_running")
    with session.stream(session.tokens[0], session=True) as response:
        stream = named_messages(response)
        assert cards_in([waiting, next(stream), session.updates(session.tokens[0])]) == set()
        session.join(1)
        (_, deal), (name, seen) = next(stream), next(stream)
    assert (name, seen["status"], seen["version"]) == ("session", "running", 0)
    assert seen["deadline"]
    assert deal["state"] == seen["state"]
    assert len(cards_in(deal["state"]["hands"])) == 5


def test_an_invitation_tells_the_truth_and_spends_nothing(client):
    session = lobby(client, clock={"seconds": 600})

    def look(seat):
        return client.ask(f"{session.path}/invitation", invite=session.invites[seat])

    token = session.join(0, name="Ada").json()["token"]
    assert look(0)["usable"]
    seen = session.seen_by(token)
    assert look(1) == {
        "game": "rucki-zucki",
        "options": seen["state"]["options"],
        "clock": {"seconds": 600, "misses": 3},
        "absence": "bot",
        "status": "waiting",
        "seats": seen["seats"],
        "hints": True,
        "seat": 1,
        "usable": True,
    }
    session.join(1)
    session.post(session.admin, "/start")
    assert [look(seat)["usable"] for seat in range(3)] == [False, True, False]
    session.post(session.admin, "/abandon")
    assert (look(1)["usable"], look(1)["status"]) == (False, "abandoned")
    assert client.post(f"{session.path}/invitation", json={"invite": token}).status_code == 401


def test_start_seats_bots_and_voids_their_invites(client):
    session = lobby(client)
    assert outcome(session.post(session.admin, "/start")) == (409, "not_started")
    token = session.join(1, name="Ada").json()["token"]
    assert outcome(session.post(token, "/start")) == (403, "forbidden")
    for _ in range(2):
        started = session.post(session.admin, "/start").json()
        assert (started["status"], started["version"], started["state"]["turn"]) == (
            "running",
            1,
            1,
        )
        assert [seat["bot"] for seat in started["seats"]] == ["steady", None, "steady"]
    assert outcome(session.join(0)) == (401, "unauthorized")


def test_a_leaver_sees_what_a_spectator_sees_everywhere(client):
    session = Session(client, players=3, seed="leave")
    leaver, stream_token = session.tokens[0], session.seen_by(session.tokens[0])["stream_token"]
    session.move(0, 0, DRAW)
    with (
        session.stream(leaver, after=1) as own,
        session.stream(session.spectator, after=1) as public,
    ):
        for _ in range(2):
            answer = session.post(leaver, "/leave").json()
            assert (answer["seat"], answer["version"]) == (None, 1)
        assert (answer["seats"][0]["left"], answer["seats"][0]["bot"]) == (True, "steady")
        session.move(1, 1, DRAW)
        assert session.move(2, 2, DRAW).json()["state"]["turn"] == 1
        assert list(islice(messages(own), 2)) == list(islice(messages(public), 2))
    for token in (leaver, stream_token):
        assert session.seen_by(token)["state"] == session.seen_by(session.spectator)["state"]
        assert session.updates(token) == session.updates(session.spectator)
    for refused in (session.move(0, 0, DRAW), session.post(leaver, "/return")):
        assert outcome(refused) == (403, "forbidden")


def test_a_bot_plays_at_once_for_a_mover_who_leaves(client):
    session = Session(client)
    answer = session.post(session.tokens[0], "/leave").json()
    assert (answer["version"], answer["state"]["turn"]) == (1, 1)


def test_a_session_is_abandoned_when_its_last_person_leaves(client):
    session = Session(client, bots=[{"seat": 1}])
    assert session.post(session.tokens[0], "/leave").json()["status"] == "abandoned"
    assert outcome(session.post(session.admin, "/rematch")) == (409, "session_abandoned")


def test_a_reissue_voids_the_old_tokens_and_closes_their_streams(client):
    session = Session(client)
    before = session.seen_by(session.tokens[0])
    with session.stream(session.tokens[0], session=True) as response:
        stream = named_messages(response)
        assert [next(stream)[0], next(stream)[0]] == ["session", "message"]
        token = session.post(session.admin, "/seats/0/reissue").json()["token"]
        assert session.post(token, "/moves", version=0, move=DRAW).status_code == 200
        assert list(stream) == []
    for void in (session.tokens[0], before["stream_token"]):
        assert outcome(session.get(void)) == (401, "unauthorized")


def test_with_invites_a_reissue_must_be_announced_to_the_players(client):
    closed, session = (
        Session(client, seating="invite"),
        Session(client, seating="invite", reissue=True),
    )
    assert [t.seen_by(t.spectator)["reissue"] for t in (closed, session)] == [False, True]
    assert outcome(closed.post(closed.admin, "/seats/0/reissue")) == (403, "forbidden")
    hand = session.seen_by(session.join(0, name="Ada").json()["token"])["state"]["hands"][0]
    invite = session.post(session.admin, "/seats/0/reissue").json()["invite"]
    assert outcome(session.join(0)) == (401, "unauthorized")
    seen = session.seen_by(session.join(0, invite=invite).json()["token"])
    assert (seen["state"]["hands"][0], seen["seats"][0]["name"]) == (hand, "Ada")


@pytest.mark.parametrize(("seat", "status"), [(1, 403), (2, 404), (10**30, 404), (-1, 404)])
def test_only_a_persons_seat_can_be_reissued(client, seat, status):
    session = Session(client, bots=[{"seat": 1}])
    assert session.post(session.admin, f"/seats/{seat}/reissue").status_code == status
    assert session.post(session.tokens[0], "/seats/0/reissue").status_code == 403


def test_a_rematch_keeps_the_session_and_moves_the_deal_on(client):
    terms = {"clock": {"seconds": 600}, "metadata": {"room": "7"}, "names": ["Ada", "Bo", None]}
    session = Session(client, "24", 3, seed="first", dealer=0, options={"max_rounds": 2}, **terms)
    assert outcome(session.post(session.admin, "/rematch")) == (409, "match_running")
    session.play_out(random.Random(0))
    assert outcome(session.post(session.spectator, "/rematch")) == (403, "forbidden")
    successor = session.rematch(session.tokens[1])
    old, new = session.seen_by(session.admin), successor.seen_by(session.admin)
    assert session.rematch(session.admin).id == old["rematch"] == new["id"] != old["id"]
    assert (new["status"], new["version"], new["state"]["dealer"]) == ("running", 0, 1)
    assert (new["seats"], new["metadata"]) == (old["seats"], {"room": "7"})
    assert new["state"]["options"] == old["state"]["options"]
    assert new["deadline"]
    assert outcome(session.post(session.admin, "/seats/0/reissue")) == (403, "forbidden")
    successor.post(session.admin, "/abandon")
    assert successor.get(session.tokens[2], "/record").json()["seed"] != "first"


def test_a_seat_that_was_left_in_the_lobby_can_be_a_persons_again(client):
    session = lobby(client, 2)
    leaver = session.join(0, name="Bo").json()["token"]
    session.post(leaver, "/leave")
    invite = session.post(session.admin, "/seats/0/reissue").json()["invite"]
    assert outcome(session.get(leaver)) == (401, "unauthorized")
    session.join(1)
    assert session.seen_by(session.admin)["status"] == "waiting"
    token = session.join(0, invite=invite).json()["token"]
    seen = session.seen_by(token)
    assert (seen["status"], seen["seat"]) == ("running", 0)
    assert [seen["seats"][0][key] for key in ("name", "bot", "left")] == [None, None, False]
    session.post(token, "/leave")
    assert outcome(session.post(session.admin, "/seats/0/reissue")) == (403, "forbidden")


def test_seats_change_only_in_the_rematch_once_there_is_one(client):
    session = Session(client, options={"rounds": 1}, seating="invite")
    session.tokens = [session.join(seat).json()["token"] for seat in (0, 1)]
    session.play_out(random.Random(0))
    session.rematch(session.admin)
    refused = session.post(session.tokens[0], "/leave")
    assert (outcome(refused), "rematch" in refused.json()["detail"]) == ((403, "forbidden"), True)


def test_a_deleted_rematch_is_not_offered_again(client):
    session = Session(client)
    session.post(session.admin, "/abandon")
    client.delete(session.rematch(session.admin).path, headers=bearer(session.admin))
    assert outcome(session.post(session.tokens[0], "/rematch")) == (409, "rematch_gone")


def test_a_bot_takes_no_persons_name_into_the_rematch(client):
    session = lobby(client, 4, names=["Ada", "Bo", "Cy", "Robot"], bots=[{"seat": 3}])
    session.join(0)
    leaver = session.join(1).json()["token"]
    for token, route in [
        (session.admin, "/start"),
        (leaver, "/leave"),
        (session.admin, "/abandon"),
    ]:
        session.post(token, route)
    names = [
        [seat["name"] for seat in each.seen_by(session.admin)["seats"]]
        for each in (session, session.rematch(session.admin))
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
    session = lobby(client)
    refused = session.get(
        pasted.format(token=session.admin, id=session.id, invite=session.invites[0])
    )
    assert (refused.status_code, cause in refused.json()["detail"]) == (401, True)
    assert session.admin not in refused.text


def test_an_invite_or_an_id_with_quotes_is_told_the_cause(client):
    session = lobby(client)
    assert "quotes" in session.join(0, invite=f'"{session.invites[0]}"').json()["detail"]
    assert "quotes" in client.get(f'/sessions/"{session.id}"', headers=bearer(session.admin)).text


def test_a_leaver_stays_out_of_the_rematch(client):
    session = Session(client)
    session.post(session.tokens[0], "/leave")
    session.post(session.admin, "/abandon")
    seen = session.rematch(session.tokens[1]).seen_by(session.tokens[0])
    assert (seen["seat"], seen["seats"][0]["left"]) == (None, True)
    assert cards_in(seen["state"]["hands"]) == set()
