"""A session's life, its rights and its retries."""

import hashlib
import random

import pytest

from tests.support.client import outcome, pointers
from tests.support.sessions import Session, bearer, messages

DRAW = {"type": "draw"}


def test_a_seat_sees_its_view_of_the_state_that_the_seed_gives(client):
    session = Session(client, seed="known")
    opening = client.ask("/states", game="rucki-zucki", players=2, seed="known")["state"]
    for seat, token in [
        *enumerate(session.tokens),
        (None, session.spectator),
        (None, session.admin),
    ]:
        seen = session.seen_by(token)
        assert seen["state"] == client.ask("/states/view", state=opening, seat=seat)["state"]
        assert (seen["seat"], seen["version"], seen["seed_hash"]) == (seat, 0, None)
        assert bool(seen["legal_moves"]) == (seat == 0)


@pytest.mark.parametrize("game", ["rucki-zucki", "twenty-four"])
def test_the_record_of_a_match_matches_the_seed_hash_and_the_play(client, game):
    session = Session(client, game)
    seed_hash = session.seen_by(session.spectator)["seed_hash"]
    assert outcome(session.get(session.admin, "/record")) == (409, "match_running")
    answers = session.play_out(random.Random(1))
    last = answers[-1]
    assert [answer["version"] for answer in answers] == list(range(1, len(answers) + 1))
    assert (last["status"], last["last_round"]) == ("over", last["events"][-2])

    record = session.get(session.spectator, "/record").json()
    assert hashlib.sha256(record["seed"].encode()).hexdigest() == seed_hash
    moves = record.pop("moves")
    del record["summary"]
    final = client.ask("/moves/apply", state=client.ask("/states", **record)["state"], moves=moves)
    assert (
        client.ask("/states/view", state=final["state"], seat=last["seat"])["state"]
        == last["state"]
    )
    assert last["winners"] == last["events"][-1]["winners"] != []
    assert last["losers"] == last["events"][-1]["losers"]
    assert session.post(session.admin, "/abandon").json()["status"] == "over"
    refused = session.move(0, last["version"], moves[0]).json()
    assert refused["violation"]["code"] == "game_over"


def test_the_last_round_stays_until_the_next_is_scored(client):
    session, scored = Session(client, "twenty-four", seed="sheet", options={"max_rounds": 2}), None
    for answer in session.play_out(random.Random(0)):
        scored = next((e for e in answer["events"] if e["type"] == "round_scored"), scored)
        assert answer["last_round"] == scored
    assert session.seen_by(session.spectator)["last_round"] == scored


def test_a_chain_is_one_version_and_all_or_nothing(client):
    session = Session(client, seed="demo")
    lay = session.seen_by(session.tokens[0])["legal_moves"][0]
    refused = session.move(0, 0, lay, DRAW).json()
    assert (refused["violation"]["code"], refused["violation"]["index"]) == ("already_laid", 1)
    answer = session.move(0, 0, lay, {"type": "end_turn"}).json()
    assert (answer["version"], [event["index"] for event in answer["events"]]) == (1, [0, 1])


def test_a_retry_gets_the_first_answer_even_after_others_have_moved(client):
    session = Session(client, seating="invite")
    session.tokens = [session.join(0).json()["token"], None]
    first = session.move(0, 0, DRAW)
    session.tokens[1] = session.join(1, name="Late").json()["token"]
    session.draw(1)
    again = session.post(session.tokens[0], "/moves", version=0, move={"type": "DRAW"})
    assert again.content == first.content
    assert session.seen_by(session.admin)["version"] == 2


def test_a_retry_from_an_earlier_round_gets_the_sheet_of_that_time(client):
    session = Session(client, "twenty-four", seed="sheet", options={"max_rounds": 3})
    answers = session.play_out(random.Random(0))
    moves = session.get(session.admin, "/record").json()["moves"]
    assert len({len(answer["state"]["sheet"]) for answer in answers}) > 1
    for version, answer in enumerate(answers):
        assert session.move(answer["seat"], version, moves[version]).json() == answer


@pytest.mark.parametrize(
    ("seat", "version", "move"), [(0, 0, {"type": "end_turn"}), (1, 0, DRAW), (1, 2, DRAW)]
)
def test_any_other_stale_version_is_a_conflict(client, seat, version, move):
    session = Session(client)
    session.draw(0)
    response = session.move(seat, version, move)
    assert (outcome(response), response.json()["current_version"]) == ((409, "version_conflict"), 1)


def test_a_move_needs_its_version_and_its_turn(client):
    session = Session(client)
    assert pointers(session.post(session.tokens[0], "/moves", move=DRAW).json()) == ["/version"]
    assert session.move(1, 0, DRAW).json()["violation"]["code"] == "not_your_turn"


def test_tokens_have_only_their_own_rights(client):
    session, other = Session(client), Session(client)
    stream_token = session.seen_by(session.tokens[0])["stream_token"]
    admins_stream_token = session.seen_by(session.admin)["stream_token"]
    for token in (session.admin, session.spectator, stream_token):
        assert outcome(session.post(token, "/moves", version=0, move=DRAW)) == (403, "forbidden")
    for token in (session.tokens[0], session.spectator, admins_stream_token):
        assert outcome(session.post(token, "/abandon")) == (403, "forbidden")
        assert outcome(client.delete(session.path, headers=bearer(token))) == (403, "forbidden")
    for headers, challenge in [
        ({}, "Bearer"),
        ({"Authorization": session.admin}, "Bearer"),
        (bearer(other.admin), 'Bearer error="invalid_token"'),
        ({"Authorization": b"Bearer \xe4"}, 'Bearer error="invalid_token"'),
    ]:
        response = client.post(session.path + "/moves", content="not even JSON", headers=headers)
        assert outcome(response) == (401, "unauthorized")
        assert response.headers["WWW-Authenticate"] == challenge


def test_an_id_an_invite_and_a_token_work_as_they_are_pasted(client):
    session = Session(client, seating="invite")
    session.path = f"/sessions/%20{session.created['id']}%0A"
    token = session.join(0, invite=f" {session.invites[0]}\n").json()["token"]
    assert session.seen_by(f"Bearer  {token}")["seat"] == 0
    session.post(session.admin, "/abandon")
    query = {"token": f" {session.seen_by(token)['stream_token']} ", "after": "0.0"}
    assert client.get(session.path + "/stream", params=query).status_code == 204


@pytest.mark.parametrize("session_id", ["0" * 32, "{a}*", "ü"])
def test_an_unknown_session_is_404(client, session_id):
    assert outcome(client.get(f"/sessions/{session_id}", headers=bearer("x"))) == (404, "not_found")


def test_invites_give_the_creator_no_hand(client):
    setup = {"game": "24", "players": 2, "seating": "invite"}
    assert "tokens" not in client.ask("/sessions", **setup)
    assert pointers(client.refusal("/sessions", **setup, seed="mine")) == ["/seed"]


def test_a_join_can_be_repeated_until_its_token_is_used(client):
    session = Session(client, seating="invite")
    lost, kept = session.join(1, name="<b>Ö</b>").json(), session.join(1).json()
    assert (lost["seat"], kept["seat"]) == (1, 1)
    assert outcome(session.get(lost["token"])) == (401, "unauthorized")
    seats = session.seen_by(kept["token"])["seats"]
    assert [seat.pop("display_name") for seat in seats] == ["Player 1", "<b>Ö</b>"]
    for seat in seats:
        assert [seat.pop(it) for it in ("resigned", "forfeited", "ready")] == [False, False, True]
    assert seats == [
        {"seat": 0, "name": None, "joined": False, "bot": None, "away": False, "left": False},
        {"seat": 1, "name": "<b>Ö</b>", "joined": True, "bot": None, "away": False, "left": False},
    ]
    assert outcome(session.join(1)) == (409, "invite_used")
    assert session.seen_by(kept["token"])["version"] == 0


def test_a_wrong_invite_or_name_is_refused(client):
    session = Session(client, seating="invite")
    assert outcome(session.join(0, invite=session.admin)) == (401, "unauthorized")
    assert outcome(session.get(session.invites[0])) == (401, "unauthorized")
    for name in ("two\nlines", " ", "x" * 41):
        assert pointers(session.join(0, name=name).json()) == ["/name"]


def test_the_etag_changes_with_moves_and_joins(client):
    session = Session(client, seating="invite")
    session.tokens = [session.join(0).json()["token"]]

    def status_since(earlier):
        headers = bearer(session.spectator) | {"If-None-Match": earlier.headers["ETag"]}
        return client.get(session.path, headers=headers).status_code

    for change in (lambda: session.join(1), lambda: session.draw(0)):
        before = session.get(session.spectator)
        assert status_since(before) == 304
        change()
        assert status_since(before) == 200


@pytest.mark.parametrize("form", ['W/"{}"', '"{}-gzip"', 'W/"{}-br"', 'W/"", "{}"'])
def test_an_etag_that_a_proxy_has_changed_still_matches(client, form):
    session = Session(client)
    etag = session.get(session.spectator).headers["ETag"].strip('"')
    headers = bearer(session.spectator) | {"If-None-Match": form.format(etag)}
    assert client.get(session.path, headers=headers).status_code == 304


def test_no_answer_may_be_cached(client):
    session = Session(client)
    created = client.post("/sessions", json={"game": "24", "players": 2})
    for response in (
        created,
        session.get(session.admin),
        session.get("wrong"),
        session.move(0, 0, DRAW),
    ):
        assert response.headers["Cache-Control"] == "private, no-store"


def test_events_come_in_pages(client):
    session = Session(client)
    answers = [session.draw(version) for version in range(5)]
    page = session.get(session.tokens[0], "/events", after=2.0, limit=2).json()
    assert ([update["version"] for update in page["updates"]], page["has_more"]) == ([3, 4], True)
    assert page["updates"][0]["events"] == answers[2]["events"]
    assert session.get(session.admin, "/events", after=4).json()["has_more"] is False
    assert session.get(session.admin, "/events", after=5, _=1234).json()["updates"] == []
    assert outcome(session.get(session.admin, "/events", after=6)) == (409, "version_conflict")
    for query in ({"after": -1}, {"after": "x"}, {"after": 1.5}, {"limit": 101}, {"afer": 1}):
        assert outcome(session.get(session.admin, "/events", **query)) == (422, "invalid_request")


def test_abandoning_ends_play_and_opens_the_record(client):
    session = Session(client)
    first = session.draw(0)
    for _ in range(2):
        assert session.post(session.admin, "/abandon").json()["status"] == "abandoned"
    assert session.seen_by(session.tokens[1])["legal_moves"] == []
    assert outcome(session.move(1, 1, DRAW)) == (409, "session_abandoned")
    assert session.draw(0) == first
    assert session.get(session.tokens[1], "/record").json()["moves"] == [DRAW]


def test_an_abandoned_session_cannot_be_joined(client):
    session = Session(client, seating="invite")
    session.post(session.admin, "/abandon")
    assert outcome(session.join(0)) == (409, "session_abandoned")


def test_metadata_is_for_the_admin_alone(client):
    session = Session(client, metadata={"room": "<Küche>", "user": 17, "none": None})
    assert session.seen_by(session.admin)["metadata"] == {"room": "<Küche>", "user": "17"}
    for answer in (
        session.get(session.spectator),
        session.get(session.tokens[0]),
        session.move(0, 0, DRAW),
    ):
        assert "Küche" not in answer.text


@pytest.mark.parametrize(
    ("setup", "pointer"),
    [
        ({"start": "later"}, "/start"),
        ({"clock": 30}, "/clock"),
        ({"clock": {"misses": 2}}, "/clock/seconds"),
        ({"clock": {"seconds": 604801}}, "/clock/seconds"),
        ({"clock": {"seconds": 5, "misses": 0}}, "/clock/misses"),
        ({"bot_delay": 10.5}, "/bot_delay"),
        ({"bot_delay": True}, "/bot_delay"),
        ({"reissue": "yes"}, "/reissue"),
        ({"metadata": ["a"]}, "/metadata"),
        ({"metadata": {"a/b": {"c": 1}}}, "/metadata/a~1b"),
        ({"metadata": {"a": "x" * 257}}, "/metadata/a"),
        ({"metadata": dict.fromkeys("abcdefghijklmnopq", "x")}, "/metadata"),
        ({"dealer": 2}, "/dealer"),
        ({"names": ["Ada"]}, "/names"),
    ],
)
def test_wrong_terms_are_refused(client, setup, pointer):
    assert pointers(client.refusal("/sessions", game="24", players=2, **setup)) == [pointer]


@pytest.mark.parametrize("nothing", [None, "", [], {}])
def test_empty_terms_count_as_left_out(client, nothing):
    empty = dict.fromkeys(["start", "bot_delay", "reissue", "metadata", "names"], nothing)
    for clock in (nothing, {"seconds": nothing, "misses": nothing}):
        session = Session(client, clock=clock, **empty)
        seen = session.seen_by(session.admin)
        assert (seen["status"], seen["deadline"]) == ("running", None)
        assert (seen["reissue"], seen["metadata"]) == (True, {})


def test_texts_use_the_seats_names(client):
    session = Session(client, names=["Ada", None])
    path, headers = session.path + "/moves?describe=true", bearer(session.tokens[0])
    answer = client.post(path, json={"version": 0, "move": DRAW}, headers=headers).json()
    assert answer["events"][0]["text"].startswith("Ada draws ")
    refused = session.move(0, 1, DRAW).json()
    assert refused["violation"]["message"] == "It is not your turn: Player 2 is to move."
    with session.stream(session.tokens[1], {"Accept-Language": "de"}, describe=True) as response:
        message = next(messages(response))
    assert message["events"][0]["text"] == "Ada zieht 1 Karte."
    assert len(message["labels"]) == len(message["legal_moves"]) > 0


def test_deleting(client):
    session = Session(client)
    assert client.delete(session.path, headers=bearer(session.admin)).status_code == 204
    assert outcome(session.get(session.admin)) == (404, "not_found")
