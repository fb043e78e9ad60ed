"""Fields for the seats that bots play."""

from collections.abc import Sequence

from rules.bots import DEFAULT_LEVEL, LEVELS
from rules.errors import FieldCode
from schemas.common.base import Body, Json
from schemas.common.faults import invalid, refuse_unknown_seat
from schemas.common.fields import Name, Remembered, Seat
from schemas.common.lists import PerSeat

LEVEL = Name(
    "level",
    LEVELS,
    about=f"How well the bot plays. Default: {DEFAULT_LEVEL}.",
    load_default=DEFAULT_LEVEL,
)


class BotSeatSchema(Body):
    seat = Seat(required=True)
    level = LEVEL


BOTS = PerSeat(
    Remembered(BotSeatSchema()),
    about="The seats that bots play, until a person is to move. One must be left for a person.",
    load_default=(),
)


def levels_by_seat(bots: Sequence[Json], players: int, conceding: int = -1) -> dict[int, str]:
    """Check the bots, and map their seats to their levels. `conceding` counts as a person's."""
    levels: dict[int, str] = {}
    for index, bot in enumerate(bots):
        refuse_unknown_seat(seat := bot["seat"], players, "bots", index, "seat")
        if seat in levels:
            detail = f"Seat {seat} has a bot already."
            raise invalid(FieldCode.DUPLICATE, detail, "bots", index, "seat", value=str(seat))
        levels[seat] = bot["level"]
    if len(levels.keys() - {conceding}) == players:
        detail = "At least one seat must be left for a person."
        raise invalid(FieldCode.ENTRY_COUNT, detail, "bots", min=0, max=players - 1)
    return levels
