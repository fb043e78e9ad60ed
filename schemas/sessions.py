"""The requests and answers of the session routes."""

from typing import Any, NamedTuple

from marshmallow import fields, post_load, validates_schema
from marshmallow.validate import Length

from rules.defects import no_such_seat
from schemas import limits
from schemas.base import Answer, Body, Json, about
from schemas.events import EventSchema, event_list
from schemas.faults import invalid
from schemas.fields import Name, Seat, Whole
from schemas.lists import Bounded
from schemas.moves import LABELS, MovesBody, move_list
from schemas.names import NAMES, player_name
from schemas.queries import DescribeQuery, Parameters, StrictQuery, whole_number
from schemas.requests import LEVEL, Setup, SetupBody
from schemas.unions import STATE

LAST_VERSION = 2**31 - 1


class SessionSetup(NamedTuple):
    match: Setup
    seating: str
    bots: dict[int, str]
    """Levels by seat."""
    names: tuple[str | None, ...]


class BotSeatSchema(Body):
    seat = Seat(required=True)
    level = LEVEL


class SessionSetupSchema(SetupBody):
    bots = Bounded(
        fields.Nested(BotSeatSchema),
        5,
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
        names = values.get("names", (None,) * values["players"])
        return SessionSetup(self.setup_from(values), values["seating"], bots, names)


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
    after = whole_number(0, LAST_VERSION, "The last version seen.")


class StreamHeaders(Parameters):
    after = whole_number(
        0, LAST_VERSION, "Sent by EventSource; overrides after.", data_key="Last-Event-ID"
    )


def _per_seat(description: str) -> fields.List[str]:
    return fields.List(fields.String(allow_none=True), metadata=about(description))


class CreatedSessionSchema(Answer):
    id = fields.String(required=True)
    version = fields.Integer(
        required=True,
        metadata=about("0, the deal. If a bot begins, its moves are already there as version 1."),
    )
    admin_token = fields.String(
        required=True, metadata=about("May abandon and delete; sees what a spectator sees.")
    )
    spectator_token = fields.String(required=True, metadata=about("Sees no hand."))
    tokens = _per_seat("With host seating: per seat, null for a bot.")
    invites = _per_seat("With invite seating: per seat, null for a bot.")


class JoinAnswerSchema(Answer):
    seat = Seat(required=True)
    token = fields.String(required=True)


class SeatInfoSchema(Answer):
    seat = Seat(required=True)
    name = fields.String(allow_none=True, metadata=about("As given at creation or when joining."))
    joined = fields.Boolean(required=True, metadata=about("Whether it has a token or a bot."))
    bot = fields.String(allow_none=True, metadata=about("The bot's level; null for a person."))


class LastRoundSchema(EventSchema):
    """The latest round_scored event; null until there is one."""

    class Meta(Answer.Meta):
        fields = ("type", "index", "round", "points", "scores", "reasons", "text")


class _VersionSchema(Answer):
    version = fields.Integer(required=True)
    state = STATE
    legal_moves = move_list("Empty unless this token's seat is to move.")
    labels = LABELS


class SessionSchema(_VersionSchema):
    """A session as one token's holder may see it."""

    id = fields.String(required=True)
    status = fields.String(required=True, metadata=about("Known values: running, over, abandoned."))
    seat = Seat(about="Null for a spectator and the admin.", allow_none=True)
    seats = fields.List(fields.Nested(SeatInfoSchema), required=True)
    seating = fields.String(required=True, metadata=about("host or invite."))
    last_round = fields.Nested(LastRoundSchema, allow_none=True)
    expires_at = fields.DateTime(required=True, metadata=about("Each move puts this off."))
    stream_token = fields.String(required=True, metadata=about("Read-only; for the stream's URL."))
    seed_hash = fields.String(
        allow_none=True,
        metadata=about("SHA-256 of the seed in hex; null if the creator chose the seed."),
    )


class SessionAfterMovesSchema(SessionSchema):
    events = event_list()


class StreamMessageSchema(_VersionSchema):
    """The data of one Server-Sent Event."""

    events = event_list()


class UpdateSchema(Answer):
    version = fields.Integer(required=True)
    events = event_list()


class UpdatePageSchema(Answer):
    updates = fields.List(
        fields.Nested(UpdateSchema), required=True, metadata=about("Oldest first.")
    )
    has_more = fields.Boolean(required=True, metadata=about("If so, ask again after the last one."))
