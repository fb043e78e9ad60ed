"""The routes by which people take, leave and get back their seats."""

from api.docs import examples
from api.http.blueprint import ACCEPT_LANGUAGE, BODY_ERRORS
from api.http.rate_limits import Budget, charging
from api.sessions import commands
from api.sessions.access import identify
from api.sessions.extension import current_sessions
from api.sessions.http.answers import Answers
from api.sessions.http.blueprint import ERRORS, ID, TOKEN, blp
from api.sessions.http.guards import token_required
from api.sessions.model import Session
from api.sessions.tokens import new_secret
from schemas import session_answers as tell
from schemas.base import Json
from schemas.refusals import Code
from schemas.sessions import JoinRequestSchema

_SEAT = {"name": "seat", "in": "path", "schema": {"type": "integer", "minimum": 0}}
_ERRORS = (*ERRORS, Code.FORBIDDEN, Code.INVALID_REQUEST)


@blp.post("/sessions/<id>/join", parameters=[ID])
@blp.operation(
    "joinSession",
    *BODY_ERRORS,
    *ERRORS,
    Code.FORBIDDEN,
    Code.INVITE_USED,
    Code.SESSION_ABANDONED,
    Code.RATE_LIMITED,
)
@charging(Budget.JOIN)
@blp.arguments(JoinRequestSchema(), examples=examples.JOINS)
@blp.response(200, tell.JoinAnswerSchema)
def join_session(asked: Json, id: str) -> Json:  # noqa: A002 - the path's variable
    """Trade an invite for a seat's token

    It can be repeated until that token is first used; each repeat voids the earlier token.
    """
    runner, token = current_sessions().runner, new_secret()
    session = runner.load(id.strip())
    session = runner.run(session, commands.join, asked["invite"], asked.get("name"), token).session
    return {"seat": identify(session, token).seat, "token": token}


@blp.post("/sessions/<id>/start", parameters=[ID, ACCEPT_LANGUAGE])
@blp.operation("startSession", *_ERRORS, Code.NOT_STARTED, Code.SESSION_ABANDONED, security=TOKEN)
@token_required()
@blp.describable
@blp.response(200, tell.SessionSchema)
def start_session(session: Session, token: str, describe: bool) -> Json:
    """Start without those who have not joined (admin)

    Steady bots take the empty seats, whose invites are void from then on.
    """
    session = current_sessions().runner.run(session, commands.start, token).session
    return Answers(session, token, describe).session()


@blp.post("/sessions/<id>/leave", parameters=[ID, ACCEPT_LANGUAGE])
@blp.operation("leaveSession", *_ERRORS, security=TOKEN)
@token_required()
@blp.describable
@blp.response(200, tell.SessionSchema)
def leave_session(session: Session, token: str, describe: bool) -> Json:
    """Give up this seat for good

    A steady bot plays on, and this token sees what a spectator sees. If no person remains, the
    session is abandoned.
    """
    session = current_sessions().runner.run(session, commands.leave, token).session
    return Answers(session, token, describe).session()


@blp.post("/sessions/<id>/return", parameters=[ID, ACCEPT_LANGUAGE])
@blp.operation("returnToSession", *_ERRORS, security=TOKEN)
@token_required()
@blp.describable
@blp.response(200, tell.SessionSchema)
def return_to_session(session: Session, token: str, describe: bool) -> Json:
    """Take this seat back from the bot that plays while it is away"""
    session = current_sessions().runner.run(session, commands.come_back, token).session
    return Answers(session, token, describe).session()


@blp.post("/sessions/<id>/seats/<int:seat>/reissue", parameters=[ID, _SEAT])
@blp.operation("reissueSeat", *ERRORS, Code.FORBIDDEN, security=TOKEN)
@token_required()
@blp.response(200, tell.ReissuedSchema)
def reissue_seat(session: Session, token: str, seat: int) -> Json:
    """Replace a seat's lost token (admin)

    The old tokens are void, and their streams are closed. While the session is waiting, this also
    makes a seat that was left a person's again.
    """
    secret = new_secret()
    current_sessions().runner.run(session, commands.reissue, token, seat, secret)
    return {"invite" if session.terms.seating == "invite" else "token": secret}
