"""What a player is told about an illegal move."""

import pytest

import rules
from rules.errors import TurnCode
from tests.support.situations import completed, rucki_zucki, twenty_four

MUST_FOLLOW = {
    "state": twenty_four("? ? ?", "green-3 green-7 green-9 red-2", trick="green-5"),
    "move": {"type": "play", "card": "red-2"},
}
ENGLISH = "You must follow green: you hold green 3, green 7 and green 9."
GERMAN = "Du musst Grün bedienen: Du hast Grün 3, Grün 7 und Grün 9."


def message(client, body, language):
    answer = client.post("/moves/validate", json=body, headers={"Accept-Language": language})
    return answer.json()["violation"]["message"]


@pytest.mark.parametrize(
    ("header", "expected"),
    [
        ("", ENGLISH),
        ("*", ENGLISH),
        ("zxx", ENGLISH),
        (";;q=x", ENGLISH),
        ("de;q=0", ENGLISH),
        ("en-GB,de;q=0.9", ENGLISH),
        ("de;q=0, *", ENGLISH),
        ("en;q=0, de;q=0", ENGLISH),
        ("en;q=0", GERMAN),
        ("*, en;q=0", GERMAN),
        ("de", GERMAN),
        ("DE-at, en;q=0.5", GERMAN),
        ("zxx, en;q=0.1, de;q=0.8", GERMAN),
    ],
)
def test_the_language_follows_accept_language(client, header, expected):
    assert message(client, MUST_FOLLOW, header) == expected


def test_an_illegal_move_has_an_english_detail_and_varies_by_language(client):
    body = {"state": completed(rucki_zucki()), "move": {"type": "end_turn"}}
    for path in ("/moves/validate", "/moves/apply"):
        response = client.post(path, json=body, headers={"Accept-Language": "de"})
        assert response.headers["Vary"] == "Accept-Language"
        assert response.json()["violation"]["message"].startswith("Du darfst nicht passen")
    assert response.json()["detail"].startswith("You cannot pass")


@pytest.mark.parametrize(
    ("move", "english", "german"),
    [
        (
            {"type": "lay", "card": "24"},
            "you hold the 3 and the joker.",
            "hast die 3 und den Joker.",
        ),
        ({"type": "lay", "card": "3"}, "next to field 3:", "Neben Feld 3 liegt"),
        ({"type": "lay_joker", "field": "joker-1"}, "joker field 1:", "Neben Jokerfeld 1 liegt"),
        ({"type": "lay_joker", "field": "stock"}, "draw pile's field", "Feld des Nachziehstapels"),
    ],
)
def test_cards_and_fields_are_put_into_words(client, move, english, german):
    body = {"state": rucki_zucki("3 joker"), "move": move}
    assert english in message(client, body, "en")
    assert german in message(client, body, "de")


def play(card, **declaration):
    return {"type": "play", "card": card, **declaration}


def exchange(cards):
    return {"type": "exchange", "cards": cards.split()}


def before_play(phase, *hands, **fields):
    return twenty_four(*hands, phase=phase, won=None, **fields)


SIX = "red-1 red-2 red-3 red-4 red-5 red-6"
BACKS = "? ? ? ? ? ?"
LAY_26 = {"type": "lay", "card": "26"}
TWOS = {"two_changes_trump": True}
DROP_OUT = {"drop_out": True}

# For each code: a state, a move that breaks that rule, its facts, and how its sentences begin.
VIOLATIONS = {
    "game_over": (
        rucki_zucki("", phase="over", turn=None, round=2),
        LAY_26,
        {},
        "The match is over.",
        "Die Partie ist zu Ende.",
    ),
    "not_your_turn": (
        rucki_zucki(turn=1),
        LAY_26,
        {"seat": 1},
        "It is not your turn: Player 2 is to move.",
        "Du bist nicht dran: Spieler 2 ist am Zug.",
    ),
    "card_not_in_hand": (
        rucki_zucki("1"),
        LAY_26,
        {"cards": ["1"]},
        "You can only use cards from your hand: you hold the 1.",
        "Du kannst nur Karten aus deiner Hand verwenden: Du hast die 1.",
    ),
    "own_joker": (
        rucki_zucki(joker={"field": "26", "seat": 0}),
        LAY_26,
        {"field": "26"},
        "You laid the joker on field 26, so",
        "Du hast den Joker selbst auf Feld 26 gelegt",
    ),
    "field_not_playable": (
        rucki_zucki("joker"),
        {"type": "lay_joker", "field": "joker-2"},
        {"field": "joker-2"},
        "This board has no joker field 2.",
        "Auf diesem Spielplan gibt es kein Jokerfeld 2.",
    ),
    "field_occupied": (
        rucki_zucki("joker"),
        {"type": "lay_joker", "field": "25"},
        {"field": "25"},
        "A card already lies on field 25:",
        "Auf Feld 25 liegt schon eine Karte:",
    ),
    "not_adjacent": (
        rucki_zucki(laid="1"),
        LAY_26,
        {"field": "26"},
        "No card lies next to field 26:",
        "Neben Feld 26 liegt keine Karte:",
    ),
    "stock_empty": (
        rucki_zucki(hands=[["3", "26"], ["?"] * 44], phase="last_lay"),
        {"type": "draw"},
        {},
        "The draw pile is empty:",
        "Der Nachziehstapel ist leer:",
    ),
    "already_laid": (
        rucki_zucki(laid="24 25", phase="laying"),
        {"type": "draw"},
        {},
        "You have laid a card, so you cannot draw:",
        "Du hast schon abgelegt",
    ),
    "must_lay_or_draw": (
        rucki_zucki(),
        {"type": "end_turn"},
        {},
        "You cannot pass:",
        "Du darfst nicht passen:",
    ),
    "wrong_phase": (
        before_play("exchange", SIX, BACKS),
        play("red-1"),
        {"phase": "exchange"},
        "You cannot do that now: first exchange",
        "Das geht jetzt nicht: Tausche zuerst",
    ),
    "blind_needs_25": (
        before_play("blind", "", "", trump=None, options={"blind_from_25": True}),
        {"type": "call_blind"},
        {"limit": 25, "points": 24},
        "Calling blind needs 25 points or more: you have 24 points.",
        "Blind ansagen darfst du erst ab 25 Punkten: Du hast 24 Punkte.",
    ),
    "exchange_locked": (
        before_play("exchange", SIX, BACKS, options={"no_exchange_at_6": True}, scores=[1, 9]),
        exchange("red-1"),
        {"limit": 6, "points": 1},
        "With 6 points or fewer you must keep your cards: you have 1 point.",
        "Mit 6 Punkten oder weniger darfst du nicht tauschen: Du hast 1 Punkt.",
    ),
    "too_many_cards": (
        before_play("exchange", SIX, BACKS),
        exchange("red-1 red-2 red-3 red-4"),
        {"limit": 3, "count": 4},
        "You can exchange at most 3 cards, not 4.",
        "Du darfst höchstens 3 Karten tauschen, nicht 4.",
    ),
    "drop_out_locked": (
        before_play(
            "drop",
            SIX,
            BACKS,
            dealer=0,
            options=DROP_OUT | {"no_drop_out_at_12": True},
            scores=[1, 9],
        ),
        {"type": "drop_out"},
        {"limit": 12, "points": 1},
        "With 12 points or fewer you must stay in: you have 1 point.",
        "Mit 12 Punkten oder weniger musst du mitspielen: Du hast 1 Punkt.",
    ),
    "too_few_players": (
        before_play("drop", SIX, BACKS, dealer=0, options=DROP_OUT),
        {"type": "drop_out"},
        {"limit": 2},
        "You must stay in: a round needs at least two players.",
        "Du musst mitspielen: Mindestens zwei",
    ),
    "must_follow_colour": (
        twenty_four("red-3 blue-2", "?", dealer=0, won=[0, 4])
        | {"trick": [{"seat": 1, "card": "red-5"}]},
        play("blue-2"),
        {"colour": "red", "cards": ["red-3"]},
        "You must follow red: you hold red 3.",
        "Du musst Rot bedienen: Du hast Rot 3.",
    ),
    "order_needs_one": (
        twenty_four("red-3", "?"),
        play("red-3", order="one_high"),
        {"card": "red-3"},
        "Only a 1 can declare whether high or low cards win: red 3 cannot.",
        "Nur eine 1 kann bestimmen, ob hohe oder niedrige Karten gewinnen: Mit Rot 3",
    ),
    "trump_change_off": (
        twenty_four("red-2", "?"),
        play("red-2", trump="red"),
        {},
        "Trump cannot be changed:",
        "Der Trumpf lässt sich nicht ändern:",
    ),
    "trump_needs_two": (
        twenty_four("red-3", "?", options=TWOS),
        play("red-3", trump="red"),
        {"card": "red-3"},
        "Only a 2 can change trump, not red 3.",
        "Nur eine 2 kann den Trumpf ändern, nicht Rot 3.",
    ),
    "trump_fixed_by_blind": (
        twenty_four("red-2", "?", options=TWOS, trump="yellow", blind=True),
        play("red-2", trump="red"),
        {},
        "Yellow was called blind,",
        "Gelb wurde blind angesagt",
    ),
    "declare_needs_lead": (
        twenty_four("red-1", "", dealer=0, won=[0, 5], options={"declare_on_lead_only": True})
        | {"trick": [{"seat": 1, "card": "red-5"}]},
        play("red-1", order="one_high"),
        {},
        "In this match you can declare only when you lead",
        "In dieser Partie darfst du nur ansagen, wenn",
    ),
}
CODES = {*TurnCode, *(code for game in rules.GAMES.values() for code in game.Code)}


@pytest.mark.parametrize("code", sorted(map(str, CODES)))
def test_every_code_has_its_facts_and_its_own_sentences(client, code):
    state, move, params, english, german = VIOLATIONS[code]
    body = {"state": state, "move": move, "seat": 0}
    violation = client.ask("/moves/validate", **body)["violation"]
    assert (violation["code"], violation["params"]) == (code, params)
    assert violation["message"].startswith(english)
    assert message(client, body, "de").startswith(german)


@pytest.mark.parametrize(
    ("state", "english", "german"),
    [
        (
            twenty_four("?", "red-3 blue-2", trick="red-5", options={"trump_any_time": True}),
            "You must follow red or play a trump (green): you hold red 3.",
            "Du musst Rot bedienen oder Trumpf (Grün) spielen: Du hast Rot 3.",
        ),
        (
            twenty_four("?", "green-3 blue-2", trick="green-5", options={"trump_any_time": True}),
            "You must follow green: you hold green 3.",
            "Du musst Grün bedienen: Du hast Grün 3.",
        ),
        (
            twenty_four("?", "white-24 blue-2", trick="green-5"),
            "You must follow green: you hold white 24. "
            "The white 24 counts as trump, and trump is green.",
            "Du musst Grün bedienen: Du hast Weiß 24. "
            "Die weiße 24 zählt als Trumpf, und Trumpf ist Grün.",
        ),
        (
            twenty_four("?", "green-3 blue-2", trick="white-24"),
            "You must follow green: you hold green 3. "
            "The white 24 counts as trump, and trump is green.",
            "Du musst Grün bedienen: Du hast Grün 3. "
            "Die weiße 24 zählt als Trumpf, und Trumpf ist Grün.",
        ),
    ],
    ids=["may trump", "trump is led", "holds white", "white is led"],
)
def test_following_colour_says_what_trump_has_to_do_with_it(client, state, english, german):
    body = {"state": state, "move": play("blue-2")}
    assert (message(client, body, "en"), message(client, body, "de")) == (english, german)


@pytest.mark.parametrize(
    ("state", "advice"),
    [
        (before_play("blind", "", "", trump=None), "the first cards have not been dealt yet."),
        (before_play("trump", "red-1 red-2 red-3", "? ? ?", trump=None), "first call a trump"),
        (before_play("drop", SIX, BACKS, dealer=0, options=DROP_OUT), "first decide whether"),
        (twenty_four("red-1", "?"), "you must play a card."),
    ],
)
def test_a_wrong_phase_says_what_to_do_instead(client, state, advice):
    assert advice in message(client, {"state": state, "move": exchange("")}, "en")
