"""Plays a recorded match again."""

import rules
from api.docs import examples
from api.problems import Code
from api.rate_limits import Budget, charging
from api.routing import ACCEPT_LANGUAGE, Resource
from schemas import limits
from schemas.base import Json
from schemas.events import write_events
from schemas.pacing import paced
from schemas.records import Replay, ReplayAnswerSchema, ReplayRequestSchema
from schemas.registry import write_state

blueprint = Resource("records", __name__, description="Audit, undo and bug reports.")


@blueprint.operation(
    "POST",
    "/records/replay",
    "replayRecord",
    body=ReplayRequestSchema(),
    body_limit=limits.RECORD_BYTES,
    examples=examples.REPLAYS,
    answer=ReplayAnswerSchema,
    errors=[Code.ILLEGAL_MOVE, Code.UNSUPPORTED_FORMAT, Code.RATE_LIMITED],
    guard=charging(Budget.HEAVY),
    parameters=[ACCEPT_LANGUAGE],
)
def replay_record(replay: Replay) -> Json:
    """Replay a record, or its first moves

    Takes a session's record as it is. A move that breaks a rule is refused with its index.
    """
    state, events = rules.apply(replay.opening, paced(replay.moves))
    return {"state": write_state(state), "events": write_events(events)}
