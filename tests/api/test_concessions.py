"""Concessions in a backend's own matches: their event, their place in a record, and reviews."""

import pytest

import rules
from tests.support.client import outcome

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
