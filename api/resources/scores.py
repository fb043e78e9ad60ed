"""The routes that score a state, or a round at a real table."""

from collections.abc import Sequence
from functools import partial

import rules
from api.http.batchable import BatchableBlueprint
from api.http.blueprint import ACCEPT_LANGUAGE, BODY_ERRORS, STATE_ERRORS
from api.http.problems import telling_the_players
from api.openapi import examples
from api.words import score_pad
from rules.match import Outcome
from schemas.common.base import Json
from schemas.games.registry import WIRE_GAMES
from schemas.games.states import write_sheet
from schemas.referee.answers import ScoresAnswerSchema
from schemas.referee.real_table import RoundScoreSchema, TallyByGameSchema
from schemas.referee.requests import ScoresRequestSchema
from schemas.refusals import Code

blp = BatchableBlueprint("scores", __name__, description="Totals and winners.", localized=True)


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


@blp.post("/scores/round", parameters=[ACCEPT_LANGUAGE])
@blp.operation("scoreRound", *BODY_ERRORS, Code.IMPOSSIBLE_STATE, Code.HIDDEN_INFORMATION)
@blp.describable
@blp.arguments(TallyByGameSchema(), examples=examples.TALLIES)
@blp.response(200, RoundScoreSchema)
def score_real_round(tally: Json, describe: bool) -> Json:
    """Score a round that was played with real cards

    Send the answer's `scores`, `next_round` and `next_dealer` with the next tally, as `scores`,
    `round` and `dealer`.
    """
    game, names = tally["game"], tally.get("names", ())
    with telling_the_players(partial(score_pad.why_impossible, game, names)):
        points, reasons, match, outcome = WIRE_GAMES[game].tally.score(tally)
    following = None if outcome else match.next_round()
    return {
        **_standing(match.scores, outcome),
        "points": points,
        "reasons": reasons,
        "next_round": following and following.round,
        "next_dealer": following and following.dealer,
        **(score_pad.described(game, names, reasons) if describe else {}),
        **({"why_over": score_pad.why_match_ended(match)} if describe and outcome else {}),
    }
