"""The bodies and answers of the session routes."""

import unicodedata
from collections.abc import Sequence
from typing import Any, NamedTuple

from rules import State
from rules.bots import DEFAULT_LEVEL
from rules.defects import no_such_seat
from schemas import limits
from schemas.answers import move_list
from schemas.base import AnswerSchema, Json, Refer, WireSchema, invalid
from schemas.events import EventSchema, event_list
from schemas.fields import Flag, Integer, Name, Number, Object, Seat, Text
from schemas.hints import LEVEL
from schemas.lists import ListOf
from schemas.moves import MovesSchema
from schemas.requests import STATE_FIELD, SetupSchema

LAST_VERSION = 2**31 - 1


class SessionSetup(NamedTuple):
    opening: State
    seating: str
    seed_was_chosen: bool
    bots: dict[int, str]
    """Levels by seat."""


class BotSeatSchema(WireSchema):
    seat = Seat(required=True)
    level = LEVEL


class SessionSetupSchema(SetupSchema):
    bots = ListOf(
        Object(BotSeatSchema()), "Seats that play by themselves; at least one stays human.", 5
    )
    seating = Name(
        "seating",
        ("host", "invite"),
        "host (the default) gives a trusted server every token. invite gives out invites "
        "instead and takes no seed, so that the creator can see no hand.",
    )

    def build(self, values: Json) -> SessionSetup:
        seating = values.get("seating", "host")
        if seating == "invite" and "seed" in values:
            raise invalid("With invites the server picks the seed: it shows every hand.", "seed")
        opening = self.opening_state(values)
        bots = _levels_by_seat(values.get("bots", ()), values["players"])
        return SessionSetup(opening, seating, "seed" in values, bots)


def _levels_by_seat(bots: Sequence[Json], players: int) -> dict[int, str]:
    levels = {}
    for index, bot in enumerate(bots):
        seat = bot["seat"]
        if not 0 <= seat < players:
            raise invalid(no_such_seat(seat, players), "bots", index, "seat")
        if seat in levels:
            raise invalid(f"Seat {seat} has a bot already.", "bots", index, "seat")
        levels[seat] = bot.get("level", DEFAULT_LEVEL)
    if len(levels) == players:
        raise invalid("At least one seat must be left for a person.", "bots")
    return levels


class _PlayerName(Text):
    def read(self, value: Any) -> str:
        name = super().read(str(value) if type(value) is int else value)
        if name.isspace() or any(unicodedata.category(letter) == "Cc" for letter in name):
            raise invalid("A name cannot be blank or hold control characters.")
        return name


class _Secret(Text):
    def read(self, value: Any) -> str:
        """Spaces come along when an invite is pasted."""
        return super().read(value).strip()


class JoinRequestSchema(WireSchema):
    invite = _Secret("One of the invites from POST /sessions.", 128, required=True)
    name = _PlayerName("Shown to the other seats, as plain text.", limits.NAME_LENGTH)


class SessionMovesSchema(MovesSchema):
    version = Integer("The version that these moves answer.", 0, LAST_VERSION, required=True)


class CreatedSessionSchema(AnswerSchema):
    id = Text(required=True)
    version = Number(
        "0, the deal. If a bot begins, its moves are already there as version 1.", required=True
    )
    admin_token = Text("May abandon and delete; sees what a spectator sees.", required=True)
    spectator_token = Text("Sees no hand.", required=True)
    tokens = ListOf(Text(nullable=True), "With host seating: per seat, null for a bot.")
    invites = ListOf(Text(nullable=True), "With invite seating: per seat, null for a bot.")


class JoinAnswerSchema(AnswerSchema):
    seat = Seat(required=True)
    token = Text(required=True)


class SeatInfoSchema(AnswerSchema):
    seat = Seat(required=True)
    name = Text("As given when joining.", required=True, nullable=True)
    joined = Flag("Whether the seat has a token or a bot.", required=True)
    bot = Text("The bot's level; null for a person.", required=True, nullable=True)


class _Timestamp(Text):
    def shape(self, refer: Refer) -> Json:
        return {"type": "string", "format": "date-time"}


class _TableSchema(AnswerSchema):
    version = Number(required=True)
    state = STATE_FIELD
    legal_moves = move_list("Empty unless this token's seat is to move.")


class SessionSchema(_TableSchema):
    """A session as one token's holder may see it."""

    id = Text(required=True)
    status = Text("Known values: running, over, abandoned.", required=True)
    seat = Seat("Null for a spectator and the admin.", required=True, nullable=True)
    seats = ListOf(Object(SeatInfoSchema()), required=True)
    seating = Text("host or invite.", required=True)
    last_round = Object(
        EventSchema(), "The latest round_scored event.", required=True, nullable=True
    )
    expires_at = _Timestamp("Each move puts this off.", required=True)
    stream_token = Text("Read-only; for the stream's URL.", required=True)
    seed_hash = Text(
        "SHA-256 of the seed in hex, to check the record against; null if the creator chose it.",
        required=True,
        nullable=True,
    )


class SessionAfterMovesSchema(SessionSchema):
    events = event_list()


class StreamMessageSchema(_TableSchema):
    """The data of one Server-Sent Event."""

    events = event_list()


class UpdateSchema(AnswerSchema):
    version = Number(required=True)
    events = event_list()


class UpdatePageSchema(AnswerSchema):
    updates = ListOf(Object(UpdateSchema()), "Oldest first.", required=True)
    has_more = Flag("If true, ask again after the last version listed.", required=True)
