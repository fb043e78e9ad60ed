"""Totals, winners and what the running round would add."""

from collections.abc import Sequence

import rules
from api.docs import examples
from api.routing import STATE_ERRORS, Resource
from rules.match import Outcome
from schemas.answers import ScoresAnswerSchema
from schemas.base import Json
from schemas.game import write_sheet
from schemas.requests import ScoresRequestSchema

blueprint = Resource("scores", __name__, description="Totals and winners.")

SCORES_REQUEST = ScoresRequestSchema()


def _standing(scores: Sequence[int], outcome: Outcome | None) -> Json:
    winners, losers = outcome or ((), ())
    return {"scores": scores, "over": outcome is not None, "winners": winners, "losers": losers}


@blueprint.operation(
    "POST",
    "/scores",
    "getScores",
    body=SCORES_REQUEST,
    examples=examples.SCORES,
    answer=ScoresAnswerSchema,
    errors=STATE_ERRORS,
)
def get_scores(state: rules.State) -> Json:
    """Get the scores of a state or a view"""
    return {
        **_standing(state.match.scores, rules.outcome(state)),
        "sheet": write_sheet(state.match),
        "pending": [{"seat": due.seat, "points": due.points} for due in rules.pending(state)],
    }
