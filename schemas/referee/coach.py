"""The requests and answers for rankings and reviews."""

from typing import Any

from marshmallow import fields, post_load

from rules.coach import LEAST_COST
from schemas import limits
from schemas.common.base import Answer, Json, about
from schemas.common.fields import Seat, Text, Whole
from schemas.common.names import NAMES
from schemas.games.moves import move_list
from schemas.games.unions import STATE
from schemas.referee.records import ReplayRequestSchema
from schemas.referee.requests import ChainBody, GuessedStateBody

AFTER_POSITION = "Only turns that begin after this position in the moves. Default: all."
_GRADES = " ".join(
    f"In {game}: {', '.join(f'{grade} from {cost:g}' for grade, cost in limits.items())}."
    for game, limits in LEAST_COST.items()
)


class RankRequestSchema(GuessedStateBody, ChainBody):
    """A move or a chain is optional here. If given, it is among the choices."""

    seed = Text(
        limits.SEED_LENGTH,
        about="Varies the guessed deals. It has nothing to do with the real one.",
        load_default="",
    )
    names = NAMES

    def needs_move(self, values: Json) -> bool:
        return False


class ReviewRequestSchema(ReplayRequestSchema):
    """A record, and whose turns to judge."""

    seat = Seat(required=True)
    after = Whole(-1, limits.RECORD_MOVES, about=AFTER_POSITION, load_default=-1)

    @post_load
    def make_replay(self, values: Json, **kwargs: Any) -> Json:
        record = super().make_replay(values, **kwargs)
        return {"record": record, "seat": values["seat"], "after": values["after"]}


def _figure(description: str) -> fields.Float:
    return fields.Float(required=True, metadata=about(description))


class ChoiceSchema(Answer):
    """What the mover could do, and how that went in playouts with steady players."""

    moves = move_list("A chain that can be sent as it is.")
    cost = _figure(
        "By how many points it is worse than the best choice, beyond what could be luck. It weighs "
        "the mover's points, the others' and the match's outcome. The other figures decide nothing."
    )
    grade = fields.String(
        required=True,
        metadata=about(f"The first choice is best, and the others go by cost. {_GRADES}"),
    )
    points = _figure("The points that the mover can expect from this round.")
    win_chance = _figure(
        "The chance to win the match, from 0 to 1. A shared win counts in part. It is never above "
        "the best choice's."
    )
    loss = _figure("How far win_chance is below the best choice's.")
    points_loss = fields.Float(
        metadata=about("How many more points it should take in this round than the best choice.")
    )
    margin = _figure("The margin of error of loss, at 95% confidence.")
    label = fields.String(metadata=about("With describe: the choice in words."))
    text = fields.String(metadata=about("With describe: what it costs, and why."))


class RankingSchema(Answer):
    choices = fields.List(
        fields.Nested(ChoiceSchema),
        required=True,
        metadata=about(
            "The cheapest comes first. A forced move stands alone, and a finished match has none."
        ),
    )


class DecisionSchema(Answer):
    """A turn in which the seat had a choice. The state is its view before that turn."""

    index = fields.Integer(required=True, metadata=about("The position of the turn's first move."))
    round = fields.Integer(required=True)
    state = STATE
    played = fields.Nested(ChoiceSchema, required=True)
    best = fields.Nested(ChoiceSchema, required=True)
    by_bot = fields.Boolean(required=True, metadata=about("Whether a bot made any of its moves."))


class ReviewSchema(Answer):
    decisions = fields.List(fields.Nested(DecisionSchema), required=True)
    next_after = fields.Integer(
        allow_none=True, metadata=about("Send this as after for the next page. Null at the end.")
    )
