import pytest
from marshmallow import ValidationError

from benchmarks.costliest import Stage
from schemas import limits
from schemas.common.faults import flatten
from schemas.referee.requests import ScoresRequestSchema
from tests.support.client import pointers
from tests.support.situations import completed, rucki_zucki, twenty_four

VIEW = rucki_zucki()
DRAW = {"type": "draw"}


def test_each_item_gets_the_answer_it_would_have_had_alone(client):
    items = [
        {"path": "/moves/validate", "body": {"state": VIEW, "move": {"type": "end_turn"}}},
        {"path": "/moves/legal", "body": {"state": VIEW}},
        {"path": "/moves/apply", "body": {"state": completed(VIEW), "move": DRAW, "views": True}},
        {"path": "/moves/apply", "body": {"state": completed(VIEW), "move": {"type": "end_turn"}}},
        {"path": "/moves/apply", "body": {"state": VIEW, "move": DRAW}},
        {"path": "/states/view", "body": {"state": VIEW}},
        {"path": "/scores", "body": {"state": rucki_zucki("3 3")}},
        {"path": "/scores", "body": {"state": rucki_zucki(format=2)}},
        {"path": "/scores", "body": []},
        {"path": "/scores", "body": {"state": VIEW}},
    ]
    german = {"Accept-Language": "de"}
    alone = [client.post(item["path"], json=item["body"], headers=german) for item in items]
    together = client.post("/batch", json={"requests": items}, headers=german).json()["responses"]
    assert together == [{"status": answer.status_code, "body": answer.json()} for answer in alone]
    assert {answer.status_code for answer in alone} == {200, 422}


def test_a_malformed_item_spoils_no_other(client):
    good = {"path": "/scores", "body": {"state": VIEW}}
    items = [None, 7, {"path": "/batch", "body": {}}, {"path": "/scores"}, good]
    responses = client.ask("/batch", requests=items)["responses"]
    assert [response["status"] for response in responses] == [422, 422, 422, 422, 200]
    assert pointers(responses[2]["body"]) == ["/path"]


def test_the_number_of_requests_is_limited(client):
    item = {"path": "/scores", "body": {"state": VIEW}}
    assert len(client.ask("/batch", requests=[item] * limits.BATCH_REQUESTS)["responses"]) == 500
    assert "0 to 500" in client.refusal("/batch", requests=[item] * 501)["detail"]


def test_the_total_of_moves_is_limited(client):
    def chain(length):
        return {"path": "/moves/validate", "body": {"state": VIEW, "moves": [DRAW] * length}}

    full = [chain(limits.CHAIN_MOVES)] * 5
    assert len(client.ask("/batch", requests=full)["responses"]) == 5
    assert "at most 10000 moves" in client.refusal("/batch", requests=[*full, chain(1)])["detail"]


@pytest.mark.parametrize(
    "mistakes",
    [
        {"hands": [["R7"] * 10] * 16, "stock": ["R7"] * 64},
        {"sheet": [{"round": 1, "points": [None] * 10}] * 200},
        {f"hand{number}": 1 for number in range(50)},
    ],
    ids=["cards", "rows", "names"],
)
def test_an_item_is_read_no_further_than_its_answer_can_list(mistakes):
    with pytest.raises(ValidationError) as refused:
        ScoresRequestSchema().load({"state": VIEW | mistakes})
    assert len(list(flatten(refused.value.messages))) == limits.ERRORS


def test_the_moves_of_bots_count_toward_the_limit(client):
    (item,) = Stage(client).dropping_out(1).body["requests"]
    item["body"] |= {"views": False, "explain": False}
    fitting = limits.BATCH_MOVES // len(client.ask(item["path"], **item["body"])["moves"])
    assert len(client.ask("/batch", requests=[item] * fitting)["responses"]) == fitting
    problem = client.refusal("/batch", requests=[item] * limits.BATCH_REQUESTS)
    assert (pointers(problem), "10000 moves" in problem["detail"]) == (
        [f"/requests/{fitting}"],
        True,
    )


def test_legal_moves_do_not_count_as_made(client):
    state = twenty_four("red-1 red-2 red-3 red-4 red-5 red-6", "? ? ? ? ? ?", phase="exchange")
    item = {"path": "/moves/legal", "body": {"state": state}}
    responses = client.ask("/batch", requests=[item] * limits.BATCH_REQUESTS)["responses"]
    assert sum(len(each["body"]["moves"]) for each in responses) > limits.BATCH_MOVES
