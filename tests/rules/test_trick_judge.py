"""The judge of a single trick at a real table."""

import pytest

import rules
from rules.twenty_four import PlayedCard
from rules.twenty_four.trick_judge import judge

LEAD = PlayedCard(0, "red-5")


def test_by_default_eleven_is_high_and_the_white_24_counts_as_trump():
    white = PlayedCard(4, "white-24")
    judgement = judge([PlayedCard(3, "green-11"), white], "green")
    assert judgement == (white, "best_trump", "green", "eleven_high", "green", "eleven_high")


@pytest.mark.parametrize(
    ("others", "defect", "path"),
    [
        ([], "player_count", ()),
        ([PlayedCard(1, "red-5")], "duplicate_card", (1, "card")),
        ([PlayedCard(5, "red-6")], "no_such_seat", (1, "seat")),
        ([PlayedCard(0, "red-6")], "trick_order", (1, "seat")),
        ([PlayedCard(1, "red-2", order="one_high")], "bad_declaration", (1,)),
        ([PlayedCard(1, "red-1", trump="red")], "bad_declaration", (1,)),
    ],
)
def test_a_trick_that_cannot_be_is_refused_at_the_play(others, defect, path):
    with pytest.raises(rules.ImpossibleState, match=r"\.$") as refused:
        judge([LEAD, *others], "green")
    assert (refused.value.defect, refused.value.path) == (defect, ("plays", *path))
