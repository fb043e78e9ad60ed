"""The flat schemas must be true for every game that has a field."""

import pytest

from schemas.common.fields import Flag, Name, Whole
from schemas.common.lists import PerSeat
from schemas.games.unions import one_field


@pytest.mark.parametrize(
    ("one", "other"),
    [
        (Whole(1, 9), Flag()),
        (Whole(1, 9), Whole(1, 200)),
        (Flag(required=True), Flag()),
        (Name("colour", ["red"]), Name("colour", ["red", "blue"])),
        (PerSeat(Whole()), PerSeat(Flag())),
    ],
)
def test_a_name_with_two_forms_is_refused(one, other):
    with pytest.raises(TypeError, match=r"State\.x differs between Rucki Zucki and 24"):
        one_field("State.x", {"rucki-zucki": one, "twenty-four": other})


def test_fields_that_are_declared_alike_become_one():
    one, other = (PerSeat(Whole(0), about="Per seat.", required=True) for _ in range(2))
    assert one_field("State.x", {"rucki-zucki": one, "twenty-four": other}) is one
