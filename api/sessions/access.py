"""Finds out who holds a token. That can change, so it is checked for each command and message."""

from collections.abc import Iterator
from enum import Enum, auto
from typing import NamedTuple, TypeAlias

from api.sessions.errors import Gone, UnknownToken, WrongRole
from api.sessions.model import Session
from api.sessions.tokens import TokenHashes, digest, matches, slip_in
from schemas.refusals import Code, Refusal


class Role(Enum):
    ADMIN = auto()
    PLAYER = auto()
    LEAVER = auto()
    SPECTATOR = auto()


class Owner(NamedTuple):
    """A client with an owner key. The key counts as the admin token of that owner's sessions."""

    name: str
    stream_token: str
    read_only: bool = False


Credential: TypeAlias = str | Owner


class Holder(NamedTuple):
    role: Role
    seat: int | None
    read_only: bool
    """True for a stream token, which sees what its full token sees but can change nothing."""

    @property
    def viewer(self) -> int | None:
        """Return the seat whose cards the holder may see, if there is one."""
        return self.seat if self.role == Role.PLAYER else None


_NEEDS = {Role.ADMIN: "the admin token", Role.PLAYER: "a seat's token"}


def identify(session: Session, token: Credential) -> Holder:
    if isinstance(token, Owner):
        if token.name != session.terms.owner:
            raise Gone
        return Holder(Role.ADMIN, None, token.read_only)
    presented = digest(token)
    for hashes, role, seat in _tokens(session):
        if matches(hashes.token, presented):
            return Holder(role, seat, read_only=False)
        if matches(hashes.stream_token, presented):
            return Holder(role, seat, read_only=True)
    if slip := slip_in(token):
        raise UnknownToken(f"This token {slip}.")
    if any(matches(seat.invite, presented) for seat in session.seats):
        raise UnknownToken("This is an invite: trade it for a token at /join.")
    raise UnknownToken(
        "This token does not belong to this session, or a later join or a reissue voided it."
    )


def require(session: Session, token: Credential, *roles: Role) -> Holder:
    holder = identify(session, token)
    if holder.role in roles and not holder.read_only:
        return holder
    needs = " or ".join(_NEEDS[role] for role in roles if role in _NEEDS)
    has_left = " This token's holder has left." if holder.role == Role.LEAVER else ""
    raise WrongRole(f"This needs {needs}.{has_left}")


def require_admin_or_owner(token: Credential, admin: TokenHashes, owner: str | None) -> None:
    """Raise unless this is the admin or the owner. It serves where the session is damaged."""
    if isinstance(token, Owner):
        if token.name != owner:
            raise Gone
    elif not matches(admin.token, digest(token)):
        raise UnknownToken("This is not the admin token of this session.")


def require_open_record(session: Session, token: Credential) -> None:
    if session.terms.record_for == "admin" and identify(session, token).role != Role.ADMIN:
        raise Refusal(Code.FORBIDDEN, "This session keeps its record for the admin.")
    if not session.status.has_ended:
        raise Refusal(Code.MATCH_RUNNING)


def own_seat(session: Session, token: Credential, *also: Role) -> int:
    seat = require(session, token, Role.PLAYER, *also).seat
    assert seat is not None
    return seat


def invited_seat(session: Session, invite: str) -> int:
    presented = digest(invite)
    for number, seat in enumerate(session.seats):
        if matches(seat.invite, presented):
            return number
    if slip := slip_in(invite):
        raise Refusal(Code.UNAUTHORIZED, f"This invite {slip}.")
    raise Refusal(
        Code.UNAUTHORIZED, "This invite does not belong to this session, or it has been voided."
    )


def _tokens(session: Session) -> Iterator[tuple[TokenHashes, Role, int | None]]:
    yield session.admin, Role.ADMIN, None
    yield session.spectator, Role.SPECTATOR, None
    for number, seat in enumerate(session.seats):
        if seat.hashes:
            yield seat.hashes, Role.LEAVER if seat.left else Role.PLAYER, number
