"""Reads a request's token, before any body."""

import functools
from collections.abc import Callable
from typing import Any

from flask import request

from api.http.blueprint import View
from api.http.problems import Code, Problem
from api.sessions.access import Role, authenticate, unauthorized
from api.sessions.extension import current_sessions

_NEEDS = {Role.ADMIN: "the admin token", Role.PLAYER: "a seat's token"}


def _bearer_token() -> str:
    words = request.headers.get("Authorization", "").split()
    if len(words) < 2 or words[0].lower() != "bearer":
        raise unauthorized('Send the token as the header "Authorization: Bearer <token>".')
    # A token that was pasted with its scheme, into a field that adds the scheme itself.
    return " ".join(word for word in words if word.lower() != "bearer")


def token_required(
    role: Role | None = None, *, may_be_in_url: bool = False
) -> Callable[[View], View]:
    """Decorates a view, which gets `access` in place of `id`. Without a role, any token will do."""

    def decorate(view: View) -> View:
        @functools.wraps(view)
        def guarded(id: str, **variables: Any) -> Any:  # noqa: A002 - the path's variable
            in_url = request.args.get("token", "").strip() if may_be_in_url else ""
            if may_be_in_url and not in_url and "Authorization" not in request.headers:
                raise unauthorized('Send the session answer\'s stream_token as "?token=".')
            repository = current_sessions().repository
            access = authenticate(repository, id.strip(), in_url or _bearer_token())
            if in_url and access.role != Role.STREAM:
                detail = "Only the read-only stream_token may stand in a URL, where proxies log it."
                raise Problem(Code.FORBIDDEN, detail)
            if role and access.role != role:
                raise Problem(Code.FORBIDDEN, f"This needs {_NEEDS[role]}.")
            return view(access=access, **variables)

        return guarded

    return decorate
