import pytest

from tests.support.client import in_process, outcome, pointers
from tests.support.situations import completed, rucki_zucki, twenty_four


def test_the_default_suggestion_goes_out_through_a_swap_and_the_joker(client):
    state = rucki_zucki("26 28", joker={"field": "26", "seat": 1})
    moves = client.ask("/moves/suggest", state=state)["moves"]
    assert [move["type"] for move in moves] == ["lay", "lay_joker", "lay"]
    assert client.ask("/moves/apply", state=completed(state), moves=moves)["state"]["round"] == 2


@pytest.mark.parametrize("level", ["random", "easy", "steady", "strong"])
@pytest.mark.parametrize(
    "view", [rucki_zucki("3 24 26"), twenty_four("red-1 blue-4", "? ?", discards=[[], []])]
)
def test_a_view_and_its_complete_state_get_the_same_suggestion(client, level, view):
    suggestions = [
        client.ask("/moves/suggest", state=s, level=level, seed=7) for s in (view, completed(view))
    ]
    assert suggestions[0] == suggestions[1]


def test_the_seed_varies_a_random_bot(client):
    body = {"state": rucki_zucki("3 joker"), "level": "random"}
    assert len({str(client.ask("/moves/suggest", **body, seed=seed)) for seed in range(20)}) > 3


def test_without_a_visible_mover_there_is_no_suggestion(client):
    over = rucki_zucki("", phase="over", turn=None)
    assert client.ask("/moves/suggest", state=over) == {"moves": []}
    assert (
        client.refusal("/moves/suggest", state=rucki_zucki(turn=1))["code"] == "hidden_information"
    )
    assert pointers(client.refusal("/moves/suggest", state=over, level="best")) == ["/level"]


def test_only_the_strong_bot_is_rate_limited():
    with in_process(rate_limit=True, rate_limit_heavy="1/hour") as client:
        client.ask("/moves/suggest", state=rucki_zucki(), level="strong")
        again = client.post("/moves/suggest", json={"state": rucki_zucki(), "level": "strong"})
        assert outcome(again) == (429, "rate_limited")
        assert client.ask("/moves/suggest", state=rucki_zucki())["moves"]
