"""The route that plays a recorded match again."""

import rules
from api.http.blueprint import ACCEPT_LANGUAGE, BODY_ERRORS, Blueprint
from api.http.rate_limits import Budget, charging
from api.openapi import examples
from api.refereeing.seat_views import played_answer
from api.runtime.pacing import paced
from api.words.illegal_moves import explaining_illegal_moves
from api.words.narrator import Narrator
from rules.turns import Played
from schemas.common.base import Json
from schemas.referee.records import Record, ReplayAnswerSchema, ReplayRequestSchema
from schemas.refusals import Code

blp = Blueprint("records", __name__, description="Audit, undo and bug reports.", localized=True)

_ERRORS = (*BODY_ERRORS, Code.ILLEGAL_MOVE, Code.UNSUPPORTED_FORMAT, Code.RATE_LIMITED)


def replay(record: Record) -> Played:
    state, events = rules.apply(rules.new_match(*record.setup), paced(record.moves))
    conceded = record.ending_in(state).conceded
    # A record names no bots. Counting every seat as one makes the last concession end the match.
    bots = range(state.match.players) if conceded and conceded[-1].ends else ()
    return Played(state, record.moves, events).with_concessions(conceded, bots)


@blp.post("/records/replay", parameters=[ACCEPT_LANGUAGE])
@blp.operation("replayRecord", *_ERRORS)
@charging(Budget.HEAVY)
@blp.describable
@blp.arguments(ReplayRequestSchema(), examples=examples.REPLAYS)
@blp.response(200, ReplayAnswerSchema)
def replay_record(record: Record, describe: bool) -> Json:
    """Replay a record, or its first moves

    Takes a session's record as it is. A move that breaks a rule is refused with its index.
    """
    narrator = Narrator(record.setup.options.game, record.names, describe)
    with explaining_illegal_moves(narrator):
        return played_answer(replay(record), narrator, views=record.views, explain=record.explain)
