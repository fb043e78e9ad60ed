"""The routes that begin, play and end a match."""

import secrets

from flask import Response, url_for

import rules
from api.docs import examples
from api.http.blueprint import ACCEPT_LANGUAGE, BODY_ERRORS
from api.http.rate_limits import Budget, charge, charging
from api.sessions import commands
from api.sessions.access import Role
from api.sessions.extension import current_sessions
from api.sessions.http.answers import Answers
from api.sessions.http.blueprint import ERRORS, ID, STORE_ERRORS, TOKEN, blp, no_content
from api.sessions.http.guards import bearer_token, token_required
from api.sessions.model import SEARCHING, Clock, Seat, Session, Terms
from api.sessions.tokens import TokenHashes, digest, new_secret, new_session_id
from api.words.illegal_moves import explaining_illegal_moves
from schemas import session_answers as tell
from schemas import sessions as ask
from schemas.base import Json
from schemas.moves import load_moves
from schemas.refusals import Code
from schemas.registry import wire_of


def _terms(setup: ask.SessionSetup) -> Terms:
    clock = Clock(**setup.clock) if setup.clock else None
    return Terms(
        setup.seating, setup.reissue, setup.waits_until_full, clock, setup.bot_delay, setup.metadata
    )


@blp.post("/sessions")
@blp.operation("createSession", *BODY_ERRORS, *STORE_ERRORS, Code.RATE_LIMITED)
@charging(Budget.CREATE)
@blp.arguments(ask.SessionSetupSchema(), examples=examples.SESSION_SETUPS)
@blp.response(201, tell.CreatedSessionSchema)
def create_session(setup: ask.SessionSetup) -> tuple[Json, Json]:
    """Begin an online match

    The tokens and invites are shown only here. To use a token on this page, press Authorize.
    """
    runner, terms, state = current_sessions().runner, _terms(setup), rules.new_match(*setup.match)
    admin, spectator = new_secret(), new_secret()
    per_seat = [None if seat in setup.bots else new_secret() for seat in range(len(setup.names))]
    seats = (
        commands.seat_for(terms, name, secret) if secret else Seat(name, bot=setup.bots[number])
        for number, (name, secret) in enumerate(zip(setup.names, per_seat, strict=True))
    )
    session = Session(
        id=new_session_id(),
        terms=terms,
        admin=TokenHashes.of(admin),
        spectator=TokenHashes.of(spectator),
        seats=tuple(seats),
        # The hash of a seed that somebody chose could be found by guessing.
        seed_hash=None if setup.match.seed else digest(state.match.seed),
        state=state,
        expires_at=runner.world.now() + runner.world.ttl,
    )
    runner.create(session)
    answer = {
        "id": session.id,
        "version": 0,
        "admin_token": admin,
        "spectator_token": spectator,
        "invites" if setup.seating == "invite" else "tokens": per_seat,
    }
    return answer, {"Location": url_for(".get_session", id=session.id)}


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
def play_session_moves(asked: Json, session: Session, token: str, describe: bool) -> Json:
    """Make a move or a chain

    Safe to retry: the same token, version and moves get the first answer again and apply
    nothing. A chain is judged by this seat's view, so it ends where a card is drawn or dealt.
    Without a bot_delay, bots' events follow in the same answer and version.
    """
    if any(seat.bot == SEARCHING for seat in session.seats):
        charge(Budget.HEAVY)
    moves = load_moves(wire_of(session.state), asked)
    answers = Answers(session, token, describe)
    with explaining_illegal_moves(answers.narrator(session.snapshot())):
        made = current_sessions().runner.move(session, token, asked["version"], moves)
    return answers.after_moves(made)


@blp.post("/sessions/<id>/abandon", parameters=[ID, ACCEPT_LANGUAGE])
@blp.operation("abandonSession", *ERRORS, Code.FORBIDDEN, Code.INVALID_REQUEST, security=TOKEN)
@token_required()
@blp.describable
@blp.response(200, tell.SessionSchema)
def abandon_session(session: Session, token: str, describe: bool) -> Json:
    """End the session early and open its record (admin)"""
    session = current_sessions().runner.run(session, commands.abandon, token).session
    return Answers(session, token, describe).session()


@blp.post("/sessions/<id>/rematch", parameters=[ID])
@blp.operation(
    "rematchSession",
    *ERRORS,
    Code.FORBIDDEN,
    Code.MATCH_RUNNING,
    Code.SESSION_ABANDONED,
    Code.REMATCH_GONE,
    Code.RATE_LIMITED,
    security=TOKEN,
)
@token_required(Role.PLAYER, Role.ADMIN)
@blp.response(200, tell.RematchSchema)
def rematch_session(session: Session, token: str) -> Json:
    """Play again, once the match is over or abandoned

    There is one successor, however often and by whom it is asked for. It has the same seats,
    options and tokens, a fresh seed and the next dealer.
    """
    if not session.rematch:
        charge(Budget.CREATE)
    return {"id": current_sessions().runner.rematch(session, token, secrets.token_hex(16))}


@blp.delete("/sessions/<id>", parameters=[ID])
@blp.operation("deleteSession", *ERRORS, Code.FORBIDDEN, security=TOKEN)
@blp.response(204)
def delete_session(id: str) -> Response:  # noqa: A002 - the path's variable
    """Delete the session and its record (admin)"""
    current_sessions().runner.delete(id.strip(), bearer_token())
    return no_content()
