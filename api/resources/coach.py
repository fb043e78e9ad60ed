"""The routes that rank a mover's choices and review a match."""

from collections.abc import Sequence

import rules
from api import coaching
from api.coaching.matches import PlayedMatch
from api.http.blueprint import ACCEPT_LANGUAGE, BODY_ERRORS, STATE_ERRORS, Blueprint
from api.http.rate_limits import Budget, charging
from api.openapi import examples
from api.words.illegal_moves import explaining_illegal_moves
from api.words.names import Names
from api.words.narrator import Narrator
from rules import Move, State
from schemas.common.base import Json
from schemas.referee.coach import (
    RankingSchema,
    RankRequestSchema,
    ReviewRequestSchema,
    ReviewSchema,
)
from schemas.referee.records import Record
from schemas.refusals import Code

blp = Blueprint("coach", __name__, description="Learn to play better.", localized=True)

_ERRORS = (Code.ILLEGAL_MOVE, Code.RATE_LIMITED)


@blp.post("/moves/rank", parameters=[ACCEPT_LANGUAGE])
@blp.operation("rankMoves", *STATE_ERRORS, Code.HIDDEN_INFORMATION, *_ERRORS)
@charging(Budget.HEAVY)
@blp.describable
@blp.arguments(RankRequestSchema(), examples=examples.RANKINGS, as_kwargs=True)
@blp.response(200, RankingSchema)
def rank_moves(
    state: State, moves: Sequence[Move], seed: str, describe: bool, names: Names = ()
) -> Json:
    """Rank the mover's choices, and say why

    Every legal card of 24 is ranked, but only the sensible exchanges and chains. Only the mover's
    view is used, and the same view and seed give the same answer.
    """
    return coaching.ranking(Narrator.of(state, names, describe), state, seed, moves)


@blp.post("/records/review", parameters=[ACCEPT_LANGUAGE])
@blp.operation("reviewRecord", *BODY_ERRORS, Code.UNSUPPORTED_FORMAT, *_ERRORS)
@charging(Budget.HEAVY)
@blp.describable
@blp.arguments(ReviewRequestSchema(), examples=examples.REVIEWS, as_kwargs=True)
@blp.response(200, ReviewSchema)
def review_record(record: Record, seat: int, after: int, describe: bool) -> Json:
    """Judge one seat's turns by what it could see then

    Takes a session's record as it is, with a seat added. Turns with no choice are left out.
    """
    opening = rules.new_match(*record.setup)
    narrator = Narrator.of(opening, record.names, describe)
    with explaining_illegal_moves(narrator):
        match = PlayedMatch(opening, record.moves, record.by_bot, record.conceded)
    return coaching.review_page(narrator, match, seat, after)
