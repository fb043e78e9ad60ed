"""Python programs read and write the JSON of the API."""

import itertools
import json
import math
from collections import OrderedDict
from decimal import Decimal

import pytest

import rules
from schemas import move_from_json, move_to_json, state_from_json, state_to_json
from tests.support.playouts import playout
from tests.support.situations import rucki_zucki


@pytest.mark.parametrize("game", rules.GAMES)
def test_they_give_and_take_what_the_routes_do(client, game):
    for state, move in itertools.islice(playout(game, 1), 15):
        answer = client.ask("/moves/apply", state=state_to_json(state), move=move_to_json(move))
        assert state_to_json(rules.after(state, move)) == answer["state"]
        assert state_from_json(answer["state"]) == rules.after(state, move)
        assert move_from_json(game, *answer["moves"]) == move


def test_changing_a_document_changes_no_later_one():
    state, move = next(playout("rucki-zucki", 0))
    before = json.dumps([state_to_json(state), move_to_json(move)])
    state_to_json(state)["options"].clear()
    move_to_json(move).clear()
    assert json.dumps([state_to_json(state), move_to_json(move)]) == before


@pytest.mark.parametrize(
    ("document", "path"),
    [
        (rucki_zucki("3 47"), ("hands", 0, 1)),
        (rucki_zucki("25"), ("laid",)),
        (rucki_zucki(turn=math.nan), ("turn",)),
        (rucki_zucki(format=math.inf), ("format",)),
        (rucki_zucki(options={"rounds": {1}}), ("options", "rounds")),
        (rucki_zucki() | {1: 2}, (1,)),
        ({}, ("game",)),
        ("{}", ()),
    ],
)
def test_a_bad_state_raises_one_error_that_names_the_field(document, path):
    with pytest.raises(rules.Malformed, match="".join(f"/{step}" for step in path) + ": ") as error:
        state_from_json(document)
    assert error.value.path == path


@pytest.mark.parametrize(
    ("game", "document", "field"),
    [("24", {"type": "draw"}, "type"), ("24", {"type": "play"}, "card"), ("skat", {}, "game")],
)
def test_a_bad_move_does_so_too(game, document, field):
    with pytest.raises(rules.Malformed, match=f"^/{field}: "):
        move_from_json(game, document)


@pytest.mark.parametrize("game", rules.GAMES)
def test_a_state_is_read_with_decimals_as_boto3_gives_it(game):
    for state, _ in playout(game, 2):
        text = json.dumps(state_to_json(state))
        stored = json.loads(text, parse_int=Decimal, object_pairs_hook=OrderedDict)
        assert state_from_json(stored) == state


@pytest.mark.parametrize(
    ("turn", "called"),
    [
        (Decimal("0.5"), "a decimal number"),
        ({0}, "a value of the type set"),
        (b"0", "a value of the type bytes"),
        ((0,), "a list"),
        (True, "true or false"),
    ],
)
def test_a_wrong_type_is_called_what_it_is(turn, called):
    with pytest.raises(rules.Malformed, match=f"/turn: Expected a whole number, not {called}."):
        state_from_json(rucki_zucki(turn=turn))
