"""Finds out whose API key or owner key a request carries, and which routes need one."""

import hashlib
import hmac
from typing import NamedTuple

from flask import Flask, current_app, request

from api.http.problems import Problem
from api.observability.logs import KEY_NAME
from api.settings import Settings
from schemas.refusals import Code

HEADER = "X-API-Key"
_COSTLY = (
    "/sessions",
    "/batch",
    "/moves/suggest",
    "/moves/rank",
    "/records/replay",
    "/records/review",
)
_IS_OPEN = "schiri.is_open"
_KEYS = "schiri.keys"
_OWNER_KEY = "schiri.owner_key"
_OWNER_KEYS = "schiri.owner_keys"


class OwnerKey(NamedTuple):
    name: str
    secret: str


class _Key(NamedTuple):
    digest: bytes
    name: str
    as_owner: OwnerKey | None


def can_need_key(path: str) -> bool:
    """Say whether a setting can ask for a key here. A session's routes need only its token."""
    return not path.startswith("/sessions/")


def key_name() -> str | None:
    """Return the name of this request's key, if it has a valid one."""
    return request.environ.get(KEY_NAME)


def owner_key() -> OwnerKey | None:
    """Return this request's key, if it is an owner's."""
    return request.environ.get(_OWNER_KEY)


def all_owner_keys() -> list[OwnerKey]:
    keys: list[OwnerKey] = current_app.extensions[_OWNER_KEYS]
    return keys


def _digest(secret: str) -> bytes:
    """Hash a secret, so that the time of a comparison does not give away its length."""
    return hashlib.sha256(secret.encode()).digest()


def _fault(given: str | None) -> str:
    if given is None:
        return "is missing"
    if given.startswith(('"', "'")):
        return "has quotes around it"
    return "holds a plain API key" if key_name() else "is not one of its keys"


def key_required(what: str) -> Problem:
    fault = _fault(request.headers.get(HEADER))
    return Problem(
        Code.API_KEY_REQUIRED,
        f"This server wants {what} for this route, and the header {HEADER} {fault}.",
        headers={"WWW-Authenticate": f'ApiKey header="{HEADER}"'},
    )


def _find(keys: list[_Key], secret: str) -> _Key | None:
    presented = _digest(secret)
    return next((key for key in keys if hmac.compare_digest(key.digest, presented)), None)


def bears_key() -> bool:
    """Say whether the bearer token is a key. Some scrapers of metrics can send no other header."""
    token = request.authorization and request.authorization.token
    return bool(token and _find(current_app.extensions[_KEYS], token))


def recognize(app: Flask, settings: Settings) -> None:
    app.extensions[_OWNER_KEYS] = [OwnerKey(*pair) for pair in settings.owner_keys]
    keys = [_Key(_digest(secret), name, None) for name, secret in settings.api_keys]
    keys += [_Key(_digest(key.secret), key.name, key) for key in app.extensions[_OWNER_KEYS]]
    app.extensions[_KEYS] = keys

    def read_key() -> None:
        if key := _find(keys, request.headers.get(HEADER, "")):
            request.environ[KEY_NAME], request.environ[_OWNER_KEY] = key.name, key.as_owner

    if keys:
        app.before_request(read_key)


def require(app: Flask, settings: Settings) -> None:
    is_guarded = can_need_key if settings.api_key_scope == "all" else _COSTLY.__contains__

    def check_key() -> None:
        if request.method == "POST" and request.url_rule and is_guarded(request.url_rule.rule):
            guard_as_costly()

    if settings.api_keys or settings.owner_keys:
        # Owner keys alone lock nobody out.
        app.extensions[_IS_OPEN] = not settings.api_keys and settings.api_key_scope != "all"
        app.before_request(check_key)


def guard_as_costly() -> None:
    """Refuse this request unless it has a key, or this server wants none."""
    if (is_open := current_app.extensions.get(_IS_OPEN)) is None or key_name():
        return
    # A wrong key must not make a session that nobody owns.
    if request.headers.get(HEADER) or not is_open:
        raise key_required("a key")
