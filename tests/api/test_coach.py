"""Rankings and reviews over HTTP, and their words."""

import random
import re
from itertools import product

import httpx
import pytest

import rules
from api.words import coach as words
from rules.advice import Advice, Gain
from schemas.games.moves import write_moves
from schemas.games.registry import write_state
from schemas.limits import REVIEW_PAGE
from tests.rules.test_arguments import arguments
from tests.support import servers
from tests.support.client import Client, in_process, outcome, pointers
from tests.support.sessions import Session, at_once, metric
from tests.support.situations import completed, rucki_zucki, twenty_four

MUST_TAKE = twenty_four("?", "red-9 red-2", trick="red-5", won=[4, 0])
DRAW = {"type": "draw"}
RECORD = {"game": "rucki-zucki", "players": 2, "seed": "demo", "moves": [DRAW] * 4}


def described(client, path, language="en", **body):
    response = client.post(
        f"{path}?describe=true", json=body, headers={"Accept-Language": language}
    )
    assert response.status_code == 200, response.text
    return response.json()


@pytest.mark.parametrize(
    "view", [rucki_zucki("3 24 26"), twenty_four("red-1 blue-4", "? ?", discards=[[], []])]
)
def test_a_view_and_its_complete_state_get_the_same_ranking_for_a_seed(client, view):
    ranking = client.ask("/moves/rank", state=view, seed=7)
    assert (
        client.ask("/moves/rank", state=completed(view), seed="7", move=None, moves=[]) == ranking
    )
    assert client.ask("/moves/rank", state=view, seed=8) != ranking
    for choice in ranking["choices"]:
        assert set(choice) == {
            "moves",
            "cost",
            "points",
            "win_chance",
            "loss",
            "points_loss",
            "margin",
            "grade",
        }
        assert client.ask("/moves/validate", state=view, moves=choice["moves"])["valid"]


def test_a_choice_in_words(client):
    def told(language):
        choices = described(client, "/moves/rank", language, state=MUST_TAKE)["choices"]
        return [(choice["label"], choice["text"]) for choice in choices]

    reason = "Red 9 is sure to win, and a first trick saves you from 6 penalty points."
    assert told("en") == [
        ("Play red 9", f"{reason} This is better than “Play red 2” by about 9.7 points."),
        ("Play red 2", f"“Play red 9” is better by about 9.7 points. {reason}"),
    ]
    assert told("de")[1] == (
        "Rot 2 spielen",
        "„Rot 9 spielen“ ist um etwa 9,7 Punkte besser."
        " Rot 9 gewinnt sicher, und der erste Stich bewahrt dich vor 6 Minuspunkten.",
    )


def test_a_best_choice_that_takes_more_points_says_what_it_gains(client):
    state = rucki_zucki(hands=[["26"], ["?", "?"]], round=2, scores=[130, 20])
    best, other = described(client, "/moves/rank", state=state, seed="a")["choices"]
    assert best["points"] > other["points"] + 20
    assert "more points in this round that way, but win the match more often." in best["text"]


def test_choices_that_are_about_equal_get_the_rule_of_thumb(client):
    state = twenty_four("?", "blue-4 blue-5", trick="red-5", won=[3, 1])
    best, other = described(client, "/moves/rank", state=state)["choices"]
    assert best["text"] == (
        "This and “Play blue 5” are about equal here. "
        "As a rule, give up your weakest card if you cannot win the trick."
    )
    assert other["text"] == "This and “Play blue 4” are about equal here."


def test_a_chain_is_among_the_choices_and_has_one_label(client):
    chain = [{"type": "lay", "card": "26"}, {"type": "lay_joker", "field": "joker-1"}]
    state = rucki_zucki("3 26 joker", options={"joker_anywhere": True})
    for moves, label in [
        (chain, "Lay card 26, then the joker on joker field 1"),
        ([chain[0], {"type": "end_turn"}], "Lay 26, then end the turn"),
        ([DRAW], "Draw a card"),
    ]:
        choices = described(client, "/moves/rank", state=state, moves=moves)["choices"]
        assert [choice["label"] for choice in choices if choice["moves"] == moves] == [label]


@pytest.mark.parametrize("game", rules.GAMES)
def test_every_reason_and_gain_has_a_sentence_of_its_own_in_each_language(client, game):
    examples = {told.kind: told for told, *_ in arguments(game)}
    plan, texts = next(arguments(game))[2], []
    for language in ("en", "de"):
        with client.app.test_request_context(headers={"Accept-Language": language}):
            for told, gain, is_best in product(examples.values(), [*Gain, None], (True, False)):
                advice = Advice(plan, 2.5, [told], gain)
                texts.append(words.text(game, advice, is_best=is_best))
    assert len(set(texts)) == len(texts) > 150
    assert all(re.fullmatch(r"[A-Z“„][^(){}]+\.", text) for text in texts)


def test_a_review_compares_what_was_played_with_the_best_and_no_third(client):
    decisions = described(client, "/records/review", **RECORD | {"moves": [DRAW] * 16}, seat=0)
    compared = [
        (d["played"], d["best"]) for d in decisions["decisions"] if d["played"] != d["best"]
    ]
    assert len(compared) > 3
    for played, best in compared:
        assert re.findall("“(.*?)”", played["text"]) == [best["label"]]
        assert re.findall("“(.*?)”", best["text"]) == [played["label"]]


def test_discards_that_are_left_out_are_unknown_and_not_none(client):
    hands = [["red-11", "blue-2", "blue-3", "yellow-4", "yellow-5", "yellow-6"], ["?"] * 6]
    state = {"game": "24", "turn": 0, "trump": "green", "hands": hands}

    def points(**known):
        return client.ask("/moves/rank", state=state | known)["choices"][0]["points"]

    assert points() == points(discards=[]) == points(discards=[[], ["?"] * 3]) < 1
    assert points(discards=[[], []]) == points(stock=["?"] * 33) > 5


def test_with_no_choice_or_no_mover_the_answer_is_clear(client):
    (only,) = client.ask("/moves/rank", state=rucki_zucki("3"))["choices"]
    assert (only["moves"], only["grade"], only["loss"]) == ([DRAW], "best", 0)
    over = rucki_zucki("", phase="over", turn=None)
    assert client.ask("/moves/rank", state=over) == {"choices": []}
    assert client.refusal("/moves/rank", state=over, move=DRAW)["violation"]["code"] == "game_over"
    assert client.refusal("/moves/rank", state=rucki_zucki(turn=1))["code"] == "hidden_information"
    illegal = client.refusal("/moves/rank", state=rucki_zucki(), move={"type": "lay", "card": "3"})
    assert (illegal["code"], illegal["violation"]["code"]) == ("illegal_move", "not_adjacent")


def test_a_review_pages_through_what_rank_says_of_each_turn(client):
    state, moves = rules.new_match(rules.twenty_four.Options(max_rounds=2), 2, "pages"), []
    rng, opening = random.Random(0), state
    while legal := rules.legal_moves(state):
        moves.append(rng.choice(legal[-4:]))
        state = rules.after(state, moves[-1])
    record = {"game": "24", "players": 2, "seed": "pages", "options": {"max_rounds": 2}}
    record |= {"moves": write_moves(moves), "summary": {"by_bot": [1]}, "seat": 0}

    first = client.ask("/records/review", **record)
    rest = client.ask("/records/review", **record, after=first["next_after"])
    assert (len(first["decisions"]), rest["next_after"]) == (REVIEW_PAGE, None)
    decisions = first["decisions"] + rest["decisions"]
    before = [rules.apply(opening, moves[:at]).state for at in range(len(moves))]
    assert [(d["index"], d["round"]) for d in decisions] == [
        (at, s.match.round) for at, s in enumerate(before) if rules.legal_moves(s, 0)[1:]
    ]
    assert [d["index"] for d in decisions if d["by_bot"]] == [1]
    for decision in decisions[1::4]:
        at = decision["index"]
        seen = client.ask("/states/view", state=write_state(before[at]), seat=0)["state"]
        choices = client.ask("/moves/rank", state=seen, move=record["moves"][at])["choices"]
        assert (decision["state"], decision["best"]) == (seen, choices[0])
        assert decision["played"] in choices
        assert decision["played"]["moves"] == [record["moves"][at]]


@pytest.mark.parametrize("changes", [{"moves": []}, {"after": 999}, {"upto": 0}])
def test_a_review_with_nothing_to_judge_is_empty(client, changes):
    answer = client.ask("/records/review", **RECORD | changes, seat=0)
    assert answer == {"decisions": [], "next_after": None}


@pytest.mark.parametrize("changes", [{}, {"seat": 2}, {"seat": -1}, {"seat": 0, "after": -2}])
def test_a_review_needs_a_seat_and_a_position_that_exist(client, changes):
    problem = client.refusal("/records/review", **RECORD | changes)
    assert pointers(problem) == ["/after" if "after" in changes else "/seat"]


def test_a_record_that_breaks_a_rule_is_refused_on_its_first_page(client):
    record = RECORD | {"moves": [DRAW] * 30 + [{"type": "end_turn"}]}
    assert client.refusal("/records/review", **record, seat=1)["violation"]["index"] == 30


def test_the_coach_spends_the_heavy_budget():
    with in_process(rate_limit=True, rate_limit_heavy="2/hour") as client:
        asked = [("/moves/rank", {"state": MUST_TAKE}), ("/records/review", RECORD | {"seat": 1})]
        statuses = [client.post(path, json=body).status_code for path, body in asked * 2]
    assert statuses == [200, 200, 429, 429]


@pytest.mark.long
def test_a_crowd_is_refused_rather_than_hurried_and_holds_up_no_bot(tmp_path):
    record = RECORD | {"moves": [DRAW] * 30, "seat": 0, "after": 10}
    with (
        servers.schiri(tmp_path, 1) as server,
        Client(server.url, limits=httpx.Limits(max_connections=None)) as client,
    ):
        calm = client.ask("/records/review", **record)
        assert len(calm["decisions"]) == REVIEW_PAGE
        session = Session(client, "twenty-four", bots=[{"seat": 1, "level": "strong"}], dealer=1)
        session.move(0, 0, {"type": "call_blind"})
        answered = []

        def ask_for_a_review():
            answered.append(client.post("/records/review", json=record, timeout=300))

        def move_once_the_queue_is_full():
            servers.eventually(lambda: answered)
            assert session.move(0, 1, {"type": "exchange", "cards": []}).status_code == 200
            return sum(answer.is_success for answer in answered)

        *_, done_before = at_once(*[ask_for_a_review] * 20, move_once_the_queue_is_full)
        assert metric(client, 'schiri_hurried_bot_turns_total{game="twenty-four"}') == 0
    assert done_before < 8
    assert {outcome(answer) for answer in answered if answer.is_error} == {(503, "overloaded")}
    assert [answer.json() for answer in answered if answer.is_success][:16] == [calm] * 16
