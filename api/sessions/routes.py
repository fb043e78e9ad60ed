"""The session routes."""

from collections.abc import Callable, Sequence
from typing import Any

from flask import Response, request, url_for

from api.docs import examples
from api.problems import Code
from api.rate_limits import Budget, charge, charging
from api.routing import ACCEPT_LANGUAGE, Handler, Resource, json_response
from api.sessions import access as seats
from api.sessions import answers, service
from api.sessions.access import Access, Role
from api.sessions.extension import current_sessions
from api.sessions.guards import holder_of, refuse_misspelt_query, stream_holder, whole_number
from api.sessions.repository import PAGE
from schemas import sessions as schemas
from schemas.base import Json
from schemas.moves import read_moves
from schemas.records import RecordSchema
from schemas.registry import WIRE_GAMES

blueprint = Resource("sessions", __name__, description="Online matches, kept by the server.")


def _parameter(name: str, place: str, about: str, **schema: Any) -> Json:
    return {"name": name, "in": place, "description": about, "schema": {"type": "string", **schema}}


_ID = _parameter("id", "path", "From the answer to POST /sessions.")
_AFTER = _parameter("after", "query", "The last version seen.", type="integer", minimum=0)


def _with_token(
    method: str,
    path: str,
    operation_id: str,
    *,
    role: Role | None = None,
    errors: Sequence[Code] = (),
    parameters: Sequence[Json] = (),
    **options: Any,
) -> Callable[[Handler], Handler]:
    refusals = [Code.UNAUTHORIZED, *([Code.FORBIDDEN] if role else []), Code.NOT_FOUND]
    return blueprint.operation(
        method,
        f"/sessions/<id>{path}",
        operation_id,
        errors=[*refusals, Code.STORE_UNAVAILABLE, *errors],
        parameters=[_ID, *parameters],
        **{"guard": holder_of(role), "security": [{"token": []}], **options},
    )


def _keep_out_of_caches(response: Response) -> Response:
    response.headers["Cache-Control"] = "private, no-store"
    return response


blueprint.after_request(_keep_out_of_caches)


@blueprint.operation(
    "POST",
    "/sessions",
    "createSession",
    body=schemas.SessionSetupSchema(),
    examples=examples.SESSION_SETUPS,
    answer=schemas.CreatedSessionSchema,
    status=201,
    errors=[Code.RATE_LIMITED, Code.STORE_UNAVAILABLE],
    guard=charging(Budget.CREATE),
)
def create_session(setup: schemas.SessionSetup) -> Response:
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
    response = json_response(answer, 201)
    response.headers["Location"] = url_for(".get_session", id=created.id)
    return response


@blueprint.operation(
    "POST",
    "/sessions/<id>/join",
    "joinSession",
    body=schemas.JoinRequestSchema(),
    examples=examples.JOINS,
    answer=schemas.JoinAnswerSchema,
    errors=[
        Code.UNAUTHORIZED,
        Code.NOT_FOUND,
        Code.INVITE_USED,
        Code.SESSION_ABANDONED,
        Code.RATE_LIMITED,
        Code.STORE_UNAVAILABLE,
    ],
    guard=charging(Budget.JOIN),
    parameters=[_ID],
)
def join_session(asked: Json, id: str) -> Json:  # noqa: A002 - the path's variable
    """Trade an invite for a seat's token

    It can be repeated until that token is first used; each repeat voids the earlier token.
    """
    seat, token = seats.join(current_sessions().repository, id, asked["invite"], asked.get("name"))
    return {"seat": seat, "token": token}


@_with_token(
    "GET",
    "",
    "getSession",
    answer=schemas.SessionSchema,
    parameters=[_parameter("If-None-Match", "header", "The ETag of the answer last seen.")],
    responses={
        200: {"headers": {"ETag": {"schema": {"type": "string"}}}},
        304: {"description": "Nothing has changed."},
    },
)
def get_session(access: Access) -> Response:
    """Get the session as this token may see it"""
    response = json_response(answers.session_answer(access))
    response.add_etag()
    if request.if_none_match.contains_weak(response.get_etag()[0] or ""):
        response.status_code = 304
    return response


@_with_token(
    "POST",
    "/moves",
    "playSessionMoves",
    role=Role.PLAYER,
    body=schemas.SessionMovesSchema(),
    examples=examples.SESSION_MOVES,
    answer=schemas.SessionAfterMovesSchema,
    errors=[
        Code.VERSION_CONFLICT,
        Code.SESSION_ABANDONED,
        Code.ILLEGAL_MOVE,
        Code.HIDDEN_INFORMATION,
        Code.RATE_LIMITED,
    ],
    parameters=[ACCEPT_LANGUAGE],
)
def play_session_moves(asked: Json, access: Access) -> Json:
    """Make a move or a chain

    Safe to retry: the same token, version and moves get the first answer again and apply
    nothing. A chain is judged by this seat's view, so it ends where a card is drawn or dealt.
    Bots reply at once: their events follow in the same answer and version.
    """
    if any(seat.bot == "strong" for seat in access.session.head.seats):
        charge(Budget.HEAVY)
    moves = read_moves(WIRE_GAMES[access.session.head.state["game"]], asked)
    repository = current_sessions().repository
    session, update = service.move(
        repository, access.session, access.own_seat, asked["version"], moves
    )
    return answers.move_answer(access._replace(session=session), update)


@_with_token(
    "GET",
    "/events",
    "listSessionEvents",
    answer=schemas.UpdatePageSchema,
    errors=[Code.INVALID_REQUEST],
    parameters=[
        _AFTER,
        _parameter("limit", "query", "Updates per page.", type="integer", minimum=1, maximum=PAGE),
    ],
)
def list_session_events(access: Access) -> Json:
    """List what happened after a version"""
    refuse_misspelt_query("after", "limit")
    after = whole_number("after", request.args.get("after")) or 0
    most = whole_number("limit", request.args.get("limit"), 1, PAGE) or PAGE
    updates = current_sessions().repository.updates_after(access.session, after, most)
    return {
        "updates": [{"version": u.version, "events": u.events_for(access.seat)} for u in updates],
        "has_more": after + len(updates) < access.session.head.version,
    }


@_with_token(
    "GET",
    "/stream",
    "streamSession",
    guard=stream_holder,
    security=[{}, {"token": []}],
    answer={"type": "string", "description": "Each message's data is a StreamMessage."},
    media_type="text/event-stream",
    errors=[Code.FORBIDDEN, Code.INVALID_REQUEST, Code.VERSION_CONFLICT, Code.TOO_MANY_STREAMS],
    parameters=[
        _parameter("token", "query", "The session answer's stream_token."),
        _AFTER,
        _parameter("Last-Event-ID", "header", "Sent by EventSource; overrides after."),
    ],
    responses={204: {"description": "The session has ended and nothing is left to send."}},
)
def stream_session(access: Access) -> Response:
    """Follow the session live

    Server-Sent Events, one message per version, with that version as its id. Without a position
    it begins with the current version. Use `EventSource` or `curl -N`: this page shows a stream
    only once it has ended.
    """
    refuse_misspelt_query("token", "after")
    head = access.session.head
    after = whole_number("Last-Event-ID", request.headers.get("Last-Event-ID"))
    if after is None:
        after = whole_number("after", request.args.get("after"))
    if after is None:
        after = head.version - 1
    if head.status != "running" and after >= head.version:
        return _no_content()
    if after > head.version:
        raise service.version_conflict(head)
    stream = current_sessions().streams.open(access.session.id, access.seat, after)
    if connection := request.environ.get("gunicorn.socket"):
        stream.end_with(connection)
    # Asks nginx not to hold messages back.
    return Response(stream, mimetype="text/event-stream", headers={"X-Accel-Buffering": "no"})


@_with_token("POST", "/abandon", "abandonSession", role=Role.ADMIN, answer=schemas.SessionSchema)
def abandon_session(access: Access) -> Json:
    """End the session early and open its record (admin)"""
    session = service.abandon(current_sessions().repository, access.session)
    return answers.session_answer(access._replace(session=session))


@_with_token("GET", "/record", "getSessionRecord", answer=RecordSchema, errors=[Code.MATCH_RUNNING])
def get_session_record(access: Access) -> Json:
    """Get the seed and every move, once the match is over or abandoned"""
    return service.record(current_sessions().repository, access.session)


@_with_token("DELETE", "", "deleteSession", role=Role.ADMIN, status=204)
def delete_session(access: Access) -> Response:
    """Delete the session and its record (admin)"""
    current_sessions().repository.store.delete(access.session.id)
    return _no_content()


def _no_content() -> Response:
    response = Response(status=204)
    del response.headers["Content-Type"]
    return response
