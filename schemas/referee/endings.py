"""Fields that tell how a match has ended, for records and sessions."""

from collections.abc import Sequence
from enum import StrEnum, auto

from marshmallow import fields

from rules.endings import Concession
from rules.errors import FieldCode
from schemas import limits
from schemas.common.base import about
from schemas.common.faults import invalid, refuse_unknown_seat
from schemas.common.fields import Flag, Seat, Whole
from schemas.games.states import Part


class Ending(StrEnum):
    PLAYED_OUT = auto()
    RESIGNED = auto()
    FORFEITED = auto()
    ABANDONED = auto()


ENDING = fields.String(
    allow_none=True, metadata=about(f"Null until the end. Known values: {', '.join(Ending)}.")
)
CONCESSION = Part(
    "Concession",
    "A seat has resigned, or was forfeited.",
    {
        "seat": Seat(required=True),
        "at": Whole(0, limits.RECORD_MOVES, about="How many moves came before it.", required=True),
        "ends": Flag(about="Whether the match ended with it."),
    },
    Concession,
)


def checked(conceded: Sequence[Concession], players: int, moves: int) -> list[Concession]:
    """Check and sort a record's concessions. One that leaves a single seat gets `ends`."""
    order = sorted(range(len(conceded)), key=lambda index: conceded[index][1:])
    found: list[Concession] = []
    for index in order:
        seat, at, ends = conceded[index]
        ends = ends or len(found) == players - 2
        refuse_unknown_seat(seat, players, "conceded", index, "seat")
        if any(earlier.seat == seat for earlier in found):
            detail = f"Seat {seat} has conceded already."
            raise invalid(FieldCode.DUPLICATE, detail, "conceded", index, "seat", value=str(seat))
        if found and found[-1].ends:
            raise invalid(
                FieldCode.NOT_ALLOWED, "The match has ended before this.", "conceded", index
            )
        if at > moves or (ends and at < moves):
            fault = "The match ends here" if at < moves else "This is beyond the end"
            detail, least = f"{fault}, but the record has {moves} moves.", moves if ends else 0
            raise invalid(
                FieldCode.OUT_OF_RANGE, detail, "conceded", index, "at", min=least, max=moves
            )
        found.append(Concession(seat, at, ends))
    return found
