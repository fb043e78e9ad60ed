import json

import pytest

from rules.match import MAX_ROUNDS
from schemas import limits
from tests.support.client import outcome, pointers
from tests.support.long_match import long_record

DRAW = {"type": "draw"}
SETUP = {"game": "rucki-zucki", "players": 2, "seed": "replay"}


def test_a_replay_is_the_moves_applied_to_the_opening(client):
    opening = client.ask("/states", **SETUP)["state"]
    record = SETUP | {"moves": [DRAW] * 3}
    for upto, count in [(None, 3), (3, 3), (1, 1)]:
        applied = client.ask("/moves/apply", state=opening, moves=[DRAW] * count)
        assert (
            client.ask("/records/replay", **record, upto=upto) | {"moves": applied["moves"]}
            == applied
        )
    assert client.ask("/records/replay", **record, upto=0) == {"state": opening, "events": []}


def test_a_record_says_who_dealt_first(client):
    for dealer, first_to_draw in [(0, 1), (1, 0), (None, 0)]:
        events = client.ask("/records/replay", **SETUP, dealer=dealer, moves=[DRAW])["events"]
        assert events[0]["seat"] == first_to_draw


def test_the_first_bad_move_is_named_unless_the_replay_stops_before_it(client):
    record = SETUP | {"moves": [DRAW, DRAW, {"type": "end_turn"}, {"type": "end_turn"}]}
    problem = client.refusal("/records/replay", **record)
    assert (problem["code"], problem["violation"]["index"]) == ("illegal_move", 2)
    assert client.ask("/records/replay", **record, upto=2)["state"]["turn"] == 0


@pytest.mark.parametrize(
    ("fields", "pointer"),
    [
        ({"seed": None}, "/seed"),
        ({"dealer": 2}, "/dealer"),
        ({"upto": 2}, "/upto"),
        ({"format": 2}, "/format"),
        ({"moves": [DRAW, {"type": "look"}]}, "/moves/1/type"),
        ({"moves": [DRAW] * (limits.RECORD_MOVES + 1)}, "/moves"),
    ],
)
def test_a_faulty_record_is_refused(client, fields, pointer):
    assert pointers(client.refusal("/records/replay", **SETUP | {"moves": [DRAW]} | fields)) == [
        pointer
    ]


def test_a_drawn_out_match_of_200_rounds_replays(client):
    record = long_record(MAX_ROUNDS)
    assert len(record["moves"]) > 30_000
    state = client.ask("/records/replay", **record)["state"]
    assert (state["phase"], len(state["sheet"])) == ("over", MAX_ROUNDS)


def test_no_match_can_outgrow_the_limits_even_with_indented_json():
    # A number is laid at most once a round, and the joker once more than it is swapped back.
    lays = [{"type": "lay", "card": "46"}] * 46 + [{"type": "lay_joker", "field": "46"}] * 47
    rucki_zucki = [*lays, *[{"type": "end_turn"}] * len(lays), *[DRAW] * 36]
    exchange = {"type": "exchange", "cards": ["yellow-11"] * 3}
    twenty_four = [exchange] * (2 + 5 + 4) + [
        {"type": "play", "card": "yellow-1", "order": "eleven_high"}
    ] * 30
    for longest_round in (rucki_zucki, twenty_four):
        record = SETUP | {"moves": longest_round * MAX_ROUNDS}
        assert len(record["moves"]) <= limits.RECORD_MOVES
        assert len(json.dumps(record, indent=2)) < limits.RECORD_BYTES - 5000


def test_a_record_has_its_own_size_limit(client):
    too_large = " " * (limits.RECORD_BYTES + 1)
    assert outcome(client.post("/records/replay", content=too_large)) == (413, "body_too_large")
