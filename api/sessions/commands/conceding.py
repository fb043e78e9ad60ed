"""The commands for leaving, resigning and forfeiting. The rules say who has then won."""

from dataclasses import replace

from api.sessions import turns
from api.sessions.access import Credential, Role, own_seat, require
from api.sessions.commands.seating import reseated, vacated
from api.sessions.model import Absence, Change, Seat, Session, Status, World
from rules.defects import no_such_seat
from schemas.refusals import Code, Refusal

_NOT_RUNNING = {
    Status.WAITING: Code.NOT_STARTED,
    Status.OVER: Code.MATCH_OVER,
    Status.ABANDONED: Code.SESSION_ABANDONED,
}


def leave(session: Session, world: World, token: Credential) -> Change:
    number = own_seat(session, token, Role.LEAVER)
    seat = session.seats[number]
    is_playing = session.status == Status.RUNNING and not (seat.left or seat.resigned)
    if is_playing and session.terms.absence == Absence.FORFEIT:
        return concede(session, world, number, replace(vacated(seat), forfeited=True))
    return turns.carry_on(session, reseated(session, number, vacated(seat)), world)


def resign(session: Session, world: World, token: Credential, stay: bool = False) -> Change:
    """Concede, and leave unless `stay` is set. After the end, or as a repeat, only leave."""
    if session.seats[own_seat(session, token, Role.LEAVER)].resigned or session.status.has_ended:
        return Change(session) if stay else leave(session, world, token)
    number = own_seat(session, token)
    if session.status == Status.WAITING:
        raise Refusal(Code.NOT_STARTED, "The match has not begun, so leave it instead.")
    seat = session.seats[number]
    seat = replace(seat, away=False, misses=0) if stay else vacated(seat)
    return concede(session, world, number, seat)


def forfeit(session: Session, world: World, token: Credential, number: int) -> Change:
    require(session, token, Role.ADMIN)
    if number >= len(session.seats):
        raise Refusal(Code.NOT_FOUND, no_such_seat(number, len(session.seats)))
    if session.seats[number].resigned:
        return Change(session)
    if session.status != Status.RUNNING:
        raise Refusal(_NOT_RUNNING[session.status])
    return concede(session, world, number, replace(session.seats[number], forfeited=True))


def concede(session: Session, world: World, number: int, seat: Seat) -> Change:
    conceded = reseated(session, number, replace(seat, resigned=True))
    if conceded.is_conceded:
        return turns.end_by_concession(conceded, world, number)
    return turns.carry_on(session, conceded, world)
