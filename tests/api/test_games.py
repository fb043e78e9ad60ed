import pytest

from tests.support.client import outcome, pointers


def test_the_list_holds_each_game_as_it_is_described_alone(client):
    games = client.get("/games").json()["games"]
    assert games == [client.get("/games/Rucki_Zucki").json(), client.get("/games/24").json()]
    assert [(game["players"], len(game["cards"])) for game in games] == [
        ({"min": 2, "max": 6}, 47),
        ({"min": 2, "max": 5}, 45),
    ]


def test_a_published_layout_works_as_a_custom_board(client):
    layout = client.get("/games/rucki-zucki").json()["boards"]["red"]
    assert layout[2] == ["12", "15", "stock", "20", "3", "9"]
    options = {"board": "custom", "layout": layout}
    state = client.ask("/states", game="rucki-zucki", players=2, options=options)["state"]
    assert state["options"]["layout"] == layout


def test_the_published_defaults_are_the_real_ones(client):
    options = client.get("/games/twenty-four").json()["options"]
    state = client.ask("/states", game="twenty-four", players=2)["state"]
    assert {name: option["default"] for name, option in options.items()} == state["options"]


def test_an_unknown_game_is_not_found(client):
    response = client.get("/games/twentyfor")
    assert outcome(response) == (404, "not_found")
    assert '"twenty-four"' in response.json()["detail"]


@pytest.mark.parametrize(
    ("body", "pointer"),
    [
        ({"game": "twenty-four", "players": 6}, "/players"),
        ({"game": "rucki-zucki", "players": 1}, "/players"),
        ({"game": "rucki-zucki", "players": 2, "options": {"drop_out": True}}, "/options/drop_out"),
        ({"game": "rucki-zucki", "players": 2, "options": [1]}, "/options"),
    ],
)
def test_a_wrong_setup_is_refused(client, body, pointer):
    assert pointers(client.refusal("/states", **body)) == [pointer]
