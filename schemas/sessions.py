"""The requests of the session routes."""

from collections.abc import Mapping
from typing import Any, NamedTuple

from marshmallow import ValidationError, fields, post_load, validates_schema
from marshmallow.validate import Length, Range

from rules.defects import no_such_seat
from schemas import limits
from schemas.base import Body, Json, about
from schemas.faults import invalid, wrong_type
from schemas.fields import Direct, Flag, Name, Seat, Text, Whole
from schemas.lists import Bounded
from schemas.members import is_empty
from schemas.moves import MovesBody
from schemas.names import NAMES, player_name
from schemas.queries import DescribeQuery, Parameters, StrictQuery, switch, whole_number
from schemas.requests import LEVEL, MOST_PLAYERS, Setup, SetupBody

LAST_VERSION = 2**31 - 1
_WEEK = 7 * 24 * 60 * 60


class SessionSetup(NamedTuple):
    match: Setup
    seating: str
    bots: dict[int, str]
    """Levels by seat."""
    names: tuple[str | None, ...]
    waits_until_full: bool
    clock: Mapping[str, int] | None
    bot_delay: float
    reissue: bool
    metadata: dict[str, str] | None


class ClockSchema(Body):
    """When the time is up, a steady bot plays the seat's turn."""

    seconds = Whole(1, _WEEK, about="The time to answer a version.", required=True)
    misses = Whole(
        1, 1000, about="After this many in a row, a seat is away. Default: 3.", load_default=3
    )


class Seconds(Direct, fields.Float):
    def read(self, value: Any) -> float:
        if type(value) not in (int, float):
            raise wrong_type("a number", value)
        number: float = value
        return number


class Metadata(Direct, fields.Dict):
    _KEY, _VALUE = Text(limits.METADATA_KEY_LENGTH), Text(limits.METADATA_VALUE_LENGTH)

    def __init__(self, **kwargs: Any) -> None:
        super().__init__(values=fields.String(), **kwargs)

    def read(self, value: Any) -> dict[str, str]:
        if type(value) is not dict:
            raise wrong_type("an object", value)
        if len(value) > limits.METADATA_PAIRS:
            raise invalid(f"Expected up to {limits.METADATA_PAIRS} pairs, not {len(value)}.")
        pairs = {}
        for key, text in value.items():
            try:
                if not is_empty(text):
                    pairs[self._KEY.read(key)] = self._VALUE.read(text)
            except ValidationError as error:
                raise ValidationError({key: error.messages}) from None
        return pairs


class BotSeatSchema(Body):
    seat = Seat(required=True)
    level = LEVEL


class SessionSetupSchema(SetupBody):
    bots = Bounded(
        fields.Nested(BotSeatSchema),
        MOST_PLAYERS - 1,
        about="Seats that play by themselves; at least one stays human.",
        load_default=(),
    )
    seating = Name(
        "seating",
        ("host", "invite"),
        about="host (the default) gives a trusted server every token. invite gives out invites "
        "instead and takes no seed, so that the creator can see no hand.",
        load_default="host",
    )
    names = NAMES
    start = Name(
        "start",
        ("now", "when_full"),
        about="With when_full, the session is waiting until every seat has joined. Default: now.",
    )
    clock = fields.Nested(ClockSchema, metadata={"identified_by": ["seconds", "misses"]})
    bot_delay = Seconds(
        validate=Range(0, 10, error="Expected {min} to {max} seconds."),
        about="Above 0, each bot turn is a version of its own, this many seconds after the one "
        "before. Default: 0.",
    )
    reissue = Flag(about="Whether the admin may reissue a seat. Default: with host seating only.")
    metadata = Metadata(about="Your own short texts, shown to the admin and in webhooks only.")

    @validates_schema
    def check_seating(self, values: Json, **kwargs: Any) -> None:
        if values["seating"] == "invite" and "seed" in values:
            raise invalid("With invites the server picks the seed: it shows every hand.", "seed")
        players, seats = values["players"], [bot["seat"] for bot in values["bots"]]
        for index, seat in enumerate(seats):
            if not 0 <= seat < players:
                raise invalid(no_such_seat(seat, players), "bots", index, "seat")
            if seat in seats[:index]:
                raise invalid(f"Seat {seat} has a bot already.", "bots", index, "seat")
        if len(seats) == players:
            raise invalid("At least one seat must be left for a person.", "bots")

    @post_load
    def make_setup(self, values: Json, **kwargs: Any) -> SessionSetup:
        bots = {bot["seat"]: bot["level"] for bot in values["bots"]}
        return SessionSetup(
            self.setup_from(values),
            values["seating"],
            bots,
            names=values.get("names", (None,) * values["players"]),
            waits_until_full=values.get("start") == "when_full",
            clock=values.get("clock"),
            bot_delay=values.get("bot_delay", 0),
            reissue=values.get("reissue", values["seating"] == "host"),
            metadata=values.get("metadata"),
        )


class JoinRequestSchema(Body):
    invite = fields.String(
        required=True,
        validate=Length(1, 128),
        post_load=str.strip,
        metadata=about("One of the invites from POST /sessions."),
    )
    name = player_name(about="Shown to the other seats, as plain text.")


class SessionMovesSchema(MovesBody):
    version = Whole(0, LAST_VERSION, about="The version that these moves answer.", required=True)


class EventsQuery(StrictQuery, DescribeQuery):
    after = whole_number(0, LAST_VERSION, "The last version seen.", load_default=0)
    limit = whole_number(1, limits.EVENT_PAGE, "Updates per page.", load_default=limits.EVENT_PAGE)


class StreamQuery(StrictQuery, DescribeQuery):
    token = fields.String(metadata=about("The session answer's stream_token."))
    after = whole_number(-1, LAST_VERSION, "The last version seen; -1 is before the deal.")
    resumed_after = whole_number(
        -1, LAST_VERSION, "For polyfills that cannot send Last-Event-ID.", data_key="lastEventId"
    )
    session = switch('Adds "session" messages, whose data is the session answer.')


class StreamHeaders(Parameters):
    resumed_after = whole_number(
        -1, LAST_VERSION, "Sent by EventSource; overrides after.", data_key="Last-Event-ID"
    )
