"""The commands that create a session, from a request or as the rematch of another."""

from dataclasses import replace

import rules
from api.sessions import turns
from api.sessions.access import Credential, Role, require
from api.sessions.model import (
    Change,
    Kind,
    RematchPolicy,
    Seat,
    Session,
    Status,
    Terms,
    Update,
    Version,
    World,
)
from api.sessions.tokens import digest, rematch_id
from schemas.referee.endings import Ending
from schemas.referee.records import Record
from schemas.refusals import Code, Refusal


def begin(session: Session, world: World, record: Record | None = None) -> Change:
    """Make version 0 from the deal or from a record's end. A bot that begins makes version 1."""
    expires_at, updates = world.expiry(session.terms, world.now()), []
    if record and (record.moves or record.conceded):
        session = _with_concessions(session, record)
        by_bot, conceded = record.by_bot, tuple(record.conceded)
        imported = Update(-1, expires_at, tuple(record.moves), kind=Kind.IMPORTED)
        updates.append(replace(imported, imported_by_bot=by_bot, imported_conceded=conceded))
    then = session.snapshot()
    kind = Kind.ENDED if then.is_conceded else Kind.PLAYED
    updates.append(Update(0, expires_at, snapshot=then, kind=kind))
    status = Status.OVER if then.is_over else Status.WAITING
    made = replace(session, status=status, expires_at=expires_at, first_update=updates[0].version)
    begun, versions = turns.carry_on(replace(session, status=Status.WAITING), made, world)
    return Change(begun, (*(Version(update, (), then) for update in updates), *versions))


def _with_concessions(session: Session, record: Record) -> Session:
    if not record.conceded:
        return session
    for number, *_ in record.conceded:
        session = session.with_seat(number, replace(session.seats[number], resigned=True))
    session = replace(session, seats_changed=False)
    if session.state.turn is not None and (record.conceded[-1].ends or session.is_conceded):
        by_forfeit = record.summary.get("ending") == Ending.FORFEITED
        return replace(session, status=Status.OVER, ends_by_forfeit=by_forfeit)
    return session


def close_seating(session: Session, world: World, token: Credential) -> Change:
    """Make the seats final, so that a rematch can copy them. This is its first step."""
    require(session, token, Role.PLAYER, Role.ADMIN)
    if session.rematch_asked_at:
        return Change(session)
    if session.terms.rematch_policy == RematchPolicy.OFF:
        raise Refusal(Code.REMATCH_OFF)
    if not session.status.has_ended:
        raise Refusal(Code.MATCH_RUNNING)
    if all(seat.bot for seat in session.seats):
        detail = "Every person has left, so nobody could play a rematch."
        raise Refusal(Code.SESSION_ABANDONED, detail)
    return Change(replace(session, rematch_asked_at=world.now()))


def successor(session: Session, seed: str) -> Session:
    """Build a session's rematch, which has yet to go through `begin`."""
    players = len(session.seats)
    dealer = (session.first_dealer + 1) % players
    return Session(
        id=rematch_id(session.id),
        terms=session.terms,
        admin=session.admin,
        spectator=session.spectator,
        seats=tuple(_seated_again(seat, session.terms) for seat in session.seats),
        seed_hash=digest(seed),
        state=rules.new_match(session.state.match.options, players, seed, dealer),
        created_at=session.rematch_asked_at,
        rematch_of=session.id,
    )


def name_rematch(session: Session, world: World) -> Change:
    """Note the rematch's id in the old session. This is the last step, once the rematch exists."""
    return Change(session if session.rematch else replace(session, rematch=rematch_id(session.id)))


def _seated_again(seat: Seat, terms: Terms) -> Seat:
    must_ask = terms.rematch_policy == RematchPolicy.WHEN_ALL_ASK and seat.has_person
    name = None if seat.has_stand_in else seat.name
    fresh = replace(seat, misses=0, away=False, resigned=False, forfeited=False)
    return replace(fresh, name=name, ready=not must_ask)
