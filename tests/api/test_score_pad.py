"""The score pad speaks to the people at the table."""

import pytest

import rules
from tests.support.client import pointers

NAMES = ["Ada", "Ben", "Cem"]
SUMS = {"game": "rucki-zucki", "names": NAMES, "sums": [0, 47, 1]}
HANDS = {"game": "rucki-zucki", "names": NAMES, "hands": [[], [7, 40], [3, "joker"]]}
TRICKS = {"game": "24", "names": NAMES, "won": [0, 5, 1], "trump": "red"}
DROP_OUT = {"drop_out": True}


def told(client, tally, language="en"):
    headers = {"Accept-Language": language}
    response = client.post("/scores/round?describe=true", json=tally, headers=headers)
    assert response.headers["Vary"] == "Accept-Language"
    return response.json()


def test_sums_score_as_the_hands_do(client):
    by_hands = client.ask("/scores/round", **HANDS)
    by_sums = client.ask("/scores/round", **SUMS | {"sums": [0, 47, 103], "hands": None})
    assert by_sums.pop("reasons")[2] == {"seat": 2, "points": 103}
    del by_hands["reasons"]
    assert by_sums == by_hands
    assert "lines" not in by_sums


@pytest.mark.parametrize(
    ("changes", "pointer"),
    [
        ({"hands": [[], [7], [8]]}, "/sums"),
        ({"sums": None}, "/hands"),
        ({"sums": [0, -4, 3]}, "/sums/1"),
        ({"sums": [0, 4.5, 3]}, "/sums/1"),
        ({"names": ["Ada"]}, "/names"),
        (TRICKS, "/sums"),
    ],
)
def test_a_malformed_tally_is_refused_at_its_field(client, changes, pointer):
    problem = client.refusal("/scores/round", **SUMS | changes)
    assert (problem["code"], pointers(problem)) == ("invalid_request", [pointer])


@pytest.mark.parametrize("tally", [SUMS, TRICKS])
def test_an_answer_says_how_the_next_tally_begins(client, tally):
    place, dealers = {"dealer": 1}, []
    while not (answer := client.ask("/scores/round", **tally | place))["over"]:
        place = {name: answer[f"next_{name}"] for name in ("round", "dealer")}
        place["scores"] = answer["scores"]
        dealers.append((place["round"], place["dealer"]))
    assert dealers[:2] == [(2, 2), (3, 0)]
    assert (answer["next_round"], answer["next_dealer"]) == (None, None)


LINES = [
    (HANDS, 0, "Ada has no cards left: 0 points."),
    (HANDS, 1, "Ben gets 47 points for the 7 and the 40."),
    (HANDS, 2, "Cem gets 103 points for the 3 and the joker (100)."),
    (SUMS, 1, "Ben gets 47 points for the cards left."),
    (SUMS, 2, "Cem gets 1 point for the cards left."),
    (TRICKS, 0, "Ada called trump but took no trick: +12 points."),
    (TRICKS, 1, "Ben took 5 tricks: -5 points."),
    (TRICKS, 2, "Cem took 1 trick: -1 point."),
    (TRICKS | {"dealer": 0}, 0, "Ada took no trick: +6 points."),
    (TRICKS | {"trump": "yellow"}, 2, "Cem took 1 trick, and yellow counts double: -2 points."),
    (
        TRICKS | {"trump": None, "blind": True},
        1,
        "Ben took 5 tricks, and a blind round counts four times: -20 points.",
    ),
    (TRICKS | {"dealer": 0, "out": [0], "options": DROP_OUT}, 0, "Ada dropped out: 0 points."),
]


@pytest.mark.parametrize(("tally", "seat", "line"), LINES)
def test_each_seat_is_told_how_its_points_came_about(client, tally, seat, line):
    assert told(client, tally)["lines"][seat] == line
    german = told(client, tally, "de")["lines"][seat]
    assert german.startswith(NAMES[seat])
    assert "Punkt" in german


def test_lines_and_names_tell_the_seats_apart(client):
    answer = told(client, SUMS | {"names": ["Ada", "ada", None]}, "de")
    assert answer["names"] == ["Ada (1)", "ada (2)", "Spieler 3"]
    assert all(map(str.startswith, answer["lines"], answer["names"]))


def dropping(out, **fields):
    return TRICKS | {"dealer": 0, "out": out, "options": DROP_OUT} | fields


EVERY_CARD = list(rules.rucki_zucki.DECK.cards)
CAUSES = [
    (TRICKS | {"won": [1, 5, 1]}, "That is 7 tricks, but a round has 6."),
    (TRICKS | {"won": [0, 0, 1]}, "That is 1 trick, but a round has 6."),
    (TRICKS | {"blind": True}, "In a blind round, yellow is trump."),
    (
        TRICKS | {"blind": True, "trump": None, "options": {"blind_from_25": True}},
        "Ada cannot call blind with fewer than 25 points.",
    ),
    (dropping([0], options={}), "Ada cannot drop out: this match does not allow it."),
    (dropping([1]), "Ben called trump, and so cannot drop out."),
    (dropping([0, 0]), "Ada can drop out only once."),
    (dropping([0, 2], won=[0, 6, 0]), "At least two players must stay in."),
    (dropping([2]), "Cem dropped out, and so cannot have taken a trick."),
    (
        dropping([0], scores=[12, 20, 20], options=DROP_OUT | {"no_drop_out_at_12": True}),
        "Ada cannot drop out with 12 points or fewer.",
    ),
    (dropping([3]), "There is no such player: only 3 are playing."),
    (TRICKS | {"scores": [0, 9, 9]}, "With these totals, the match has already ended."),
    (TRICKS | {"won": [6], "names": None}, "This game is for 2 to 5 players."),
    (SUMS | {"round": 4}, "The match has already ended with round 3."),
    (SUMS | {"scores": [1, 2]}, "Each of the 3 players needs exactly one total."),
    (SUMS | {"sums": [0, 9, 0]}, "Ada and Cem have no cards left, but only one player can go out."),
    (
        SUMS | {"sums": [0, 1100, 61]},
        "Ben and Cem cannot have 1161 points: their hands hold at most 1160.",
    ),
    (
        SUMS | {"sums": [0, 831, 11, 12, 13, 14], "names": None},
        "Player 2 cannot have 831 points: one hand holds at most 830.",
    ),
    (SUMS | {"sums": [1, 4, 4]}, "These sums cannot all be right: each card is there only once."),
    (HANDS | {"hands": [[], [7], [7]]}, "Count the 7 only once: there is no second one."),
    (HANDS | {"hands": [[], [8, 8], [7]]}, "Count the 8 only once: there is no second one."),
    (
        HANDS | {"hands": [EVERY_CARD[:9], EVERY_CARD[9:20], EVERY_CARD[20:]]},
        "The hands hold too many cards: some of them must lie on the board.",
    ),
]


@pytest.mark.parametrize(("tally", "message"), CAUSES)
def test_a_tally_that_cannot_be_names_its_cause_for_the_players(client, tally, message):
    problem, german = client.refusal("/scores/round", **tally), told(client, tally, "de")
    assert (problem["code"], problem["message"]) == ("impossible_state", message)
    assert german["message"] != message
    assert german["detail"] == problem["detail"]


@pytest.mark.parametrize(
    ("standing", "why"),
    [
        ({"scores": [3, 20, 20]}, "a total is down to 0."),
        ({"scores": [20, 20, 45]}, "a total has reached 48."),
        ({"options": {"max_rounds": 1}}, "round 1 was the last."),
        ({}, None),
    ],
)
def test_a_described_tally_says_why_the_match_is_over(client, standing, why):
    tally = {"game": "24", "won": [4, 2, 0], "trump": "red"} | standing
    assert told(client, tally, "en").get("why_over") == (why and f"The match is over: {why}")
