"""Totals, winners and what the running round would add."""

from collections.abc import Sequence

import rules
from api.docs import examples
from api.http.batchable import BatchableBlueprint
from api.http.blueprint import BODY_ERRORS, STATE_ERRORS
from rules.match import Outcome
from rules.scoring import score_round
from schemas.answers import ScoresAnswerSchema
from schemas.base import Json
from schemas.codec import write_sheet
from schemas.game import Tally
from schemas.refusals import Code
from schemas.requests import ScoresRequestSchema
from schemas.table import RoundScoreSchema, TallyByGameSchema

blp = BatchableBlueprint("scores", __name__, description="Totals and winners.")


def _standing(totals: Sequence[int], outcome: Outcome | None) -> Json:
    winners, losers = outcome or ((), ())
    return {"scores": totals, "over": outcome is not None, "winners": winners, "losers": losers}


@blp.batchable(
    "/scores",
    "getScores",
    STATE_ERRORS,
    body=ScoresRequestSchema(),
    answer=ScoresAnswerSchema(),
    examples=examples.SCORES,
)
def get_scores(state: rules.State) -> Json:
    """Get the scores of a state or a view"""
    standing = _standing(state.match.scores, rules.outcome(state))
    return {**standing, "sheet": write_sheet(state.match), "pending": rules.pending(state)}


@blp.post("/scores/round")
@blp.operation("scoreRound", *BODY_ERRORS, Code.IMPOSSIBLE_STATE, Code.HIDDEN_INFORMATION)
@blp.arguments(TallyByGameSchema(), examples=examples.TALLIES)
@blp.response(200, RoundScoreSchema)
def score_real_round(tally: Tally) -> Json:
    """Score a round that was played with real cards

    Send the answer's `scores` and the next round's number with the next tally.
    """
    result = score_round(*tally)
    standing = _standing(result.match.scores, result.outcome)
    return {**standing, "points": result.points, "reasons": result.reasons}
