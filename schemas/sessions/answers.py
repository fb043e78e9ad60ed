"""The answers of the session routes."""

from typing import NamedTuple

from marshmallow import fields

from rules import State
from schemas.common.base import Answer, Json, about
from schemas.common.fields import Coded, Seat
from schemas.common.times import Time
from schemas.games.events import EventSchema, event_list
from schemas.games.moves import LABELS, move_list
from schemas.games.registry import GAME_NAME, wire_of, write_options, write_state
from schemas.games.unions import OptionsSchema, StateSchema
from schemas.referee.endings import ENDING
from schemas.sessions.requests import Cursor


def _per_seat(description: str) -> fields.List[str]:
    return fields.List(fields.String(allow_none=True), metadata=about(description))


class CreatedSessionSchema(Answer):
    id = fields.String(required=True)
    version = fields.Integer(
        required=True,
        metadata=about("0, the deal. If a bot begins, its moves are already there as version 1."),
    )
    admin_token = fields.String(
        required=True, metadata=about("Runs the session; sees what a spectator sees.")
    )
    spectator_token = fields.String(required=True, metadata=about("Sees no hand."))
    tokens = _per_seat("With host seating: per seat, null for a bot.")
    invites = _per_seat("With invite seating: per seat, null for a bot.")


class JoinAnswerSchema(Answer):
    seat = Seat(required=True)
    token = fields.String(required=True)


class ReissuedSchema(Answer):
    invite = fields.String(metadata=about("With invite seating."))
    token = fields.String(metadata=about("With host seating."))


class RematchSchema(Answer):
    id = fields.String(required=True, metadata=about("The same tokens open it."))


class SeatInfoSchema(Answer):
    seat = Seat(required=True)
    name = fields.String(allow_none=True, metadata=about("As given at creation or when joining."))
    display_name = fields.String(
        required=True,
        metadata=about("The name to show, as texts have it; unlike any other seat's."),
    )
    joined = fields.Boolean(required=True, metadata=about("Whether it has a token or a bot."))
    bot = fields.String(allow_none=True, metadata=about("The bot's level; null for a person."))
    away = fields.Boolean(
        required=True, metadata=about("It has missed its deadlines: a bot plays until it returns.")
    )
    left = fields.Boolean(required=True, metadata=about("Its person has left for good."))
    resigned = fields.Boolean(
        required=True, metadata=about("It has conceded, by resigning or by a forfeit.")
    )
    forfeited = fields.Boolean(metadata=about("It has conceded by a forfeit."))
    ready = fields.Boolean(
        required=True, metadata=about("False while a rematch waits for this person to ask.")
    )


_SEATS = fields.List(Coded(SeatInfoSchema), required=True)
_STATUS = fields.String(
    required=True, metadata=about("Known values: waiting, running, over, abandoned.")
)
_WINNERS = fields.List(Seat(), required=True, metadata=about("Empty until the match is over."))
_LOSERS = "Who has conceded, or lost by its total in 24."
_ABSENCE = fields.String(
    metadata=about("bot, or forfeit if leaving or being away loses the match.")
)
_HINTS = fields.Boolean(required=True, metadata=about("Whether a seat may ask for a hint."))
_EXPIRES_AT = Time(required=True, metadata=about("Each move puts this off."))
_DEADLINE = Time(
    allow_none=True,
    metadata=about("When the mover's time is up. Correct your own clock by the Date header."),
)


class ClockInfoSchema(Answer):
    seconds = fields.Integer(required=True)
    misses = fields.Integer(required=True)


class InvitationSchema(Answer):
    """What an invite is to."""

    game = GAME_NAME
    options = Coded(OptionsSchema, write_options, required=True)
    status = _STATUS
    seats = _SEATS
    seat = Seat(about="The invite's.", required=True)
    usable = fields.Boolean(required=True, metadata=about("Whether joining with it would work."))
    hints = _HINTS
    absence = _ABSENCE
    clock = fields.Nested(ClockInfoSchema, allow_none=True)


class ListedSessionSchema(Answer):
    """A session with no card and no token."""

    id = fields.String(required=True)
    game = GAME_NAME
    status = _STATUS
    version = fields.Integer(required=True)
    seats = _SEATS
    scores = fields.List(fields.Integer(), required=True, metadata=about("The totals, per seat."))
    winners = _WINNERS
    losers = fields.List(Seat(), metadata=about(_LOSERS))
    ending = ENDING
    tags = fields.List(fields.String(), required=True)
    metadata = fields.Dict(values=fields.String(), required=True)
    created_at = Time(required=True)
    expires_at = _EXPIRES_AT
    turn = Seat(about="The seat to move; null unless it is running.", allow_none=True)
    deadline = _DEADLINE


class SessionPageSchema(Answer):
    sessions = fields.List(
        fields.Nested(ListedSessionSchema),
        required=True,
        metadata=about("Newest first. A page may be short, or empty, and still not be the last."),
    )
    next_cursor = Cursor(allow_none=True, metadata=about("Null at the end."))


class LastRoundSchema(EventSchema):
    """The latest round_scored event; null until there is one."""

    class Meta(Answer.Meta):
        fields = ("type", "index", "round", "points", "scores", "reasons", "text", "cause", "lines")


class Undealt(NamedTuple):
    """A spectator's view, to be shown without the cards that the deal has turned face up."""

    view: State


def _write_view(view: State | Undealt) -> Json:
    if isinstance(view, Undealt):
        return write_state(view.view) | wire_of(view.view).state.BARE_POSITION
    return write_state(view)


class _VersionSchema(Answer):
    version = fields.Integer(required=True)
    state = Coded(StateSchema, _write_view, required=True)
    legal_moves = move_list("Empty unless this token's seat is to move.")
    labels = LABELS


class SessionSchema(_VersionSchema):
    """A session as one token's holder may see it."""

    id = fields.String(required=True)
    status = _STATUS
    seat = Seat(about="Null for a spectator, the admin and a leaver.", allow_none=True)
    seats = _SEATS
    seating = fields.String(required=True, metadata=about("host or invite."))
    last_round = Coded(LastRoundSchema, allow_none=True)
    expires_at = _EXPIRES_AT
    stream_token = fields.String(required=True, metadata=about("Read-only; for the stream's URL."))
    seed_hash = fields.String(
        allow_none=True,
        metadata=about("SHA-256 of the seed in hex; null if the creator chose the seed."),
    )
    deadline = _DEADLINE
    winners = _WINNERS
    losers = fields.List(Seat(), required=True, metadata=about(_LOSERS))
    ending = ENDING
    rematch = fields.String(allow_none=True, metadata=about("The successor's id, once asked for."))
    reissue = fields.Boolean(
        required=True, metadata=about("Whether the admin may reissue a seat, and so see its hand.")
    )
    metadata = fields.Dict(values=fields.String(), metadata=about("For the admin only."))
    tags = fields.List(fields.String(), metadata=about("For the admin only."))
    undo = fields.Boolean(
        required=True, metadata=about("Whether moves can be taken back, which can show cards.")
    )
    hints = _HINTS
    absence = _ABSENCE
    startable_at = Time(
        allow_none=True,
        metadata=about("While a rematch waits: from when each person who has asked may start it."),
    )
    rematch_policy = fields.String(required=True, metadata=about("at_once, when_all_ask or off."))
    record_for = fields.String(required=True, metadata=about("everyone or admin."))
    rematch_of = fields.String(allow_none=True, metadata=about("The id of the session before."))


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
