"""All that can happen to a session. Each command gives a `Change` or raises a refusal.

They do no input or output, and new secrets are handed to them. To do nothing, a command returns
the session that it was given.
"""

from collections.abc import Sequence
from dataclasses import replace

import rules
from api.sessions import turns
from api.sessions.access import Role, identify, invited_seat, own_seat, require
from api.sessions.errors import WrongVersion
from api.sessions.model import (
    SEARCHING,
    STAND_IN,
    Awaited,
    Change,
    Seat,
    Session,
    Status,
    Terms,
    Update,
    Version,
    World,
)
from api.sessions.tokens import TokenHashes, digest, rematch_id
from rules.defects import no_such_seat
from schemas.refusals import Code, Refusal


def seat_for(terms: Terms, name: str | None, secret: str) -> Seat:
    """A person's seat, whose secret is an invite or, with host seating, its token."""
    if terms.seating == "invite":
        return Seat(name, invite=digest(secret))
    return Seat(name, hashes=TokenHashes.of(secret), claimed=True)


def begin(session: Session, world: World) -> Change:
    """The deal is version 0. If a bot begins at once, its moves are version 1."""
    snapshot = session.snapshot()
    deal = Version(Update(0, session.expires_at, snapshot=snapshot), (), snapshot)
    status = Status.WAITING if session.terms.waits_until_full else Status.RUNNING
    begun, versions = turns.carry_on(session, replace(session, status=status), world)
    return Change(begun, (deal, *versions))


def join(session: Session, world: World, invite: str, name: str | None, token: str) -> Change:
    """Give the invite's seat this token, which voids any earlier one."""
    number = invited_seat(session, invite)
    seat = session.seats[number]
    if seat.bot and not seat.left:
        raise Refusal(
            Code.UNAUTHORIZED, "This invite is void: the match began without it, with a bot."
        )
    if seat.claimed:
        raise Refusal(Code.INVITE_USED)
    if session.status == Status.ABANDONED:
        raise Refusal(Code.SESSION_ABANDONED)
    joined = replace(seat, hashes=TokenHashes.of(token), name=name or seat.name)
    return turns.carry_on(session, _reseated(session, number, joined), world)


def claim(session: Session, world: World, token: str) -> Change:
    """Whoever uses a token keeps its seat, so nobody can look and then pass the invite on."""
    number = identify(session, token).seat
    if number is None or session.seats[number].claimed:
        return Change(session)
    return Change(session.with_seat(number, replace(session.seats[number], claimed=True)))


def start(session: Session, world: World, token: str) -> Change:
    require(session, token, Role.ADMIN)
    if session.status == Status.ABANDONED:
        raise Refusal(Code.SESSION_ABANDONED)
    if session.status == Status.OVER:
        return Change(session)
    if not any(seat.hashes and not seat.left for seat in session.seats):
        raise Refusal(Code.NOT_STARTED, "No person has joined yet, and bots do not play alone.")
    filled = session
    for number, seat in enumerate(session.seats):
        if not seat.joined:
            filled = filled.with_seat(number, replace(seat, bot=STAND_IN))
    return turns.carry_on(session, filled, world)


def hold_move(
    session: Session, world: World, token: str, version: int, moves: Sequence[rules.Move]
) -> Change:
    """Before `move`, if bots may think so long about it that the deadline would come first."""
    searches = not session.terms.bot_delay and any(seat.bot == SEARCHING for seat in session.seats)
    if not (searches and session.deadline):
        return Change(session)
    _judge(session, token, version, moves)
    is_held = session.held_moves == tuple(moves)
    return Change(session if is_held else replace(session, held_moves=tuple(moves)))


def move(
    session: Session, world: World, token: str, version: int, moves: Sequence[rules.Move]
) -> Change:
    seat = _judge(session, token, version, moves)
    return turns.persons_moves(_present(session, seat), world, seat, moves)


def play_due_turn(session: Session, world: World, serving_since: float = 0) -> Change:
    """A bot's turn after its delay, or a person's after the deadline."""
    if session.turn_due_at is None or session.turn_due_at > world.now():
        return Change(session)
    number, clock = session.state.turn, session.terms.clock
    if session.awaited == Awaited.BOT or number is None or clock is None:
        return turns.bots_turn(session, world)
    if session.held_moves:
        return turns.persons_moves(_present(session, number), world, number, session.held_moves)
    if session.turn_due_at < serving_since and not session.had_grace:
        return turns.with_grace(session, world, clock)
    misses = session.seats[number].misses + 1
    late = replace(session.seats[number], misses=misses, away=misses >= clock.misses)
    return turns.missed_turn(session.with_seat(number, late), world)


def leave(session: Session, world: World, token: str) -> Change:
    number = own_seat(session, token, Role.LEAVER)
    left = replace(session.seats[number], bot=STAND_IN, left=True, away=False, misses=0)
    return turns.carry_on(session, _reseated(session, number, left), world)


def come_back(session: Session, world: World, token: str) -> Change:
    number = own_seat(session, token)
    if not session.seats[number].away:
        return Change(session)
    return turns.carry_on(session, _present(session, number), world)


def reissue(session: Session, world: World, token: str, number: int, secret: str) -> Change:
    require(session, token, Role.ADMIN)
    old = session.seats[number] if number < len(session.seats) else None
    # Nobody has seen a card yet, so the admin can learn nothing by it.
    if old and old.left and session.status == Status.WAITING:
        vacated = _reseated(session, number, seat_for(session.terms, None, secret))
        return turns.carry_on(session, vacated, world)
    if not session.terms.reissue:
        raise Refusal(Code.FORBIDDEN, 'This session was made without "reissue".')
    if not old:
        raise Refusal(Code.NOT_FOUND, no_such_seat(number, len(session.seats)))
    if old.bot:
        raise Refusal(Code.FORBIDDEN, f"A bot plays seat {number}, so there is nothing to reissue.")
    seat = replace(seat_for(session.terms, old.name, secret), misses=old.misses, away=old.away)
    return Change(_reseated(session, number, seat))


def abandon(session: Session, world: World, token: str) -> Change:
    require(session, token, Role.ADMIN)
    if session.status.has_ended:
        return Change(session)
    return turns.carry_on(session, replace(session, status=Status.ABANDONED), world)


def close_seating(session: Session, world: World, token: str) -> Change:
    """The first step to a rematch: what it copies must not change under it."""
    require(session, token, Role.PLAYER, Role.ADMIN)
    if session.seats_are_final:
        return Change(session)
    if not session.status.has_ended:
        raise Refusal(Code.MATCH_RUNNING)
    if all(seat.bot for seat in session.seats):
        raise Refusal(
            Code.SESSION_ABANDONED, "Every person has left, so nobody could play a rematch."
        )
    return Change(replace(session, seats_are_final=True))


def name_rematch(session: Session, world: World) -> Change:
    """The last step, once the successor is there."""
    return Change(session if session.rematch else replace(session, rematch=rematch_id(session.id)))


def successor(session: Session, world: World, seed: str) -> Session:
    """The rematch, still to be begun."""
    players = len(session.seats)
    dealer = (session.first_dealer + 1) % players
    return Session(
        id=rematch_id(session.id),
        terms=session.terms,
        admin=session.admin,
        spectator=session.spectator,
        seats=tuple(
            replace(seat, name=None if seat.has_stand_in else seat.name, misses=0, away=False)
            for seat in session.seats
        ),
        seed_hash=digest(seed),
        state=rules.new_match(session.state.match.options, players, seed, dealer),
        expires_at=world.now() + world.ttl,
    )


def _judge(session: Session, token: str, version: int, moves: Sequence[rules.Move]) -> int:
    """The token's seat, if it may make these moves now."""
    seat = own_seat(session, token)
    if session.status == Status.WAITING:
        raise Refusal(Code.NOT_STARTED)
    if version != session.version:
        raise WrongVersion(session.version)
    if session.status == Status.ABANDONED:
        raise Refusal(Code.SESSION_ABANDONED)
    # Judge by the seat's view, or a chain built to fail would reveal the coming cards.
    if violation := rules.validate(rules.view(session.state, seat), moves, seat):
        raise rules.IllegalMove(violation)
    return seat


def _reseated(session: Session, number: int, seat: Seat) -> Session:
    """Every change of who holds a seat comes through here."""
    if seat == session.seats[number]:
        return session
    if session.seats_are_final:
        raise Refusal(
            Code.FORBIDDEN,
            "The seats have moved on to a rematch, so do this there. POST /rematch gives its id.",
        )
    held_moves = () if number == session.state.turn else session.held_moves
    return replace(session.with_seat(number, seat), held_moves=held_moves)


def _present(session: Session, number: int) -> Session:
    seat = session.seats[number]
    return (
        session.with_seat(number, replace(seat, misses=0, away=False)) if seat.misses else session
    )
