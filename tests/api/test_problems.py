"""Errors of HTTP and JSON, and the limits of a body."""

import json

import pytest

from schemas import limits
from schemas.refusals import Code
from tests.support.client import in_process, outcome, pointers
from tests.support.situations import rucki_zucki
from tests.support.spec import conforms


@pytest.mark.parametrize(
    ("method", "path", "expected"),
    [
        ("GET", "/nowhere", (404, "not_found")),
        ("POST", "/moves//validate", (404, "not_found")),
        ("GET", "/docs/missing.js", (404, "not_found")),
        ("GET", "/moves/validate", (405, "method_not_allowed")),
    ],
)
def test_routing_errors_are_problems(client, method, path, expected):
    response = client.request(method, path)
    assert outcome(response) == expected
    assert response.headers["Content-Type"] == "application/problem+json; charset=utf-8"
    conforms("Problem", response.json())


def test_a_problem_says_where_the_manual_explains_it(client):
    assert client.get("/scores").json()["docs"] == "/manual/errors#method_not_allowed"


def test_405_lists_the_allowed_methods(client):
    assert client.get("/scores").headers["Allow"] == "OPTIONS, POST"


@pytest.mark.parametrize(
    "body", [b"", b"{", b"state=1", b"\xff\xfe\x00", b'{"a": NaN}', b'"\\ud800"', b"\xef\xbb\xbf{"]
)
def test_a_body_that_is_not_json_is_400(client, body):
    assert outcome(client.post("/scores", content=body)) == (400, "invalid_json")


@pytest.mark.parametrize(
    ("body", "cause"),
    [
        (b"", "Expecting value: line 1 column 1"),
        (b"game=24&players=2", "Expecting value: line 1 column 1"),
        (
            '{"seed": "Süd"}'.encode("latin-1"),
            "'utf-8' codec can't decode byte 0xfc in position 11",
        ),
        ('{"game" "24"}'.encode("utf-16"), "line 1 column 9"),
        (b"9" * 5000, "4300 digits"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_the_cause_of_an_unreadable_body_is_named(client, body, cause):
    response = client.post("/states", content=body)
    assert outcome(response) == (400, "invalid_json")
    assert cause in response.json()["detail"]


@pytest.mark.parametrize(
    ("marked_body", "cause"),
    [
        ('{"a": 1\n ^"b": 2}', "Expecting ','"),
        ('{"ä" ^= 1}', "Expecting ':'"),
        ('{"a": [1, 2]^', "Expecting ','"),
        ('{"a": "b^\n}', "control character"),
        ('{"a": 1}\n^{"a": 2}', "Extra data"),
    ],
)
def test_a_hand_typed_mistake_is_named_with_its_place(client, marked_body, cause):
    lines = marked_body.partition("^")[0].split("\n")
    detail = client.post("/states", content=marked_body.replace("^", "")).json()["detail"]
    assert f"line {len(lines)} column {len(lines[-1]) + 1} " in detail
    assert cause in detail


def test_half_a_character_in_a_batch_spoils_only_its_item(client):
    state = json.dumps(rucki_zucki(seed="\ud800") | {"\udc00": 1})
    body = f'{{"requests": [{{"path": "/scores", "body": {{"state": {state}}}}}]}}'
    (response,) = client.post("/batch", content=body).json()["responses"]
    assert pointers(response["body"]) == ["/state/seed", "/state/?"]


@pytest.mark.parametrize("body", [b"null", b"[]", b"7", b"{}"])
def test_json_of_the_wrong_shape_is_422(client, body):
    assert outcome(client.post("/scores", content=body)) == (422, "invalid_request")


def test_a_body_may_be_exactly_one_mebibyte(client):
    body = json.dumps({"state": rucki_zucki()}).ljust(limits.BODY_BYTES)
    assert client.post("/scores", content=body).status_code == 200
    assert outcome(client.post("/scores", content=body + " ")) == (413, "body_too_large")


@pytest.mark.parametrize(
    ("depth", "code"),
    [
        (16, "invalid_request"),
        (17, "nested_too_deeply"),
        (300, "nested_too_deeply"),
        (10**5, "nested_too_deeply"),
    ],
)
def test_deep_nesting_is_named(client, depth, code):
    nested = "[" * (depth - 2) + "]" * (depth - 2)
    body = f'{{"state": {{"game": "24", "options": {nested}}}}}'
    assert outcome(client.post("/scores", content=body)) == (422, code)


def test_a_field_that_stands_twice_is_refused(client):
    response = client.post("/states", content='{"game": "24", "players": 2, "players": 3}')
    assert outcome(response) == (422, "invalid_request")
    assert '"players" stands twice' in response.json()["detail"]


def test_an_object_with_too_many_fields_is_refused_as_a_whole(client):
    response = client.post("/scores", json={"state": dict.fromkeys(map(str, range(1001)), 0)})
    assert outcome(response) == (422, "invalid_request")
    assert response.json()["detail"] == "One object has 1001 fields; the limit is 1000."


def test_brackets_in_text_are_not_nesting(client):
    assert client.refusal("/scores", state='\\"' + "[" * 50 + "\\")["code"] == "invalid_request"


def test_an_answer_lists_a_bounded_number_of_short_errors(client):
    response = client.post("/scores", json={f"{n}{'x' * 500}": 1 for n in range(1000)})
    assert len(response.json()["errors"]) == limits.ERRORS
    assert len(response.content) < 5000


def test_a_bug_is_a_problem_that_reveals_nothing(tmp_path, caplog):
    with in_process(data_dir=tmp_path) as client:
        client.app.add_url_rule("/bug", view_func=lambda: {}["secret"])
        response = client.get("/bug")
    assert outcome(response) == (500, "internal_error")
    assert "secret" not in response.text
    assert "KeyError: 'secret'" in caplog.text


def test_no_two_codes_are_aliases():
    assert len(Code) == len(Code.__members__)
