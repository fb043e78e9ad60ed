"""The commands for taking a seat, getting it back, and starting a match that waits for players."""

from dataclasses import replace

from api.sessions import turns
from api.sessions.access import Credential, Role, identify, invited_seat, own_seat, require
from api.sessions.model import (
    STAND_IN,
    Change,
    Seat,
    Session,
    Status,
    Terms,
    World,
)
from api.sessions.tokens import TokenHashes, digest
from rules.defects import no_such_seat
from schemas.refusals import Code, Refusal


def seat_for(terms: Terms, name: str | None, secret: str) -> Seat:
    """Make a person's seat. The secret is its invite or, with host seating, its token."""
    if terms.seating == "invite":
        return Seat(name, invite=digest(secret))
    return Seat(name, hashes=TokenHashes.of(secret), claimed=True)


def why_not_joinable(session: Session, number: int) -> Refusal | None:
    seat = session.seats[number]
    if seat.claimed:
        return Refusal(Code.INVITE_USED)
    if seat.bot:
        return Refusal(Code.UNAUTHORIZED, "This invite is void: the match began without it.")
    if session.status == Status.ABANDONED:
        return Refusal(Code.SESSION_ABANDONED)
    return _moved_on() if session.rematch_asked_at else None


def join(session: Session, world: World, invite: str, name: str | None, token: str) -> Change:
    """Give the invite's seat this token, which voids any earlier one."""
    number = invited_seat(session, invite)
    if refusal := why_not_joinable(session, number):
        raise refusal
    seat = session.seats[number]
    joined = replace(seat, hashes=TokenHashes.of(token), name=name or seat.name, ready=True)
    return _carry_on_for(number, session, reseated(session, number, joined), world)


def claim(session: Session, world: World, token: Credential) -> Change:
    """Make a token final on its first use, so that nobody can look and then pass the invite on."""
    number = identify(session, token).seat
    if number is None or session.seats[number].claimed:
        return Change(session)
    return Change(session.with_seat(number, replace(session.seats[number], claimed=True)))


def ask_for_rematch(session: Session, world: World, token: Credential) -> Change:
    """Mark the token's seat as ready. This runs on the rematch, which may be waiting for it."""
    number = identify(session, token).seat
    if number is None:
        return Change(session)
    ready = replace(session.seats[number], ready=True)
    return _carry_on_for(number, session, session.with_seat(number, ready), world)


def start(session: Session, world: World, token: Credential) -> Change:
    """Start the match, with bots in place of the people whom it is waiting for.

    If nobody has asked for this rematch yet, everyone keeps their seat.
    """
    asker = _starter(session, world, token)
    if session.status == Status.ABANDONED:
        raise Refusal(Code.SESSION_ABANDONED)
    if session.status == Status.OVER:
        return Change(session)
    people = [seat for seat in session.seats if seat.has_person]
    if not people:
        raise Refusal(Code.NOT_STARTED, "No person has joined yet, and bots do not play alone.")
    someone_asked, filled = any(seat.ready for seat in people), session
    for number, seat in enumerate(session.seats):
        if not seat.joined:
            seat = replace(seat, bot=STAND_IN)
        elif someone_asked and not seat.ready:
            seat = replace(vacated(seat), name=None)
        filled = filled.with_seat(number, replace(seat, ready=True))
    return _carry_on_for(asker, session, filled, world)


def come_back(session: Session, world: World, token: Credential) -> Change:
    number = own_seat(session, token)
    if not session.seats[number].away:
        return Change(session)
    return _carry_on_for(number, session, session.with_present(number), world)


def reissue(session: Session, world: World, token: Credential, number: int, secret: str) -> Change:
    require(session, token, Role.ADMIN)
    old = session.seats[number] if number < len(session.seats) else None
    is_waiting = session.status == Status.WAITING
    # While the session waits, nobody has seen a card, so a reissue shows the admin nothing.
    is_vacant = old and (old.left or not old.joined) and is_waiting
    if not (session.terms.reissue or is_vacant):
        raise Refusal(Code.FORBIDDEN, 'This session was made without "reissue".')
    if not old:
        raise Refusal(Code.NOT_FOUND, no_such_seat(number, len(session.seats)))
    if old.bot and not is_vacant:
        raise Refusal(Code.FORBIDDEN, f"A bot plays seat {number}, so there is nothing to reissue.")
    new = seat_for(session.terms, None if old.left else old.name, secret)
    # Asking for the rematch needs the old token, so joining with the new invite counts as asking.
    waits_for_asking = is_waiting and not all(seat.ready for seat in session.seats)
    kept = {name: getattr(old, name) for name in ("misses", "away", "resigned", "forfeited")}
    new = replace(new, **kept, ready=new.joined or not waits_for_asking)
    return turns.carry_on(session, reseated(session, number, new), world)


def _starter(session: Session, world: World, token: Credential) -> int | None:
    """Return the seat that asks to start, or None for the admin. Raise if it may not start."""
    if not session.startable_at:
        return require(session, token, Role.ADMIN).seat
    number = require(session, token, Role.ADMIN, Role.PLAYER).seat
    if number is None:
        return None
    if not session.seats[number].ready:
        raise Refusal(Code.FORBIDDEN, "Ask for the rematch first, in the session before this one.")
    if session.status == Status.WAITING and world.now() < session.startable_at:
        raise Refusal(Code.FORBIDDEN, "Until startable_at, this needs the admin token.")
    return number


def _carry_on_for(number: int | None, before: Session, session: Session, world: World) -> Change:
    return turns.at_request_of(number, before, turns.carry_on(before, session, world))


def vacated(seat: Seat) -> Seat:
    return replace(seat, bot=STAND_IN, left=True, away=False, misses=0, ready=True)


def _moved_on() -> Refusal:
    detail = "The seats have moved on to a rematch, so do this there. POST /rematch gives its id."
    return Refusal(Code.FORBIDDEN, detail)


def reseated(session: Session, number: int, seat: Seat) -> Session:
    """Return the session with this seat replaced. Raise if a rematch has made the seats final."""
    if seat == session.seats[number]:
        return session
    if session.rematch_asked_at:
        raise _moved_on()
    held_moves = () if number == session.state.turn else session.held_moves
    return replace(session.with_seat(number, seat), held_moves=held_moves)
