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
from schemas.referee.coach import RankingSchema
from schemas.referee.endings import ENDING
from schemas.sessions.requests import Cursor


def _per_seat(description: str) -> fields.List[str]:
    return fields.List(fields.String(allow_none=True), metadata=about(description))


class CreatedSessionSchema(Answer):
    id = fields.String(required=True)
    version = fields.Integer(
        required=True,
        metadata=about("Always 0, the deal. If a bot begins, its moves may already be version 1."),
    )
    admin_token = fields.String(
        required=True, metadata=about("The token that manages the session. It sees no hand.")
    )
    spectator_token = fields.String(required=True, metadata=about("A token that sees no hand."))
    tokens = _per_seat("Each seat's token, or null for a bot. Only with host seating.")
    invites = _per_seat("Each seat's invite, or null for a bot. Only with invite seating.")


class JoinAnswerSchema(Answer):
    seat = Seat(required=True)
    token = fields.String(required=True)


class ReissuedSchema(Answer):
    invite = fields.String(metadata=about("The new invite. Only with invite seating."))
    token = fields.String(metadata=about("The new token. Only with host seating."))


class RematchSchema(Answer):
    id = fields.String(required=True, metadata=about("The rematch's id. The same tokens work."))


class SeatInfoSchema(Answer):
    seat = Seat(required=True)
    name = fields.String(allow_none=True, metadata=about("The name as it was given, if any."))
    display_name = fields.String(
        required=True,
        metadata=about("The name to show, which texts use too. No two seats have the same."),
    )
    joined = fields.Boolean(required=True, metadata=about("Whether the seat is taken."))
    bot = fields.String(allow_none=True, metadata=about("The bot's level; null for a person."))
    away = fields.Boolean(
        required=True, metadata=about("Whether a bot stands in, after too many missed deadlines.")
    )
    left = fields.Boolean(required=True, metadata=about("Whether the player has left for good."))
    resigned = fields.Boolean(
        required=True, metadata=about("Whether the seat has resigned or forfeited.")
    )
    forfeited = fields.Boolean(metadata=about("Whether the seat has forfeited."))
    ready = fields.Boolean(
        required=True, metadata=about("False while a rematch waits for this person to ask.")
    )


_SEATS = fields.List(Coded(SeatInfoSchema), required=True)
_STATUS = fields.String(
    required=True, metadata=about("Known values: waiting, running, over, abandoned.")
)
_WINNERS = fields.List(Seat(), required=True, metadata=about("Empty until the match is over."))
_LOSERS = "The seats that have conceded or, in 24, have reached the losing total."
_ABSENCE = fields.String(
    metadata=about("If a seat leaves or is away: with bot a bot plays it, with forfeit it loses.")
)
_HINTS = fields.Boolean(required=True, metadata=about("Whether a seat may ask for a hint."))
_EXPIRES_AT = Time(required=True, metadata=about("When the session expires if nobody moves."))
_DEADLINE = Time(
    allow_none=True,
    metadata=about("When the mover's time is up. Correct your own clock by the Date header."),
)


class ClockInfoSchema(Answer):
    seconds = fields.Integer(required=True)
    misses = fields.Integer(required=True)


class InvitationSchema(Answer):
    """The session and the seat that an invite is for."""

    game = GAME_NAME
    options = Coded(OptionsSchema, write_options, required=True)
    status = _STATUS
    seats = _SEATS
    seat = Seat(about="The seat that the invite is for.", required=True)
    usable = fields.Boolean(required=True, metadata=about("Whether the invite works for joining."))
    hints = _HINTS
    absence = _ABSENCE
    clock = fields.Nested(ClockInfoSchema, allow_none=True)


class ListedSessionSchema(Answer):
    """A session in an owner's list. It holds no card and no token."""

    id = fields.String(required=True)
    game = GAME_NAME
    status = _STATUS
    version = fields.Integer(required=True)
    seats = _SEATS
    scores = fields.List(fields.Integer(), required=True, metadata=about("Each seat's total."))
    winners = _WINNERS
    losers = fields.List(Seat(), metadata=about(_LOSERS))
    ending = ENDING
    tags = fields.List(fields.String(), required=True)
    metadata = fields.Dict(values=fields.String(), required=True)
    created_at = Time(required=True)
    expires_at = _EXPIRES_AT
    turn = Seat(about="The seat to move; null unless the session is running.", allow_none=True)
    deadline = _DEADLINE


class SessionPageSchema(Answer):
    sessions = fields.List(
        fields.Nested(ListedSessionSchema),
        required=True,
        metadata=about("Newest first. A page may be short, or empty, and still not be the last."),
    )
    next_cursor = Cursor(allow_none=True, metadata=about("Null on the last page."))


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
    seat = Seat(about="Null for a spectator, the admin and a player who has left.", allow_none=True)
    seats = _SEATS
    seating = fields.String(required=True, metadata=about("How seats are given: host or invite."))
    last_round = Coded(LastRoundSchema, allow_none=True)
    expires_at = _EXPIRES_AT
    stream_token = fields.String(
        required=True, metadata=about("A read-only token for the stream's URL.")
    )
    seed_hash = fields.String(
        allow_none=True,
        metadata=about("SHA-256 of the seed in hex; null if the creator chose the seed."),
    )
    deadline = _DEADLINE
    winners = _WINNERS
    losers = fields.List(Seat(), required=True, metadata=about(_LOSERS))
    ending = ENDING
    rematch = fields.String(allow_none=True, metadata=about("The rematch's id, once there is one."))
    reissue = fields.Boolean(
        required=True, metadata=about("Whether the admin may reissue a seat, and so see its hand.")
    )
    metadata = fields.Dict(values=fields.String(), metadata=about("Only the admin gets this."))
    tags = fields.List(fields.String(), metadata=about("Only the admin gets these."))
    undo = fields.Boolean(
        required=True, metadata=about("Whether moves can be taken back, which can show cards.")
    )
    hints = _HINTS
    absence = _ABSENCE
    startable_at = Time(
        allow_none=True,
        metadata=about("When the players who have asked for this waiting rematch may start it."),
    )
    rematch_policy = fields.String(
        required=True, metadata=about("When a rematch begins: at_once, when_all_ask or off.")
    )
    record_for = fields.String(
        required=True, metadata=about("Who gets the record: everyone or admin.")
    )
    rematch_of = fields.String(
        allow_none=True, metadata=about("In a rematch, the id of the session before it.")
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
    has_more = fields.Boolean(required=True, metadata=about("Whether more versions follow these."))


class HintSchema(RankingSchema):
    version = fields.Integer(required=True, metadata=about("The session's version at the time."))
