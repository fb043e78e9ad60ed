"""The routes that make moves, and take them back."""

from api.http.blueprint import ACCEPT_LANGUAGE, BODY_ERRORS
from api.http.rate_limits import Budget, charge
from api.openapi import examples
from api.sessions.access import Credential, Role
from api.sessions.extension import current_sessions
from api.sessions.http.answers import Answers
from api.sessions.http.blueprint import ERRORS, ID, TOKEN, TOKEN_OR_OWNER_KEY, blp
from api.sessions.http.guards import token_required
from api.sessions.model import SEARCHING, Session
from api.words.illegal_moves import explaining_illegal_moves
from schemas.common.base import Json
from schemas.games.moves import load_moves
from schemas.games.registry import wire_of
from schemas.refusals import Code
from schemas.sessions import answers as tell
from schemas.sessions import requests as ask

MOVES_ENDPOINT = f"{blp.name}.play_session_moves"


@blp.post("/sessions/<id>/moves", parameters=[ID, ACCEPT_LANGUAGE])
@blp.operation(
    "playSessionMoves",
    *BODY_ERRORS,
    *ERRORS,
    Code.FORBIDDEN,
    Code.VERSION_CONFLICT,
    Code.NOT_STARTED,
    Code.SESSION_ABANDONED,
    Code.ILLEGAL_MOVE,
    Code.HIDDEN_INFORMATION,
    Code.RATE_LIMITED,
    security=TOKEN,
)
@token_required(Role.PLAYER)
@blp.describable
@blp.arguments(ask.SessionMovesSchema(), examples=examples.SESSION_MOVES)
@blp.response(200, tell.SessionAfterMovesSchema)
def play_session_moves(asked: Json, session: Session, token: Credential, describe: bool) -> Json:
    """Make a move or a chain

    A retry is safe: the same token, version and moves get the first answer again and change
    nothing. A chain is judged by what this seat can see, so it must end where a card is drawn or
    dealt. Without a bot_delay, the bots' moves follow in the same answer and version.
    """
    if any(seat.bot == SEARCHING for seat in session.seats):
        charge(Budget.HEAVY)
    moves = load_moves(wire_of(session.state), asked)
    answers = Answers(session, token, describe)
    with explaining_illegal_moves(answers.narrator(session.snapshot())):
        made = current_sessions().runner.move(session, token, asked["version"], moves)
    return answers.after_moves(made)


@blp.post("/sessions/<id>/undo", parameters=[ID, ACCEPT_LANGUAGE])
@blp.operation(
    "undoSessionMoves",
    *BODY_ERRORS,
    *ERRORS,
    Code.FORBIDDEN,
    Code.VERSION_CONFLICT,
    Code.NOTHING_TO_UNDO,
    Code.TOO_MANY_UNDOS,
    Code.RATE_LIMITED,
    Code.SESSION_ABANDONED,
    security=TOKEN_OR_OWNER_KEY,
)
@token_required(Role.PLAYER, Role.ADMIN)
@blp.describable
@blp.arguments(ask.UndoRequestSchema(), examples=examples.UNDOS)
@blp.response(200, tell.SessionAfterMovesSchema)
def undo_session_moves(asked: Json, session: Session, token: Credential, describe: bool) -> Json:
    """Take back the last moves that a person sent, and all that bots played since

    The seat that sent them, or the admin, may do this while a session with undo is running. It
    makes a new version, and a retry is safe. Send it again with the new version to go further back.
    """
    made = current_sessions().runner.undo(session, token, asked["version"])
    return Answers(session, token, describe).after_moves(made)
