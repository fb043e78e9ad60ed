"""The problem for each way in which a session refuses."""

from flask import Response

from api.http.problems import Code, Problem, respond_with_problem
from api.sessions import errors

_INVALID_TOKEN = {"WWW-Authenticate": 'Bearer error="invalid_token"'}
_PROBLEMS: dict[type[Exception], tuple[Code, dict[str, str]]] = {
    errors.UnknownToken: (Code.UNAUTHORIZED, _INVALID_TOKEN),
    errors.UnknownInvite: (Code.UNAUTHORIZED, {"WWW-Authenticate": "Bearer"}),
    errors.NotAllowed: (Code.FORBIDDEN, {}),
    errors.Gone: (Code.NOT_FOUND, {}),
    errors.NoSuchSeat: (Code.NOT_FOUND, {}),
    errors.InviteUsed: (Code.INVITE_USED, {}),
    errors.NotStarted: (Code.NOT_STARTED, {}),
    errors.StillRunning: (Code.MATCH_RUNNING, {}),
    errors.Abandoned: (Code.SESSION_ABANDONED, {}),
    errors.RematchGone: (Code.REMATCH_GONE, {}),
    errors.WrongVersion: (Code.VERSION_CONFLICT, {}),
    errors.Damaged: (Code.SESSION_DAMAGED, {}),
    errors.StoreUnavailable: (Code.STORE_UNAVAILABLE, {"Retry-After": "2"}),
    errors.Overloaded: (Code.OVERLOADED, {"Retry-After": "2"}),
    errors.TooManyStreams: (Code.TOO_MANY_STREAMS, {"Retry-After": "5"}),
}


def respond_with_refusal(error: errors.SessionError) -> Response:
    code, headers = _PROBLEMS[type(error)]
    problem = Problem(code, str(error), headers=headers)
    if isinstance(error, errors.WrongVersion):
        problem.members["current_version"] = error.current
    return respond_with_problem(problem)
