"""Totals, winners and what the running round would add."""

from collections.abc import Sequence

import rules
from api.docs import examples
from api.problems import Code
from api.routing import STATE_ERRORS, Resource
from rules.match import Outcome
from rules.scoring import score_round
from schemas.answers import ScoresAnswerSchema
from schemas.base import Json
from schemas.events import write_reasons
from schemas.game import Tally, write_sheet
from schemas.requests import ScoresRequestSchema
from schemas.table import RoundScoreSchema, TallySchema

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


@blueprint.operation(
    "POST",
    "/scores/round",
    "scoreRound",
    body=TallySchema(),
    examples=examples.TALLIES,
    answer=RoundScoreSchema,
    errors=[Code.IMPOSSIBLE_STATE, Code.HIDDEN_INFORMATION],
)
def score_real_round(tally: Tally) -> Json:
    """Score a round that was played with real cards

    Send the answer's `scores` and the next round's number with the next tally.
    """
    result = score_round(*tally)
    return {
        "points": result.points,
        "reasons": write_reasons(result.reasons),
        **_standing(result.match.scores, result.outcome),
    }
