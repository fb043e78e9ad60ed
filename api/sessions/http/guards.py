"""Reads a request's token, before any body."""

import functools
from collections.abc import Callable
from typing import Any

from flask import request

from api.http.blueprint import View
from api.sessions.access import Role, identify, require
from api.sessions.extension import current_sessions
from schemas.refusals import Code, Refusal


def bearer_token() -> str:
    words = request.headers.get("Authorization", "").split()
    if len(words) < 2 or words[0].lower() != "bearer":
        raise Refusal(
            Code.UNAUTHORIZED, 'Send the token as the header "Authorization: Bearer <token>".'
        )
    # A token that was pasted with its scheme, into a field that adds the scheme itself.
    return " ".join(word for word in words if word.lower() != "bearer")


def token_required(*roles: Role, may_be_in_url: bool = False) -> Callable[[View], View]:
    """Decorates a view, which gets `session` and `token` in place of `id`.

    A command checks its own rights. Name `roles` only to refuse before a body is read.
    """

    def decorate(view: View) -> View:
        @functools.wraps(view)
        def guarded(id: str, **variables: Any) -> Any:  # noqa: A002 - the path's variable
            in_url = request.args.get("token", "").strip() if may_be_in_url else ""
            if may_be_in_url and not in_url and "Authorization" not in request.headers:
                detail = 'Send the session answer\'s stream_token as "?token=".'
                raise Refusal(Code.UNAUTHORIZED, detail)
            token = in_url or bearer_token()
            session = current_sessions().runner.open(id.strip(), token)
            if in_url and not identify(session, token).read_only:
                detail = "Only the read-only stream_token may stand in a URL, where proxies log it."
                raise Refusal(Code.FORBIDDEN, detail)
            if roles:
                require(session, token, *roles)
            return view(session=session, token=token, **variables)

        return guarded

    return decorate
