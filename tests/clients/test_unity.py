"""Unity's models ask what their caller meant, also where that is 0, false or nothing."""

import json

import pytest

from tests.clients import builds
from tests.clients.commands import run
from tests.support.sessions import bearer


@pytest.fixture(scope="module")
def bodies(tmp_path_factory):
    folder = tmp_path_factory.mktemp("unity")
    return json.loads(run(*builds.unity(folder), folder=folder))


def test_the_caller_after_dealer_0_pays_double(client, bodies):
    assert client.ask("/scores/round", **bodies["dealer 0"])["points"] == [-3, 12, -3]


def test_seat_0_is_not_taken_for_the_seat_to_move(client, bodies):
    verdict = client.ask("/moves/validate", **bodies["seat 0"])
    assert verdict["violation"]["code"] == "not_your_turn"
    assert client.ask("/moves/validate", **bodies["no seat"])["valid"]


def test_one_option_leaves_the_others_at_their_defaults(client, bodies):
    options = client.ask("/states", **bodies["one option"])["state"]["options"]
    assert (options["starting_points"], options["caller_penalty_doubled"]) == (20, True)


def test_a_plain_session_gives_hints(client, bodies):
    created = client.ask("/sessions", **bodies["plain session"])
    hint = client.get(f"/sessions/{created['id']}/hint", headers=bearer(created["tokens"][0]))
    assert hint.is_success, hint.text


def test_a_record_that_is_sent_back_keeps_dealer_0(client, bodies):
    state = client.ask("/records/replay", **bodies["record sent back"])["state"]
    assert (state["dealer"], state["phase"]) == (0, "trump")


def test_upto_0_replays_no_move(client, bodies):
    assert client.ask("/records/replay", **bodies["upto 0"])["state"]["phase"] == "blind"
