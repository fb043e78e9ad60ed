"""However a serializer says "nothing", the answer is the same."""

import json
import random

import pytest

import rules
from schemas.games.moves import write_move
from schemas.games.registry import write_options, write_state
from tests.support.client import pointers
from tests.support.playouts import playout
from tests.support.programs import ROOT
from tests.support.released import send
from tests.support.serializers import SERIALIZERS, request_schema
from tests.support.situations import rucki_zucki
from tests.support.spec import OPERATIONS

LINES = (ROOT / "tests/cases/clients.jsonl").read_text().splitlines()
CASES = [json.loads(line) for line in LINES]
RANDOM = ("id", "admin_token", "spectator_token", "stream_token", "token", "expires_at")


@pytest.mark.parametrize("case", CASES, ids=lambda case: case["name"])
def test_a_body_as_a_client_wrote_it(client, case):
    answer = client.post(case["path"], content=case["body"]).json()
    if "refused" in case:
        assert answer["code"] == case["refused"]
    else:
        assert answer == client.ask(case["path"], **case["same_as"])


def examples():
    for _, path, operation in OPERATIONS:
        for content in operation.get("requestBody", {}).get("content", {}).values():
            for example in content["examples"].values():
                body = example["value"]
                if path in ("/states", "/sessions") and not body.keys() & {"seating", "record"}:
                    yield path, {"seed": "fixed", "options": {}} | body
                elif path.endswith("/join"):
                    yield path, {"invite": "(invite)"}
                elif path.endswith(("/invitation", "/undo")):
                    continue  # one required value each, so every serializer writes them alike
                elif body.get("move") != {"type": "look"}:
                    yield path, body


def played(game):
    """Bodies from the first, the last and some other states of matches with random options."""
    rng = random.Random(game)
    for seed in range(4):
        steps = list(playout(game, seed))
        match = steps[0][0].match
        setup = {"game": game, "players": match.players, "seed": match.seed}
        setup["options"] = write_options(match.options)
        yield "/states", setup
        for length in (0, 9):
            yield "/records/replay", setup | {"moves": [write_move(m) for _, m in steps[:length]]}
        by_type = {move and move.type: (state, move) for state, move in steps}
        for state, move in [steps[0], *by_type.values(), *rng.sample(steps, 2)]:
            view = write_state(rules.view(state, state.turn))
            yield "/moves/legal", {"state": view, "explain": True}
            yield "/batch", {"requests": [{"path": "/scores", "body": {"state": view}}]}
            if move:
                yield "/moves/validate", {"state": view, "moves": [write_move(move)]}
                yield "/moves/apply", {"state": write_state(state), "move": write_move(move)}
    yield "/batch", {"requests": []}
    if game == "twenty-four":
        state = next(state for state, _ in playout(game, 0) if state.phase == "exchange")
        yield (
            "/moves/apply",
            {"state": write_state(state), "move": {"type": "exchange", "cards": []}},
        )


def answer_to(client, path, body):
    response = send(client, path, body)
    assert response.is_success, (path, body, response.text)
    if path == "/states/picture":
        return response.text
    return {
        name: list(map(bool, value)) if name in ("tokens", "invites") else value
        for name, value in response.json().items()
        if name not in RANDOM
    }


@pytest.mark.parametrize("source", ["examples", *rules.GAMES])
def test_every_serializers_form_of_a_body_gets_the_same_answer(client, source):
    changed = set()
    for path, body in examples() if source == "examples" else played(source):
        clean = json.loads(json.dumps(body))
        expected = answer_to(client, path, clean)
        for serializer in SERIALIZERS:
            written = serializer.rewrite(clean, request_schema(path))
            assert answer_to(client, path, written) == expected, (serializer, written)
            if written != clean:
                changed.add(serializer)
    assert changed == set(SERIALIZERS)


def test_a_misspelt_name_in_an_unset_object_is_refused(client):
    problem = client.refusal("/scores", state=rucki_zucki(joker={"field": "", "saet": 0}))
    assert "/state/joker/saet" in pointers(problem)


def test_a_field_of_another_move_type_may_be_false_but_not_the_moves_own(client):
    lay = {"type": "lay", "card": "26", "field": False, "trump": False}
    assert client.ask("/moves/validate", state=rucki_zucki(), move=lay)["valid"]
    refused = client.refusal("/moves/validate", state=rucki_zucki(), move=lay | {"card": False})
    assert pointers(refused) == ["/move/card"]


def with_unknown_fields(value, empty):
    """So many, before the others, that none of those may be cut off for them."""
    if isinstance(value, list):
        return [with_unknown_fields(entry, empty) for entry in value]
    if not isinstance(value, dict):
        return value
    known = {name: with_unknown_fields(member, empty) for name, member in value.items()}
    return {f"later_{number}": empty for number in range(70)} | known


@pytest.mark.parametrize("empty", [None, "", [], {}])
def test_an_unknown_field_that_is_empty_counts_as_left_out(client, empty):
    unset = {"state": rucki_zucki(joker={"field": "", "seat": 0})}
    for path, body in [*examples(), ("/scores", unset)]:
        clean = json.loads(json.dumps(body))
        written = with_unknown_fields(clean, empty)
        assert answer_to(client, path, written) == answer_to(client, path, clean), path


@pytest.mark.parametrize("path", ["/states", "/sessions"])
@pytest.mark.parametrize(
    "more", [{"conceded": [0]}, {"summary": {"names": []}}, {"later": 0}, {"later": False}]
)
def test_a_set_up_takes_no_other_field_that_has_a_value(client, path, more):
    problem = client.refusal(path, game="24", players=2, **more)
    assert pointers(problem) == [f"/{name}" for name in more]
