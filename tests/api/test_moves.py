"""Chains, hidden information, explanations, events and views."""

import pytest

from tests.support.situations import BACKS, completed, rucki_zucki, twenty_four

DRAW, END_TURN, LOOK = {"type": "draw"}, {"type": "end_turn"}, {"type": "look"}
RED_LED = twenty_four("?", "red-3 white-24", trick="red-5")


def lay(card):
    return {"type": "lay", "card": card}


def play(card, **declaration):
    return {"type": "play", "card": card, **declaration}


def verdict(client, state, *moves, **body):
    violation = client.ask("/moves/validate", state=state, moves=moves, **body)["violation"]
    return violation and (violation["code"], violation["index"])


def happenings(client, state, *moves):
    events = client.ask("/moves/apply", state=state, moves=moves)["events"]
    return [tuple(event.values()) for event in events]


def test_a_chain_names_its_first_bad_move(client):
    assert verdict(client, rucki_zucki("3 26 27"), lay("26"), lay("3"), DRAW) == ("not_adjacent", 1)


def test_apply_refuses_with_the_same_violation(client):
    body = {"state": completed(rucki_zucki()), "moves": [lay("26"), DRAW]}
    problem = client.refusal("/moves/apply", **body)
    assert problem["code"] == "illegal_move"
    assert problem["violation"] == client.ask("/moves/validate", **body)["violation"]


@pytest.mark.parametrize(
    ("path", "body"),
    [
        ("/moves/validate", {"state": rucki_zucki("26 ?"), "move": lay("26")}),
        ("/moves/validate", {"state": rucki_zucki(turn=1), "move": DRAW}),
        ("/moves/legal", {"state": rucki_zucki(turn=1)}),
        ("/moves/apply", {"state": rucki_zucki(seed="s"), "move": lay("26")}),
        ("/moves/apply", {"state": completed(rucki_zucki()) | {"seed": None}, "move": lay("26")}),
        ("/moves/validate", {"state": rucki_zucki(hands=[["3"], ["4"]]), "moves": [DRAW, DRAW]}),
        ("/moves/validate", {"state": rucki_zucki("26"), "moves": [lay("26"), DRAW]}),
        (
            "/moves/validate",
            {"state": rucki_zucki(hands=[["26"], ["4"]]), "moves": [lay("26"), DRAW]},
        ),
        (
            "/moves/validate",
            {
                "state": twenty_four("", "", phase="blind", trump=None, won=None),
                "moves": [LOOK, {"type": "call_trump", "colour": "red"}],
            },
        ),
    ],
    ids=["own hand", "mover", "legal", "view", "no seed", "drew", "scored", "new deal", "looked"],
)
def test_a_hidden_card_is_never_guessed(client, path, body):
    assert client.refusal(path, **body)["code"] == "hidden_information"


COMPLETE = completed(rucki_zucki())


@pytest.mark.parametrize(
    ("state", "gaps"),
    [
        (COMPLETE | {"stock": None}, "the stock is missing or face down"),
        (COMPLETE | {"stock": ["?", *COMPLETE["stock"][1:]]}, 'the stock holds a "?"'),
        (COMPLETE | {"seed": None}, "the seed is missing"),
        (COMPLETE | {"hands": rucki_zucki()["hands"]}, 'there is a "?" in the hand of seat 1'),
        (
            twenty_four("?", "?", "red-3", discards=[[], [], ["?"]]),
            "the seed is missing; the stock is missing or face down; "
            'there is a "?" in the hands of seats 0, 1; there is a "?" in the discards of seat 2',
        ),
    ],
)
def test_applying_names_what_is_missing_and_points_to_the_preview(client, state, gaps):
    move = DRAW if state["game"] == "rucki-zucki" else LOOK
    assert client.refusal("/moves/apply", state=state, move=move)["detail"] == (
        f"Playing on needs a complete state, but {gaps}. "
        "For /moves/preview, the mover's view is enough."
    )


def test_the_turn_and_the_end_come_before_hidden_information(client):
    assert verdict(client, rucki_zucki(turn=1), DRAW, seat=0) == ("not_your_turn", 0)
    assert verdict(client, rucki_zucki(), DRAW, DRAW, seat=0) == ("not_your_turn", 1)
    assert verdict(client, rucki_zucki("26"), lay("26"), DRAW, seat=0) == ("not_your_turn", 1)
    assert verdict(client, rucki_zucki("26", round=2), lay("26"), DRAW) == ("game_over", 1)


def test_a_view_can_judge_a_chain_that_ends_with_the_draw(client):
    assert verdict(client, rucki_zucki(), DRAW) is None


def test_a_view_of_24_can_judge_into_the_next_round_until_cards_are_dealt(client):
    assert verdict(client, twenty_four("", "red-3", trick="red-5"), play("red-3"), LOOK) is None


def test_a_waiting_seat_has_no_moves_and_a_grey_hand(client):
    answer = client.ask("/moves/legal", state=rucki_zucki(turn=1), seat=0, explain=True)
    assert (answer["turn"], answer["moves"]) == (1, [])
    assert [(c["card"], c["playable"], c["violation"]["code"]) for c in answer["cards"]] == [
        ("3", False, "not_your_turn"),
        ("26", False, "not_your_turn"),
    ]


def test_explain_says_why_a_card_is_grey(client):
    assert client.ask("/moves/legal", state=RED_LED, explain=True)["cards"] == [
        {"card": "red-3", "playable": True, "violation": None},
        {
            "card": "white-24",
            "playable": False,
            "violation": {
                "code": "must_follow_colour",
                "message": "You must follow red: you hold red 3.",
                "index": 0,
                "params": {"colour": "red", "cards": ["red-3"]},
            },
        },
    ]


def test_events_of_a_rucki_zucki_turn(client):
    state = completed(
        rucki_zucki("3 26", joker={"field": "26", "seat": 1}, stock=["46", *["?"] * 37])
    )
    joker = {"type": "lay_joker", "field": "27"}
    assert happenings(client, state, lay("26"), joker, END_TURN, DRAW) == [
        ("laid", 0, 0, "26", "26"),
        ("joker_taken", 0, 0),
        ("laid", 1, 0, "joker", "27"),
        ("turn_ended", 2, 0),
        ("drawn", 3, 1, ["46"]),
        ("turn_ended", 3, 1),
    ]


def test_events_between_two_rounds(client):
    state = completed(rucki_zucki(hands=[["26"], ["7", "joker"]]))
    answer = client.ask("/moves/apply", state=state, move=lay("26"))
    hands, (opening,) = answer["state"]["hands"], answer["state"]["laid"]
    reasons = [
        {"seat": 0, "points": 0, "cards": []},
        {"seat": 1, "points": 107, "cards": ["7", "joker"]},
    ]
    assert [tuple(event.values()) for event in answer["events"][1:]] == [
        ("round_scored", 0, 1, [0, 107], [0, 107], reasons),
        ("round_started", 0, 2, 0),
        ("dealt", 0, 1, hands[1]),
        ("dealt", 0, 0, hands[0]),
        ("laid", 0, None, opening, opening),
    ]


def test_events_of_a_last_trick_with_declarations(client):
    options = {"two_changes_trump": True}
    state = completed(twenty_four("red-1", "red-2", options=options, scores=[10, 40]))
    moves = play("red-1", order="one_high"), play("red-2", trump="yellow")
    reason = {"factor": 2, "penalty": 0, "dropped_out": False}
    reasons = [
        {"seat": 0, "points": -10, "tricks": 5, **reason},
        {"seat": 1, "points": -2, "tricks": 1, **reason},
    ]
    assert happenings(client, state, *moves) == [
        ("played", 0, 0, "red-1", "one_high"),
        ("played", 1, 1, "red-2", "yellow"),
        ("trick_won", 1, 1),
        ("order_changed", 1, "one_high"),
        ("trump_changed", 1, "yellow"),
        ("round_scored", 1, 1, [-10, -2], [0, 38], reasons),
        ("match_over", 1, [0, 38], [0], []),
    ]


def test_events_from_a_blind_call_to_the_first_trick(client):
    state = client.ask("/states", game="24", players=3, options={"drop_out": True})["state"]
    keep = {"type": "exchange", "cards": []}
    moves = [{"type": "call_blind"}, keep, keep, keep, {"type": "drop_out"}, {"type": "stay"}]
    events = happenings(client, state, *moves)
    assert events[0] == ("trump_called", 0, 0, "yellow", True)
    assert [(kind, seat, set(cards)) for kind, _, seat, cards in events[1:7]] == [
        ("dealt", n % 3, set(state["stock"][3 * n : 3 * n + 3])) for n in range(6)
    ]
    assert events[7:9] == [("discarded", 1, 0, []), ("drawn", 1, 0, [])]
    assert events[-2:] == [("dropped_out", 4, 1), ("stayed", 5, 2)]


def test_views_are_safe_to_forward(client):
    answer = client.ask("/moves/apply", state=completed(rucki_zucki()), move=DRAW, views=True)
    mine, theirs = answer["views"]
    for seat, view in enumerate(answer["views"]):
        assert (
            view["state"] == client.ask("/states/view", state=answer["state"], seat=seat)["state"]
        )
    assert (mine["events"], mine["legal_moves"]) == (answer["events"], [])
    assert (mine["state"]["hands"][1], mine["state"]["seed"]) == (BACKS, None)
    assert theirs["events"][0]["cards"] == ["?"]
    assert theirs["legal_moves"] == client.ask("/moves/legal", state=answer["state"])["moves"]


def test_pending_leaves_out_seats_with_hidden_cards(client):
    assert client.ask("/scores", state=rucki_zucki())["pending"] == [{"seat": 0, "points": 29}]
