"""What `rules.observe` refuses in Python, where no schema has checked its input."""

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
