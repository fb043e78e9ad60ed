"""The example that follows a real table in a terminal."""

import subprocess
import sys

import pytest

from tests.support import servers
from tests.support.programs import ROOT

GOING_OUT = [f"lay {number}" for number in (26, 27, 28, 34, 40)]


@pytest.fixture
def printed(server):
    def run(game, *lines):
        program = ROOT / "examples/companion.py"
        command = [sys.executable, program, game, "Ada", "Ben", "--url", server.url]
        typed = "".join(f"{line}\n" for line in lines)
        environment = servers.clean_environment(no_proxy="127.0.0.1")
        return subprocess.check_output(command, input=typed, env=environment, text=True)

    return run


def test_it_follows_both_games(printed):
    first_round = ["25", "show Ada 26 27 28 34 40", "hint", "draw", "undo", "lay 25", *GOING_OUT]
    second_round = ["1", *(f"lay {number}" for number in range(2, 7))]
    told = printed("rucki-zucki", *first_round, "1 2 3 4 joker", *second_round, "10 20 30 40 46")
    assert "That gets rid of all your cards" in told
    assert "the 25 lies on the board already" in told
    assert told.endswith("Totals: Ada 146 Ben 110\nWon by: Ben\n")

    tricks = [f"play {colour}-{rank}" for rank in range(3, 9) for colour in ("red", "blue")]
    told = printed("24", "look", "call_trump red", "exchange ? ?", "exchange", "nonsense", *tricks)
    assert ("Unknown move type" in told, "Totals: Ada 18 Ben 30" in told) == (True, True)


def test_an_early_slip_is_corrected_and_a_missed_draw_put_in(printed):
    slip = ["25", "lay 3", "end_turn", "Ada lay 27", "lay 46", "undo", "insert 3 draw"]
    mended = ["fix 1 lay 26", "list", *GOING_OUT[1:], "1 2 3 4 5 6"]
    told = printed("rucki-zucki", *slip, *mended)
    assert "(No card lies next to field 3" in told
    assert "It is not your turn: Ben is to move." in told
    assert "1: lay 26\n2: end_turn\n3: draw\n" in told
    assert "Totals: Ada 0 Ben 21" in told


def test_it_joins_in_mid_round_and_plays_on_after_a_revoke(printed):
    revoke = ["play red-9", "play blue-4", "play red-8", "play red-3", "allow"]
    told = printed("24", "join Ada 2 2 trump=green won=1,3", *revoke)
    assert "Ben> Ben did not follow red in trick 5" in told
    assert "Totals: Ada 21 Ben 21" in told
    joined = printed("rucki-zucki", "25", "join Ben 1 1 laid=3,40 joker=9", "lay 4", "7")
    assert "Totals: Ada 7 Ben 0" in joined


def test_it_joins_in_the_middle_of_a_trick(printed):
    join = "join Ben 1 2 trump=green won=1,3 trick=red-1/order=one_high"
    told = printed("24", join, "play red-5", "play blue-9", "play blue-2")
    assert "Totals: Ada 22 Ben 20" in told, "with low cards high, the 2 takes the last trick"
