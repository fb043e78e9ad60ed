"""Conceding, who has then won, and who gets a rematch."""

import json
import random

import pytest

from api.sessions.stores.redis import session_key
from tests.api.sessions.test_formats import KEPT
from tests.support.client import in_process, outcome, pointers
from tests.support.programs import ROOT
from tests.support.servers import eventually
from tests.support.sessions import Session, bearer, messages

DRAW = {"type": "draw"}
CASES = list(map(json.loads, (ROOT / "tests/cases/resignations.jsonl").read_text().splitlines()))


def result(session):
    return session["status"], session["winners"], session["losers"]


def assert_its_record_agrees(session, record=None):
    ended = session.seen_by(session.admin)
    record = record or session.get(session.admin, "/record").json()
    imported = Session(session.client, None, None, record=record)
    again = imported.seen_by(imported.admin)
    assert (result(again), again["ending"]) == (result(ended), ended["ending"])
    replayed = session.client.ask("/records/replay", **record)
    last_event = replayed["events"][-1]
    assert result(last_event | {"status": "over"}) == result(ended)
    for state in (ended["state"], again["state"], replayed["state"]):
        scores = session.client.ask("/scores", state=state)
        assert (state["turn"], result(scores | {"status": "over"})) == (None, result(ended))
    return imported


@pytest.mark.parametrize("case", CASES, ids=lambda case: case["name"])
def test_every_part_honours_a_resignation(local, case):
    session = Session(local, None, None, record=case["record"])
    seen = session.post(session.tokens[case["resigns"]], "/resign").json()
    seat, token = seen["state"]["turn"], session.tokens[seen["state"]["turn"]]
    view, best = session.seen_by(token)["state"], session.get(token, "/hint").json()["choices"][0]
    assert (view["conceded"], best["moves"]) == ([case["resigns"]], case["moves"])
    assert local.ask("/moves/suggest", state=view, level="strong")["moves"] == case["moves"]

    ended = session.move(seat, seen["version"], *case["moves"]).json()
    assert (result(ended), ended["ending"]) == (
        ("over", case["winners"], case["losers"]),
        "played_out",
    )
    assert result(local.ask("/scores", state=ended["state"]) | {"status": "over"}) == result(ended)
    record = session.get(session.admin, "/record").json()
    at = len(case["record"]["moves"])
    assert record["conceded"] == [{"seat": case["resigns"], "at": at, "ends": False}]
    imported = assert_its_record_agrees(session)
    assert imported.get(imported.admin, "/record").json()["conceded"] == record["conceded"]
    review = session.get(token, "/review", after=at - 1).json()
    assert review == local.ask("/records/review", **record, seat=seat, after=at - 1)
    assert {d["played"]["grade"] for d in review["decisions"]} <= {"best"}


@pytest.mark.parametrize(("conceded", "chance"), [([], 0), ([1], 1)])
def test_the_coach_counts_no_seat_that_has_conceded(local, conceded, chance):
    session = {"hands": [["26"], ["?"], ["?"]], "round": 3, "scores": [150, 0, 300]}
    state = {"game": "rucki-zucki", "turn": 0, "laid": ["25"], "conceded": conceded, **session}
    choices = local.ask("/moves/rank", state=state)["choices"]
    (going_out,) = (choice for choice in choices if choice["moves"][0]["type"] == "lay")
    assert going_out["win_chance"] == chance


def test_a_record_that_version_1_1_exported_is_understood_by_its_summary(local):
    record = KEPT[3]["sessions"]["resigned"]["record"]
    assert (record["summary"]["losers"], "conceded" in record) == ([0], False)
    imported = Session(local, None, None, record=record)
    assert result(imported.seen_by(imported.admin)) == ("over", [1], [0])
    assert_its_record_agrees(imported, record)


@pytest.mark.parametrize("more", [{}, {"status": "over", "winners": [1], "ended_at": "2030"}])
@pytest.mark.parametrize("claim", [{"scores": [0, 0]}, {"ending": "resigned"}, {"winners": [0]}])
def test_any_other_summary_changes_no_winner(local, more, claim):
    session = Session(local, seed="a", options={"rounds": 1})
    session.play_out(random.Random(0))
    record = session.get(session.admin, "/record").json()
    scores, winners = record["summary"]["scores"], record["summary"]["winners"]
    assert winners == [0]
    summary = {"scores": scores, "losers": [0]} | more | claim
    assert_its_record_agrees(session, record | {"summary": summary})


@pytest.mark.parametrize("players", [2, 3])
def test_a_summary_of_a_played_out_match_counts_only_if_that_could_go_on(local, players):
    session = Session(local, players=players, seed="a", options={"rounds": 1})
    session.play_out(random.Random(0))
    record = session.get(session.admin, "/record").json()
    summary = record["summary"]
    first, second, *_ = sorted(range(players), key=summary["scores"].__getitem__)
    record["summary"] = summary | {"ending": None, "winners": [second], "losers": [first]}
    imported = Session(local, None, None, record=record)
    assert imported.seen_by(imported.admin)["winners"] == [first if players == 2 else second]
    assert_its_record_agrees(imported, imported.get(imported.admin, "/record").json())


def test_a_concession_stays_when_the_moves_before_it_are_taken_back(local):
    session = Session(local, players=4, undo=True)
    for version in range(2):
        session.move(version, version, DRAW)
    session.post(session.tokens[3], "/resign", stay=True)
    session.move(2, 2, DRAW)
    for version in (3, 4):
        undone = session.post(session.admin, "/undo", version=version).json()
        assert undone["state"]["conceded"] == [3]
    session.post(session.admin, "/abandon")
    record = session.get(session.admin, "/record").json()
    assert record["conceded"] == [{"seat": 3, "at": 1, "ends": False}]
    assert "conceded" not in local.ask("/records/replay", **record, upto=0)["state"]


@pytest.mark.parametrize(
    ("conceded", "pointer"),
    [
        ([{"seat": 3, "at": 0}], "/conceded/0/seat"),
        ([{"seat": 0, "at": 0}, {"seat": 0, "at": 1}], "/conceded/1/seat"),
        ([{"seat": 0, "at": 2}], "/conceded/0/at"),
        ([{"seat": 0, "at": 0, "ends": True}], "/conceded/0/at"),
        ([{"seat": seat, "at": 1} for seat in range(3)], "/conceded/2"),
    ],
)
def test_concessions_that_cannot_be_are_refused(local, conceded, pointer):
    record = {"game": "rucki-zucki", "players": 3, "seed": "a", "moves": [DRAW]}
    assert pointers(local.refusal("/records/replay", **record, conceded=conceded)) == [pointer]
    state = local.ask("/records/replay", **record)["state"]
    for seats in ([3], [0, 1, 2]):
        refused = local.refusal("/scores", state=state | {"conceded": seats})
        assert pointers(refused) == ["/state/conceded"]


def test_whoever_resigns_and_stays_plays_the_rematch(client):
    session = Session(client, players=3, bot_delay=10, names=["Ada", "Bo", "Cy"])
    stayed = session.post(session.tokens[0], "/resign", stay=True).json()
    assert (stayed["seat"], stayed["state"]["turn"], stayed["legal_moves"]) == (0, 0, [])
    assert outcome(session.move(0, 0, DRAW)) == (403, "forbidden")
    assert outcome(session.get(session.tokens[0], "/hint")) == (409, "not_your_turn")
    session.tokens[0] = session.post(session.admin, "/seats/0/reissue").json()["token"]
    for _ in range(2):
        assert result(session.post(session.tokens[1], "/resign", stay=True).json()) == (
            "over",
            [2],
            [0, 1],
        )
    rematch = session.rematch(session.tokens[0])
    seats = rematch.seen_by(session.tokens[1])["seats"]
    assert [(s["name"], s["bot"], s["resigned"]) for s in seats[:2]] == [
        ("Ada", None, False),
        ("Bo", None, False),
    ]


@pytest.mark.parametrize(
    ("body", "expected"),
    [("", 200), ("null", 200), ('{"keep_seat": true}', 422), ("true", 422), ("stay=1", 400)],
)
def test_resigning_takes_no_body_or_one_that_it_understands(local, body, expected):
    session = Session(local)
    answer = local.post(f"{session.path}/resign", content=body, headers=bearer(session.tokens[0]))
    assert answer.status_code == expected
    assert session.seen_by(session.admin)["seats"][0]["left"] == answer.is_success


def test_the_admin_forfeits_a_seat(local):
    session = Session(local, players=3)
    assert outcome(session.post(session.tokens[1], "/seats/0/forfeit")) == (403, "forbidden")
    assert outcome(session.post(session.admin, "/seats/3/forfeit")) == (404, "not_found")
    session.post(session.tokens[2], "/leave")
    assert result(session.post(session.admin, "/seats/2/forfeit").json()) == ("running", [], [2])
    first, repeat = (session.post(session.admin, "/seats/0/forfeit").json() for _ in range(2))
    assert (result(first), first["ending"], repeat) == (("over", [1], [0, 2]), "forfeited", first)
    assert outcome(session.post(session.admin, "/seats/1/forfeit")) == (409, "match_over")
    assert_its_record_agrees(session)
    rematch = session.rematch(session.admin).seen_by(session.admin)
    for answer, forfeited in [(first, [True, False, True]), (rematch, [False] * 3)]:
        assert [seat["forfeited"] for seat in answer["seats"]] == forfeited


def test_a_forfeited_seat_stays_so_when_it_is_reissued(local):
    session = Session(local, players=3)
    session.post(session.admin, "/seats/0/forfeit")
    assert session.post(session.admin, "/seats/0/reissue").is_success
    seat = session.seen_by(session.admin)["seats"][0]
    assert (seat["resigned"], seat["forfeited"]) == (True, True)


def test_a_clock_that_forfeits_a_seat_says_so(local):
    session = Session(local, absence="forfeit", clock={"seconds": 1, "misses": 1})
    eventually(lambda: session.seen_by(session.admin)["status"] == "over")
    (update,) = session.get(session.admin, "/events", describe=True).json()["updates"]
    late, _ = update["events"]
    assert late["forfeited"]
    assert late["text"] == "Player 1 has run out of time, and so has lost the match."
    assert_its_record_agrees(session)


def test_where_absence_is_a_forfeit_leaving_loses_and_everyone_is_told(local):
    session = Session(local, seating="invite", absence="forfeit")
    assert (
        local.ask(f"{session.path}/invitation", invite=session.invites[0])["absence"] == "forfeit"
    )
    first, second = (session.join(seat).json()["token"] for seat in range(2))
    left = session.post(first, "/leave").json()
    assert (result(left), left["ending"]) == (("over", [1], [0]), "forfeited")
    assert session.rematch(second).seen_by(second)["absence"] == "forfeit"


@pytest.mark.parametrize(("own", "names"), [(None, ["Ada", "Bo"]), (["Cy", None], ["Cy", None])])
def test_an_import_keeps_the_records_names_unless_it_has_its_own(local, own, names):
    record = {"game": "24", "players": 2, "seed": "a", "summary": {"names": ["Ada", "Bo"]}}
    session = Session(local, "24", record=record, names=own)
    assert [seat["name"] for seat in session.seen_by(session.admin)["seats"]] == names


def test_the_last_seat_that_has_not_resigned_has_won(client):
    session = Session(client, players=3, clock={"seconds": 600}, names=["Ada", "Bo", "Cy"])
    assert result(session.post(session.tokens[2], "/resign").json()) == ("running", [], [2])
    with session.stream(session.tokens[0], after=0, describe=True) as response:
        for _ in range(2):
            ended = session.post(session.tokens[1], "/resign").json()
            assert (result(ended), ended["version"]) == (("over", [0], [1, 2]), 1)
        (last,) = messages(response)
    assert [event["text"] for event in last["events"]] == ["Ada wins. Bo and Cy lose."]
    assert [(seat["left"], seat["resigned"]) for seat in ended["seats"]][:2] == [
        (False,) * 2,
        (True,) * 2,
    ]
    assert (last["legal_moves"], session.seen_by(session.tokens[0])["legal_moves"]) == ([], [])
    assert ended["deadline"] is None
    assert session.move(0, 1, DRAW).json()["violation"]["code"] == "game_over"
    assert result(session.post(session.tokens[0], "/resign").json()) == result(ended)
    assert result(session.get(session.admin, "/record").json()["summary"]) == result(ended)


def test_whoever_has_resigned_does_not_win_although_its_bot_does(local):
    session = Session(local, players=3, seed="resign", options={"rounds": 1})
    session.post(session.tokens[2], "/resign")
    last = session.play_out(random.Random(1))[-1]
    first, second, bots = last["state"]["scores"]
    assert bots < min(first, second)
    assert result(last) == ("over", [int(second < first)], [2])
    for events in (last["events"], session.updates(session.admin)[-1]["events"]):
        assert (events[-1]["winners"], events[-1]["losers"]) == result(last)[1:]


def test_resigning_against_bots_and_where_it_cannot_be(local):
    for bots in ([1], [1, 2]):
        session = Session(local, players=len(bots) + 1, bots=[{"seat": seat} for seat in bots])
        assert outcome(session.post(session.admin, "/resign")) == (403, "forbidden")
        resigned = session.post(session.tokens[0], "/resign").json()
        assert (result(resigned), resigned["ending"]) == (("over", bots, [0]), "resigned")
        assert_its_record_agrees(session)
    lobby = Session(local, seating="invite", start="when_full")
    assert outcome(lobby.post(lobby.join(0).json()["token"], "/resign")) == (409, "not_started")


def ended(client, **terms):
    session = Session(client, players=3, rematch_policy="when_all_ask", **terms)
    session.post(session.admin, "/abandon")
    return session


def readiness(session):
    seen = session.seen_by(session.admin)
    return seen["status"], [seat["ready"] for seat in seen["seats"]]


def test_a_rematch_can_wait_until_all_have_asked(client):
    session = ended(client, bots=[{"seat": 2}], tags=["a"], undo=True, record_for="admin")
    successor = session.rematch(session.admin)
    assert readiness(successor) == ("waiting", [False, False, True])
    session.rematch(session.tokens[1])
    assert readiness(successor) == ("waiting", [False, True, True])
    assert successor.seen_by(session.tokens[1])["state"]["hands"][1] == ["?"] * 5
    session.rematch(session.tokens[0])
    assert readiness(successor) == ("running", [True] * 3)
    inherited = ("tags", "undo", "record_for", "rematch_policy")
    old, new = session.seen_by(session.admin), successor.seen_by(session.admin)
    assert ([new[name] for name in inherited], new["rematch_of"]) == (
        [old[name] for name in inherited],
        session.id,
    )


def test_nobody_waits_for_one_who_leaves_or_whom_the_admin_gives_up_on(local):
    session = ended(local, names=["Ada", "Bo", "Cy"])
    successor = session.rematch(session.tokens[0])
    successor.post(session.tokens[1], "/leave")
    assert readiness(successor) == ("waiting", [True, True, False])
    started = successor.post(session.admin, "/start").json()
    assert readiness(successor) == ("running", [True] * 3)
    assert [started["seats"][2][name] for name in ("name", "bot", "left")] == [None, "steady", True]


def test_the_admin_can_start_a_rematch_for_everyone(local):
    session = ended(local)
    started = session.rematch(session.admin).post(session.admin, "/start").json()
    assert (started["status"], {seat["bot"] for seat in started["seats"]}) == ("running", {None})


def test_a_rematch_can_be_off(local):
    session = Session(local, rematch_policy="off")
    session.post(session.admin, "/abandon")
    for token in (session.admin, session.tokens[0]):
        assert outcome(session.post(token, "/rematch")) == (409, "rematch_off")


def test_a_deleted_rematch_leaves_a_mark_for_as_long_as_it_can_be_asked_for(own_redis):
    with in_process(redis_url=own_redis.url) as client:
        session = ended(client, ttl=5000)
        successor = session.rematch(session.admin)
        assert client.delete(successor.path, headers=bearer(session.admin)).is_success
    mark = own_redis.ask("TTL", session_key(successor.id))
    assert mark >= own_redis.ask("TTL", session_key(session.id)) > 4000
