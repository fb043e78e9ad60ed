"""A state that Schiri wrote means the same when it comes back from an app's store."""

import itertools
import json

import pytest

import rules
from schemas import state_from_json, state_to_json
from tests.support.client import pointers
from tests.support.playouts import playout


def firebase(value):
    """It keeps no null and nothing empty. A list that is over half holes becomes an object."""
    if not isinstance(value, dict | list):
        return value
    pairs = value.items() if isinstance(value, dict) else enumerate(value)
    kept = {key: inner for key, given in pairs if (inner := firebase(given)) is not None}
    if isinstance(value, list) and kept and 2 * len(kept) > max(kept):
        return [kept.get(index) for index in range(max(kept) + 1)]
    return {str(key): inner for key, inner in kept.items()} or None


def dynamo(value):
    return json.loads(json.dumps(value).replace('""', "null"))


def godot(value):
    return json.loads(json.dumps(value), parse_int=float)


@pytest.mark.parametrize("store", [firebase, dynamo, godot])
@pytest.mark.parametrize("game", rules.GAMES)
def test_every_state_and_view_comes_back(game, store):
    for seed in range(25):
        steps = list(itertools.islice(playout(game, seed), 150))
        for state, _ in steps[:45] + steps[-5:]:
            for each in (state, rules.view(state, 0)):
                assert state_from_json(store(state_to_json(each))) == each


def test_a_short_list_in_a_state_of_ones_own_is_still_refused(client):
    state = {"game": "24", "turn": 0, "phase": "blind", "scores": [24] * 3, "hands": [[], []]}
    assert client.refusal("/scores", state=state)["defect"] == "per_seat_length"
    named = state | {"format": 1, "hands": {"ada": []}}
    assert pointers(client.refusal("/scores", state=named)) == ["/state/hands"]


def test_a_whole_number_with_a_point_stands_for_its_digits(client):
    setup = {"game": "24", "players": 2}
    assert client.ask("/states", **setup, seed=42.0) == client.ask("/states", **setup, seed="42")
    created = client.ask("/sessions", **setup, metadata={"room": 42.0})
    token = {"Authorization": f"Bearer {created['admin_token']}"}
    assert client.get(f"/sessions/{created['id']}", headers=token).json()["metadata"] == {
        "room": "42"
    }
    for rounded in (1.2345678901235e15, 4.2):
        assert "send it as text" in client.refusal("/states", **setup, seed=rounded)["detail"]
