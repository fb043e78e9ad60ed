"""Makes the changes to the OpenAPI document that need all of it, and not one schema or route."""

import json
import re
from collections.abc import Iterable

from api.openapi.answers import operations
from schemas.common.base import Json

_REFERENCE = re.compile(r'"#/components/schemas/(\w+)"')
# An app sends these answers back as a State, a Tally and a ReplayRequest.
_SENT_BACK = ("PreviewState", "ObservedTally", "Record")
_SESSION_OPERATIONS = (
    # Gather the players.
    "createSession",
    "listSessions",
    "getInvitation",
    "joinSession",
    "startSession",
    # Play.
    "getSession",
    "playSessionMoves",
    "streamSession",
    "listSessionEvents",
    "getSessionHint",
    "undoSessionMoves",
    # Deal with a player who drops out.
    "leaveSession",
    "returnToSession",
    "reissueSeat",
    "resignSession",
    "forfeitSeat",
    # Finish.
    "abandonSession",
    "getSessionRecord",
    "getSessionReview",
    "rematchSession",
    "deleteSession",
)


def _schemas_in(document: Json, part: str, also: Iterable[str] = ()) -> list[Json]:
    """Find the components to which this part of any operation refers, directly or not."""
    schemas = document["components"]["schemas"]
    names = schemas.keys() & also
    to_visit = [operation.get(part) for *_, operation in operations(document)]
    to_visit += [schemas[name] for name in names]
    while to_visit:
        found = set(_REFERENCE.findall(json.dumps(to_visit.pop()))) - names
        names |= found
        to_visit += [schemas[name] for name in found]
    return [schemas[name] for name in names]


def leave_answers_open(document: Json) -> None:
    """Allow further fields in every answer, or a generated client would refuse a later one."""
    for schema in _schemas_in(document, "responses"):
        schema.pop("additionalProperties", None)


def tell_unset_from_zero(document: Json) -> None:
    """Let null stand for an optional field of a request that could also be 0 or false.

    The server reads null as left out anyway. But unless the document says so, C# gets a plain
    `int` or `bool`, and then leaves out a 0 that was meant and sends a false that was not.
    """
    for schema in _schemas_in(document, "requestBody", also=_SENT_BACK):
        for name, field in schema["properties"].items():
            if name not in schema.get("required", ()) and _can_be_zero(field):
                field["type"] = [field["type"], "null"]


def _can_be_zero(field: Json) -> bool:
    return field.get("type") in ("boolean", "integer", "number") and field.get("minimum", 0) <= 0


def order_sessions_by_use(document: Json) -> None:
    """Sort the session routes into the order in which a match uses them."""
    paths = document["paths"]
    found = {each["operationId"]: (path, method) for method, path, each in operations(document)}
    sessions: Json = {}
    for path, method in filter(None, map(found.get, _SESSION_OPERATIONS)):
        sessions.setdefault(path, {})[method] = paths[path][method]
    in_order = iter(sessions)
    names = [next(in_order) if path in sessions else path for path in paths]
    document["paths"] = {path: sessions.get(path, {}) | paths[path] for path in names}
