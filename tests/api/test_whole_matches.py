"""A server with its own database: bots, views, conceding and one ending."""

import itertools
import random
import re

import httpx
import pytest

import rules
from rules.bots import LEVELS
from schemas import state_to_json
from tests.support import servers
from tests.support.client import Client, in_process, outcome, pointers
from tests.support.playouts import playout

BOTS = [{"seat": 0, "level": "random"}, {"seat": 2, "level": "easy"}, {"seat": 3}]
SHORT = {"rucki-zucki": {"rounds": 2}, "twenty-four": {"max_rounds": 2, "drop_out": True}}
STRONG = {"game": "24", "players": 3, "seed": "a", "bots": [{"seat": 0, "level": "strong"}]}
DRAW = {"type": "draw"}


def dealt(client, game="rucki-zucki", players=3):
    return client.ask("/states", game=game, players=players, seed="demo")["state"]


@pytest.mark.parametrize("game", rules.GAMES)
def test_one_request_for_each_move_of_a_person_plays_a_match_and_gives_its_record(client, game):
    setup = {"game": game, "players": 4, "seed": "whole", "options": SHORT[game]}
    rng, moves, events = random.Random(0), [], []
    answer = client.ask("/states", **setup, bots=BOTS, views=True)
    while True:
        events += [event | {"index": len(moves) + event["index"]} for event in answer["events"]]
        moves += answer["moves"]
        if not (choices := answer["views"][1]["legal_moves"]):
            break
        body = {"state": answer["state"], "seat": 1, "move": rng.choice(choices), "bots": BOTS}
        answer = client.ask("/moves/apply", **body, views=True)
        assert answer["moves"][0] == body["move"]
        assert client.ask("/moves/apply", **body, views=True) == answer
    assert events[-1]["type"] == "match_over"
    replayed = client.ask("/records/replay", **setup, moves=moves)
    assert replayed == {"state": answer["state"], "events": events}


@pytest.mark.parametrize("level", LEVELS)
@pytest.mark.parametrize("nothing", [{}, {"moves": []}, {"move": None}])
def test_a_bot_plays_what_it_would_suggest_and_needs_no_move_before(client, level, nothing):
    state, bots = dealt(client), [{"seat": 0, "level": level}]
    suggested = client.ask("/moves/suggest", state=state, level=level)["moves"]
    assert client.ask("/moves/apply", state=state, bots=bots, **nothing)["moves"] == suggested


@pytest.mark.parametrize("seat", [0, 1])
@pytest.mark.parametrize("nothing", [{}, {"moves": []}, {"move": {}}, {"move": {"type": ""}}])
def test_a_seat_must_send_a_move_unless_a_bot_is_to_move(client, seat, nothing):
    body = {"state": dealt(client), "seat": seat, **nothing}
    assert pointers(client.refusal("/moves/apply", **body, bots=[{"seat": 2}])) == ["/move"]
    assert client.ask("/moves/apply", **body, bots=[{"seat": 0}])["moves"]


@pytest.mark.parametrize("more", [{}, {"seat": 0}])
@pytest.mark.parametrize("bot", [0, 1])
def test_bots_need_a_complete_state_even_if_no_move_is_made(client, bot, more):
    view = client.ask("/states/view", state=dealt(client), seat=0)["state"]
    problem = client.refusal("/moves/apply", state=view, bots=[{"seat": bot}], **more)
    assert problem["code"] == "hidden_information"


def test_a_plain_deal_is_a_body_for_the_other_routes(client):
    assert list(client.ask("/states", game="24", players=2, bots=[], views=False)) == ["state"]


@pytest.mark.parametrize(
    ("seats", "pointer", "said"),
    [
        ([1, 1], "/bots/1/seat", "Seat 1 has a bot already."),
        ([3], "/bots/0/seat", "There is no seat 3"),
        ([0, 1, 2], "/bots", "must be left for a person"),
    ],
)
def test_bots_that_cannot_be_are_refused(client, seats, pointer, said):
    bots, state = [{"seat": seat} for seat in seats], dealt(client)
    asked = {"/states": {"game": "24", "players": 3}, "/moves/apply": {"state": state}}
    if len(seats) < 3:
        asked["/states/concede"] = {"state": state, "seat": 0}
    for path, body in asked.items():
        problem = client.refusal(path, **body, bots=bots)
        assert (pointers(problem), said in problem["detail"]) == ([pointer], True)


def test_each_turn_of_a_strong_bot_is_charged_alone_or_in_a_batch(tmp_path):
    with in_process(data_dir=tmp_path, rate_limit=True, rate_limit_heavy="7/day") as client:
        assert client.ask("/states", **STRONG | {"bots": [{"seat": 0}]})["moves"]
        assert len(client.ask("/states", **STRONG)["moves"]) == 3
        item = {"path": "/moves/apply", "body": {"state": dealt(client), "bots": STRONG["bots"]}}
        responses = client.ask("/batch", requests=[item] * 4)["responses"]
        assert [each["status"] for each in responses] == [200, 200, 200, 429]
        assert outcome(client.post("/states", json=STRONG)) == (429, "rate_limited")


def test_a_batch_of_strong_bots_ends_when_its_client_has_gone(tmp_path):
    with servers.schiri(tmp_path, 1) as server, Client(server.url) as client:
        body = {"state": dealt(client, "24"), "bots": STRONG["bots"]}
        batch = {"requests": [{"path": "/moves/apply", "body": body}] * 100}
        with pytest.raises(httpx.ReadTimeout):
            client.post("/batch", json=batch, timeout=0.2)
        logged = servers.eventually(lambda: re.search('"/batch".*', server.log.read_text()))
        assert '"status":400' in logged[0]
        assert len(client.ask("/batch", requests=batch["requests"][:2])["responses"]) == 2


def test_strong_bots_cost_no_more_than_a_whole_budget(tmp_path):
    with in_process(data_dir=tmp_path, rate_limit=True, rate_limit_heavy="1/day") as client:
        assert len(client.ask("/states", **STRONG)["moves"]) == 3


def test_a_strong_bot_needs_the_key_that_a_suggestion_needs(tmp_path):
    key = "a-key-of-twenty-characters"
    with in_process(data_dir=tmp_path, api_keys=(("studio", key),)) as client:
        on_a_state = {"state": dealt(client), "bots": STRONG["bots"], "seat": 0}
        asked = {"/states": STRONG, "/states/concede": on_a_state, "/moves/apply": on_a_state}
        for path, body in asked.items():
            assert outcome(client.post(path, json=body)) == (401, "api_key_required")
            assert client.post(path, json=body, headers={"X-API-Key": key}).is_success
            assert client.ask(path, **body | {"bots": [{"seat": 0}]})["moves"]


def assert_is_over_everywhere(client, state, winners):
    scores = client.ask("/scores", state=state)
    assert (scores["over"], scores["winners"], scores["pending"]) == (True, winners, [])
    view = client.ask("/states/view", state=state, seat=0)["state"]
    assert (view["phase"], view["turn"]) == ("over", None)
    move = DRAW if state["game"] == "rucki-zucki" else {"type": "look"}
    for path in ("/moves/validate", "/moves/preview", "/moves/observe", "/moves/apply"):
        told = client.post(path, json={"state": state, "move": move}).json()
        assert told["violation"]["code"] == "game_over"
    assert client.ask("/moves/legal", state=view) == {"turn": None, "moves": []}
    assert client.ask("/moves/suggest", state=view)["moves"] == []
    assert client.ask("/moves/rank", state=view)["choices"] == []
    assert "The match is over" in client.post("/states/picture", json={"state": view}).text


def test_a_state_with_one_seat_left_is_over(client):
    table = {"game": "rucki-zucki", "turn": 0, "hands": [["26"], ["?"]], "laid": ["25"]}
    assert_is_over_everywhere(client, table | {"conceded": [0]}, [1])


def test_a_tally_with_one_seat_left_is_over(client):
    scored = client.ask("/scores/round", game="24", won=[3, 3], trump="red", conceded=[1])
    assert [scored[name] for name in ("over", "winners", "next_round")] == [True, [0], None]


@pytest.mark.parametrize("game", rules.GAMES)
def test_a_match_can_be_conceded_in_every_phase(client, game):
    states = (state for seed in range(12) for state, move in playout(game, seed) if move)
    by_phase = {(it.phase, bool(getattr(it, "trick", ()))): it for it in states}
    assert len(by_phase) >= 3
    for state in by_phase.values():
        seats = range(state.match.players)
        body = {"seat": 0, "bots": [{"seat": seat} for seat in seats[1:]], "views": True}
        answer = client.ask("/states/concede", state=state_to_json(state), **body)
        (over,) = answer["events"]
        assert (over["type"], 0 in over["losers"], answer["moves"]) == ("match_over", True, [])
        assert [view["events"] for view in answer["views"]] == [[over] for _ in seats]
        assert_is_over_everywhere(client, answer["state"], over["winners"])
        again = client.ask("/states/concede", state=answer["state"], **body)
        assert (again["state"], again["events"]) == (answer["state"], [])


def test_play_goes_on_while_two_seats_and_a_person_are_left(client):
    state = dealt(client)
    alone = client.ask("/states/concede", state=state, seat=0)
    told = {"type": "conceded", "index": 0, "seat": 0}
    assert client.ask("/states/concede", state=alone["state"], seat=0)["events"] == []
    assert alone == {"state": state | {"conceded": [0]}, "moves": [], "events": [told]}
    played_on = client.ask("/states/concede", state=state, seat=0, bots=[{"seat": 0}])
    assert (played_on["state"]["turn"], bool(played_on["moves"])) == (1, True)
    ended = client.ask("/states/concede", state=played_on["state"], seat=2)["state"]
    assert_is_over_everywhere(client, ended, [1])
    assert (
        client.refusal("/states/concede", state=ended, seat=1)["violation"]["code"] == "game_over"
    )


def test_the_last_person_may_hand_the_seat_to_a_bot_when_conceding(client):
    bots = [{"seat": seat} for seat in range(3)]
    answer = client.ask("/states/concede", state=dealt(client), seat=1, bots=bots)
    assert (answer["moves"], answer["events"][0]["winners"]) == ([], [0, 2])


def test_conceding_needs_a_complete_state(client):
    view = client.ask("/states/view", state=dealt(client), seat=0)["state"]
    assert client.refusal("/states/concede", state=view, seat=0)["code"] == "hidden_information"


def test_a_round_of_24_that_was_cut_short_is_still_checked(client):
    state = state_to_json(next(itertools.islice(playout("twenty-four", 0), 12, None))[0])
    state |= {"phase": "over", "turn": None}
    assert client.refusal("/scores", state=state)["code"] == "impossible_state"
    short_hand = {"conceded": [0], "hands": [state["hands"][0][1:], *state["hands"][1:]]}
    assert client.refusal("/scores", state=state | short_hand)["defect"] == "hand_size"


def test_the_views_of_a_very_long_replay_are_refused(client):
    record = {"game": "rucki-zucki", "players": 2, "seed": "a", "moves": [DRAW] * 10_001}
    assert pointers(client.refusal("/records/replay", **record, views=True)) == ["/views"]
    assert client.ask("/records/replay", **record, views=True, upto=2)["views"]
