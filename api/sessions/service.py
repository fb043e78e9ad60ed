"""A session's life: begun, played version by version, ended."""

from collections.abc import Sequence
from dataclasses import replace
from datetime import UTC, datetime, timedelta
from typing import NamedTuple

import rules
from api.http.problems import Code, Problem
from api.pacing import Pace, paced
from api.sessions.documents import SPECTATOR, Head, Seat, Update, without_sheet
from api.sessions.repository import Repository, Session, too_contended
from api.sessions.tokens import Lock, digest, new_secret, new_session_id
from rules import bots
from rules.events import Event, RoundScored
from schemas.base import Json
from schemas.events import write_events_for
from schemas.limits import EVENT_PAGE
from schemas.moves import write_moves
from schemas.registry import WIRE_GAMES, read_state, write_state
from schemas.sessions import SessionSetup


class Created(NamedTuple):
    id: str
    admin_token: str
    spectator_token: str
    seat_secrets: list[str | None]
    """Per seat, its token or its invite."""


class _Played(NamedTuple):
    state: rules.State
    moves: Sequence[rules.Move] = ()
    events: Sequence[tuple[int, Event]] = ()


def create(repository: Repository, setup: SessionSetup) -> Created:
    state = rules.new_match(*setup.match)
    secrets = [None if seat in setup.bots else new_secret() for seat in range(len(state.hands))]
    created = Created(new_session_id(), new_secret(), new_secret(), secrets)
    head = Head(
        version=0,
        status="running",
        seating=setup.seating,
        # The hash of a seed that somebody chose could be found by guessing.
        seed_hash=None if setup.match.seed else digest(state.match.seed or ""),
        expires_at=_expiry(repository),
        admin=Lock.opened_by(created.admin_token),
        spectator=Lock.opened_by(created.spectator_token),
        seats=tuple(_new_seat(setup, number, secret) for number, secret in enumerate(secrets)),
        state=write_state(state),
        last_round=None,
    )
    updates = [_update(head, _Played(state))]
    if (opened := _with_bot_moves(head, _Played(state))).moves:
        head, update = _advance(repository, head, opened)
        updates.append(update)
    if not repository.save(Session(created.id, 0, head), head, *updates):
        raise too_contended()
    return created


def move(
    repository: Repository, session: Session, seat: int, version: int, moves: Sequence[rules.Move]
) -> tuple[Session, Update]:
    """Apply a seat's moves as the next version, or find the version that they already made."""
    for current in repository.attempts(session):
        if version != current.head.version:
            return current, _repeated(repository, current, seat, version, moves)
        if current.head.status == "abandoned":
            raise Problem(Code.SESSION_ABANDONED)
        state = read_state(without_sheet(current.head.state))
        # Judge by the seat's view, or a chain built to fail would reveal the coming cards.
        if violation := rules.validate(rules.view(state, seat), paced(moves), seat):
            raise rules.IllegalMove(violation)
        state, events = rules.apply(state, paced(moves), seat)
        played = _with_bot_moves(current.head, _Played(state, moves, events))
        head, update = _advance(repository, current.head, played, seat, sent=len(moves))
        if saved := repository.save(current, head, update):
            return saved, update
    raise too_contended()


def abandon(repository: Repository, session: Session) -> Session:
    for current in repository.attempts(session):
        if current.head.status != "running":
            return current
        if saved := repository.save(current, replace(current.head, status="abandoned")):
            return saved
    raise too_contended()


def record(repository: Repository, session: Session) -> Json:
    head = session.head
    if head.status == "running":
        raise Problem(Code.MATCH_RUNNING)
    moves = []
    for after in range(0, head.version, EVENT_PAGE):
        for update in repository.updates_after(session, after):
            moves += update.moves
    return {
        "game": head.state["game"],
        "players": len(head.seats),
        "options": head.state["options"],
        "seed": head.state["seed"],
        "dealer": (head.state["dealer"] - head.state["round"] + 1) % len(head.seats),
        "moves": moves,
    }


def version_conflict(head: Head) -> Problem:
    detail = f"The session is at version {head.version}. Fetch it and decide again."
    return Problem(Code.VERSION_CONFLICT, detail, current_version=head.version)


def _new_seat(setup: SessionSetup, number: int, secret: str | None) -> Seat:
    if secret is None:
        return Seat(setup.names[number], bot=setup.bots[number])
    if setup.seating == "invite":
        return Seat(setup.names[number], invite=digest(secret))
    return Seat(setup.names[number], lock=Lock.opened_by(secret), claimed=True)


def _expiry(repository: Repository) -> str:
    return f"{datetime.now(UTC) + timedelta(seconds=repository.ttl):%Y-%m-%dT%H:%M:%SZ}"


def _repeated(
    repository: Repository, session: Session, seat: int, version: int, moves: Sequence[rules.Move]
) -> Update:
    read_chain = WIRE_GAMES[session.head.state["game"]].chain.read
    for update in repository.updates_after(session, version, most=1):
        if update.seat == seat and read_chain(update.moves[: update.sent]) == tuple(moves):
            return update
    raise version_conflict(session.head)


def _with_bot_moves(head: Head, played: _Played) -> _Played:
    """Let bots play until a person is to move.

    Their moves are committed with the move that they answer, so no stored session ever waits
    for a bot, whatever crashes.
    """
    state, moves, events = played.state, list(played.moves), list(played.events)
    pace = Pace()
    while state.turn is not None and (level := head.seats[state.turn].bot):
        # Hashed, so that a bot's choices say nothing about the seed.
        seed = digest(f"bot:{state.match.seed}:{head.version}:{len(moves)}")
        plan = bots.suggest(state, level, seed, pace)
        state, happened = rules.apply(state, plan)
        events += [(len(moves) + index, event) for index, event in happened]
        moves += plan
        pace()
    return _Played(state, moves, events)


def _advance(
    repository: Repository, head: Head, played: _Played, seat: int | None = None, sent: int = 0
) -> tuple[Head, Update]:
    written = write_state(played.state)
    scored = [pair for pair in played.events if isinstance(pair[1], RoundScored)]
    head = replace(
        head,
        version=head.version + 1,
        status="over" if played.state.turn is None else "running",
        expires_at=_expiry(repository),
        state=written | {"sheet": head.state["sheet"] + written["sheet"]},
        last_round=list(write_events_for(None, scored))[-1] if scored else head.last_round,
    )
    return head, _update(head, played, seat, sent)


def _update(head: Head, played: _Played, seat: int | None = None, sent: int = 0) -> Update:
    public = list(write_events_for(None, played.events))
    copies = {str(n): list(write_events_for(n, played.events)) for n in range(len(head.seats))}
    return Update(
        version=head.version,
        seat=seat,
        sent=sent,
        moves=write_moves(played.moves),
        events={SPECTATOR: public} | {n: copy for n, copy in copies.items() if copy != public},
        state=without_sheet(head.state),
        sheet_rows=len(head.state["sheet"]),
        last_round=head.last_round,
        seats=head.public_seats(),
        expires_at=head.expires_at,
    )
