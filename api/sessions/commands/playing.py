"""The commands for moves, deadlines, undoing and abandoning."""

from collections.abc import Sequence
from dataclasses import replace

import rules
from api.sessions import turns
from api.sessions.access import Credential, Role, own_seat, require
from api.sessions.errors import WrongVersion
from api.sessions.model import SEARCHING, Change, Session, Status, Version, World
from rules.errors import TurnCode
from schemas import limits
from schemas.refusals import Code, Refusal


def hold_move(
    session: Session, world: World, token: Credential, version: int, moves: Sequence[rules.Move]
) -> Change:
    """Save legal moves ahead of `move`, if the deadline could pass while bots think of answers."""
    searches = not session.terms.bot_delay and any(seat.bot == SEARCHING for seat in session.seats)
    if not (searches and session.deadline):
        return Change(session)
    _judge(session, token, version, moves)
    is_held = session.held_moves == tuple(moves)
    return Change(session if is_held else replace(session, held_moves=tuple(moves)))


def move(
    session: Session, world: World, token: Credential, version: int, moves: Sequence[rules.Move]
) -> Change:
    seat = _judge(session, token, version, moves)
    played = turns.persons_moves(session.with_present(seat), world, seat, moves)
    return turns.at_request_of(seat, session, played)


def play_due_turn(session: Session, world: World, serving_since: float = 0) -> Change:
    """Play a bot's turn after its delay, or a person's after the deadline and its grace."""
    if session.server_plays_at is None or session.server_plays_at > world.now():
        return Change(session)
    number, clock = session.state.turn, session.terms.clock
    if session.deadline is None or number is None or clock is None:
        return turns.bots_turn(session, world)
    if session.held_moves:
        return turns.persons_moves(session.with_present(number), world, number, session.held_moves)
    if session.deadline < serving_since:
        return turns.with_fresh_clock(session, world)
    misses = session.seats[number].misses + 1
    late = replace(session.seats[number], misses=misses, away=misses >= clock.misses)
    if session.miss_would_forfeit:
        late = replace(late, resigned=True, forfeited=True)
    session = session.with_seat(number, late)
    if session.is_conceded:
        return turns.end_by_concession(session, world, number, timed_out=number)
    return turns.missed_turn(session, world)


def undo(
    session: Session, world: World, token: Credential, version: int, past: Sequence[Version]
) -> Change:
    """Take back the last request. `past` holds the version before `last_request`, and that one.

    Imported moves were no request, so they are never taken back.
    """
    asker = require(session, token, Role.PLAYER, Role.ADMIN).seat
    if not session.terms.undo:
        raise Refusal(Code.FORBIDDEN, 'This session was made without "undo".')
    _check_version(session, version)
    if session.status == Status.OVER:
        detail = "The match is over and its record, with the seed, is open: its moves stand."
        raise Refusal(Code.NOTHING_TO_UNDO, detail)
    _refuse_conceded(session, asker)
    if not past:
        raise Refusal(Code.NOTHING_TO_UNDO)
    if version >= limits.SPARE_VERSIONS + limits.ROUND_MOVES * session.state.match.round:
        raise Refusal(Code.TOO_MANY_UNDOS)
    before, (request, *_) = past
    if asker not in (None, request.seat):
        detail = f"Seat {request.seat} moved last, so only it or the admin can take that back."
        raise Refusal(Code.FORBIDDEN, detail)
    present = session if asker is None else session.with_present(asker)
    rewound = turns.at_request_of(
        asker, session, turns.rewind(present, world, request, before, asker)
    )
    # If the turn's time is up, play it now. Otherwise a quick move could beat the timer each time.
    session, timed_out = play_due_turn(rewound.session, world)
    return Change(session, (*rewound.versions, *timed_out))


def abandon(session: Session, world: World, token: Credential) -> Change:
    require(session, token, Role.ADMIN)
    if session.status.has_ended:
        return Change(session)
    return turns.carry_on(session, replace(session, status=Status.ABANDONED), world)


def _check_version(session: Session, version: int) -> None:
    if version != session.version:
        raise WrongVersion(session.version)
    if session.status == Status.ABANDONED:
        raise Refusal(Code.SESSION_ABANDONED)


def _refuse_conceded(session: Session, seat: int | None) -> None:
    if seat is not None and session.seats[seat].resigned:
        raise Refusal(Code.FORBIDDEN, "This seat has conceded, so a bot plays it to the end.")


def _judge(session: Session, token: Credential, version: int, moves: Sequence[rules.Move]) -> int:
    """Return the token's seat, or raise if it may not make these moves now."""
    seat = own_seat(session, token)
    if session.status == Status.WAITING:
        raise Refusal(Code.NOT_STARTED)
    _check_version(session, version)
    if session.status == Status.OVER:
        raise rules.IllegalMove(rules.Violation(TurnCode.GAME_OVER))
    _refuse_conceded(session, seat)
    if violation := rules.validate(session.state, moves, seat):
        raise rules.IllegalMove(violation)
    return seat
