"""Who may do what: tokens, invites and the first use that makes a token final."""

from collections.abc import Iterator
from dataclasses import replace
from enum import StrEnum, auto
from typing import NamedTuple

from api.http.problems import Code, Problem
from api.sessions.documents import Head
from api.sessions.repository import Repository, Session, too_contended
from api.sessions.tokens import Lock, digest, matches, new_secret, stream_token_of
from rules.cards import with_seat


class Role(StrEnum):
    ADMIN = auto()
    PLAYER = auto()
    SPECTATOR = auto()
    STREAM = auto()
    """A stream token: it sees what its own token sees, and changes nothing."""


class Access(NamedTuple):
    session: Session
    role: Role
    seat: int | None
    """Whose cards the holder may see."""
    stream_token: str

    @property
    def own_seat(self) -> int:
        if self.seat is None:
            raise Problem(Code.FORBIDDEN, "This needs a seat's token.")
        return self.seat


def unauthorized(detail: str, challenge: str = "Bearer") -> Problem:
    return Problem(Code.UNAUTHORIZED, detail, headers={"WWW-Authenticate": challenge})


def authenticate(repository: Repository, session_id: str, token: str) -> Access:
    for session in repository.attempts(repository.load(session_id)):
        access = _identify(session, token)
        head = session.head
        if access.seat is None or head.seats[access.seat].claimed:
            return access
        # Claim before showing anything, by stream token too: whoever has seen the hand keeps
        # the seat, so nobody can look and then pass the invite on.
        seats = with_seat(head.seats, access.seat, replace(head.seats[access.seat], claimed=True))
        if saved := repository.save(session, replace(head, seats=seats)):
            return access._replace(session=saved)
    raise too_contended()


def join(repository: Repository, session_id: str, invite: str, name: str | None) -> tuple[int, str]:
    """Give the invite's seat a new token, which voids any earlier one."""
    token = new_secret()
    for session in repository.attempts(repository.load(session_id)):
        head = session.head
        number = _invited_seat(head, invite)
        seat = head.seats[number]
        if seat.claimed:
            raise Problem(Code.INVITE_USED)
        if head.status == "abandoned":
            raise Problem(Code.SESSION_ABANDONED)
        joined = replace(seat, lock=Lock.opened_by(token), name=name or seat.name)
        if repository.save(session, replace(head, seats=with_seat(head.seats, number, joined))):
            return number, token
    raise too_contended()


def _locks(head: Head) -> Iterator[tuple[Lock, Role, int | None]]:
    yield head.admin, Role.ADMIN, None
    yield head.spectator, Role.SPECTATOR, None
    for number, seat in enumerate(head.seats):
        if seat.lock:
            yield seat.lock, Role.PLAYER, number


def _identify(session: Session, token: str) -> Access:
    presented = digest(token)
    for lock, role, seat in _locks(session.head):
        if matches(lock.token, presented):
            return Access(session, role, seat, stream_token_of(token))
        if matches(lock.stream_token, presented):
            return Access(session, Role.STREAM, seat, token)
    detail = "This token does not belong to this session, or a later join voided it."
    raise unauthorized(detail, 'Bearer error="invalid_token"')


def _invited_seat(head: Head, invite: str) -> int:
    presented = digest(invite)
    for number, seat in enumerate(head.seats):
        if matches(seat.invite, presented):
            return number
    raise unauthorized("This invite does not belong to this session.")
