"""Players' names are used in every text, and are never more than text."""

from unicodedata import normalize
from xml.etree import ElementTree

import pytest
from hypothesis import given
from hypothesis import strategies as st

from api.pictures.svg import TextSpace
from api.words.names import seat_name
from schemas import limits
from tests.support.client import pointers
from tests.support.sessions import Session, bearer, named_messages
from tests.support.situations import completed, rucki_zucki, twenty_four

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


def isolated(name):
    return f"\u2068{name}\u2069"


def shown(names, fits=None):
    return [seat_name(names, seat, fits) for seat in range(len(names))]


@pytest.mark.parametrize(
    ("names", "name"),
    [
        (["Ada", "ada"], "Ada (1)"),
        (["Player 2", None], "Player 2 (1)"),
        (["\u200b", "Bo"], "Player 1"),
        (["A\u202eda", "Bo"], "Ada"),
        (["שרה", "Bo"], isolated("שרה")),
    ],
)
def test_sentences_pictures_and_sessions_show_the_same_name(client, names, name):
    assert sentences(client, names) == sentences_about(name)
    picture = client.post("/states/picture", json={"state": rucki_zucki(), "names": names})
    assert name in ElementTree.fromstring(picture.content).itertext()
    session = Session(client, names=names, seed="names")
    seat = session.seen_by(session.admin)["seats"][0]
    assert (seat["name"], seat["display_name"]) == (names[0], name)
    session.draw(0)
    (update,) = session.get(session.admin, "/events", describe=True).json()["updates"]
    assert update["events"][0]["text"] == f"{name} draws 1 card."


@pytest.mark.parametrize(
    "name",
    [*"\u200b\u3164\u2800\u115f\uffa0\u0301\ufe0f\u00ad\u202e\U000e0041", "\u200d \u0301\u2060"],
    ids=ascii,
)
def test_a_name_with_nothing_visible_is_no_name(name):
    assert shown([name, name]) == ["Player 1", "Player 2"]


@pytest.mark.parametrize(
    ("name", "expected"),
    [
        (" Ada   L ", "Ada L"),
        ("Ada\u2028\u2029L\u00a0\u3164\u200b", "Ada L"),
        ("\u0301Ada", "Ada"),
        ("\u2069\u202bA\u2067da\u200f\u206e", "Ada"),
        ("\u2069שרה\u2067!", isolated("שרה!")),
        ("نیک\u200cبخت", isolated("نیک\u200cبخت")),
        ("Bo \u0663", isolated("Bo \u0663")),
        ("👩\u200d🚀 ❤\ufe0f", "👩\u200d🚀 ❤\ufe0f"),
    ],
    ids=ascii,
)
def test_a_name_leaves_the_text_around_it_alone(name, expected):
    assert shown([name, None]) == [expected, "Player 2"]


@pytest.mark.parametrize(
    ("one", "other"),
    [
        ("Ada", "A\u200bda"),
        ("Ada", "\uff21da\ufe0f"),
        ("Ada", "\U0001d400DA"),
        ("Zoë", "Zoe\u034f\u0308"),
        ("Strauß", "STRAUSS"),
        ("I\u015f\u0131k", "IŞIK"),
        ("İpek", "ipek"),
    ],
    ids=ascii,
)
def test_names_that_read_the_same_get_their_numbers(one, other):
    assert shown([one, "Bo", other]) == [f"{one} (1)", "Bo", f"{other} (3)"]


@pytest.mark.parametrize(
    ("names", "expected"),
    [
        (["Ada", "Ada", "Ada (1)"], ["Ada (1)", "Ada (2)", "Ada (1) (3)"]),
        (["Ada (2)", "Ada"], ["Ada (2) (1)", "Ada"]),
        (["player\u00a0 \uff12", "\u200b"], ["player \uff12 (1)", "Player 2"]),
        (["Player 2", "Bo"], ["Player 2 (1)", "Bo"]),
        (["Player 1", None], ["Player 1", "Player 2"]),
        (["Zoe", "Zoë"], ["Zoe", "Zoë"]),
        (["שרה", "שרה"], [isolated("שרה") + " (1)", isolated("שרה") + " (2)"]),
    ],
)
def test_no_name_poses_as_another_seat(names, expected):
    assert shown(names) == expected


def test_no_name_poses_as_a_seat_in_english_or_in_the_language_of_the_answer(remote):
    session = Session(remote, players=3, names=["Spieler 3", "Player 3", None])
    german, expected = {"Accept-Language": "de"}, ["Spieler 3 (1)", "Player 3 (2)", "Spieler 3"]
    assert session.seen_by(session.admin)["seats"][2]["display_name"] == "Player 3"
    seen = remote.get(session.path, headers=german | bearer(session.admin)).json()
    assert [seat["display_name"] for seat in seen["seats"]] == expected
    with session.stream(session.admin, german, session=True) as response:
        _, seen = next(named_messages(response))
    assert [seat["display_name"] for seat in seen["seats"]] == expected


def test_names_that_a_picture_cuts_short_read_apart(client):
    state = twenty_four("?", "?", "?", "?", "red-3 blue-9", trick="red-5 red-6 red-7 red-8")
    names = ["Alexandra Meier", "Alexandra Wolf", "אלכסנדרה מאיר", "e\u0301" * 20, None]
    picture = client.post("/states/picture", json={"state": state, "names": names})
    cut = {text for text in ElementTree.fromstring(picture.content).itertext() if "…" in text}
    assert cut == {"Alex… (1)", "Alex… (2)", isolated("אלכסנדרה…"), "e\u0301" * 8 + "…"}


PIECES = ["Ada", "ADA", "WWWW", "Player ", "2", " (1)", " (2)", "…", *" ש\u200b\u2069\u2067\u0301"]
TRICKY_NAMES = st.none() | st.lists(st.sampled_from(PIECES), max_size=5).map("".join)


@given(st.lists(TRICKY_NAMES, min_size=2, max_size=6), st.sampled_from([None, TextSpace(70, 12)]))
def test_all_seats_read_apart_with_balanced_isolates(names, fits):
    texts = shown(names, fits)
    unseen = dict.fromkeys(map(ord, "\u200b\u2068\u2069"))
    assert len({normalize("NFKC", t.translate(unseen)).casefold() for t in texts}) == len(names)
    for text in texts:
        controls = "".join(letter for letter in text if "\u2066" <= letter <= "\u2069")
        assert controls == ("\u2068\u2069" if "ש" in text else "")
        assert fits is None or fits(text)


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
