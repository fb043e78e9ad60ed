"""Checks a request's token or owner key, before its body is read."""

import functools
from collections.abc import Callable
from typing import Any

from flask import request

from api.http.api_keys import OwnerKey, all_owner_keys, key_required, owner_key
from api.http.blueprint import View
from api.sessions.access import Credential, Owner, Role, identify, require
from api.sessions.errors import UnknownToken
from api.sessions.extension import current_sessions
from api.sessions.model import Session
from api.sessions.tokens import derived, digest, matches
from schemas.refusals import Code, Refusal

_NO_TOKEN = 'Send the token as the header "Authorization: Bearer <token>".'
_NO_STREAM_TOKEN = 'Send the session answer\'s stream_token as "?token=".'


def _owner(key: OwnerKey, session_id: str) -> Owner:
    return Owner(key.name, derived(key.secret, f"stream:{session_id}"))


def credential(session_id: str, if_missing: str = _NO_TOKEN) -> Credential:
    """Return the token, or else the owner key. The token wins, so a backend can act for a seat."""
    words = request.headers.get("Authorization", "").split()
    if len(words) >= 2 and words[0].lower() == "bearer":
        # "Bearer" may come twice, if it was pasted into a field that adds the word itself.
        return " ".join(word for word in words if word.lower() != "bearer")
    if key := owner_key():
        return _owner(key, session_id)
    raise Refusal(Code.UNAUTHORIZED, _NO_TOKEN if words else if_missing)


def _open(session_id: str, token: Credential) -> tuple[Session, Credential]:
    """Open a session. An owner's stream token is not stored, so it is derived again to check it."""
    runner = current_sessions().runner
    try:
        return runner.open(session_id, token), token
    except UnknownToken:
        for owner in (_owner(key, session_id) for key in all_owner_keys()):
            if matches(digest(owner.stream_token), digest(str(token))):
                reader = owner._replace(read_only=True)
                return runner.open(session_id, reader), reader
        raise


def owner_required(view: View) -> View:
    """Make a view require an owner key, and pass it the key's name as `owner`."""

    @functools.wraps(view)
    def guarded() -> Any:
        if not (key := owner_key()):
            raise key_required("an owner key")
        return view(owner=key.name)

    return guarded


def token_required(*roles: Role, may_be_in_url: bool = False) -> Callable[[View], View]:
    """Make a view require a token, and pass it `session` and `token` in place of `id`.

    A command checks its own rights. Name `roles` only to refuse before a body is read.
    """
    if_missing = _NO_STREAM_TOKEN if may_be_in_url else _NO_TOKEN

    def decorate(view: View) -> View:
        @functools.wraps(view)
        def guarded(id: str, **variables: Any) -> Any:  # noqa: A002 - the path's variable
            in_url = request.args.get("token", "").strip() if may_be_in_url else ""
            session, token = _open(id.strip(), in_url or credential(id.strip(), if_missing))
            if in_url and not identify(session, token).read_only:
                detail = "Only the read-only stream_token may stand in a URL, where proxies log it."
                raise Refusal(Code.FORBIDDEN, detail)
            if roles:
                require(session, token, *roles)
            return view(session=session, token=token, **variables)

        return guarded

    return decorate
