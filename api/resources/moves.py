"""Judging, listing and making moves."""

from collections.abc import Iterable

import rules
from api.docs import examples
from api.http.blueprint import ACCEPT_LANGUAGE, STATE_ERRORS, Blueprint
from api.http.language import request_language
from api.http.problems import Code
from api.http.rate_limits import Budget, charge
from api.messages import write_violation
from api.pacing import Pace, paced
from rules import bots
from schemas.answers import (
    ApplyAnswerSchema,
    LegalAnswerSchema,
    SuggestAnswerSchema,
    VerdictSchema,
)
from schemas.base import Json
from schemas.requests import (
    ApplyRequestSchema,
    Chain,
    LegalRequestSchema,
    Question,
    SuggestRequestSchema,
    ValidateRequestSchema,
)

blp = Blueprint(
    "moves", __name__, description="Judge, list, make and suggest moves.", localized=True
)

_ERRORS = (*STATE_ERRORS, Code.HIDDEN_INFORMATION)


def _steps(chain: Chain) -> Iterable[rules.Move]:
    return paced(chain.moves) if len(chain.moves) > 1 else chain.moves


def _told(violation: rules.Violation | None) -> Json | None:
    return violation and write_violation(violation, request_language())


def verdict(chain: Chain) -> Json:
    violation = rules.validate(chain.state, _steps(chain), chain.seat)
    return {"valid": violation is None, "violation": _told(violation)}


def legal(asked: Question) -> Json:
    state, seat, explain = asked
    answer: Json = {"turn": state.turn, "moves": rules.legal_moves(state, seat)}
    if explain:
        answer["cards"] = [
            {"card": card, "playable": violation is None, "violation": _told(violation)}
            for card, violation in rules.explain(state, seat).items()
        ]
    return answer


def applied(chain: Chain) -> Json:
    state, events = rules.apply(chain.state, _steps(chain), chain.seat)
    answer: Json = {"state": state, "events": paced(events)}
    if chain.views:
        answer["views"] = [
            {
                "seat": seat,
                "state": rules.view(state, seat),
                "events": paced([(index, event.seen_by(seat)) for index, event in events]),
                "legal_moves": rules.legal_moves(state, seat),
            }
            for seat in paced(range(len(state.hands)))
        ]
    return answer


@blp.post("/moves/validate", parameters=[ACCEPT_LANGUAGE])
@blp.operation("validateMoves", *_ERRORS)
@blp.arguments(ValidateRequestSchema(), examples=examples.VALIDATIONS)
@blp.response(200, VerdictSchema)
def validate_moves(chain: Chain) -> Json:
    """Judge a move or a chain

    An illegal move is a 200 answer that names the first rule broken, with a sentence for the
    player. The mover's view is enough.
    """
    return verdict(chain)


@blp.post("/moves/legal", parameters=[ACCEPT_LANGUAGE])
@blp.operation("listLegalMoves", *_ERRORS)
@blp.arguments(LegalRequestSchema(), examples=examples.LEGAL)
@blp.response(200, LegalAnswerSchema)
def list_legal_moves(asked: Question) -> Json:
    """List the legal moves

    Each can be sent back as it is. The mover's view is enough.
    """
    return legal(asked)


@blp.post("/moves/apply", parameters=[ACCEPT_LANGUAGE])
@blp.operation("applyMoves", *_ERRORS, Code.ILLEGAL_MOVE)
@blp.arguments(ApplyRequestSchema(), examples=examples.APPLICATIONS)
@blp.response(200, ApplyAnswerSchema)
def apply_moves(chain: Chain) -> Json:
    """Make a move or a chain

    Needs a complete state. A finished round is scored and the next one dealt. Only the entries
    of `views` are safe to forward to players.
    """
    return applied(chain)


@blp.post("/moves/suggest")
@blp.operation("suggestMoves", *_ERRORS, Code.RATE_LIMITED)
@blp.arguments(SuggestRequestSchema(), examples=examples.SUGGESTIONS, as_kwargs=True)
@blp.response(200, SuggestAnswerSchema)
def suggest_moves(state: rules.State, level: str, seed: str) -> Json:
    """Ask a bot for a move

    In Rucki Zucki, for the rest of the turn as far as it is known. The bot is given only the
    mover's view, and the same view and seed give the same answer.
    """
    if level == "strong":
        charge(Budget.HEAVY)
    return {"moves": bots.suggest(state, level, seed, Pace())}
