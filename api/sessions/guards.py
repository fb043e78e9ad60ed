"""Reads tokens and positions from a request, before any body."""

from collections.abc import Callable
from difflib import get_close_matches

from flask import request

from api.problems import Code, Problem
from api.sessions.access import Role, authenticate, unauthorized
from api.sessions.extension import current_sessions
from schemas.base import Json
from schemas.sessions import LAST_VERSION
from schemas.spelling import shorten, unknown

_NEEDS = {Role.ADMIN: "the admin token", Role.PLAYER: "a seat's token"}


def _bearer_token() -> str:
    scheme, _, token = request.headers.get("Authorization", "").strip().partition(" ")
    if scheme.lower() != "bearer" or not token:
        raise unauthorized('Send the token as the header "Authorization: Bearer <token>".')
    return token.strip()


def holder_of(role: Role | None = None) -> Callable[..., Json]:
    """A guard that lets in this role, or any token of the session."""

    def guard(id: str) -> Json:  # noqa: A002 - the path's variable
        access = authenticate(current_sessions().repository, id, _bearer_token())
        if role and access.role != role:
            raise Problem(Code.FORBIDDEN, f"This needs {_NEEDS[role]}.")
        return {"access": access}

    return guard


def stream_holder(id: str) -> Json:  # noqa: A002
    in_url = request.args.get("token")
    if not in_url and "Authorization" not in request.headers:
        raise unauthorized('Send the session answer\'s stream_token as "?token=".')
    access = authenticate(current_sessions().repository, id, in_url or _bearer_token())
    if in_url and access.role != Role.STREAM:
        detail = "Only the read-only stream_token may stand in a URL, where proxies log it."
        raise Problem(Code.FORBIDDEN, detail)
    return {"access": access}


def whole_number(name: str, text: str | None, low: int = 0, high: int = LAST_VERSION) -> int | None:
    """A query parameter or header that is a number, or absent."""
    if not text:
        return None
    if not (text.isascii() and text.isdigit() and len(text) < 12 and low <= int(text) <= high):
        detail = f'{name} must be a whole number from {low} to {high}, not "{shorten(text)}".'
        raise Problem(Code.INVALID_REQUEST, detail)
    return int(text)


def refuse_misspelt_query(*known: str) -> None:
    """A misspelt `after` would start from the wrong place. Cache-busters and the like pass."""
    for name in request.args:
        if name not in known and get_close_matches(shorten(name).lower(), known, cutoff=0.75):
            raise Problem(Code.INVALID_REQUEST, unknown("query parameter", name, known))
