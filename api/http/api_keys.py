"""API keys: which routes need one, and whose key a request carries."""

import hashlib
import hmac

from flask import Flask, request

from api.http.problems import Problem
from api.observability.logs import KEY_NAME
from api.settings import Settings
from schemas.refusals import Code

HEADER = "X-API-Key"
_COSTLY = ("/sessions", "/batch", "/moves/suggest", "/records/replay")


def can_need_key(path: str) -> bool:
    """Whether any setting guards a POST here. A session's own routes need only its token."""
    return not path.startswith("/sessions/")


def key_name() -> str | None:
    """The name of this request's key, if it has a valid one."""
    return request.environ.get(KEY_NAME)


def _digest(secret: str) -> bytes:
    """Equally long for every secret, so that a comparison does not tell the length either."""
    return hashlib.sha256(secret.encode()).digest()


def _fault(given: str | None) -> str:
    if given is None:
        return "is missing"
    if given.startswith(('"', "'")):
        return "has quotes around it"
    return "is not one of its keys"


def install(app: Flask, settings: Settings) -> None:
    if not settings.api_keys:
        return
    keys = [(name, _digest(secret)) for name, secret in settings.api_keys]
    is_guarded = can_need_key if settings.api_key_scope == "all" else _COSTLY.__contains__

    @app.before_request
    def check_key() -> None:
        given = _digest(request.headers.get(HEADER, ""))
        if names := [name for name, digest in keys if hmac.compare_digest(digest, given)]:
            request.environ[KEY_NAME] = names[0]
        elif request.method == "POST" and request.url_rule and is_guarded(request.url_rule.rule):
            fault = _fault(request.headers.get(HEADER))
            raise Problem(
                Code.API_KEY_REQUIRED,
                f"This server wants a key for this route, and the header {HEADER} {fault}.",
                headers={"WWW-Authenticate": f'ApiKey header="{HEADER}"'},
            )
