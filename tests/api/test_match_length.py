"""A shorter 24, and Rucki Zucki up to a total."""

import random

import pytest

import rules
from rules import bots, rucki_zucki, twenty_four
from rules.rucki_zucki import Draw, Lay
from schemas.games.registry import read_state
from tests.support import situations
from tests.support.client import pointers
from tests.support.sessions import Session


@pytest.mark.parametrize(
    ("game", "options", "allowed"),
    [
        ("24", {"starting_points": 0}, "1 to 100"),
        ("24", {"starting_points": 101}, "1 to 100"),
        ("24", {"losing_points": 24}, "25 to 1000"),
        ("24", {"losing_points": 1001}, "to 1000"),
        ("rucki-zucki", {"points_limit": 10_001}, "1 to 10000"),
    ],
)
def test_a_wrong_value_is_told_its_range(client, game, options, allowed):
    problem = client.refusal("/states", game=game, players=2, options=options)
    assert (pointers(problem), allowed in problem["detail"]) == ([f"/options/{min(options)}"], True)


def test_such_an_option_is_written_only_if_it_is_set(client):
    def state(**options):
        return client.ask("/states", game="24", players=2, seed="a", options=options)["state"]

    assert state(starting_points=24, losing_points=48) == state()
    short = state(starting_points=10, losing_points=20)
    assert (short["scores"], short["options"].keys() - state()["options"]) == (
        [10, 10],
        {"starting_points"},
    )
    assert client.ask("/scores", state=short | {"scores": None})["scores"] == [10, 10]


@pytest.mark.parametrize(
    ("tally", "result"),
    [
        ({"options": {"starting_points": 7}}, ([1, 13], False, [])),
        ({"options": {"starting_points": 7, "losing_points": 13}}, ([1, 13], True, [1])),
        ({"options": {"losing_points": 60}, "scores": [50, 50]}, ([44, 56], False, [])),
        ({"game": "rucki-zucki", "options": {"points_limit": 99}}, ([0, 99], True, [])),
        (
            {"game": "rucki-zucki", "options": {"points_limit": 100}, "round": 9},
            ([0, 99], False, []),
        ),
    ],
)
def test_a_tally_goes_by_them(client, tally, result):
    played = {"sums": [0, 99]} if "game" in tally else {"game": "24", "won": [6, 0], "trump": "red"}
    scored = client.ask("/scores/round", **tally, **played)
    assert (scored["scores"], scored["over"], scored["losers"]) == result


def test_a_state_beyond_the_limit_is_impossible_and_one_near_it_is_not_guessed_at(client):
    state = situations.rucki_zucki(hands=[["26"], ["?"]], options={"points_limit": 100})
    assert client.refusal("/scores", state=state | {"scores": [0, 100]})["defect"] == "past_the_end"
    chain = [{"type": "lay", "card": "26"}, {"type": "draw"}]
    refused = client.refusal("/moves/validate", state=state, moves=chain, seat=0)
    assert refused["code"] == "hidden_information"


def test_the_texts_of_the_rules_go_by_them(client):
    def text(game, **query):
        return " ".join(client.get(f"/games/{game}", params=query).json()["how_to_play"])

    assert "starts with 10 points" in text("24", starting_points=10)
    assert "up to 20," in text("24", starting_points=10)
    assert "300 or more" in text("rucki-zucki", points_limit=300)
    assert client.get("/games/24", params={"points_limit": 3}).status_code == 422
    assert client.get("/games/24").json()["options"]["starting_points"]["default"] == 24


@pytest.mark.parametrize(
    ("game", "options"), [("24", {"starting_points": 5}), ("rucki-zucki", {"points_limit": 150})]
)
def test_a_session_its_record_and_its_rematch_keep_them(client, game, options):
    session = Session(client, game, options=options, bots=[{"seat": 1}])
    end = session.play_out(random.Random(0))[-1]
    record = session.get(session.admin, "/record").json()
    assert client.ask("/records/replay", **record)["events"][-1]["winners"] == end["winners"]
    again = session.rematch(session.admin).seen_by(session.admin)
    assert options.items() <= again["state"]["options"].items()


@pytest.mark.parametrize(("limit", "move"), [(301, Draw()), (900, Lay("26"))])
def test_strong_does_not_go_out_if_that_ends_the_match_and_loses_it(limit, move):
    position = {"hands": [["26"], ["?"], ["?", "?"]], "scores": [170, 20, 300]}
    state = read_state(situations.rucki_zucki(**position, options={"points_limit": limit}))
    assert bots.suggest(state, "strong")[0] == move


@pytest.mark.parametrize(
    "options",
    [
        twenty_four.Options(starting_points=100, losing_points=1000),
        rucki_zucki.Options(points_limit=10_000),
    ],
)
def test_the_longest_matches_end_within_the_limits(options):
    state = rules.new_match(options, 4, "long")
    while plan := bots.suggest(state):
        state = rules.apply(state, plan).state
    assert 10 < state.match.round <= 200
