"""The routes for the record and the review. They read the whole log, so they can be very costly."""

import rules
from api import coaching
from api.coaching.matches import PlayedMatch
from api.http.blueprint import ACCEPT_LANGUAGE
from api.http.large_requests import MOVES_PER_UNIT, large_requests
from api.http.rate_limits import Budget, charge
from api.runtime.pacing import paced
from api.sessions import history
from api.sessions.access import Credential, Role, own_seat, require_open_record
from api.sessions.extension import current_sessions
from api.sessions.http.answers import Answers
from api.sessions.http.blueprint import ERRORS, ID, TOKEN, TOKEN_OR_OWNER_KEY, blp
from api.sessions.http.guards import token_required
from api.sessions.model import Session
from schemas.common.base import Json
from schemas.limits import ROUND_MOVES
from schemas.referee.coach import ReviewSchema
from schemas.referee.records import RecordSchema
from schemas.refusals import Code
from schemas.sessions.requests import ReviewQuery

_ERRORS = (*ERRORS, Code.FORBIDDEN, Code.MATCH_RUNNING, Code.RATE_LIMITED)


def _extra_units(session: Session) -> int:
    """Estimate the cost of reading the log from the head, in the units of `large_requests`."""
    imported = ROUND_MOVES * session.state.match.round if session.first_update else 0
    return (session.version + imported) // MOVES_PER_UNIT


def record_of(session: Session, standing: history.Standing) -> Json:
    match = session.state.match
    return {
        "game": match.options.game,
        "players": match.players,
        "options": match.options,
        "seed": match.seed,
        "dealer": session.first_dealer,
        "moves": paced(standing.moves),
        **({"conceded": standing.conceded} if standing.conceded else {}),
        "summary": {
            "names": [seat.name for seat in session.seats],
            "status": session.status,
            "ending": session.ending,
            "scores": match.scores,
            **session.snapshot().outcome._asdict(),
            "created_at": session.created_at,
            "ended_at": session.ended_at,
            "by_bot": paced(standing.by_bot),
        },
    }


def _played_match(session: Session) -> PlayedMatch:
    """Return the match to review. It is cached, so that further pages need not read the log."""
    sessions, match = current_sessions(), session.state.match
    key = session.id, session.version, session.ended_at
    if not sessions.reviewed.get(key) and (extra_units := _extra_units(session)):
        large_requests().admit(extra_units)
    if not (played := sessions.reviewed.get(key)):
        opening = rules.new_match(match.options, match.players, match.seed, session.first_dealer)
        played = PlayedMatch(
            opening, *history.standing(session, sessions.runner.whole_log(session))
        )
        sessions.reviewed.set(key, played)
    return played


@blp.get("/sessions/<id>/record", parameters=[ID])
@blp.operation("getSessionRecord", *_ERRORS, security=TOKEN_OR_OWNER_KEY)
@token_required()
@blp.response(200, RecordSchema)
def get_session_record(session: Session, token: Credential) -> Json:
    """Get the seed and every move, once the match is over or abandoned"""
    require_open_record(session, token)
    if extra_units := _extra_units(session):
        charge(Budget.HEAVY)
        large_requests().admit(extra_units)
    return record_of(
        session, history.standing(session, current_sessions().runner.whole_log(session))
    )


@blp.get("/sessions/<id>/review", parameters=[ID, ACCEPT_LANGUAGE])
@blp.operation("getSessionReview", *_ERRORS, Code.INVALID_REQUEST, security=TOKEN)
@token_required()
@blp.arguments(ReviewQuery(), location="query", as_kwargs=True)
@blp.response(200, ReviewSchema)
def get_session_review(session: Session, token: Credential, after: int, describe: bool) -> Json:
    """Review this seat's turns, once it may fetch the record"""
    seat = own_seat(session, token, Role.LEAVER)
    require_open_record(session, token)
    charge(Budget.HEAVY)
    narrator = Answers(session, token, describe).narrator(session.snapshot())
    return coaching.review_page(narrator, _played_match(session), seat, after)
