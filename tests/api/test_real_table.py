"""The score pad and the trick judge, for games with real cards."""

import pytest

import rules
from rules.events import RoundScored
from schemas.games.events import write_event
from schemas.games.registry import write_state
from tests.support.client import pointers
from tests.support.playouts import playout

RUCKI_ZUCKI = {"game": "rucki-zucki", "hands": [[], [7, 40], ["Joker"]]}
TWENTY_FOUR = {"game": "24", "won": [0, 4, 2], "trump": "red"}
DROP_OUT = {"options": {"drop_out": True}}


def plays(cards):
    return [{"seat": seat, "card": card} for seat, card in enumerate(cards.split())]


def test_a_round_of_rucki_zucki(client):
    answer = client.ask("/scores/round", **RUCKI_ZUCKI, round=3, scores=[50, 3, 0])
    assert answer.pop("reasons")[1] == {"seat": 1, "points": 47, "cards": ["7", "40"]}
    assert answer == {
        "points": [0, 47, 100],
        "scores": [50, 50, 100],
        "over": True,
        "winners": [0, 1],
        "losers": [],
        "next_round": None,
        "next_dealer": None,
    }


@pytest.mark.parametrize(
    ("fields", "points"),
    [
        ({}, [12, -4, -2]),
        ({"round": 2}, [6, -4, -2]),
        ({"dealer": 0}, [6, -4, -2]),
        ({"blind": True, "trump": None}, [48, -16, -8]),
        ({"dealer": 0, "out": [0], **DROP_OUT}, [0, -4, -2]),
    ],
)
def test_a_round_of_24(client, fields, points):
    assert client.ask("/scores/round", **TWENTY_FOUR | fields)["points"] == points


@pytest.mark.parametrize(
    ("tally", "defect", "pointer"),
    [
        (RUCKI_ZUCKI | {"hands": [["7"], ["7"]]}, "duplicate_card", "/hands/1"),
        (RUCKI_ZUCKI | {"hands": [[], ["7"], []]}, "hand_size", "/hands/2"),
        (RUCKI_ZUCKI | {"hands": [["joker"], list(range(1, 47))]}, "empty_board", "/hands"),
        (RUCKI_ZUCKI | {"round": 4}, "past_the_end", "/round"),
        (RUCKI_ZUCKI | {"scores": [0, 0]}, "per_seat_length", "/scores"),
        (TWENTY_FOUR | {"won": [0, 3, 2]}, "trick_count", "/won"),
        (TWENTY_FOUR | {"won": [6]}, "player_count", "/won"),
        (TWENTY_FOUR | {"blind": True}, "trump_mismatch", "/trump"),
        (TWENTY_FOUR | {"out": [0], **DROP_OUT}, "seats_out", "/out"),
        (TWENTY_FOUR | {"out": [1], **DROP_OUT}, "seats_out", "/won/1"),
        (TWENTY_FOUR | {"scores": [0, 9, 9]}, "past_the_end", "/scores"),
    ],
)
def test_a_tally_that_cannot_be_is_refused_by_name(client, tally, defect, pointer):
    problem = client.refusal("/scores/round", **tally)
    assert (problem["defect"], pointers(problem)) == (defect, [pointer])
    assert problem["detail"].endswith(".")


def test_a_second_empty_hand_is_told_who_went_out(client):
    problem = client.refusal("/scores/round", **RUCKI_ZUCKI | {"hands": [["7"], [], []]})
    assert problem["detail"].startswith("/hands/2: Seat 1 has gone out")


def test_hands_are_held_against_a_custom_board_only(client):
    # Nobody went out, so the stock is used up, and 1 and 3 lie on the board with a gap between.
    tally = {"game": "rucki-zucki", "hands": [[2, *range(4, 20)], [*range(20, 47), "joker"]]}
    layout = client.get("/games/rucki-zucki").json()["boards"]["blue"]
    assert client.ask("/scores/round", **tally, options={"board": "blue"})["points"] == [186, 991]
    problem = client.refusal(
        "/scores/round", **tally, options={"board": "custom", "layout": layout}
    )
    assert (problem["defect"], pointers(problem)) == ("disconnected_board", ["/hands"])


def test_a_tally_must_say_all_that_counts(client):
    hidden = RUCKI_ZUCKI | {"hands": [[], ["?"]]}
    problem = client.refusal("/scores/round", **hidden)
    assert problem["code"] == "hidden_information"
    assert "every card that is left in a hand" in problem["detail"]
    assert pointers(client.refusal("/scores/round", game="24", won=[3, 3])) == ["/trump"]


@pytest.mark.parametrize("game", rules.GAMES)
def test_the_pad_agrees_with_play(client, game):
    rounds = 0
    for state, move in (step for seed in range(6) for step in playout(game, seed) if step[1]):
        after, events = rules.apply(state, [move])
        for scored in [write_event(pair) for pair in events if isinstance(pair[1], RoundScored)]:
            ended = write_state(rules.game_of(state).play(state, move))
            own = ["hands"] if "laid" in ended else ["won", "trump", "blind", "out"]
            tally = {
                key: ended[key] for key in ["game", "options", "round", "dealer", "scores", *own]
            }
            answer = client.ask("/scores/round", **tally)
            assert (answer["points"], answer["scores"]) == (
                list(scored["points"]),
                list(scored["scores"]),
            )
            assert answer["over"] == (after.turn is None)
            rounds += 1
    assert rounds >= 6


@pytest.mark.parametrize(
    ("cards", "order", "winner", "reason"),
    [
        ("red-5 green-1 red-11", None, 1, "only_trump"),
        ("red-5 white-24 green-11", None, 1, "best_trump"),
        ("red-5 white-24 green-11", "one_high", 2, "best_trump"),
        ("red-5 blue-11", None, 0, "only_of_led_colour"),
        ("red-5 blue-1 red-4", "one_high", 2, "best_of_led_colour"),
    ],
)
def test_judging_a_trick(client, cards, order, winner, reason):
    answer = client.ask("/tricks/judge", plays=plays(cards), trump="green", order=order)
    assert (answer["winner"], answer["reason"]) == (winner, reason)
    card = cards.split()[winner].replace("-", " ")
    assert answer["message"].startswith(f"Player {winner + 1} wins with {card}")


def test_declarations_count_only_for_the_next_trick(client):
    trick = [{"seat": 3, "card": "red-1", "order": "one_high"}, {"seat": 0, "card": "red-2"}]
    body = {"plays": trick, "trump": "green"}
    assert client.post("/tricks/judge", json=body, headers={"Accept-Language": "de"}).json() == {
        "winner": 0,
        "card": "red-2",
        "reason": "best_of_led_colour",
        "message": "Spieler 1 gewinnt mit Rot 2, der besten Karte der angespielten Farbe "
        "(hohe Karten gewinnen).",
        "next_trump": "green",
        "next_order": "one_high",
    }


@pytest.mark.parametrize(
    ("trick", "defect"),
    [
        (plays("red-5"), "player_count"),
        (plays("red-5 red-5"), "duplicate_card"),
        (plays("red-5") + plays("red-6"), "trick_order"),
        ([*plays("red-5"), {"seat": 5, "card": "red-6"}], "no_such_seat"),
        ([*plays("red-5"), {"seat": 1, "card": "red-6", "trump": "red"}], "bad_declaration"),
    ],
)
def test_a_trick_that_cannot_be_is_refused_by_name(client, trick, defect):
    problem = client.refusal("/tricks/judge", plays=trick, trump="green")
    assert problem["defect"] == defect
    assert problem["detail"].endswith(".")
