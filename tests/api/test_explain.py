"""`explain` tells an app what it needs to build a whole turn without asking again."""

import random

import pytest

import rules
from api.refereeing.card_verdicts import card_verdicts
from api.words.narrator import Narrator
from rules.rucki_zucki import Lay
from schemas import move_to_json, state_to_json
from tests.support.client import pointers
from tests.support.playouts import playout
from tests.support.situations import BACKS, completed, rucki_zucki, twenty_four


def lay(card):
    return {"type": "lay", "card": card}


def openers(cards):
    return {each["card"]: each["opened_by"] for each in cards if "opened_by" in each}


@pytest.mark.parametrize(
    ("hand", "fields", "expected"),
    [
        ("3 26 27 joker", {}, {"27": ["26"]}),
        ("21 26 27", {}, {"27": ["21", "26"]}),
        # The 28 touches the 27 too, but cannot be laid before it.
        ("26 27 28", {}, {"27": ["26"], "28": ["27"]}),
        ("27 28", {}, {}),
        ("26 27", {"joker": {"field": "26", "seat": 1}}, {}),
        ("26 32", {"joker": {"field": "26", "seat": 0}}, {}),
    ],
)
def test_opened_by_names_the_cards_that_can_come_first(client, hand, fields, expected):
    answer = client.ask("/moves/legal", state=rucki_zucki(hand, **fields), explain=True)
    assert openers(answer["cards"]) == expected


def test_nothing_opens_a_card_for_a_seat_that_is_not_to_move(client):
    state = rucki_zucki(hands=[BACKS, ["26", "27"]])
    assert openers(client.ask("/moves/legal", state=state, seat=1, explain=True)["cards"]) == {}


def layable(state):
    return {move.card for move in rules.legal_moves(state) if isinstance(move, Lay)}


def walk(state, rng, spared=None):
    """Lay number cards in a random order, until the joker would move or the round would end."""
    laid, hand = [], rules.explain(state)
    while True:
        yield state, laid
        swap = state.joker and state.joker.field
        if not (choices := sorted(layable(state) - {spared, swap})) or len(laid) == len(hand) - 1:
            return
        laid = [*laid, rng.choice(choices)]
        state = rules.after(state, Lay(laid[-1]))


@pytest.mark.parametrize("seed", range(40))
def test_opened_by_predicts_the_legal_moves_on_every_board_and_with_all_options(client, seed):
    rng = random.Random(seed)
    states = [state for state, move in playout("rucki-zucki", seed) if move]
    for state in rng.sample(states, min(30, len(states))):
        view = rules.view(state, state.turn)
        with client.app.test_request_context():
            cards = card_verdicts(view, None, Narrator.of(view))
        opened = openers(cards)
        playable = {each["card"] for each in cards if each["playable"]} - {"joker"}
        for now, laid in walk(view, rng):
            predicted = playable | {card for card in opened if set(opened[card]) & set(laid)}
            assert predicted - set(laid) == layable(now), (view, laid)
        for card, others in opened.items():
            *_, (_, before_it) = walk(view, rng, spared=card)
            assert set(others) <= set(before_it), (view, card)


@pytest.mark.parametrize("game", rules.GAMES)
def test_a_preview_and_the_movers_view_have_the_cards_that_legal_gives(client, game):
    def cards_for(view, seat):
        answer = client.post("/moves/legal", json={"state": view, "seat": seat, "explain": True})
        return answer.json().get("cards", [])

    steps = [(state, move) for state, move in playout(game, 1) if move]
    for state, move in steps[:40] + steps[-2:]:
        body = {"state": state_to_json(state), "move": move_to_json(move), "explain": True}
        preview = client.ask("/moves/preview", **body)
        assert preview["cards"] == cards_for(preview["state"], state.turn)
        applied = client.ask("/moves/apply", **body, views=True)
        for seat, told in enumerate(applied["views"]):
            is_mover = seat == applied["state"]["turn"]
            assert told.get("cards") == (cards_for(told["state"], seat) if is_mover else None)


def test_a_preview_explains_no_card_that_the_mover_has_yet_to_see(client):
    state = completed(rucki_zucki("3 26"))
    cards = client.ask("/moves/preview", state=state, move={"type": "draw"}, explain=True)["cards"]
    assert [each["card"] for each in cards] == ["3", "26"]


def test_a_refused_preview_has_no_cards_and_a_plain_one_no_such_field(client):
    assert (
        client.ask("/moves/preview", state=rucki_zucki(), move=lay("3"), explain=True)["cards"]
        == []
    )
    assert "cards" not in client.ask("/moves/preview", state=rucki_zucki(), move=lay("26"))


SETUP = {"game": "rucki-zucki", "players": 3, "seed": "demo"}
TRICK = completed(twenty_four("red-3", "red-4", "red-5"))


@pytest.mark.parametrize(
    ("path", "body"),
    [
        ("/states", SETUP),
        ("/records/replay", SETUP | {"moves": [{"type": "draw"}]}),
        ("/states/concede", {"state": TRICK, "seat": 1}),
        ("/moves/apply", {"state": TRICK, "move": {"type": "play", "card": "red-3"}}),
    ],
)
def test_explain_goes_with_views_on_every_route(client, path, body):
    answer = client.ask(path, **body, views=True, explain=True)
    assert [told["seat"] for told in answer["views"] if "cards" in told] == [
        answer["state"]["turn"]
    ]
    assert pointers(client.refusal(path, **body, explain=True)) == ["/explain"]
