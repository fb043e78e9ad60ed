import pytest

import rules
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
    of_length = {"starting_points": 24, "losing_points": None}  # written only if they are set
    defaults = {name: option["default"] for name, option in options.items()}
    assert defaults == state["options"] | of_length


def texts_of(game):
    yield from game["how_to_play"]
    yield from (violation["meaning"] for violation in game["violations"])
    for option in game["options"].values():
        yield from (option["title"], option["description"], *option.get("labels", ()))


@pytest.mark.parametrize("game", rules.GAMES)
def test_a_game_explains_itself_in_both_languages(client, game):
    english = client.get(f"/games/{game}").json()
    response = client.get(f"/games/{game}", headers={"Accept-Language": "de"})
    german = response.json()
    assert response.headers["Vary"] == "Accept-Language, Accept-Encoding"
    assert german in client.get("/games", headers={"Accept-Language": "de"}).json()["games"]
    assert len(english["how_to_play"]) > 1
    assert [violation["code"] for violation in german["violations"]] == english["violation_codes"]
    assert [
        en for en, de in zip(texts_of(english), texts_of(german), strict=True) if en == de
    ] == []


def is_taken(client, game, **options):
    if options.get("board") == "custom" or "layout" in options:
        layout = client.get(f"/games/{game}").json()["boards"]["blue"]
        options = {"board": "custom", "layout": layout} | options
    if "losing_points" in options:  # they must lie above the start
        options = {"starting_points": 1} | options
    return client.post("/states", json={"game": game, "players": 2, "options": options}).is_success


def right_and_wrong_values(option):
    match option:
        case {"type": "boolean"}:
            return [True, False], [1, "true"]
        case {"type": "integer", "range": {"min": low, "max": high}}:
            return [low, high], [low - 1, high + 1, True]
        case {"type": "string", "choices": choices, "labels": labels} if len(set(labels)) == len(
            choices
        ):
            return choices, ["another"]
        case {"type": "array"}:
            return [], ["text", 1]
    pytest.fail(f"No set-up screen can be built from {option}")


@pytest.mark.parametrize("game", rules.GAMES)
def test_an_option_takes_exactly_what_is_published(client, game):
    for name, option in client.get(f"/games/{game}").json()["options"].items():
        needed = {option["needs"]: True} if option.get("needs") else {}
        right, wrong = right_and_wrong_values(option)
        taken = [v for v in right + wrong if is_taken(client, game, **{name: v}, **needed)]
        assert taken == right, name
        if needed:
            assert not is_taken(client, game, **{name: True})


@pytest.mark.parametrize("game", rules.GAMES)
def test_any_seat_may_deal_first(client, game):
    state = client.ask("/states", game=game, players=3, dealer=0)["state"]
    assert (state["dealer"], state["turn"]) == (0, 1)
    assert client.ask("/states", game=game, players=3)["state"]["dealer"] == 2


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
        ({"game": "rucki-zucki", "players": 2, "dealer": 2}, "/dealer"),
    ],
)
def test_a_wrong_setup_is_refused(client, body, pointer):
    assert pointers(client.refusal("/states", **body)) == [pointer]


@pytest.mark.parametrize("game", rules.GAMES)
def test_how_to_play_follows_every_option_but_the_board(client, game):
    def told(**query):
        return client.get(f"/games/{game}", params=query).raise_for_status().json()["how_to_play"]

    for name, option in client.get(f"/games/{game}").json()["options"].items():
        needed = {option["needs"]: True} if option.get("needs") else {}
        if option["type"] in ("boolean", "integer"):
            other = 30 if option["type"] == "integer" else not option["default"]
            assert told(**needed, **{name: other}) != told(**needed), name


@pytest.mark.parametrize(
    ("path", "totals"),
    [
        ("/games/24", [0, 48]),
        ("/games/24?starting_points=10", [0, 20]),
        ("/games/rucki-zucki", []),
        ("/games/rucki-zucki?points_limit=300", [300]),
    ],
)
def test_a_game_names_the_totals_that_end_it(client, path, totals):
    assert client.get(path).json()["deciding_totals"] == totals


def test_how_to_play_is_true_of_one_point_and_of_any_board(client):
    first, *_ = client.get("/games/24", params={"starting_points": 1}).json()["how_to_play"]
    assert first.startswith("Everyone starts with 1 point and")
    told = " ".join(client.get("/games/rucki-zucki").json()["how_to_play"])
    assert "If the board has a joker field" in told
