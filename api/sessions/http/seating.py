"""The routes by which people take, leave and get back their seats."""

from api.http.blueprint import ACCEPT_LANGUAGE, BODY_ERRORS
from api.http.rate_limits import Budget, charging
from api.openapi import examples
from api.sessions import commands
from api.sessions.access import Credential, identify, invited_seat
from api.sessions.extension import current_sessions
from api.sessions.http.answers import Answers, seats_of
from api.sessions.http.blueprint import ERRORS, ID, TOKEN, TOKEN_OR_OWNER_KEY, blp
from api.sessions.http.guards import token_required
from api.sessions.model import Session
from api.sessions.tokens import new_secret
from schemas.common.base import Json
from schemas.refusals import Code
from schemas.sessions import answers as tell
from schemas.sessions.requests import (
    InvitationRequestSchema,
    JoinRequestSchema,
    ResignRequestSchema,
)

_SEAT = {"name": "seat", "in": "path", "schema": {"type": "integer", "minimum": 0}}
_ERRORS = (*ERRORS, Code.FORBIDDEN, Code.INVALID_REQUEST, Code.RATE_LIMITED)


@blp.post("/sessions/<id>/invitation", parameters=[ID, ACCEPT_LANGUAGE])
@blp.operation("getInvitation", *BODY_ERRORS, *ERRORS, Code.RATE_LIMITED)
@charging(Budget.JOIN)
@blp.arguments(InvitationRequestSchema(), examples=examples.INVITATIONS)
@blp.response(200, tell.InvitationSchema)
def get_invitation(asked: Json, id: str) -> Json:  # noqa: A002 - the path's variable
    """See which session and seat an invite is for, without joining

    This also works with an invite that has been used.
    """
    session = current_sessions().runner.read(id.strip())
    seat, options = invited_seat(session, asked["invite"]), session.state.match.options
    return {
        "game": options.game,
        "options": options,
        "clock": session.terms.clock,
        "status": session.status,
        "seats": seats_of(session.public_seats()),
        "hints": session.terms.hints,
        "absence": session.terms.absence,
        "seat": seat,
        "usable": commands.why_not_joinable(session, seat) is None,
    }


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
    session = runner.read(id.strip())
    session = runner.run(session, commands.join, asked["invite"], asked.get("name"), token).session
    return {"seat": identify(session, token).seat, "token": token}


@blp.post("/sessions/<id>/start", parameters=[ID, ACCEPT_LANGUAGE])
@blp.operation(
    "startSession", *_ERRORS, Code.NOT_STARTED, Code.SESSION_ABANDONED, security=TOKEN_OR_OWNER_KEY
)
@token_required()
@blp.describable
@blp.response(200, tell.SessionSchema)
def start_session(session: Session, token: Credential, describe: bool) -> Json:
    """Start without those who have not joined (admin)

    Steady bots take the empty seats, whose invites are void from then on. In a rematch they also
    take the seats of those who have not asked for it, unless nobody has asked. From startable_at
    on, any player who has asked for the rematch may start it too.
    """
    session = current_sessions().runner.run(session, commands.start, token).session
    return Answers(session, token, describe).session()


@blp.post("/sessions/<id>/leave", parameters=[ID, ACCEPT_LANGUAGE])
@blp.operation("leaveSession", *_ERRORS, security=TOKEN)
@token_required()
@blp.describable
@blp.response(200, tell.SessionSchema)
def leave_session(session: Session, token: Credential, describe: bool) -> Json:
    """Give up this seat for good

    A steady bot plays on, and this token sees what a spectator sees. If no person remains, the
    session is abandoned. If the session's absence is forfeit, leaving a running match loses it.
    """
    session = current_sessions().runner.run(session, commands.leave, token).session
    return Answers(session, token, describe).session()


@blp.post("/sessions/<id>/resign", parameters=[ID, ACCEPT_LANGUAGE])
@blp.operation("resignSession", *BODY_ERRORS, *_ERRORS, Code.NOT_STARTED, security=TOKEN)
@token_required()
@blp.describable
@blp.arguments(ResignRequestSchema(), required=False, examples=examples.RESIGNATIONS)
@blp.response(200, tell.SessionSchema)
def resign_session(asked: Json, session: Session, token: Credential, describe: bool) -> Json:
    """Concede the match, and leave or stay for the rematch

    The match ends when only one seat has not conceded, or when every person has. That makes a
    version with the event match_over. Until then a steady bot plays this seat.
    """
    session = current_sessions().runner.run(session, commands.resign, token, **asked).session
    return Answers(session, token, describe).session()


@blp.post("/sessions/<id>/seats/<int:seat>/forfeit", parameters=[ID, _SEAT, ACCEPT_LANGUAGE])
@blp.operation(
    "forfeitSeat",
    *_ERRORS,
    Code.NOT_STARTED,
    Code.MATCH_OVER,
    Code.SESSION_ABANDONED,
    security=TOKEN_OR_OWNER_KEY,
)
@token_required()
@blp.describable
@blp.response(200, tell.SessionSchema)
def forfeit_seat(session: Session, token: Credential, seat: int, describe: bool) -> Json:
    """Concede the match for a seat (admin)

    The player keeps the seat for a rematch. A repeat changes nothing.
    """
    session = current_sessions().runner.run(session, commands.forfeit, token, seat).session
    return Answers(session, token, describe).session()


@blp.post("/sessions/<id>/return", parameters=[ID, ACCEPT_LANGUAGE])
@blp.operation("returnToSession", *_ERRORS, security=TOKEN)
@token_required()
@blp.describable
@blp.response(200, tell.SessionSchema)
def return_to_session(session: Session, token: Credential, describe: bool) -> Json:
    """Take this seat back from the bot that plays while it is away"""
    session = current_sessions().runner.run(session, commands.come_back, token).session
    return Answers(session, token, describe).session()


@blp.post("/sessions/<id>/seats/<int:seat>/reissue", parameters=[ID, _SEAT])
@blp.operation(
    "reissueSeat", *ERRORS, Code.FORBIDDEN, Code.RATE_LIMITED, security=TOKEN_OR_OWNER_KEY
)
@token_required()
@blp.response(200, tell.ReissuedSchema)
def reissue_seat(session: Session, token: Credential, seat: int) -> Json:
    """Replace a seat's lost token (admin)

    The old tokens are void, and their streams are closed. While the session is waiting, this also
    frees a seat whose person has left, or replaces an invite that nobody has used.
    """
    secret = new_secret()
    current_sessions().runner.run(session, commands.reissue, token, seat, secret)
    return {"invite" if session.terms.seating == "invite" else "token": secret}
