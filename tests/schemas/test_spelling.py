"""A name is suggested only for a slip of the finger."""

import pytest

from api.settings import misspelt_variables
from schemas.common.spelling import nearest
from schemas.sessions.requests import EventsQuery

VALID = ["game", "names", "start", "options", "seed", "max_rounds", "drop_out", "green-7", "1"]


@pytest.mark.parametrize(
    ("typed", "meant"),
    [
        ("gmae", "game"),
        ("Game", "game"),
        ("name", "names"),
        ("sed", "seed"),
        ("strat", "start"),
        ("pptions", "options"),
        ("maxRound", "max_rounds"),
        ("mxarouds", "max_rounds"),
        ("dropOut", "drop_out"),
        ("drop", "drop_out"),
        ("gren 7", "green-7"),
    ],
)
def test_a_slip_gets_the_name_that_was_meant(typed, meant):
    assert nearest(typed, VALID) == meant


@pytest.mark.parametrize(
    "typed", ["seat", "need", "starter", "game_id", "min_rounds", "drop_in", "out_drop", "x", ""]
)
def test_another_word_gets_no_suggestion(typed):
    assert nearest(typed, VALID) is None


@pytest.mark.parametrize("field", ["state", "points", "status", "player_names"])
def test_a_field_that_is_no_slip_gets_the_valid_fields(client, field):
    detail = client.refusal("/sessions", game="24", players=2, **{field: 1})["detail"]
    assert "nearest" not in detail
    assert all(name in detail for name in ("game", "players", "options", "seating"))


def test_a_setting_that_is_no_slip_gets_the_valid_settings():
    (warning,) = misspelt_variables({"SCHIRI_SESSION_COOKIE": "1"})
    assert "nearest" not in warning
    assert "SCHIRI_SESSION_TTL," in warning


@pytest.mark.parametrize(
    ("name", "is_slip"), [("afer", True), ("After", True), ("after_version", False)]
)
def test_a_query_parameter_like_after_is_refused(name, is_slip):
    (message,) = EventsQuery().validate({name: "1"})[name]
    assert ("nearest" in message) == is_slip
    assert "after, limit" in message


@pytest.mark.parametrize("name", ["_", "t", "cb", "nocache", "api_key"])
def test_other_query_parameters_pass(name):
    assert EventsQuery().validate({name: "1"}) == {}


def test_only_the_first_few_misspelt_names_get_advice(client):
    state = {"game": "24", "turn": 0, "hands": [[f"red{rank}" for rank in range(1, 7)], []]}
    told = [error["detail"] for error in client.refusal("/scores", state=state)["errors"]]
    assert told[2:4] == [
        'Unknown card "red3". The nearest valid one is "red-3".',
        'Unknown card "red4".',
    ]
