"""Every reason for which a request can be refused."""

from enum import Enum
from typing import Any


class Code(Enum):
    """A refusal's status and meaning. The member's name, in lower case, is the wire code."""

    BAD_REQUEST = 400, "The request is not well-formed HTTP."
    INVALID_JSON = 400, "The body is not JSON."
    UNAUTHORIZED = 401, "The token or invite is missing or wrong."
    API_KEY_REQUIRED = 401, "This server wants a valid `X-API-Key` for this route."
    FORBIDDEN = 403, "The token lacks this right, or the session's terms do not allow it."
    NOT_FOUND = 404, "There is no such route, game or session, or the session has expired."
    METHOD_NOT_ALLOWED = 405, "The route does not take this method."
    REQUEST_TIMEOUT = 408, "The body did not arrive in time."
    VERSION_CONFLICT = 409, "The session has moved on; `current_version` says where it is."
    INVITE_USED = 409, "The invite's seat is taken: its token has been used."
    SESSION_ABANDONED = 409, "The session was abandoned and takes no more moves or players."
    MATCH_RUNNING = 409, "This has to wait until the match is over or abandoned."
    MATCH_OVER = 409, "The match is over, and its result stands."
    NOT_STARTED = 409, "The session is waiting for its players."
    NOT_YOUR_TURN = 409, "This is for the seat that is to move."
    NOTHING_TO_UNDO = 409, "No move of a person is left that could be taken back."
    TOO_MANY_UNDOS = 409, "So much was taken back that the session's log is full; play on."
    REMATCH_OFF = 409, "The session was made to have no rematch."
    REMATCH_GONE = 409, "The session's one rematch was deleted or has expired."
    SESSION_DAMAGED = 410, "The stored session cannot be read. It can only be deleted."
    BODY_TOO_LARGE = 413, "The body is over the size limit."
    UNSUPPORTED_ENCODING = 415, "The request has a `Content-Encoding`; send the body as it is."
    INVALID_REQUEST = 422, "A field is unknown, missing, of the wrong shape or over a limit."
    NESTED_TOO_DEEPLY = 422, "Lists and objects are nested beyond the limit."
    UNSUPPORTED_FORMAT = 422, "The document is in a format from a later release."
    IMPOSSIBLE_STATE = 422, "No match can reach this state; `defect` names the cause."
    HIDDEN_INFORMATION = 422, "The answer depends on a card that lies face down."
    ILLEGAL_MOVE = 422, "A move breaks a rule; `violation` says which."
    IDEMPOTENCY_KEY_REUSED = 422, "This `Idempotency-Key` has been used with another body."
    RATE_LIMITED = 429, "This client has asked too often; wait for `Retry-After` seconds."
    INTERNAL_ERROR = 500, "A bug in Schiri. The log has the details under the request id."
    STORE_UNAVAILABLE = 503, "The session store cannot be used now; retry after `Retry-After`."
    TOO_MANY_STREAMS = 503, "This worker takes no more streams now; retry after `Retry-After`."
    OVERLOADED = 503, "This worker has too much of this work waiting; retry after `Retry-After`."

    def __init__(self, status: int, meaning: str) -> None:
        self.status = status
        self.meaning = meaning

    def __str__(self) -> str:
        return self.name.lower()


class Refusal(Exception):
    """Refuses a request. `detail` is for a developer, and `members` are added to the answer."""

    def __init__(self, code: Code, detail: str | None = None, **members: Any) -> None:
        super().__init__(detail or code.meaning)
        self.code = code
        self.members = members
