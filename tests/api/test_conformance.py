"""The cases in tests/cases, which an independent implementation computed."""

import json
from pathlib import Path

import orjson
import pytest

import rules
from schemas.games.moves import load_moves
from schemas.games.registry import read_state, wire_of, write_state
from tests.support.spec import conforms


def cases(name):
    lines = (Path(__file__).parents[1] / "cases" / f"{name}.jsonl").read_text().splitlines()
    found = [json.loads(line) for line in lines]
    return pytest.mark.parametrize(
        "case", found, ids=[case.get("name", str(n)) for n, case in enumerate(found, 1)]
    )


def in_any_order(moves):
    return sorted(json.dumps(move, sort_keys=True) for move in moves)


@cases("matches")
def test_match(client, case):
    opening = state = client.ask("/states", **case["setup"])["state"]
    for move, legal_count in zip(case["moves"], case["legal_counts"], strict=True):
        before = read_state(state)
        assert len(rules.legal_moves(before)) == legal_count
        after = rules.apply(before, load_moves(wire_of(before), {"move": move})).state
        state = orjson.loads(orjson.dumps(write_state(after)))
        conforms("State", state)
    assert state == case["final"]
    assert client.ask("/scores", state=state) == case["scores"]
    assert client.ask("/moves/apply", state=opening, moves=case["moves"])["state"] == state


@cases("verdicts")
def test_verdict(client, case):
    answer = client.ask(
        "/moves/validate", state=case["state"], move=case["move"], seat=case["seat"]
    )
    assert answer["valid"] == (case["code"] is None)
    assert (answer["violation"] or {}).get("code") == case["code"]


@cases("perft")
def test_perft(case):
    level = [read_state(case["state"])]
    for nodes in case["nodes"]:
        level = [rules.after(state, move) for state in level for move in rules.legal_moves(state)]
        assert len(level) == nodes


@cases("edges")
def test_edge(client, case):
    state = case["state"]
    legal = client.ask("/moves/legal", state=state)["moves"]
    assert in_any_order(legal) == in_any_order(case["legal"])
    assert client.ask("/scores", state=state) == case["scores"]
    after = client.ask("/moves/apply", state=state, move=case["move"])["state"]
    assert after == case["after"]
    assert client.ask("/scores", state=after) == case["scores_after"]
