"""Judging, listing and making moves."""

from collections.abc import Iterable

import rules
from api.docs import examples
from api.messages import write_violation
from api.problems import Code
from api.rate_limits import Budget, charge
from api.routing import ACCEPT_LANGUAGE, STATE_ERRORS, Resource
from rules import bots
from schemas.answers import ApplyAnswerSchema, LegalAnswerSchema, VerdictSchema
from schemas.base import Json
from schemas.events import write_events, write_events_for
from schemas.hints import SuggestAnswerSchema, SuggestRequestSchema, Wish
from schemas.moves import write_moves
from schemas.pacing import Pace, paced
from schemas.registry import write_state
from schemas.requests import (
    ApplyRequestSchema,
    Chain,
    LegalRequest,
    LegalRequestSchema,
    ValidateRequestSchema,
)

blueprint = Resource("moves", __name__, description="Judge, list, make and suggest moves.")

VALIDATE_REQUEST = ValidateRequestSchema()
LEGAL_REQUEST = LegalRequestSchema()
APPLY_REQUEST = ApplyRequestSchema()
_ERRORS = (*STATE_ERRORS, Code.HIDDEN_INFORMATION)


def _steps(chain: Chain) -> Iterable[rules.Move]:
    return paced(chain.moves) if len(chain.moves) > 1 else chain.moves


@blueprint.operation(
    "POST",
    "/moves/validate",
    "validateMoves",
    body=VALIDATE_REQUEST,
    examples=examples.VALIDATIONS,
    answer=VerdictSchema,
    errors=_ERRORS,
    parameters=[ACCEPT_LANGUAGE],
)
def validate_moves(chain: Chain) -> Json:
    """Judge a move or a chain

    An illegal move is a 200 answer that names the first rule broken, with a sentence for the
    player. The mover's view is enough.
    """
    violation = rules.validate(chain.state, _steps(chain), chain.seat)
    return {"valid": violation is None, "violation": write_violation(violation)}


@blueprint.operation(
    "POST",
    "/moves/legal",
    "listLegalMoves",
    body=LEGAL_REQUEST,
    examples=examples.LEGAL,
    answer=LegalAnswerSchema,
    errors=_ERRORS,
    parameters=[ACCEPT_LANGUAGE],
)
def list_legal_moves(asked: LegalRequest) -> Json:
    """List the legal moves

    Each can be sent back as it is. The mover's view is enough.
    """
    state, seat, explain = asked
    answer: Json = {"turn": state.turn, "moves": write_moves(rules.legal_moves(state, seat))}
    if explain:
        answer["cards"] = [
            {"card": card, "playable": violation is None, "violation": write_violation(violation)}
            for card, violation in rules.explain(state, seat).items()
        ]
    return answer


@blueprint.operation(
    "POST",
    "/moves/apply",
    "applyMoves",
    body=APPLY_REQUEST,
    examples=examples.APPLICATIONS,
    answer=ApplyAnswerSchema,
    errors=(*_ERRORS, Code.ILLEGAL_MOVE),
    parameters=[ACCEPT_LANGUAGE],
)
def apply_moves(chain: Chain) -> Json:
    """Make a move or a chain

    Needs a complete state. A finished round is scored and the next one dealt. Only the entries
    of `views` are safe to forward to players.
    """
    state, events = rules.apply(chain.state, _steps(chain), chain.seat)
    answer: Json = {"state": write_state(state), "events": write_events(events)}
    if chain.views:
        answer["views"] = [
            {
                "seat": seat,
                "state": write_state(rules.view(state, seat)),
                "events": write_events_for(seat, events),
                "legal_moves": write_moves(rules.legal_moves(state, seat)),
            }
            for seat in paced(range(len(state.hands)))
        ]
    return answer


@blueprint.operation(
    "POST",
    "/moves/suggest",
    "suggestMoves",
    body=SuggestRequestSchema(),
    examples=examples.SUGGESTIONS,
    answer=SuggestAnswerSchema,
    errors=(*_ERRORS, Code.RATE_LIMITED),
)
def suggest_moves(wish: Wish) -> Json:
    """Ask a bot for a move

    In Rucki Zucki, for the rest of the turn as far as it is known. The bot is given only the
    mover's view, and the same view and seed give the same answer.
    """
    if wish.level == "strong":
        charge(Budget.HEAVY)
    return {"moves": write_moves(bots.suggest(*wish, pause=Pace()))}
