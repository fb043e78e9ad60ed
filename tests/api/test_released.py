"""What the first release answered, it still answers. Only some refusals have become answers."""

import json

import pytest

from tests.support.programs import ROOT
from tests.support.released import LEFT_OUT, changed, send, send_raw, summaries, summary

EMPTY = [LEFT_OUT, None, "", [], {}]


def cases(name):
    return [json.loads(line) for line in (ROOT / "tests/cases" / name).read_text().splitlines()]


# Here the rule for empty values has removed one of several faults, or has laid another bare.
STILL_REFUSED = {
    "/state/game": ["24", "rucki-zucki"],
    "/state/joker/field": EMPTY[1:],
    "/move/type": ["exchange"],
    "/moves/0/type": ["exchange"],
    "": [{}, {"x": 1}],
}
CORRECTED = {
    '{"game":"24","players":2,"seed":7.0}': "200",
    "GET /sessions": "401 api_key_required",
    # The empty page that this got would hide from a client that its version has been lost.
    "GET /sessions/{id}/events?after=9": "409 version_conflict",
}
BODIES = cases("released_bodies.jsonl")


def corrected(case):
    return CORRECTED.get(case["line"]) or CORRECTED.get(case["body"], case["answer"])


def holds(answer, recorded):
    """Whether the answer has every recorded field and value. It may have more fields."""
    if isinstance(recorded, dict):
        return all(name in answer and holds(answer[name], recorded[name]) for name in recorded)
    if isinstance(recorded, list):
        return len(answer) == len(recorded) and all(map(holds, answer, recorded))
    return recorded in ("(any)", answer)


@pytest.mark.parametrize("case", [c for c in BODIES if "answer" in c], ids=lambda c: c["name"])
def test_an_answer_keeps_its_fields(client, case):
    assert holds(send(client, case["path"], case["body"]).json(), case["answer"])


@pytest.mark.parametrize("case", BODIES, ids=lambda case: case["name"])
def test_a_changed_body_keeps_its_status_code_and_pointers(client, case):
    differences = []
    for place, outcomes in case["changes"].items():
        of_empty = [was for was, values in outcomes.items() if any(v in EMPTY for v in values)]
        for was, values in outcomes.items():
            bodies = [changed(case["body"], place, value) for value in values]
            answers = summaries(client, case["path"], place, bodies)
            for value, now in zip(values, answers, strict=True):
                # All ways to say "nothing" now mean what one of them meant, or are accepted.
                says_nothing = "422" in was and (value in EMPTY or value is False)
                if says_nothing and (now in of_empty or "422" not in now):
                    continue
                # A whole number stands for its digits, also if it is written with a point.
                if type(value) is float and value.is_integer() and "422" not in now:
                    continue
                compared = len("422") if value in STILL_REFUSED.get(place, ()) else None
                if now[:compared] != was[:compared]:
                    differences.append((place, value, was, now))
    assert differences == []


def test_other_requests_keep_their_status_code_and_pointers(client):
    recorded = cases("released_requests.jsonl")
    assert [
        case | {"answer": summary(send_raw(client, case["line"], case["headers"], case["body"]))}
        for case in recorded
    ] == [case | {"answer": corrected(case)} for case in recorded]
