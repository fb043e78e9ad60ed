"""In openapi.yaml, each numbered example continues the one before it."""

import pytest

import rules
from tests.support.spec import SPEC


def step(game, number, path):
    """The documented request and answer of a step."""
    operation = SPEC["paths"][path]["post"]
    asked = operation["requestBody"]["content"]["application/json"]["examples"]
    told = operation["responses"]["200"]["content"]["application/json"]["examples"]
    title = f"{rules.GAMES[game].TITLE}, step {number}:"
    (name,) = (name for name, example in asked.items() if example["summary"].startswith(title))
    return asked[name]["value"], told[name]["value"]


@pytest.mark.parametrize("game", rules.GAMES)
def test_a_match_is_dealt_validated_applied_and_conceded(game):
    paths = ["/states", "/moves/validate", "/moves/apply", "/states/concede"]
    (deal, dealt), (validate, verdict), (apply, applied), (concede, conceded) = (
        step(game, number, path) for number, path in enumerate(paths, 1)
    )
    seat = dealt["state"]["turn"]
    assert (validate["state"], verdict["valid"]) == (dealt["views"][seat]["state"], True)
    assert (apply["state"], apply["moves"]) == (dealt["state"], validate["moves"])
    assert len(applied["moves"]) > len(apply["moves"]), "the bots answer"
    assert (concede["state"], conceded["events"][-1]["type"]) == (applied["state"], "match_over")
    assert validate["seat"] == apply["seat"] == concede["seat"] == seat
    for name in ("bots", "names", "views"):
        assert deal[name] == apply[name] == concede[name]


@pytest.mark.parametrize("game", rules.GAMES)
def test_the_same_round_is_observed_refused_waived_and_scored(game):
    _, first = step(game, 1, "/states/observe")
    (opening, seen), (slip, refused), (waiver, waived), (rest, end) = (
        step(game, number, "/moves/observe") for number in (2, 3, 4, 5)
    )
    tally, scored = step(game, 6, "/scores/round")
    assert (opening["state"], slip["state"]) == (first["state"], seen["state"])
    assert waiver == slip | {"waive": waiver["waive"]}
    assert refused["violation"] in waived["remarks"]
    assert (rest["state"], tally) == (waived["state"], end["tally"])
    assert scored["next_round"] == 2

    in_the_dealt_match = step(game, 3, "/moves/apply")[1]["views"][0]["state"]
    for name in {"hands", "turn", "laid", "trick"} & in_the_dealt_match.keys():
        assert seen["state"][name] == in_the_dealt_match[name]
