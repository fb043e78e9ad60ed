"""The blueprint that the session routes share."""

from flask import Response, request

from api.http.api_keys import owner_key
from api.http.blueprint import Blueprint, parameter
from api.http.problems import respond_with_problem
from api.sessions.errors import UnknownToken, WrongRole
from api.sessions.extension import current_sessions
from schemas.common.base import Json
from schemas.refusals import Code

blp = Blueprint(
    "sessions", __name__, description="Online matches, kept by the server.", localized=True
)

ID = parameter("id", "path", "From the answer to POST /sessions.")
TOKEN_SCHEME = {
    "type": "http",
    "scheme": "bearer",
    "description": "A seat's, the spectator's or the admin's token of a session.",
}
TOKEN: list[Json] = [{"token": []}]
OWNER_KEY: list[Json] = [{"apiKey": []}]
TOKEN_OR_OWNER_KEY = TOKEN + OWNER_KEY
STORE_ERRORS = (Code.STORE_UNAVAILABLE, Code.OVERLOADED)
ERRORS = (Code.UNAUTHORIZED, Code.NOT_FOUND, Code.SESSION_DAMAGED, *STORE_ERRORS)


@blp.errorhandler(UnknownToken)
def challenge(error: UnknownToken) -> Response:
    response = respond_with_problem(error)
    response.headers["WWW-Authenticate"] = 'Bearer error="invalid_token"'
    return response


@blp.errorhandler(WrongRole)
def name_what_counted(error: WrongRole) -> Response:
    """Answer a 403, with a hint if a token hid an owner key. Swagger UI easily sends both."""
    if "Authorization" in request.headers and owner_key():
        both = "The request also has an owner key, but only the token counts. Send the key alone."
        error = WrongRole(f"{error} {both}")
    return respond_with_problem(error)


@blp.before_request
def start_timers() -> None:
    """Start the timers under any server. Those of a gunicorn worker are running already."""
    current_sessions().start()


@blp.after_request
def keep_out_of_caches(response: Response) -> Response:
    response.headers["Cache-Control"] = "private, no-store"
    return response


def no_content() -> Response:
    response = Response(status=204)
    del response.headers["Content-Type"]
    return response
