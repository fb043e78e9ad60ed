"""The bodies and answers for a game played with real cards."""

from typing import Any

from rules.twenty_four import Options
from rules.twenty_four.table import WinReason
from schemas.answers import StandingSchema
from schemas.base import AnswerSchema, WireSchema
from schemas.events import ReasonSchema
from schemas.fields import Number, Object, Seat, Text
from schemas.game import game_name
from schemas.lists import ListOf
from schemas.registry import ByGameSchema
from schemas.twenty_four import Plays, colour_name, order_name


class TallySchema(ByGameSchema):
    """How a round ended, and where the match stood before it."""

    def __init__(self, **kwargs: Any) -> None:
        super().__init__(lambda wire: wire.tally, **kwargs)


class RoundScoreSchema(StandingSchema):
    points = ListOf(Number(), "What this round adds, per seat.", required=True)
    reasons = ListOf(Object(ReasonSchema()), "Per seat.", required=True)


class JudgeRequestSchema(WireSchema):
    game = game_name(Options.game, required=False)
    plays = Plays("The whole trick, 2 to 5 cards, in the order played.", required=True)
    trump = colour_name("The trump colour during this trick.", required=True)
    order = order_name("The order during this trick. Default: eleven_high.")


class JudgementSchema(AnswerSchema):
    winner = Seat(required=True)
    card = Text("The winning card.", required=True)
    reason = Text(f"Known values: {', '.join(WinReason)}.", required=True)
    message = Text("The reason as a sentence, by Accept-Language.", required=True)
    next_trump = Text("For the next trick, after this one's declarations.", required=True)
    next_order = Text("For the next trick, after this one's declarations.", required=True)
