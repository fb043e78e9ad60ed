"""Concessions in a backend's own matches: their event, their place in a record, and reviews."""

import pytest

import rules
from tests.support.client import outcome
from tests.support.sessions import Session

SHORT = {"rucki-zucki": {"rounds": 1}, "twenty-four": {"max_rounds": 1}}
NAMES = ["Ada", "Ben", "Cem"]
DESCRIBED = "?describe=true"


def play(client, game, conceding_after=None):
    """The record of a match in which seat 0 may give up, and the events that seat 1 was told."""
    record = {"game": game, "players": 3, "seed": "gives up", "options": SHORT[game], "moves": []}
    common, told = {"views": True, "names": NAMES}, []
    answer = client.ask("/states", **record, **common)
    while (state := answer["state"])["turn"] is not None:
        made = len(record["moves"])
        if made == conceding_after and "conceded" not in record:
            record["conceded"], common["bots"] = [{"seat": 0, "at": made}], [{"seat": 0}]
            answer = client.ask("/states/concede" + DESCRIBED, state=state, seat=0, **common)
        else:
            move = answer["views"][state["turn"]]["legal_moves"][-1]
            answer = client.ask("/moves/apply" + DESCRIBED, state=state, move=move, **common)
        told += [event | {"index": made + event["index"]} for event in answer["views"][1]["events"]]
        record["moves"] += answer["moves"]
    return record, told


@pytest.mark.parametrize("game", rules.GAMES)
@pytest.mark.parametrize("at", [0, 3, 4])
def test_the_others_are_told_and_a_replay_tells_the_same(client, game, at):
    record, told = play(client, game, conceding_after=at)
    text = "Ada gives up, and the match goes on."
    assert next(event for event in told if event["index"] == at) == {
        "type": "conceded",
        "index": at,
        "seat": 0,
        "text": text,
    }
    replayed = client.ask("/records/replay" + DESCRIBED, **record, names=NAMES, views=True)
    assert replayed["views"][1]["events"] == told


def test_only_the_concession_that_ends_the_match_has_no_event(client):
    conceded = [{"seat": 2, "at": 0}, {"seat": 0, "at": 0}, {"seat": 1, "at": 1}]
    record = {"game": "24", "players": 4, "seed": "a", "moves": [{"type": "look"}]}
    events = client.ask("/records/replay", **record, conceded=conceded)["events"]
    told = [(event["type"], event.get("seat")) for event in events if event["type"] != "dealt"]
    assert told == [("conceded", 2), ("conceded", 0), ("match_over", None)]


def test_match_over_has_the_index_of_the_last_move(client):
    def index_in(answer):
        (index,) = (event["index"] for event in answer["events"] if event["type"] == "match_over")
        return index

    record, _ = play(client, "twenty-four")
    moves = record["moves"]

    def replayed(made, *seats):
        conceded = [{"seat": seat, "at": min(made, 3)} for seat in seats]
        return client.ask("/records/replay", **record | {"moves": moves[:made]}, conceded=conceded)

    # The match is played out, or concessions end it.
    assert index_in(replayed(len(moves))) == index_in(replayed(len(moves), 0)) == len(moves) - 1
    assert [index_in(replayed(made, 0, 1)) for made in (0, 1, 3)] == [0, 0, 2]

    last_trick = replayed(len(moves) - 3)["state"]
    bots = [{"seat": seat} for seat in range(3) if seat != last_trick["turn"]]
    assert index_in(client.ask("/moves/apply", state=last_trick, move=moves[-3], bots=bots)) == 2

    session = Session.of(client, client.ask("/sessions", record=record | {"moves": moves[:-1]}))
    before = session.seen_by(session.spectator)
    session.move(before["state"]["turn"], before["version"], moves[-1])
    assert index_in(session.updates(session.spectator)[-1]) == 0


@pytest.mark.parametrize("game", rules.GAMES)
@pytest.mark.parametrize("ends", [True, False])
def test_the_winner_cannot_concede_after_the_end(client, game, ends):
    record, told = play(client, game)
    winner, end = told[-1]["winners"][0], len(record["moves"])
    late = record | {"conceded": [{"seat": winner, "at": end, "ends": ends}]}
    asked = {
        "/records/replay": late,
        "/records/review": late | {"seat": 0},
        "/sessions": {"record": late},
    }
    for path, body in asked.items():
        response = client.post(path, json=body)
        assert outcome(response) == (422, "illegal_move")
        assert response.json()["violation"]["code"] == "game_over"
    in_time = client.ask("/records/replay", **record, conceded=[{"seat": winner, "at": end - 1}])
    assert winner in in_time["events"][-1]["losers"]


def test_a_review_applies_a_concession_only_to_the_turns_that_follow_it(client):
    moves = [{"type": "draw"}] * 5
    record = {"game": "rucki-zucki", "players": 4, "seed": "demo", "moves": moves}
    conceded = [{"seat": 1, "at": 1}, {"seat": 2, "at": 4}]
    decisions = client.ask("/records/review", **record, conceded=conceded, seat=0)["decisions"]
    seen = {each["index"]: each["state"].get("conceded", []) for each in decisions}
    assert seen == {0: [], 4: [1, 2]}


def by_bot(client, record, seat):
    decisions = client.ask("/records/review", **record, seat=seat)["decisions"]
    return {decision["index"]: decision["by_bot"] for decision in decisions}


def test_a_review_takes_the_moves_after_a_concession_for_a_bots(client):
    record, _ = play(client, "twenty-four", conceding_after=2)
    own = by_bot(client, record, 0)
    assert own == {index: index >= 2 for index in own}
    assert list(own)[:3] == [0, 1, 2]
    assert not any(by_bot(client, record, 1).values())


def test_a_records_summary_marks_the_moves_of_a_stand_in(client):
    record, _ = play(client, "twenty-four")
    own = by_bot(client, record | {"summary": {"by_bot": [1]}}, 0)
    assert [index for index in own if own[index]] == [1]
