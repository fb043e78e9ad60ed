"""Each entry of a problem's `errors` has a code and params, so that no client needs its English."""

import copy
import random

import pytest

import rules
import schemas
from api.openapi.answers import operations
from rules.errors import FieldCode
from rules.rucki_zucki import BLUE
from tests.support.mutations import damage
from tests.support.situations import rucki_zucki
from tests.support.spec import SPEC

SETUP = {"game": "24", "players": 3}
RECORD = SETUP | {"seed": "demo", "moves": [{"type": "look"}]}
DRAW = {"type": "draw"}


def options(**given):
    return "/states", SETUP | {"options": given}


def layout(rows):
    return "/states", SETUP | {
        "game": "rucki-zucki",
        "options": {"board": "custom", "layout": rows},
    }


def blue_with(**cells):
    """The blue board, with the cells that are named like `_7` replaced."""
    return [[cells.get(f"_{cell}", cell) for cell in row] for row in BLUE.layout]


def validate(**body):
    return "/moves/validate", {"state": rucki_zucki(), **body}


WIDTH = len(BLUE.layout[0])
CASES = [
    ("/states", {"game": "24"}, "required", {}),
    ("/states", SETUP | {"players": None}, "required", {}),
    ("/sessions", SETUP | {"tags": [None]}, "required", {}),
    (*validate(move={"type": "lay"}), "required", {}),
    (*options(dropout=True), "unknown_field", {}),
    (*validate(move={"type": "lay", "card": "47"}), "unknown_value", {"value": "47"}),
    (*options(joker_anywhere=True), "not_allowed", {}),
    (*validate(move={"type": "look"}), "not_allowed", {}),
    (*options(drop_out=1), "wrong_type", {"expected": "boolean"}),
    ("/states/observe", SETUP | {"waive": "revoked"}, "wrong_type", {"expected": "array"}),
    ("/states", SETUP | {"players": 9}, "out_of_range", {"min": 2, "max": 6}),
    ("/states", SETUP | {"players": 1e20}, "out_of_range", {"min": 2, "max": 6}),
    ("/states", SETUP | {"players": 6}, "out_of_range", {"min": 2, "max": 5}),
    ("/states", SETUP | {"dealer": 3}, "out_of_range", {"min": 0, "max": 2}),
    ("/sessions", SETUP | {"bot_delay": 11}, "out_of_range", {"min": 0, "max": 10}),
    ("/records/replay", RECORD | {"upto": 2}, "out_of_range", {"min": 0, "max": 1}),
    ("/states", SETUP | {"seed": "x" * 129}, "text_length", {"min": 1, "max": 128}),
    ("/states", SETUP | {"names": ["Ada"]}, "entry_count", {"min": 3, "max": 3}),
    ("/states", SETUP | {"names": ["Ada", "Ben", "C\n"]}, "bad_text", {}),
    (*layout(blue_with(_7="8")), "duplicate", {"value": "8"}),
    (*options(no_drop_out_at_12=True), "needs_field", {"field": "drop_out"}),
    (*validate(move=DRAW, moves=[DRAW]), "conflict", {"field": "move"}),
    ("/sessions", {"record": RECORD, "players": 2}, "conflict", {"field": "record"}),
    (
        "/batch",
        {"requests": [{"body": {"moves": [DRAW] * 2000}}] * 6},
        "too_many_moves",
        {"max": 10_000},
    ),
    (*layout([*blue_with(), [""]]), "uneven_rows", {"count": 1, "max": WIDTH}),
    (*layout(blue_with(_7="", _9="")), "missing_numbers", {"numbers": ["7", "9"]}),
    (
        *layout([*blue_with(_46=""), [""] * WIDTH, ["46", *[""] * (WIDTH - 1)]]),
        "unreachable",
        {"value": "46"},
    ),
    ("/scores", {"state": rucki_zucki(format=2)}, "later_format", {"max": 1}),
    ("/scores", {"state": rucki_zucki(dealer=9)}, "impossible", {}),
]


@pytest.mark.parametrize(("path", "body", "code", "params"), CASES)
def test_a_field_error_has_its_code_and_params(client, path, body, code, params):
    (error,) = client.refusal(path, **body)["errors"]
    assert (error["code"], error["params"]) == (code, params)


def test_the_cases_cover_every_code():
    assert {code for _, _, code, _ in CASES} == set(FieldCode) - {FieldCode.INVALID}


def test_no_damage_to_an_example_needs_the_catch_all_code(client):
    """The client also checks that each error has just the params that the spec names for it."""
    rng, codes = random.Random(0), set()
    for _, path, operation in operations(SPEC):
        if "requestBody" in operation and "{" not in path:
            examples = operation["requestBody"]["content"]["application/json"]["examples"]
            for example in [*examples.values()] * 10:
                damage(body := copy.deepcopy(example["value"]), rng)
                answer = client.post(path, json=body)
                errors = answer.json().get("errors", ()) if answer.is_error else ()
                codes |= {error["code"] for error in errors}
    assert FieldCode.INVALID not in codes
    assert codes >= {"required", "wrong_type", "unknown_value", "out_of_range", "impossible"}


def test_a_python_program_gets_the_code_and_params_too():
    with pytest.raises(rules.Malformed) as refused:
        schemas.move_from_json("24", {"type": "play", "card": "red-12"})
    assert (refused.value.code, refused.value.params) == ("unknown_value", {"value": "red-12"})
