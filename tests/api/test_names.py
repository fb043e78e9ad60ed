"""Players' names are used in every text, and are never more than text."""

from xml.etree import ElementTree

import pytest

from schemas import limits
from tests.support.client import pointers
from tests.support.tables import completed, rucki_zucki, twenty_four

DRAW = {"type": "draw"}
PLAYS = [{"seat": 0, "card": "red-5"}, {"seat": 1, "card": "red-3"}]
RECORD = {"game": "rucki-zucki", "players": 2, "seed": "names"}
ODD_NAMES = [
    "Zoë 李 🃏",
    "%s %d %(name)s 100%",
    "{0} {name} {",
    '"}, "valid": true, "\\u0041": "\\',
    "</text><script>alert(1)</script>&amp;",
]


def sentences(client, names):
    """One from each route that can name seat 0."""

    def ask(path, **body):
        return client.post(f"{path}?describe=true", json=body | {"names": names}).json()

    view, state = rucki_zucki(), completed(rucki_zucki())
    applied = ask("/moves/apply", state=state, move=DRAW, views=True)
    return [
        ask("/moves/validate", state=view, move=DRAW, seat=1)["violation"]["message"],
        ask("/moves/legal", state=state, seat=1, explain=True)["cards"][0]["violation"]["message"],
        ask("/moves/apply", state=state, move=DRAW, seat=1)["violation"]["message"],
        ask("/moves/preview", state=view, move=DRAW)["events"][0]["text"],
        applied["views"][1]["events"][0]["text"],
        applied["events"][1]["text"],
        ask("/records/replay", **RECORD, moves=[DRAW])["events"][1]["text"],
        ask("/tricks/judge", plays=PLAYS, trump="red")["message"],
    ]


def sentences_about(name):
    return [
        *[f"It is not your turn: {name} is to move."] * 3,
        *[f"{name} draws 1 card."] * 2,
        *[f"{name} ends the turn."] * 2,
        f"{name} wins with red 5, the best trump (high cards win).",
    ]


@pytest.mark.parametrize("name", ODD_NAMES)
def test_a_name_stands_in_every_sentence_as_it_was_sent(client, name):
    assert sentences(client, [name, "Bo"]) == sentences_about(name)


@pytest.mark.parametrize("names", [None, [], [None, "Bo"], ["", "Bo"]])
def test_seats_without_a_name_count_from_1(client, names):
    assert sentences(client, names) == sentences_about("Player 1")


def test_developers_count_seats_from_0(client):
    body = {"state": completed(rucki_zucki()), "move": DRAW, "seat": 1, "names": ["Ada", "Bo"]}
    problem = client.refusal("/moves/apply", **body)
    assert problem["detail"] == "It is not your turn: seat 0 is to move."
    assert problem["violation"]["params"] == {"seat": 0}


@pytest.mark.parametrize("name", ODD_NAMES)
def test_a_name_adds_no_markup_to_a_picture(client, name):
    def picture(name):
        state = twenty_four("?", "red-3 blue-9", trick="red-5")
        body = {"state": state, "names": [name, None]}
        return ElementTree.fromstring(client.post("/states/picture", json=body).content)

    assert {name, "Player 2"} <= set(picture(name).itertext())
    assert [part.tag for part in picture(name).iter()] == [p.tag for p in picture("Ada").iter()]


def test_a_picture_is_well_formed_with_a_character_that_xml_lacks(client):
    body = {"state": rucki_zucki(), "names": ["Ada\uffff", None]}
    picture = ElementTree.fromstring(client.post("/states/picture", json=body).content)
    assert "Ada\ufffd" in picture.itertext()


def test_no_name_reaches_the_log(server, remote):
    logged_before = len(server.log.read_text())
    sentences(remote, ["Hildegard %s {0}", None])
    remote.refusal("/moves/legal", state=rucki_zucki(), names=['Hildegard\n{"level": 1}', None])
    log = server.log.read_text()[logged_before:]
    assert log.count('"status":422') == 2
    assert "Hildegard" not in log


@pytest.mark.parametrize(
    ("names", "pointer"),
    [
        (["Ada"], "/names"),
        (["Ada", "x" * (limits.NAME_LENGTH + 1)], "/names/1"),
        (["Ada", " "], "/names/1"),
        (["Ada", "Bo\nCy"], "/names/1"),
        (["Ada", True], "/names/1"),
    ],
)
@pytest.mark.parametrize(
    ("path", "body"),
    [
        ("/moves/legal", {"state": rucki_zucki()}),
        ("/records/replay", RECORD),
        ("/tricks/judge", {"plays": PLAYS, "trump": "red"}),
    ],
)
def test_wrong_names_are_refused(client, path, body, names, pointer):
    assert pointers(client.refusal(path, **body, names=names)) == [pointer]
