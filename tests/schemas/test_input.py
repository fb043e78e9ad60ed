"""Input as people write it means the same as the clean form; anything else is refused by name."""

import json
import random

import pytest

import rules
from api.http.problems import REFUSALS, as_problem
from schemas.common.fields import Remembered
from schemas.games.registry import WIRE_GAMES, read_state, write_state
from tests.support.client import pointers
from tests.support.mutations import damage
from tests.support.playouts import playout, random_board
from tests.support.situations import BACKS, completed, rucki_zucki, twenty_four

LAY = {"type": "lay", "card": "26"}
TRICK = twenty_four("?", "red-1 white-24", trick="red-5")


def test_a_sloppy_rucki_zucki_request_means_the_same(client):
    clean = completed(rucki_zucki("3 26 joker", laid="20 25")) | {"seed": "7"}
    sloppy = clean | {
        "game": " Rucki Zucki",
        "seed": 7,
        "turn": 0.0,
        "hands": [["JOKER ", 26, 3.0], clean["hands"][1]],
        "laid": [25, " 20"],
        "phase": None,
        "options": {"board": "Blue", "rounds": None},
    }
    assert client.ask(
        "/moves/apply",
        state=sloppy,
        moves=[
            {"type": "LAY", "card": 26, "field": None},
            {"type": "Lay Joker", "field": "Joker_1"},
        ],
        seat=None,
        move=None,
    ) == client.ask(
        "/moves/apply", state=clean, moves=[LAY, {"type": "lay_joker", "field": "joker-1"}]
    )


@pytest.mark.parametrize("game", ["24", 24, "Twenty_Four"])
def test_a_sloppy_24_request_means_the_same(client, game):
    clean = completed(TRICK)
    sloppy = clean | {
        "game": game,
        "trump": "GREEN",
        "hands": [clean["hands"][0], ["White 24", "red_1"]],
        "trick": [{"seat": 0, "card": "Red 5", "order": None}],
    }
    move = {"type": "play", "card": "red-1", "order": "one_high"}
    assert client.ask(
        "/moves/apply", state=sloppy, move={"type": " Play", "card": "RED 1", "order": "one high"}
    ) == client.ask("/moves/apply", state=clean, move=move)


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "utf-16-be", "utf-32"])
def test_a_byte_order_mark_and_the_encodings_of_windows(client, encoding):
    body = json.dumps({"game": "24", "players": 2, "seed": "ü"}, ensure_ascii=False)
    assert client.post("/states", content=body.encode(encoding)).json()["state"]["seed"] == "ü"


def test_answers_fill_in_every_default(client):
    assert client.ask("/states/view", state=rucki_zucki("joker 26 3", round=2), seat=0)[
        "state"
    ] == {
        "format": 1,
        "game": "rucki-zucki",
        "options": {
            "board": "blue",
            "layout": None,
            "rounds": 2,
            "swap_own_joker": False,
            "joker_anywhere": False,
        },
        "seed": None,
        "round": 2,
        "dealer": 0,
        "turn": 0,
        "phase": "open",
        "scores": [0, 0],
        "sheet": [],
        "hands": [["3", "26", "joker"], BACKS],
        "stock": ["?"] * (47 - 3 - 5 - 1),
        "laid": ["25"],
        "joker": None,
    }


def test_the_default_stock_counts_tricks_that_are_only_in_won():
    assert len(read_state(TRICK).stock) == 45 - 3 - 1 - 4 * 2


@pytest.mark.parametrize(
    ("body", "pointer", "words"),
    [
        ({"sate": 1}, "/sate", '"state"'),
        ({"a/b~": 1}, "/a~1b~0", 'Unknown field "a/b~"'),
        ({"state": rucki_zucki(hand=["3"])}, "/state/hand", '"hands"'),
        ({"state": rucki_zucki(game="rucki")}, "/state/game", '"rucki-zucki"'),
        ({"state": rucki_zucki(game=None)}, "/state/game", "required"),
        ({"state": rucki_zucki(options={"bord": "red"})}, "/state/options/bord", '"board"'),
        ({"state": rucki_zucki(options={"board": "custom"})}, "/state/options/layout", "needs a"),
        ({"state": rucki_zucki(options={"layout": [[1]]})}, "/state/options/layout", '"custom"'),
        ({"state": rucki_zucki(options={"rounds": True})}, "/state/options/rounds", "whole number"),
        ({"state": rucki_zucki("3 47")}, "/state/hands/0/1", '"46"'),
        ({"state": rucki_zucki(hands=[[["3"]], BACKS])}, "/state/hands/0/0", "not a list"),
        ({"state": rucki_zucki(hands=[[True], BACKS])}, "/state/hands/0/0", "not true or false"),
        ({"state": rucki_zucki(hands=["3", BACKS])}, "/state/hands/0", "a list"),
        ({"state": rucki_zucki(hands=None)}, "/state/hands", "not null"),
        ({"state": rucki_zucki(laid="25 joker")}, "/state/laid/1", 'the field "joker"'),
        ({"state": rucki_zucki(laid="?")}, "/state/laid/0", "face up"),
        ({"state": rucki_zucki(turn=False)}, "/state/turn", "whole number"),
        ({"state": rucki_zucki(turn="0")}, "/state/turn", "not text"),
        ({"state": rucki_zucki(scores=[0, 0.5])}, "/state/scores/1", "decimal"),
        ({"state": rucki_zucki(seed="x" * 129)}, "/state/seed", "1 to 128"),
        ({"state": rucki_zucki(seed=2**70)}, "/state/seed", "as text"),
        ({"state": rucki_zucki(format=0)}, "/state/format", "from 1"),
        ({"state": rucki_zucki(format=True)}, "/state/format", "whole number"),
        ({"state": rucki_zucki(seed=10**30)}, "/state/seed", "too large"),
        ({"state": rucki_zucki(round=10**30)}, "/state/round", "too large"),
        ({"move": {"type": "lay", "card": 10**30}}, "/move/card", "too large"),
        ({"state": rucki_zucki(trump="red")}, "/state/trump", "belongs to the game 24"),
        ({"state": rucki_zucki(blind=0)}, "/state/blind", "belongs to the game 24"),
        ({"state": rucki_zucki(options={"drop_out": True})}, "/state/options/drop_out", "game 24"),
        ({"move": LAY | {"field": "25"}}, "/move/field", "belongs to lay_joker"),
        ({"move": LAY | {"colour": "red"}}, "/move/colour", "belongs to the game 24"),
        ({"move": LAY | {"crads": ["3"]}}, "/move/crads", "Unknown field"),
        ({"events": [{"type": "drawn"}]}, "/events", "Delete it"),
        ({"legal_moves": [LAY]}, "/legal_moves", "Delete it"),
        ({"status": "running"}, "/status", "Delete it"),
        ({"move": {"type": "look"}}, "/move/type", "is a move of 24, not of Rucki Zucki"),
        ({"move": {"type": "lay", "card": "seven"}}, "/move/card", 'look like "1" or "joker"'),
        ({"seat": 2}, "/seat", "0 to 1"),
        ({"seat": -1}, "/seat", "0 to 1"),
        ({"move": None}, "/move", "required"),
        ({"moves": [LAY]}, "/moves", "not both"),
        ({"move": None, "moves": []}, "/moves", "1 to 2000"),
        (
            {"move": None, "moves": [LAY, {"type": "lie"}]},
            "/moves/1/type",
            'Unknown move type "lie"',
        ),
        ({"move": {"type": "lay", "card": "joker"}}, "/move/card", "lay_joker"),
        ({"move": {"type": "lay"}}, "/move/card", 'needs the field "card"'),
        ({"move": {"type": "draw", "card": "3"}}, "/move/card", 'no field "card"'),
        ({"move": {"type": "look"}}, "/move/type", "lay, lay_joker, draw, end_turn"),
        ({"state": TRICK, "move": {"type": "play", "card": "red-12"}}, "/move/card", '"red-11"'),
        ({"state": TRICK, "move": {"type": "look", "color": "red"}}, "/move/color", '"colour"'),
        (
            {"state": TRICK, "move": {"type": "exchange", "cards": ["red-1", "Red 1"]}},
            "/move/cards/1",
            "twice",
        ),
        (
            {"state": TRICK | {"trick": [{"seat": False, "card": "red-5"}]}},
            "/state/trick/0/seat",
            "whole number",
        ),
        (
            {"state": TRICK | {"options": {"no_drop_out_at_12": True}}},
            "/state/options/no_drop_out_at_12",
            '"drop_out"',
        ),
    ],
)
def test_a_wrong_shape_is_refused_by_name(client, body, pointer, words):
    problem = client.refusal("/moves/validate", **{"state": rucki_zucki(), "move": LAY, **body})
    assert (problem["code"], pointers(problem)) == ("invalid_request", [pointer])
    assert words in problem["errors"][0]["detail"]


def test_all_faults_are_reported_together(client):
    problem = client.refusal("/scores", state=rucki_zucki("0 x", turn="first"))
    assert pointers(problem) == ["/state/turn", "/state/hands/0/0", "/state/hands/0/1"]


def test_a_later_format_is_named_before_its_unknown_fields(client):
    problem = client.refusal("/scores", state={"format": 2, "game": "skat", "bids": []})
    assert (problem["code"], pointers(problem)) == ("unsupported_format", ["/state/format"])


def test_remembered_options_tell_true_from_1(client):
    client.ask("/scores", state=rucki_zucki(options={"rounds": 1}))
    client.refusal("/scores", state=rucki_zucki(options={"rounds": True}))


def test_the_memory_of_custom_boards_is_bounded():
    rng = random.Random(0)
    for _ in range(Remembered.MOST + 10):
        layout = [list(cells) for cells in random_board(rng).layout]
        read_state(rucki_zucki(options={"board": "custom", "layout": layout}))
    remembered = WIRE_GAMES["rucki-zucki"].state.members.fields["options"].load_text.cache_info()
    assert remembered.currsize == Remembered.MOST


def with_tuples(document):
    """The same document, but kept from the short ways, which take only lists."""
    if isinstance(document, dict):
        return {key: with_tuples(value) for key, value in document.items()}
    return tuple(map(with_tuples, document)) if isinstance(document, list) else document


def reading(document):
    try:
        return repr(read_state(document))
    except REFUSALS as refusal:
        return as_problem(refusal).body()


@pytest.mark.parametrize("game", rules.GAMES)
def test_a_damaged_state_is_read_alike_both_ways_and_is_refused_or_playable(game):
    rng = random.Random(game)
    states = [state for seed in range(6) for state, _ in playout(game, seed)]
    accepted = 0
    for state in rng.choices(states, k=3000):
        document = json.loads(json.dumps(write_state(state)))
        for _ in range(rng.randint(1, 2)):
            damage(document, rng)
        assert reading(document) == reading(with_tuples(document))
        try:
            damaged = read_state(document)
            following = [rules.after(damaged, move) for move in rules.legal_moves(damaged)[:3]]
        except REFUSALS:
            continue
        accepted += 1
        for reached in following:
            assert read_state(json.loads(json.dumps(write_state(reached)))) == reached
    assert 100 < accepted < 2900
