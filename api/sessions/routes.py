"""The session routes."""

from flask import Response, current_app, jsonify, request, url_for
from flask_babel import force_locale

from api.docs import examples
from api.http.blueprint import ACCEPT_LANGUAGE, BODY_ERRORS, Blueprint, parameter
from api.http.language import request_locale
from api.http.problems import Code, explaining_illegal_moves
from api.http.rate_limits import Budget, charge, charging
from api.sessions import access as seats
from api.sessions import answers, service
from api.sessions.access import Access, Role
from api.sessions.documents import Head, Update
from api.sessions.extension import current_sessions
from api.sessions.guards import token_required
from schemas import sessions as schemas
from schemas.base import Json
from schemas.moves import load_moves
from schemas.records import RecordSchema
from schemas.registry import WIRE_GAMES

blp = Blueprint(
    "sessions", __name__, description="Online matches, kept by the server.", localized=True
)

_ID = parameter("id", "path", "From the answer to POST /sessions.")
_IF_NONE_MATCH = parameter("If-None-Match", "header", "The ETag of the answer last seen.")
_TOKEN: list[Json] = [{"token": []}]
_ERRORS = (Code.UNAUTHORIZED, Code.NOT_FOUND, Code.STORE_UNAVAILABLE)


@blp.after_request
def keep_out_of_caches(response: Response) -> Response:
    response.headers["Cache-Control"] = "private, no-store"
    return response


@blp.post("/sessions")
@blp.operation("createSession", *BODY_ERRORS, Code.RATE_LIMITED, Code.STORE_UNAVAILABLE)
@charging(Budget.CREATE)
@blp.arguments(schemas.SessionSetupSchema(), examples=examples.SESSION_SETUPS)
@blp.response(201, schemas.CreatedSessionSchema)
def create_session(setup: schemas.SessionSetup) -> tuple[Json, Json]:
    """Begin an online match

    The tokens and invites are shown only here. To use a token on this page, press Authorize.
    """
    created = service.create(current_sessions().repository, setup)
    answer = {
        "id": created.id,
        "version": 0,
        "admin_token": created.admin_token,
        "spectator_token": created.spectator_token,
        "invites" if setup.seating == "invite" else "tokens": created.seat_secrets,
    }
    return answer, {"Location": url_for(".get_session", id=created.id)}


@blp.post("/sessions/<id>/join", parameters=[_ID])
@blp.operation(
    "joinSession",
    *BODY_ERRORS,
    *_ERRORS,
    Code.INVITE_USED,
    Code.SESSION_ABANDONED,
    Code.RATE_LIMITED,
)
@charging(Budget.JOIN)
@blp.arguments(schemas.JoinRequestSchema(), examples=examples.JOINS)
@blp.response(200, schemas.JoinAnswerSchema)
def join_session(asked: Json, id: str) -> Json:  # noqa: A002 - the path's variable
    """Trade an invite for a seat's token

    It can be repeated until that token is first used; each repeat voids the earlier token.
    """
    repository = current_sessions().repository
    seat, token = seats.join(repository, id.strip(), asked["invite"], asked.get("name"))
    return {"seat": seat, "token": token}


@blp.get("/sessions/<id>", parameters=[_ID, ACCEPT_LANGUAGE, _IF_NONE_MATCH])
@blp.operation(
    "getSession",
    *_ERRORS,
    Code.INVALID_REQUEST,
    security=_TOKEN,
    responses={304: {"description": "Nothing has changed."}},
)
@token_required()
@blp.describable
@blp.response(200, schemas.SessionSchema, headers={"ETag": {"schema": {"type": "string"}}})
def get_session(access: Access, describe: bool) -> Response:
    """Get the session as this token may see it"""
    response = jsonify(answers.session_answer(access, describe))
    response.add_etag()
    etag, known = response.get_etag()[0], request.if_none_match
    # A proxy that compresses the answer weakens the tag, or adds a suffix such as "-gzip".
    if known.star_tag or any(tag and tag.partition("-")[0] == etag for tag in known.as_set(True)):
        response.status_code = 304
    return response


@blp.post("/sessions/<id>/moves", parameters=[_ID, ACCEPT_LANGUAGE])
@blp.operation(
    "playSessionMoves",
    *BODY_ERRORS,
    *_ERRORS,
    Code.FORBIDDEN,
    Code.VERSION_CONFLICT,
    Code.SESSION_ABANDONED,
    Code.ILLEGAL_MOVE,
    Code.HIDDEN_INFORMATION,
    Code.RATE_LIMITED,
    security=_TOKEN,
)
@token_required(Role.PLAYER)
@blp.describable
@blp.arguments(schemas.SessionMovesSchema(), examples=examples.SESSION_MOVES)
@blp.response(200, schemas.SessionAfterMovesSchema)
def play_session_moves(asked: Json, access: Access, describe: bool) -> Response:
    """Make a move or a chain

    Safe to retry: the same token, version and moves get the first answer again and apply
    nothing. A chain is judged by this seat's view, so it ends where a card is drawn or dealt.
    Bots reply at once: their events follow in the same answer and version.
    """
    if any(seat.bot == "strong" for seat in access.session.head.seats):
        charge(Budget.HEAVY)
    moves = load_moves(WIRE_GAMES[access.session.head.state["game"]], asked)
    repository = current_sessions().repository
    with explaining_illegal_moves(answers.narrator_of(access.session.head, describe)):
        session, update = service.move(
            repository, access.session, access.own_seat, asked["version"], moves
        )
    return jsonify(answers.move_answer(access._replace(session=session), update, describe))


@blp.get("/sessions/<id>/events", parameters=[_ID, ACCEPT_LANGUAGE])
@blp.operation("listSessionEvents", *_ERRORS, Code.INVALID_REQUEST, security=_TOKEN)
@token_required()
@blp.arguments(schemas.EventsQuery(), location="query", as_kwargs=True)
@blp.response(200, schemas.UpdatePageSchema)
def list_session_events(access: Access, after: int, limit: int, describe: bool) -> Response:
    """List what happened after a version"""
    updates = current_sessions().repository.updates_after(access.session, after, limit)
    tell = answers.narrator_of(access.session.head, describe).events
    return jsonify(
        updates=[
            {"version": u.version, "events": list(tell(u.events_for(access.seat)))} for u in updates
        ],
        has_more=after + len(updates) < access.session.head.version,
    )


@blp.get("/sessions/<id>/stream", parameters=[_ID, ACCEPT_LANGUAGE])
@blp.operation(
    "streamSession",
    *_ERRORS,
    Code.FORBIDDEN,
    Code.INVALID_REQUEST,
    Code.VERSION_CONFLICT,
    Code.TOO_MANY_STREAMS,
    security=[{}, *_TOKEN],
    responses={204: {"description": "The session has ended and nothing is left to send."}},
)
@token_required(may_be_in_url=True)
@blp.arguments(schemas.StreamQuery(), location="query")
@blp.arguments(schemas.StreamHeaders(), location="headers")
@blp.response(
    200,
    {"type": "string", "description": "Each message's data is a StreamMessage."},
    content_type="text/event-stream",
)
def stream_session(query: Json, headers: Json, access: Access) -> Response:
    """Follow the session live

    Server-Sent Events, one message per version, with that version as its id. Without a position
    it begins with the current version. Use `EventSource` or `curl -N`: this page shows a stream
    only once it has ended.
    """
    head = access.session.head
    after = (query | headers).get("after", head.version - 1)
    if head.status != "running" and after >= head.version:
        return _no_content()
    if after > head.version:
        raise service.version_conflict(head)
    app, locale, seat = current_app.app_context, request_locale(), access.seat

    def word(head: Head, update: Update) -> Json:
        with app(), force_locale(locale):
            narrator = answers.narrator_of(head, query["describe"])
            return answers.stream_message(head, update, seat, narrator)

    stream = current_sessions().streams.open(access.session.id, word, after)
    if connection := request.environ.get("gunicorn.socket"):
        stream.end_with(connection)
    # Asks nginx not to hold messages back.
    return Response(stream, mimetype="text/event-stream", headers={"X-Accel-Buffering": "no"})


@blp.post("/sessions/<id>/abandon", parameters=[_ID, ACCEPT_LANGUAGE])
@blp.operation("abandonSession", *_ERRORS, Code.FORBIDDEN, Code.INVALID_REQUEST, security=_TOKEN)
@token_required(Role.ADMIN)
@blp.describable
@blp.response(200, schemas.SessionSchema)
def abandon_session(access: Access, describe: bool) -> Response:
    """End the session early and open its record (admin)"""
    session = service.abandon(current_sessions().repository, access.session)
    return jsonify(answers.session_answer(access._replace(session=session), describe))


@blp.get("/sessions/<id>/record", parameters=[_ID])
@blp.operation("getSessionRecord", *_ERRORS, Code.MATCH_RUNNING, security=_TOKEN)
@token_required()
@blp.response(200, RecordSchema)
def get_session_record(access: Access) -> Response:
    """Get the seed and every move, once the match is over or abandoned"""
    return jsonify(service.record(current_sessions().repository, access.session))


@blp.delete("/sessions/<id>", parameters=[_ID])
@blp.operation("deleteSession", *_ERRORS, Code.FORBIDDEN, security=_TOKEN)
@token_required(Role.ADMIN)
@blp.response(204)
def delete_session(access: Access) -> Response:
    """Delete the session and its record (admin)"""
    current_sessions().repository.store.delete(access.session.id)
    return _no_content()


def _no_content() -> Response:
    response = Response(status=204)
    del response.headers["Content-Type"]
    return response
