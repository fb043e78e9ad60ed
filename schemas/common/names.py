"""Players' names."""

import unicodedata
from collections.abc import Sized
from typing import Any

from marshmallow import ValidationError

from schemas import limits
from schemas.common.faults import invalid
from schemas.common.fields import Text
from schemas.common.lists import PerSeat
from schemas.common.members import is_empty


def is_blank_or_has_controls(text: str) -> bool:
    return text.isspace() or any(unicodedata.category(letter) == "Cc" for letter in text)


def _check_name(name: str) -> None:
    if is_blank_or_has_controls(name):
        raise ValidationError("A name cannot be blank or hold control characters.")


def player_name(**kwargs: Any) -> Text:
    return Text(limits.NAME_LENGTH, validate=_check_name, **kwargs)


NAMES = PerSeat(
    player_name(allow_none=True, pre_load=lambda name: None if is_empty(name) else name),
    about='For players\' texts, one per seat. Without one, seat 0 is "Player 1".',
)


def check_one_name_each(names: Sized | None, players: int, *within: str) -> None:
    if names and len(names) != players:
        detail = f"This list needs one name or null per seat: {players}, not {len(names)}."
        raise invalid(detail, *within, "names")
