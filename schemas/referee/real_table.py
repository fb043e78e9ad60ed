"""The requests and answers for scoring a round and judging a trick at a real table."""

from typing import Any

from marshmallow import EXCLUDE, Schema, fields, post_load, validates_schema

from rules.errors import FieldCode
from rules.twenty_four import PLAYERS, Options
from rules.twenty_four.cards import COLOURS, ORDERS
from rules.twenty_four.trick_judge import WinReason
from schemas.common.base import Answer, Body, Json, about
from schemas.common.faults import invalid
from schemas.common.fields import Name, Seat
from schemas.common.lists import PerSeat
from schemas.common.names import NAMES
from schemas.games.events import ReasonSchema
from schemas.games.registry import wire_named_in
from schemas.games.twenty_four import PLAYED_CARD
from schemas.games.unions import TallyUnionSchema
from schemas.games.wire import game_name
from schemas.referee.answers import StandingSchema


class TallyByGameSchema(Schema):
    """Hands a tally to the schema of its game."""

    UNION = TallyUnionSchema

    class Meta:
        unknown = EXCLUDE

    @post_load(pass_original=True)
    def load_by_game(self, values: Json, original: Any, **kwargs: Any) -> Any:
        return wire_named_in(original).tally.load(original)


class RoundScoreSchema(StandingSchema):
    points = fields.List(
        fields.Integer(), required=True, metadata=about("What this round adds, per seat.")
    )
    reasons = fields.List(fields.Nested(ReasonSchema), required=True, metadata=about("Per seat."))
    next_round = fields.Integer(allow_none=True, metadata=about("Null when over."))
    next_dealer = Seat(about="Null when over.", allow_none=True)
    lines = fields.List(
        fields.String(), metadata=about("With describe: how each seat's points came about.")
    )
    names = fields.List(
        fields.String(), metadata=about("With describe: the names that lines uses.")
    )
    why_over = fields.String(
        metadata=about("With describe, once the match is over: why it has ended.")
    )


class JudgeRequestSchema(Body):
    game = game_name(Options.game, required=False)
    plays = PerSeat(PLAYED_CARD, about="The whole trick, in the order played.", required=True)
    trump = Name("colour", COLOURS, about="The trump colour during this trick.", required=True)
    order = Name(
        "order",
        ORDERS,
        about="The order during this trick. Default: eleven_high.",
        load_default="eleven_high",
    )
    names = NAMES

    @validates_schema
    def check_names(self, values: Json, **kwargs: Any) -> None:
        """Check that each seat in the trick has a name. Those that dropped out may have one too."""
        last_seat = max((play.seat for play in values["plays"]), default=0)
        if "names" in values and len(values["names"]) <= last_seat < PLAYERS[-1]:
            detail = f"This list needs a name or null for seat {last_seat} too."
            raise invalid(FieldCode.ENTRY_COUNT, detail, "names", min=last_seat + 1, max=NAMES.most)


_NEXT = about("What holds in the next trick, after this one's declarations.")


class JudgementSchema(Answer):
    winner = Seat(required=True)
    card = fields.String(required=True, metadata=about("The winning card."))
    reason = fields.String(required=True, metadata=about(f"Known values: {', '.join(WinReason)}."))
    message = fields.String(required=True, metadata=about("The reason as a sentence."))
    next_trump = fields.String(required=True, metadata=_NEXT)
    next_order = fields.String(required=True, metadata=_NEXT)
