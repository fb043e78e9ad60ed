"""The routes that create, list, abandon and delete sessions, and that make a rematch."""

import secrets

from flask import Response, request, url_for
from werkzeug.datastructures import MultiDict

from api.http import client_turns
from api.http.api_keys import key_name
from api.http.blueprint import ACCEPT_LANGUAGE, BODY_ERRORS
from api.http.rate_limits import Budget, charge, charging
from api.openapi import examples
from api.runtime.pacing import paced
from api.sessions import commands, creation, lists
from api.sessions.access import Credential, Role
from api.sessions.extension import current_sessions
from api.sessions.http.answers import Answers, listed
from api.sessions.http.blueprint import (
    ERRORS,
    ID,
    OWNER_KEY,
    STORE_ERRORS,
    TOKEN_OR_OWNER_KEY,
    blp,
    no_content,
)
from api.sessions.http.guards import credential, owner_required, token_required
from api.sessions.model import Session
from api.sessions.stores import Entry
from api.words.illegal_moves import explaining_illegal_moves
from api.words.narrator import Narrator
from rules import Malformed
from schemas.common.base import Json
from schemas.limits import SHORTEST_TTL
from schemas.refusals import Code, Refusal
from schemas.sessions import answers as tell
from schemas.sessions import requests as ask
from schemas.sessions.creation import CreationHeaders, SessionSetup, SessionSetupSchema

_LIST_QUERY = ask.SessionsQuery()


@blp.post("/sessions")
@blp.operation(
    "createSession",
    *BODY_ERRORS,
    *STORE_ERRORS,
    Code.ILLEGAL_MOVE,
    Code.UNSUPPORTED_FORMAT,
    Code.IDEMPOTENCY_KEY_REUSED,
    Code.RATE_LIMITED,
)
@charging(Budget.CREATE)
@blp.arguments(SessionSetupSchema(), examples=examples.SESSION_SETUPS)
@blp.arguments(CreationHeaders(), location="headers")
@blp.response(201, tell.CreatedSessionSchema)
def create_session(setup: SessionSetup, headers: Json) -> tuple[Json, Json]:
    """Begin an online match

    The tokens and invites are shown only in this answer. To use a token on this page, press
    Authorize.
    """
    sessions = current_sessions()
    if (setup.terms["ttl"] or 0) > sessions.longest_ttl:
        detail = f"This server keeps an idle session {sessions.longest_ttl} s at most."
        raise Malformed.out_of_range(detail, SHORTEST_TTL, sessions.longest_ttl, "ttl")
    if setup.record and setup.record.moves:
        charge(Budget.HEAVY)
    with explaining_illegal_moves(Narrator(setup.match.options.game, setup.names or ())):
        owner, address = key_name(), client_turns.claimed_address(sessions.settings.trusted_proxies)
        made = creation.create(sessions.runner, setup, owner, address, headers.get("key"))
    answer = {
        "id": made.id,
        "version": 0,
        "admin_token": made.admin,
        "spectator_token": made.spectator,
        "invites" if setup.terms["seating"] == "invite" else "tokens": made.per_seat,
    }
    return answer, {"Location": url_for(".get_session", id=made.id)}


def _refuse_unclear_filters(given: MultiDict[str, str]) -> None:
    """Refuse a repeated filter or an empty tag, since a caller may delete all that is listed."""
    for name in _LIST_QUERY.names:
        if len(set(given.getlist(name))) > 1:
            detail = f"{name}: Expected one; a list cannot combine several."
            raise Refusal(Code.INVALID_REQUEST, detail)
    if not given.get("tag", "any").strip():
        detail = "tag: This is empty. To list all sessions, leave it out."
        raise Refusal(Code.INVALID_REQUEST, detail)


@blp.get("/sessions", parameters=[ACCEPT_LANGUAGE])
@blp.operation(
    "listSessions", Code.API_KEY_REQUIRED, Code.INVALID_REQUEST, *STORE_ERRORS, security=OWNER_KEY
)
@owner_required
@blp.arguments(_LIST_QUERY, location="query")
@blp.response(200, tell.SessionPageSchema)
def list_sessions(query: Json, owner: str) -> Json:
    """List an owner's sessions (owner key)

    Pass each page's next_cursor as cursor until it is null. No session is skipped or repeated.
    """
    _refuse_unclear_filters(request.args)
    runner, most, cursor = current_sessions().runner, query.pop("limit"), query.pop("cursor", None)
    wanted, after = lists.Wanted(owner, **query), cursor and Entry(*cursor)
    found, last = lists.page(runner.store, runner.read, wanted, after, most)
    return {"sessions": map(listed, paced(found)), "next_cursor": last}


@blp.post("/sessions/<id>/abandon", parameters=[ID, ACCEPT_LANGUAGE])
@blp.operation(
    "abandonSession", *ERRORS, Code.FORBIDDEN, Code.INVALID_REQUEST, security=TOKEN_OR_OWNER_KEY
)
@token_required()
@blp.describable
@blp.response(200, tell.SessionSchema)
def abandon_session(session: Session, token: Credential, describe: bool) -> Json:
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
    Code.REMATCH_OFF,
    Code.REMATCH_GONE,
    Code.RATE_LIMITED,
    security=TOKEN_OR_OWNER_KEY,
)
@token_required(Role.PLAYER, Role.ADMIN)
@blp.response(200, tell.RematchSchema)
def rematch_session(session: Session, token: Credential) -> Json:
    """Play again, once the match is over or abandoned

    A session has one rematch, and everyone who asks gets its id. It has the same seats, options and
    tokens, a fresh seed and the next dealer. With the rematch_policy when_all_ask, asking also
    marks this seat as ready in the rematch.
    """
    if not session.rematch:
        charge(Budget.CREATE)
    return {"id": current_sessions().runner.rematch(session, token, secrets.token_hex(16))}


@blp.delete("/sessions/<id>", parameters=[ID])
@blp.operation("deleteSession", *ERRORS, Code.FORBIDDEN, security=TOKEN_OR_OWNER_KEY)
@blp.response(204)
def delete_session(id: str) -> Response:  # noqa: A002 - the path's variable
    """Delete the session and its record (admin)"""
    current_sessions().runner.delete(id.strip(), credential(id.strip()))
    return no_content()
