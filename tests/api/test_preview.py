"""Previews over HTTP. tests/rules/test_preview.py holds them against applied moves."""

import pytest

from tests.support.situations import BACKS, completed, rucki_zucki, twenty_four

DRAW, END_TURN = {"type": "draw"}, {"type": "end_turn"}
LAY_3, LAY_26, LAY_27 = ({"type": "lay", "card": card} for card in ("3", "26", "27"))
VIEW = rucki_zucki("3 26 27")


def preview(client, state, *moves, **body):
    return client.ask("/moves/preview", state=state, moves=moves, **body)


def test_a_chain_is_built_card_by_card_on_a_view(client):
    first = preview(client, VIEW, LAY_26)
    assert (first["valid"], first["violation"]) == (True, None)
    assert first["state"]["hands"] == [["3", "27"], BACKS]
    assert first["state"]["laid"] == ["25", "26"]
    assert first["events"] == [{"type": "laid", "index": 0, "seat": 0, "card": "26", "field": "26"}]
    assert first["legal_moves"] == [LAY_27, END_TURN]

    whole = preview(client, VIEW, LAY_26, LAY_27, END_TURN)
    assert (whole["state"]["turn"], whole["legal_moves"]) == (1, [])
    assert preview(client, first["state"], LAY_27, END_TURN)["state"] == whole["state"]


def test_a_drawn_card_stays_face_down_even_in_a_complete_state(client):
    answer = preview(client, completed(VIEW), DRAW)
    assert answer == preview(client, VIEW, DRAW)
    assert answer["state"]["hands"] == [["3", "26", "27", "?"], BACKS]
    assert answer["events"][0]["cards"] == ["?"]


def test_an_illegal_move_has_only_its_verdict(client):
    body = {"state": VIEW, "moves": [LAY_26, LAY_3]}
    verdict = client.ask("/moves/validate", **body)
    assert verdict["violation"]["index"] == 1
    nothing = {"state": None, "events": [], "legal_moves": []}
    assert client.ask("/moves/preview", **body) == verdict | nothing


def test_the_end_of_a_round_has_no_state_and_no_scoring(client):
    state = twenty_four("", "red-3", trick="red-5")
    answer = preview(client, state, {"type": "play", "card": "red-3"})
    assert (answer["valid"], answer["state"]) == (True, None)
    assert [event["type"] for event in answer["events"]] == ["played", "trick_won"]


def test_a_seat_previews_only_its_own_moves(client):
    assert preview(client, VIEW, DRAW, seat=1)["violation"]["code"] == "not_your_turn"


def test_a_chain_cannot_go_on_past_a_hidden_card(client):
    problem = client.refusal("/moves/preview", state=completed(VIEW), moves=[DRAW, DRAW])
    assert problem["code"] == "hidden_information"


@pytest.mark.parametrize("query", ["", "?describe=true"])
def test_a_batch_previews_as_the_route_does(client, query):
    chains = [[LAY_26], [LAY_3], [DRAW, DRAW]]
    bodies = [{"state": VIEW, "moves": chain, "names": ["Ada", None]} for chain in chains]
    alone = [client.post(f"/moves/preview{query}", json=body) for body in bodies]
    items = [{"path": "/moves/preview", "body": body} for body in bodies]
    together = client.ask(f"/batch{query}", requests=items)["responses"]
    assert together == [{"status": answer.status_code, "body": answer.json()} for answer in alone]
    assert [answer["status"] for answer in together] == [200, 200, 422]
    assert ("labels" in together[0]["body"]) == bool(query)
