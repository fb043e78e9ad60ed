"""The route that gives a hint to the player who is to move."""

from api import coaching
from api.http.blueprint import ACCEPT_LANGUAGE
from api.http.rate_limits import Budget, charge
from api.sessions.access import Credential, own_seat
from api.sessions.http.answers import Answers
from api.sessions.http.blueprint import ERRORS, ID, TOKEN, blp
from api.sessions.http.guards import token_required
from api.sessions.model import Session, Status
from schemas.common.base import Json
from schemas.refusals import Code, Refusal
from schemas.sessions.answers import HintSchema

_ERRORS = (*ERRORS, Code.FORBIDDEN, Code.INVALID_REQUEST, Code.RATE_LIMITED)
_NO_TURN = {
    Status.WAITING: (Code.NOT_STARTED, None),
    Status.ABANDONED: (Code.SESSION_ABANDONED, None),
    Status.OVER: (Code.NOT_YOUR_TURN, "The match is over: ask for its review instead."),
}


@blp.get("/sessions/<id>/hint", parameters=[ID, ACCEPT_LANGUAGE])
@blp.operation("getSessionHint", *_ERRORS, *(code for code, _ in _NO_TURN.values()), security=TOKEN)
@token_required()
@blp.describable
@blp.response(200, HintSchema)
def get_session_hint(session: Session, token: Credential, describe: bool) -> Json:
    """Rank this seat's choices, on its turn"""
    seat = own_seat(session, token)
    if not session.terms.hints:
        raise Refusal(Code.FORBIDDEN, "This session was made without hints.")
    if session.status != Status.RUNNING:
        raise Refusal(*_NO_TURN[session.status])
    if session.seats[seat].resigned:
        raise Refusal(Code.NOT_YOUR_TURN, "This seat has conceded, so a bot plays it.")
    if session.state.turn != seat:
        raise Refusal(Code.NOT_YOUR_TURN, f"Seat {session.state.turn} is to move.")
    charge(Budget.HEAVY)
    narrator = Answers(session, token, describe).narrator(session.snapshot())
    return {"version": session.version, **coaching.ranking(narrator, session.state)}
