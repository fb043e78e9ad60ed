"""A session's life, its rights and its retries."""

import hashlib
import random

import pytest

from tests.support.client import outcome, pointers
from tests.support.sessions import Table, bearer, messages

DRAW = {"type": "draw"}


def test_a_seat_sees_its_view_of_the_state_that_the_seed_gives(client):
    table = Table(client, seed="known")
    opening = client.ask("/states", game="rucki-zucki", players=2, seed="known")["state"]
    for seat, token in [*enumerate(table.tokens), (None, table.spectator), (None, table.admin)]:
        session = table.seen_by(token)
        assert session["state"] == client.ask("/states/view", state=opening, seat=seat)["state"]
        assert (session["seat"], session["version"], session["seed_hash"]) == (seat, 0, None)
        assert bool(session["legal_moves"]) == (seat == 0)


@pytest.mark.parametrize("game", ["rucki-zucki", "twenty-four"])
def test_the_record_of_a_match_matches_the_seed_hash_and_the_play(client, game):
    table = Table(client, game)
    seed_hash = table.seen_by(table.spectator)["seed_hash"]
    assert outcome(table.get(table.admin, "/record")) == (409, "match_running")
    answers = table.play_out(random.Random(1))
    last = answers[-1]
    assert [answer["version"] for answer in answers] == list(range(1, len(answers) + 1))
    assert (last["status"], last["last_round"]) == ("over", last["events"][-2])

    record = table.get(table.spectator, "/record").json()
    assert hashlib.sha256(record["seed"].encode()).hexdigest() == seed_hash
    moves = record.pop("moves")
    final = client.ask("/moves/apply", state=client.ask("/states", **record)["state"], moves=moves)
    assert (
        client.ask("/states/view", state=final["state"], seat=last["seat"])["state"]
        == last["state"]
    )
    assert last["winners"] == last["events"][-1]["winners"] != []
    assert last["losers"] == last["events"][-1]["losers"]
    assert table.post(table.admin, "/abandon").json()["status"] == "over"
    refused = table.move(0, last["version"], moves[0]).json()
    assert refused["violation"]["code"] == "game_over"


def test_the_last_round_stays_until_the_next_is_scored(client):
    table, scored = Table(client, "twenty-four", seed="sheet", options={"max_rounds": 2}), None
    for answer in table.play_out(random.Random(0)):
        scored = next((e for e in answer["events"] if e["type"] == "round_scored"), scored)
        assert answer["last_round"] == scored
    assert table.seen_by(table.spectator)["last_round"] == scored


def test_a_chain_is_one_version_and_all_or_nothing(client):
    table = Table(client, seed="demo")
    lay = table.seen_by(table.tokens[0])["legal_moves"][0]
    refused = table.move(0, 0, lay, DRAW).json()
    assert (refused["violation"]["code"], refused["violation"]["index"]) == ("already_laid", 1)
    answer = table.move(0, 0, lay, {"type": "end_turn"}).json()
    assert (answer["version"], [event["index"] for event in answer["events"]]) == (1, [0, 1])


def test_a_retry_gets_the_first_answer_even_after_others_have_moved(client):
    table = Table(client, seating="invite")
    table.tokens = [table.join(0).json()["token"], None]
    first = table.move(0, 0, DRAW)
    table.tokens[1] = table.join(1, name="Late").json()["token"]
    table.draw(1)
    again = table.post(table.tokens[0], "/moves", version=0, move={"type": "DRAW"})
    assert again.content == first.content
    assert table.seen_by(table.admin)["version"] == 2


def test_a_retry_from_an_earlier_round_gets_the_sheet_of_that_time(client):
    table = Table(client, "twenty-four", seed="sheet", options={"max_rounds": 3})
    answers = table.play_out(random.Random(0))
    moves = table.get(table.admin, "/record").json()["moves"]
    assert len({len(answer["state"]["sheet"]) for answer in answers}) > 1
    for version, answer in enumerate(answers):
        assert table.move(answer["seat"], version, moves[version]).json() == answer


@pytest.mark.parametrize(
    ("seat", "version", "move"), [(0, 0, {"type": "end_turn"}), (1, 0, DRAW), (1, 2, DRAW)]
)
def test_any_other_stale_version_is_a_conflict(client, seat, version, move):
    table = Table(client)
    table.draw(0)
    response = table.move(seat, version, move)
    assert (outcome(response), response.json()["current_version"]) == ((409, "version_conflict"), 1)


def test_a_move_needs_its_version_and_its_turn(client):
    table = Table(client)
    assert pointers(table.post(table.tokens[0], "/moves", move=DRAW).json()) == ["/version"]
    assert table.move(1, 0, DRAW).json()["violation"]["code"] == "not_your_turn"


def test_tokens_have_only_their_own_rights(client):
    table, other = Table(client), Table(client)
    stream_token = table.seen_by(table.tokens[0])["stream_token"]
    admins_stream_token = table.seen_by(table.admin)["stream_token"]
    for token in (table.admin, table.spectator, stream_token):
        assert outcome(table.post(token, "/moves", version=0, move=DRAW)) == (403, "forbidden")
    for token in (table.tokens[0], table.spectator, admins_stream_token):
        assert outcome(table.post(token, "/abandon")) == (403, "forbidden")
        assert outcome(client.delete(table.path, headers=bearer(token))) == (403, "forbidden")
    for headers, challenge in [
        ({}, "Bearer"),
        ({"Authorization": table.admin}, "Bearer"),
        (bearer(other.admin), 'Bearer error="invalid_token"'),
        ({"Authorization": b"Bearer \xe4"}, 'Bearer error="invalid_token"'),
    ]:
        response = client.post(table.path + "/moves", content="not even JSON", headers=headers)
        assert outcome(response) == (401, "unauthorized")
        assert response.headers["WWW-Authenticate"] == challenge


def test_an_id_an_invite_and_a_token_work_as_they_are_pasted(client):
    table = Table(client, seating="invite")
    table.path = f"/sessions/%20{table.created['id']}%0A"
    token = table.join(0, invite=f" {table.invites[0]}\n").json()["token"]
    assert table.seen_by(f"Bearer  {token}")["seat"] == 0
    table.post(table.admin, "/abandon")
    query = {"token": f" {table.seen_by(token)['stream_token']} ", "after": "0.0"}
    assert client.get(table.path + "/stream", params=query).status_code == 204


@pytest.mark.parametrize("session_id", ["0" * 32, "{a}*", "ü"])
def test_an_unknown_session_is_404(client, session_id):
    assert outcome(client.get(f"/sessions/{session_id}", headers=bearer("x"))) == (404, "not_found")


def test_invites_give_the_creator_no_hand(client):
    setup = {"game": "24", "players": 2, "seating": "invite"}
    assert "tokens" not in client.ask("/sessions", **setup)
    assert pointers(client.refusal("/sessions", **setup, seed="mine")) == ["/seed"]


def test_a_join_can_be_repeated_until_its_token_is_used(client):
    table = Table(client, seating="invite")
    lost, kept = table.join(1, name="<b>Ö</b>").json(), table.join(1).json()
    assert (lost["seat"], kept["seat"]) == (1, 1)
    assert outcome(table.get(lost["token"])) == (401, "unauthorized")
    seats = table.seen_by(kept["token"])["seats"]
    assert [seat.pop("display_name") for seat in seats] == ["Player 1", "<b>Ö</b>"]
    for seat in seats:
        assert [seat.pop(it) for it in ("resigned", "forfeited", "ready")] == [False, False, True]
    assert seats == [
        {"seat": 0, "name": None, "joined": False, "bot": None, "away": False, "left": False},
        {"seat": 1, "name": "<b>Ö</b>", "joined": True, "bot": None, "away": False, "left": False},
    ]
    assert outcome(table.join(1)) == (409, "invite_used")
    assert table.seen_by(kept["token"])["version"] == 0


def test_a_wrong_invite_or_name_is_refused(client):
    table = Table(client, seating="invite")
    assert outcome(table.join(0, invite=table.admin)) == (401, "unauthorized")
    assert outcome(table.get(table.invites[0])) == (401, "unauthorized")
    for name in ("two\nlines", " ", "x" * 41):
        assert pointers(table.join(0, name=name).json()) == ["/name"]


def test_the_etag_changes_with_moves_and_joins(client):
    table = Table(client, seating="invite")
    table.tokens = [table.join(0).json()["token"]]

    def status_since(earlier):
        headers = bearer(table.spectator) | {"If-None-Match": earlier.headers["ETag"]}
        return client.get(table.path, headers=headers).status_code

    for change in (lambda: table.join(1), lambda: table.draw(0)):
        before = table.get(table.spectator)
        assert status_since(before) == 304
        change()
        assert status_since(before) == 200


@pytest.mark.parametrize("form", ['W/"{}"', '"{}-gzip"', 'W/"{}-br"', 'W/"", "{}"'])
def test_an_etag_that_a_proxy_has_changed_still_matches(client, form):
    table = Table(client)
    etag = table.get(table.spectator).headers["ETag"].strip('"')
    headers = bearer(table.spectator) | {"If-None-Match": form.format(etag)}
    assert client.get(table.path, headers=headers).status_code == 304


def test_no_answer_may_be_cached(client):
    table = Table(client)
    created = client.post("/sessions", json={"game": "24", "players": 2})
    for response in (created, table.get(table.admin), table.get("wrong"), table.move(0, 0, DRAW)):
        assert response.headers["Cache-Control"] == "private, no-store"


def test_events_come_in_pages(client):
    table = Table(client)
    answers = [table.draw(version) for version in range(5)]
    page = table.get(table.tokens[0], "/events", after=2.0, limit=2).json()
    assert ([update["version"] for update in page["updates"]], page["has_more"]) == ([3, 4], True)
    assert page["updates"][0]["events"] == answers[2]["events"]
    assert table.get(table.admin, "/events", after=4).json()["has_more"] is False
    assert table.get(table.admin, "/events", after=5, _=1234).json()["updates"] == []
    assert outcome(table.get(table.admin, "/events", after=6)) == (409, "version_conflict")
    for query in ({"after": -1}, {"after": "x"}, {"after": 1.5}, {"limit": 101}, {"afer": 1}):
        assert outcome(table.get(table.admin, "/events", **query)) == (422, "invalid_request")


def test_abandoning_ends_play_and_opens_the_record(client):
    table = Table(client)
    first = table.draw(0)
    for _ in range(2):
        assert table.post(table.admin, "/abandon").json()["status"] == "abandoned"
    assert table.seen_by(table.tokens[1])["legal_moves"] == []
    assert outcome(table.move(1, 1, DRAW)) == (409, "session_abandoned")
    assert table.draw(0) == first
    assert table.get(table.tokens[1], "/record").json()["moves"] == [DRAW]


def test_an_abandoned_session_cannot_be_joined(client):
    table = Table(client, seating="invite")
    table.post(table.admin, "/abandon")
    assert outcome(table.join(0)) == (409, "session_abandoned")


def test_metadata_is_for_the_admin_alone(client):
    table = Table(client, metadata={"room": "<Küche>", "user": 17, "none": None})
    assert table.seen_by(table.admin)["metadata"] == {"room": "<Küche>", "user": "17"}
    for answer in (table.get(table.spectator), table.get(table.tokens[0]), table.move(0, 0, DRAW)):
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
        table = Table(client, clock=clock, **empty)
        session = table.seen_by(table.admin)
        assert (session["status"], session["deadline"]) == ("running", None)
        assert (session["reissue"], session["metadata"]) == (True, {})


def test_texts_use_the_seats_names(client):
    table = Table(client, names=["Ada", None])
    path, headers = table.path + "/moves?describe=true", bearer(table.tokens[0])
    answer = client.post(path, json={"version": 0, "move": DRAW}, headers=headers).json()
    assert answer["events"][0]["text"].startswith("Ada draws ")
    refused = table.move(0, 1, DRAW).json()
    assert refused["violation"]["message"] == "It is not your turn: Player 2 is to move."
    with table.stream(table.tokens[1], {"Accept-Language": "de"}, describe=True) as response:
        message = next(messages(response))
    assert message["events"][0]["text"] == "Ada zieht 1 Karte."
    assert len(message["labels"]) == len(message["legal_moves"]) > 0


def test_deleting(client):
    table = Table(client)
    assert client.delete(table.path, headers=bearer(table.admin)).status_code == 204
    assert outcome(table.get(table.admin)) == (404, "not_found")
