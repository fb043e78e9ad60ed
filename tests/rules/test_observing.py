"""`rules.observe` in Python: what it refuses without a schema, and how long a waiver lasts."""

import pytest

import rules
from rules import rucki_zucki
from rules.errors import HiddenInformation, Malformed
from rules.rucki_zucki import Draw, Lay

VIEW = rules.first_view(rucki_zucki.Options(), 2, "25")
GOING_OUT = [Lay(card) for card in ("26", "27", "28", "34", "40")]


def test_the_opening_is_a_card():
    with pytest.raises(Malformed, match="no card '47'"):
        rules.first_view(rucki_zucki.Options(), 2, "47")


@pytest.mark.parametrize(
    ("shown", "cause"), [({2: ["3"]}, "no seat 2"), ({0: ["47"]}, "no card '47'")]
)
def test_a_seat_that_is_there_shows_cards_that_exist(shown, cause):
    with pytest.raises(Malformed, match=cause):
        rules.observe(VIEW, shown=shown)


def test_no_move_follows_the_end_of_a_round():
    end = rules.observe(VIEW, GOING_OUT).end
    assert rules.observe(end, [Draw()]).violation.code == "game_over"
    with pytest.raises(HiddenInformation, match="Move 5 follows the round's end"):
        rules.observe(VIEW, [*GOING_OUT, Draw()])


@pytest.mark.parametrize("rounds", [1, 2])
def test_a_waiver_lasts_until_its_round_is_scored(rounds):
    view = rules.first_view(rucki_zucki.Options(rounds=rounds), 2, "25", waive=["not_adjacent"])
    shown = rules.observe(view, GOING_OUT[:-1], shown={0: [GOING_OUT[-1].card]}).state
    state = rules.guess(shown)
    assert state.match.waived == ("not_adjacent",)
    for scored in (rules.after(state, GOING_OUT[-1]), rules.apply(state, GOING_OUT[-1:]).state):
        assert (len(scored.match.sheet), scored.match.waived) == (1, ())
