"""A guess is a complete state that its view cannot tell from the real one."""

import itertools
import random

import pytest

import rules
from rules import twenty_four
from schemas import state_from_json
from tests.support import situations
from tests.support.playouts import playout


@pytest.mark.parametrize("game", rules.GAMES)
def test_any_view_of_any_match_is_completed(game):
    for seed in range(8):
        for state, _ in itertools.islice(playout(game, seed), 0, 150, 3):
            for seat in (None, 0, state.turn):
                view = rules.view(state, seat)
                guessed = rules.guess(view, "a")
                rules.check(guessed)
                assert (rules.is_complete(guessed), rules.view(guessed, seat)) == (True, view)
            assert rules.guess(state) == state


def test_the_seed_decides_and_cards_that_are_shown_stay():
    table = situations.rucki_zucki(hands=[["3", "?"], ["26", "?"]], stock=["?", "7"] + ["?"] * 40)
    view = state_from_json(table)
    first, again, other = (rules.guess(view, seed) for seed in "aab")
    assert (first == again, first.hands == other.hands) == (True, False)
    hands = list(map(rules.game_of(view).DECK.names, first.hands))
    assert ("3" in hands[0], "26" in hands[1], first.stock[1]) == (True, True, "7")


def test_a_seat_that_did_not_follow_gets_no_card_of_that_colour():
    view = state_from_json(
        situations.twenty_four(*["? ? ? ? ?"] * 2, "? ? ? ? ? ?", trick="red-5 blue-4")
    )
    reds = twenty_four.DECK.set_of(f"red-{rank}" for rank in range(1, 12))
    guesses = [rules.guess(view, str(seed)) for seed in range(50)]
    assert [any(each.hands[seat] & reds for each in guesses) for seat in range(3)] == [
        True,
        False,
        True,
    ]


@pytest.mark.parametrize(
    ("waived", "may_hold_red"), [(["revoked"], True), (["order_needs_one"], False)]
)
def test_not_following_proves_nothing_once_revoking_is_waived(waived, may_hold_red):
    hands = "? ? ? ? ?", "? ? ? ? ?", "blue-5 blue-6 blue-7 blue-8 blue-9 blue-10"
    view = state_from_json(situations.twenty_four(*hands, trick="red-5 blue-4", waived=waived))
    reds = twenty_four.DECK.set_of(f"red-{rank}" for rank in range(1, 12))
    guessed = [rules.guess(view, str(seed)) for seed in range(20)]
    searched = itertools.islice(twenty_four.tactics.deals(view, random.Random(0)), 20)
    for states in (guessed, searched):
        assert any(state.hands[1] & reds for state in states) == may_hold_red
