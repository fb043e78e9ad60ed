import random
from itertools import cycle
from xml.etree import ElementTree

import pytest
from flask_babel import force_locale

import rules
from api.openapi.examples import PICTURES
from api.pictures import draw
from api.words.catalogues import LANGUAGES
from rules.cards import has_hidden
from rules.rucki_zucki import Lay, LayJoker
from rules.rucki_zucki.board import JOKER_FIELDS
from rules.rucki_zucki.cards import DECK, JOKER, NUMBERS
from tests.support.playouts import playout
from tests.support.programs import ROOT
from tests.support.situations import completed, rucki_zucki, twenty_four

SVG = "{http://www.w3.org/2000/svg}"
# All are in SVG Tiny 1.2.
ELEMENTS = "title defs g rect path polygon text"
ATTRIBUTES = """x y width height rx d points transform fill stroke stroke-width stroke-dasharray
    font-family font-size font-weight text-anchor"""


def picture(client, state, **body):
    response = client.post("/states/picture", json={"state": state, **body})
    assert response.status_code == 200
    return response.text


def marked(markup, attribute, value):
    """The labels of the cards or fields whose outline has this style."""
    groups = ElementTree.fromstring(markup).iter(SVG + "g")
    return {
        "".join(group.itertext())
        for group in groups
        if len(group) and group[0].tag == SVG + "rect" and group[0].get(attribute) == value
    }


def test_playable_fields_and_usable_cards_are_marked(client):
    markup = picture(client, rucki_zucki("3 26"))
    assert marked(markup, "stroke-dasharray", "5 3") == {
        "19",
        "20",
        "21",
        "24",
        "26",
        "30",
        "31",
        "32",
    }
    assert marked(markup, "stroke-width", "3") == {"26"}


def outlined(root, name, style):
    """The `data-field` or `data-card` of each group whose outline has this style."""
    return {group.get(name) for group in root.findall(f".//*[@{name}]/{SVG}rect[@{style}]/..")}


def dashed_fields(root):
    return outlined(root, "data-field", "stroke-dasharray")


def test_a_laid_card_is_not_playable_while_the_joker_can_be_swapped(client):
    state = rucki_zucki("5", laid="23 30", joker={"field": "18", "seat": 1})
    dashed = dashed_fields(ElementTree.fromstring(picture(client, state)))
    assert dashed == {"13", "18", "19", "24", "25", "29", "31", "35", "36", "37"}


def playable_fields(state):
    """By the referee alone: the mover is given each card that is not on the board."""
    if state.turn is None or state.match.options.game != "rucki-zucki":
        return set()
    cards = set(NUMBERS) - set(DECK.names(state.laid)) | (set() if state.joker else {JOKER})
    holding_all = state._replace(hands=(DECK.set_of(cards),) * len(state.hands))
    holds_joker = JOKER in DECK.names(state.hands[state.turn])
    moves = rules.legal_moves(holding_all)
    for_joker = {move.field for move in moves if isinstance(move, LayJoker)}
    numbered = {move.card for move in moves if isinstance(move, Lay)}
    return numbered | (for_joker if holds_joker else for_joker & set(JOKER_FIELDS))


def usable_cards(state):
    if state.turn is None or has_hidden(state.hands[state.turn]):
        return set()
    return {card for move in rules.legal_moves(state) for card in cards_of(move)}


def cards_of(move):
    if isinstance(move, LayJoker):
        return [JOKER]
    return [move.card] if hasattr(move, "card") else getattr(move, "cards", ())


@pytest.mark.parametrize("game", rules.GAMES)
@pytest.mark.parametrize("seed", range(12))
def test_the_marks_are_what_the_rules_allow(game, seed):
    states = [state for state, _ in playout(game, seed)]
    rng = random.Random(seed)
    for state in [*rng.sample(states, min(40, len(states))), states[-1]]:
        shown = rng.choice([state, rules.view(state, state.turn), rules.view(state, None)])
        root = ElementTree.fromstring(draw(shown))
        assert dashed_fields(root) == playable_fields(shown), shown
        assert outlined(root, "data-card", "stroke-width") == usable_cards(shown), shown


def test_a_trick_shows_trump_order_turn_and_scores(client):
    state = twenty_four("?", "red-3 blue-9", trick="red-5", order="one_high", scores=[17, 31])
    words = set(ElementTree.fromstring(picture(client, state)).itertext())
    assert {"Trump: green", "Order: low cards win", "Total 17", "Total 31", "5"} <= words
    assert "to move · dealer · 0 tricks" in words


def test_a_page_can_find_the_parts_fields_and_cards(client):
    root = ElementTree.fromstring(picture(client, rucki_zucki("3 joker"), names=["Ada", None]))
    parts = [(part.get("data-part"), part.get("data-seat")) for part in root.findall(SVG + "g")]
    assert parts == [("heading", None), ("table", None), ("seat", "0"), ("seat", "1")]
    fields = {field.get("data-field") for field in root.findall(".//*[@data-field]")}
    assert fields == {"stock", "joker-1", *map(str, range(1, 47))}
    cards = root.findall(".//*[@data-card]")
    labels = {card.get("data-card"): card.get("aria-label") for card in cards}
    assert labels == {"3": "the 3", "joker": "the joker"}


def test_the_table_says_in_words_what_it_shows(client):
    def summary(state):
        table = ElementTree.fromstring(picture(client, state)).find(".//*[@data-part='table']")
        return table.get("aria-label")

    assert summary(rucki_zucki("3", laid="7", joker={"field": "1", "seat": 1})) == (
        "Laid: 7, the joker on field 1. Playable: 1, 2, 8, 13. Draw pile: 39 cards."
    )
    trick = [{"seat": 0, "card": "red-1", "order": "one_high"}]
    assert summary(twenty_four("?", "red-2 red-9", trick="red-1") | {"trick": trick}) == (
        "Trump: green. Order: high cards win. "
        "This trick: Player 1 plays red 1 and declares: low cards win."
    )


def test_each_field_says_what_lies_there(client):
    state = rucki_zucki("3", joker={"field": "26", "seat": 1})
    root = ElementTree.fromstring(picture(client, state))
    labels = {
        it.get("data-field"): it.get("aria-label") for it in root.findall(".//*[@data-field]")
    }
    assert [labels[field] for field in ("25", "26", "27", "1", "joker-1", "stock")] == [
        "Field 25: the 25",
        "Field 26: the joker, playable",
        "Field 27: empty, playable",
        "Field 1: empty",
        "Joker field 1: empty",
        "Draw pile: 39 cards",
    ]


@pytest.mark.parametrize("game", rules.GAMES)
def test_a_parts_box_holds_it_closely(client, page, game):
    page.set_content(picture(client, **PICTURES[game]["value"], names=["W" * 40, None, None]))
    for part in page.locator("[data-part=table], [data-part=seat]").all():
        drawn = part.evaluate("it => ['x', 'y', 'width', 'height'].map((key) => it.getBBox()[key])")
        assert list(map(int, part.get_attribute("data-box").split())) == pytest.approx(drawn, abs=5)


@pytest.mark.parametrize("game", rules.GAMES)
def test_a_picture_uses_only_what_small_renderers_know(game):
    *_, (state, _) = playout(game, 0)
    _, *inner = ElementTree.fromstring(draw(state, ("W" * 40,) * state.match.players)).iter()
    assert {it.tag.removeprefix(SVG) for it in inner} <= set(ELEMENTS.split())
    used = {name for it in inner for name in it.attrib if not name.startswith(("data-", "aria-"))}
    assert used <= set(ATTRIBUTES.split())


@pytest.mark.parametrize(
    ("hand", "phase", "caption"),
    [
        ("3 26", "open", "Lay a card or draw one"),
        ("3", "open", "No card fits: draw one"),
        ("?", "open", "Lay a card or draw one"),
        ("3 26", "laying", "Lay more or end the turn"),
        ("3", "laying", "No card fits: end the turn"),
    ],
)
def test_the_caption_asks_for_a_card_only_if_one_may_fit(client, hand, phase, caption):
    state = rucki_zucki(hand, laid="24 25", phase=phase)
    root = ElementTree.fromstring(picture(client, state))
    assert "".join(root.find(".//*[@data-text='caption']").itertext()) == caption


@pytest.mark.parametrize("game", rules.GAMES)
def test_after_a_scoring_the_whole_deck_is_there_but_not_displayed(game):
    states = [state for state, _ in playout(game, 0)]
    first, last = (ElementTree.fromstring(draw(rules.view(s))) for s in (states[0], states[-1]))
    spares = [card.get("data-spare") for card in last.find(SVG + "defs")]
    assert spares == list(rules.GAMES[game].DECK.cards)
    assert first.find(SVG + "defs") is None


def test_each_colour_has_its_own_symbol(client):
    state = twenty_four("blue-3 yellow-3 green-3 red-3 white-24", "? ? ? ? ?")
    paths = list(ElementTree.fromstring(picture(client, state)).iter(SVG + "path"))
    assert len({path.get("d") for path in paths}) == len({path.get("fill") for path in paths}) == 5


def test_naming_a_seat_draws_its_view_and_the_seed_is_never_drawn(client):
    state = completed(rucki_zucki()) | {"seed": "<script>"}
    assert picture(client, state, seat=0) == picture(client, rucki_zucki())
    assert picture(client, state) != picture(client, rucki_zucki())
    assert "script" not in picture(client, state)


@pytest.mark.parametrize("game", rules.GAMES)
def test_every_phase_and_view_can_be_drawn(client, game):
    by_phase = {(seed, s.phase): s for seed in range(8) for s, _ in playout(game, seed)}
    for state in by_phase.values():
        for shown, language in zip(cycle((state, rules.view(state, None))), LANGUAGES):
            with client.app.app_context(), force_locale(language):
                assert ElementTree.fromstring(draw(shown)).tag == SVG + "svg"


@pytest.mark.parametrize("game", rules.GAMES)
def test_the_readme_pictures_are_current(client, game):
    committed = (ROOT / "docs" / f"{game}.svg").read_text()
    assert committed == picture(client, **PICTURES[game]["value"]), "run `make generated`"
