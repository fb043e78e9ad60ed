import pytest

from tests.support.tables import completed, rucki_zucki, twenty_four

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
        ("fr", ENGLISH),
        (";;q=x", ENGLISH),
        ("de;q=0", ENGLISH),
        ("en-GB,de;q=0.9", ENGLISH),
        ("de;q=0, *", ENGLISH),
        ("en;q=0, de;q=0", ENGLISH),
        ("en;q=0", GERMAN),
        ("*, en;q=0", GERMAN),
        ("de", GERMAN),
        ("DE-at, en;q=0.5", GERMAN),
        ("fr, en;q=0.1, de;q=0.8", GERMAN),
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


def test_a_wrong_phase_says_what_to_do_instead(client):
    body = MUST_FOLLOW | {"move": {"type": "look"}}
    assert message(client, body, "en") == "You cannot do that now: you must play a card."
