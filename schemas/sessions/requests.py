"""The requests about a session that exists already."""

import re
from typing import Any

from marshmallow import ValidationError, fields, pre_load

from schemas import limits
from schemas.common.base import Body, Json, about
from schemas.common.faults import wrong_type
from schemas.common.fields import Flag, Name, Text, Whole
from schemas.common.members import is_empty
from schemas.common.names import player_name
from schemas.common.queries import DescribeQuery, Parameters, StrictQuery, switch, whole_number
from schemas.games.moves import MovesBody
from schemas.games.registry import WIRE_GAMES
from schemas.games.wire import game_name
from schemas.referee.coach import AFTER_POSITION
from schemas.sessions.creation import TAG

LAST_VERSION = 2**31 - 1


class Invite(Text):
    def read(self, value: Any) -> str:
        if type(value) is not str:
            raise wrong_type("string", value)
        return super().read(value).strip()


class InvitationRequestSchema(Body):
    invite = Invite(128, about="One of the invites from POST /sessions.", required=True)


class JoinRequestSchema(InvitationRequestSchema):
    name = player_name(about="Shown to the other seats, as plain text.")


class SessionMovesSchema(MovesBody):
    version = Whole(0, LAST_VERSION, about="The version that the seat has seen.", required=True)


class ResignRequestSchema(Body):
    """The body may be left out."""

    MAY_BE_EMPTY = True

    stay = Flag(about="Keep the seat for the rematch, and lose only this match.")

    @pre_load
    def leave_out_empty(self, data: Any, **kwargs: Any) -> Json:
        return {} if is_empty(data) else self.members.sift(data)


class UndoRequestSchema(Body):
    version = Whole(0, LAST_VERSION, about="The session's present version.", required=True)


class Cursor(fields.String):
    """A place in a list: a session's time of creation in microseconds, and its id."""

    _FORM = re.compile(r"([0-9]{1,16})-([0-9a-f]{32})")

    def _serialize(self, value: Any, *_: Any, **__: Any) -> str | None:
        return value and "{}-{}".format(*value)

    def _deserialize(self, value: Any, *_: Any, **__: Any) -> Any:
        if not (found := self._FORM.fullmatch(value)):
            raise ValidationError("Expected the next_cursor of the page before, as it was.")
        return int(found[1]), found[2]


class SessionsQuery(StrictQuery):
    tag = TAG
    status = Name("status", ("waiting", "running", "over", "abandoned"))
    game = game_name(*WIRE_GAMES, required=False)
    limit = whole_number(
        1, limits.SESSION_PAGE, "Sessions per page.", load_default=limits.SESSION_PAGE
    )
    cursor = Cursor(metadata=about("The next_cursor of the page before."))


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


class ReviewQuery(StrictQuery, DescribeQuery):
    after = whole_number(-1, limits.RECORD_MOVES, AFTER_POSITION, load_default=-1)
