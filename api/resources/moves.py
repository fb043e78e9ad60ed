"""Judging, listing and making moves."""

from collections.abc import Sequence

import rules
from api.docs import examples
from api.http.blueprint import ACCEPT_LANGUAGE, STATE_ERRORS, Blueprint
from api.http.language import request_language
from api.http.problems import Code
from api.http.rate_limits import Budget, charge
from api.messages import write_violation
from api.pacing import Pace, paced
from rules import Move, State, bots
from schemas import answers, requests
from schemas.base import Json

blp = Blueprint(
    "moves", __name__, description="Judge, list, make and suggest moves.", localized=True
)

_ERRORS = (*STATE_ERRORS, Code.HIDDEN_INFORMATION)


def _told(violation: rules.Violation | None) -> Json | None:
    return violation and write_violation(violation, request_language())


@blp.post("/moves/validate", parameters=[ACCEPT_LANGUAGE])
@blp.operation("validateMoves", *_ERRORS)
@blp.arguments(requests.ValidateRequestSchema(), examples=examples.VALIDATIONS, as_kwargs=True)
@blp.response(200, answers.VerdictSchema)
def validate_moves(state: State, moves: Sequence[Move], seat: int | None = None) -> Json:
    """Judge a move or a chain

    An illegal move is a 200 answer that names the first rule broken, with a sentence for the
    player. The mover's view is enough.
    """
    violation = rules.validate(state, paced(moves) if moves[1:] else moves, seat)
    return {"valid": violation is None, "violation": _told(violation)}


@blp.post("/moves/legal", parameters=[ACCEPT_LANGUAGE])
@blp.operation("listLegalMoves", *_ERRORS)
@blp.arguments(requests.LegalRequestSchema(), examples=examples.LEGAL, as_kwargs=True)
@blp.response(200, answers.LegalAnswerSchema)
def list_legal_moves(state: State, seat: int | None = None, explain: bool = False) -> Json:
    """List the legal moves

    Each can be sent back as it is. The mover's view is enough.
    """
    answer: Json = {"turn": state.turn, "moves": rules.legal_moves(state, seat)}
    if explain:
        answer["cards"] = [
            {"card": card, "playable": violation is None, "violation": _told(violation)}
            for card, violation in rules.explain(state, seat).items()
        ]
    return answer


@blp.post("/moves/apply", parameters=[ACCEPT_LANGUAGE])
@blp.operation("applyMoves", *_ERRORS, Code.ILLEGAL_MOVE)
@blp.arguments(requests.ApplyRequestSchema(), examples=examples.APPLICATIONS, as_kwargs=True)
@blp.response(200, answers.ApplyAnswerSchema)
def apply_moves(
    state: State, moves: Sequence[Move], seat: int | None = None, views: bool = False
) -> Json:
    """Make a move or a chain

    Needs a complete state. A finished round is scored and the next one dealt. Only the entries
    of `views` are safe to forward to players.
    """
    state, events = rules.apply(state, paced(moves), seat)
    answer: Json = {"state": state, "events": paced(events)}
    if views:
        answer["views"] = [
            {
                "seat": viewer,
                "state": rules.view(state, viewer),
                "events": paced([(index, event.seen_by(viewer)) for index, event in events]),
                "legal_moves": rules.legal_moves(state, viewer),
            }
            for viewer in paced(range(len(state.hands)))
        ]
    return answer


@blp.post("/moves/suggest")
@blp.operation("suggestMoves", *_ERRORS, Code.RATE_LIMITED)
@blp.arguments(requests.SuggestRequestSchema(), examples=examples.SUGGESTIONS, as_kwargs=True)
@blp.response(200, answers.SuggestAnswerSchema)
def suggest_moves(state: State, level: str, seed: str) -> Json:
    """Ask a bot for a move

    In Rucki Zucki, for the rest of the turn as far as it is known. The bot is given only the
    mover's view, and the same view and seed give the same answer.
    """
    if level == "strong":
        charge(Budget.HEAVY)
    return {"moves": bots.suggest(state, level, seed, Pace())}
