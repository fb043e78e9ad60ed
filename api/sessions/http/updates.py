"""The routes that read a session: its current state, its events and its stream."""

import contextlib
import functools
from collections.abc import Iterator
from typing import Any

from flask import Response, current_app, request
from flask_babel import force_locale

from api.http.blueprint import ACCEPT_LANGUAGE, View, parameter
from api.runtime.pacing import paced
from api.sessions.access import Credential
from api.sessions.errors import WrongVersion
from api.sessions.extension import current_sessions
from api.sessions.http.answers import Answers
from api.sessions.http.blueprint import ERRORS, ID, TOKEN_OR_OWNER_KEY, blp, no_content
from api.sessions.http.guards import token_required
from api.sessions.http.streams import Stream, StreamRequest, ends_at
from api.sessions.model import Session
from api.words.language import request_locale
from schemas.common.base import Json
from schemas.refusals import Code, Refusal
from schemas.sessions import answers as tell
from schemas.sessions import requests as ask

_IF_NONE_MATCH = parameter("If-None-Match", "header", "The ETag of the answer last seen.")


def _conditional(view: View) -> View:
    """Add an ETag and answer 304. Unlike `blp.etag`, accept a tag that a proxy has altered."""

    @functools.wraps(view)
    def tagged(**arguments: Any) -> Response:
        response: Response = view(**arguments)
        response.add_etag()
        known = request.if_none_match
        tags = {tag.partition("-")[0] for tag in known.as_set(include_weak=True) if tag}
        if known.star_tag or response.get_etag()[0] in tags:
            response.status_code = 304
        return response

    return tagged


@blp.get("/sessions/<id>", parameters=[ID, ACCEPT_LANGUAGE, _IF_NONE_MATCH])
@blp.operation(
    "getSession",
    *ERRORS,
    Code.INVALID_REQUEST,
    security=TOKEN_OR_OWNER_KEY,
    responses={304: {"description": "Nothing has changed."}},
)
@token_required()
@blp.describable
@_conditional
@blp.response(200, tell.SessionSchema, headers={"ETag": {"schema": {"type": "string"}}})
def get_session(session: Session, token: Credential, describe: bool) -> Json:
    """Get the session as this token may see it"""
    return Answers(session, token, describe).session()


@blp.get("/sessions/<id>/events", parameters=[ID, ACCEPT_LANGUAGE])
@blp.operation(
    "listSessionEvents",
    *ERRORS,
    Code.INVALID_REQUEST,
    Code.VERSION_CONFLICT,
    security=TOKEN_OR_OWNER_KEY,
)
@token_required()
@blp.arguments(ask.EventsQuery(), location="query", as_kwargs=True)
@blp.response(200, tell.UpdatePageSchema)
def list_session_events(
    session: Session, token: Credential, after: int, limit: int, describe: bool
) -> Json:
    """List what happened after a version"""
    if after > session.version:
        raise WrongVersion(session.version)
    versions = current_sessions().runner.versions_after(session, after, limit)
    updates = list(map(Answers(session, token, describe).update, paced(versions)))
    return {"updates": updates, "has_more": after + len(versions) < session.version}


@blp.get("/sessions/<id>/stream", parameters=[ID, ACCEPT_LANGUAGE])
@blp.operation(
    "streamSession",
    *ERRORS,
    Code.FORBIDDEN,
    Code.INVALID_REQUEST,
    Code.VERSION_CONFLICT,
    Code.TOO_MANY_STREAMS,
    security=[{}, *TOKEN_OR_OWNER_KEY],
    responses={204: {"description": "The session has ended and nothing is left to send."}},
)
@token_required(may_be_in_url=True)
@blp.arguments(ask.StreamQuery(), location="query")
@blp.arguments(ask.StreamHeaders(), location="headers")
@blp.response(
    200,
    {"type": "string", "description": "Each unnamed message's data is a StreamMessage."},
    content_type="text/event-stream",
)
def stream_session(query: Json, headers: Json, session: Session, token: Credential) -> Response:
    """Follow the session live

    The answer is a stream of Server-Sent Events, with one message per version and that version as
    its id. Unless the request names a version to go on from, it begins with the current one.
    """
    sessions, resumed_after = current_sessions(), (query | headers).get("resumed_after")
    if resumed_after == -1 < query.get("after", -1):
        raise Refusal(Code.INVALID_REQUEST, "No stream that begins after the deal has the id -1.")
    after = query.get("after", session.version - 1) if resumed_after is None else resumed_after
    end = ends_at(session, with_session=query["session"])
    is_owed_session = query["session"] and resumed_after is None
    has_all = after >= session.version and not is_owed_session
    if has_all and end is not None and end <= sessions.runner.world.now():
        return no_content()
    if after > session.version:
        raise WrongVersion(session.version)
    app_context, locale = current_app.app_context, request_locale()

    @contextlib.contextmanager
    def in_its_language() -> Iterator[None]:
        with app_context(), force_locale(locale):
            yield

    has_words = query["describe"] or query["session"]
    # A stream without texts needs no language, which saves about 8 µs for each message.
    wording = in_its_language if has_words else contextlib.nullcontext
    asked = StreamRequest(token, after, query["describe"], query["session"], wording)
    stream = Stream(sessions, session, asked)
    if connection := request.environ.get("gunicorn.socket"):
        stream.end_with(connection)
    # Without this header, nginx would hold messages back.
    return Response(stream, mimetype="text/event-stream", headers={"X-Accel-Buffering": "no"})
