"""Fields for players' names."""

import unicodedata
from collections.abc import Sized
from functools import partial
from typing import Any

from rules.errors import FieldCode
from schemas import limits
from schemas.common.faults import invalid
from schemas.common.fields import Text
from schemas.common.lists import PerSeat
from schemas.common.members import is_empty


def printable_text(kind: str, longest: int, **kwargs: Any) -> Text:
    """Make a field for a text that is not blank, and holds no control characters."""

    def check(text: str) -> None:
        if text.isspace() or any(unicodedata.category(letter) == "Cc" for letter in text):
            detail = f"A {kind} cannot be blank or hold control characters."
            raise invalid(FieldCode.BAD_TEXT, detail)

    return Text(longest, validate=check, **kwargs)


player_name = partial(printable_text, "name", limits.NAME_LENGTH)
NAMES = PerSeat(
    player_name(allow_none=True, pre_load=lambda name: None if is_empty(name) else name),
    about='For players\' texts, one per seat. Without one, seat 0 is "Player 1".',
)


def check_one_name_each(names: Sized | None, players: int, *within: str) -> None:
    if names and len(names) != players:
        detail = f"This list needs one name or null per seat: {players}, not {len(names)}."
        raise invalid(FieldCode.ENTRY_COUNT, detail, *within, "names", min=players, max=players)
