"""Moves a match on: lets bots answer, makes the next version, and sets the next deadline."""

import math
from collections.abc import Sequence
from dataclasses import replace
from functools import partial
from typing import Any

from api.sessions.history import SNAPSHOT_EVERY, latest_scoring, version_of
from api.sessions.model import (
    SEARCHING,
    STAND_IN,
    Awaited,
    Change,
    Kind,
    Session,
    Snapshot,
    Status,
    Update,
    Version,
    World,
)
from api.sessions.tokens import digest
from rules import Move
from rules.endings import with_conceded
from rules.turns import Played


def persons_moves(session: Session, world: World, seat: int, moves: Sequence[Move]) -> Change:
    before = session.last_request
    last_request = session.version + 1 if session.terms.undo else None
    session = replace(session, missed_turns=0, last_request=last_request)
    played = _with_bots_answers(session, world, Played(session.state).then(moves))
    return _next_version(session, world, played, seat=seat, sent=len(moves), request_before=before)


def bots_turn(session: Session, world: World) -> Change:
    played = _with_bot_move(session, world, Played(session.state))
    return _next_version(session, world, _with_bots_answers(session, world, played))


def missed_turn(session: Session, world: World) -> Change:
    """Let a bot play for a late seat until its turn or the round ends, so the others wait once."""
    seat, number = session.state.turn, session.state.match.round
    session, played = replace(session, missed_turns=session.missed_turns + 1), Played(session.state)
    while (played.state.turn, played.state.match.round) == (seat, number):
        played = _with_bot_move(session, world, played)
    return _next_version(session, world, _with_bots_answers(session, world, played), timed_out=seat)


def rewind(
    session: Session, world: World, request: Update, before: Version, by: int | None
) -> Change:
    """Take the match back to before a person's request. The seats stay as they are now."""
    return _next_version(
        replace(
            session,
            last_round=before.snapshot.last_round,
            last_request=request.request_before,
            missed_turns=0,
        ),
        world,
        Played(with_conceded(before.snapshot.state, session.state.match.conceded)),
        Kind.REWOUND,
        # Only a turn's first undo restarts the clock. Otherwise undoing could stall for ever.
        keeps_deadline=before.update.deadline if before.update.kind == Kind.REWOUND else None,
        seat=by,
        takes_back=request.version,
        undone_seat=request.seat,
    )


def end_by_concession(session: Session, world: World, seat: int, **facts: Any) -> Change:
    session = replace(session, ends_by_forfeit=session.seats[seat].forfeited)
    return _next_version(session, world, Played(session.state), Kind.ENDED, seat=seat, **facts)


def at_request_of(seat: int | None, before: Session, change: Change) -> Change:
    """Set `follows_own_move` if this seat's request has led to the seat's own turn."""
    session = change.session
    is_news = bool(change.versions) or session.awaited != before.awaited
    if is_news and session.awaited == Awaited.PERSON and session.state.turn == seat:
        return change._replace(session=replace(session, follows_own_move=True))
    return change


def with_fresh_clock(session: Session, world: World) -> Change:
    """Restart the clock of a mover whose deadline passed while the server could not be reached."""
    return Change(_timed(session, world, renews=False))


def after_standstill(session: Session, since: float, now: float) -> Session:
    """Put off a restored session's deadline and expiry by the time that it lay in a backup.

    If the deadline has passed meanwhile, the turn begins anew.
    """
    pause, deadline, clock = now - since, session.deadline, session.terms.clock
    if deadline and clock and not session.held_moves:
        due_at = _rounded_up(now + clock.seconds)
        if deadline > now:
            due_at = min(due_at, _rounded_up(deadline + pause))
        else:
            session = replace(session, news_at=now, follows_own_move=False)
        session = replace(session, turn_due_at=due_at)
        pause = max(pause, due_at - deadline)  # or a long clock could outlast its session
    return replace(session, expires_at=session.expires_at + pause)


def carry_on(before: Session, session: Session, world: World) -> Change:
    """Start, abandon or continue the match after its seats or its status have changed."""
    if not session.status.has_ended and not session.has_persons_playing:
        session = replace(session, status=Status.ABANDONED)
    if session.rematch_of and before.persons_ready < 2 <= session.persons_ready:
        session = replace(session, second_asked_at=session.second_asked_at or world.now())
    if session.status == Status.WAITING and not _is_waiting_for_someone(session):
        session = replace(session, status=Status.RUNNING)
    if (session.status, session.awaited) == (before.status, before.awaited):
        return Change(session)
    session = replace(session, missed_turns=0)
    if session.awaited == Awaited.BOT and not session.terms.bot_delay:
        return bots_turn(session, world)
    begins_or_ends = session.status != before.status
    return Change(_timed(session, world, renews=begins_or_ends))


def _is_waiting_for_someone(session: Session) -> bool:
    needs_all = session.terms.waits_until_full
    return any(not seat.ready or (needs_all and not seat.joined) for seat in session.seats)


def _bots_choice(session: Session, world: World, played: Played) -> Sequence[Move]:
    state = played.state
    # The bot's seed is a hash, so that its choices say nothing about the match's seed.
    seed = digest(f"bot:{state.match.seed}:{session.version}:{len(played.moves)}")
    level = session.seats[state.turn or 0].played_by
    if not level or (level == SEARCHING and session.is_unattended):
        level = STAND_IN
    return world.suggest(state, level, seed)


def _with_bot_move(session: Session, world: World, played: Played) -> Played:
    return played.then(_bots_choice(session, world, played))


def _with_bots_answers(session: Session, world: World, played: Played) -> Played:
    """Add the bots' answers to these moves, unless bots have a delay or play every seat."""
    bots = [number for number, seat in enumerate(session.seats) if seat.played_by]
    if session.terms.bot_delay or len(bots) == len(session.seats):
        return played
    return played.with_answers(bots, partial(_bots_choice, session, world))


def _next_version(
    session: Session,
    world: World,
    played: Played,
    kind: Kind = Kind.PLAYED,
    keeps_deadline: float | None = None,
    **facts: Any,
) -> Change:
    """Make the next version from what was played. `facts` are further fields of its update."""
    state, moves, events = played
    version = session.version + 1
    keeps_snapshot = kind != Kind.PLAYED or session.seats_changed or version % SNAPSHOT_EVERY == 0
    last_round = latest_scoring(events, session.last_round)
    then = Snapshot(state, last_round, session.public_seats(), kind == Kind.ENDED)
    session = replace(
        session,
        version=version,
        state=state,
        status=Status.OVER if then.is_over else Status.RUNNING,
        last_round=then.last_round,
        seats_changed=False,
    )
    session = _timed(session, world, renews=True)
    if keeps_deadline and session.deadline:
        session = replace(session, turn_due_at=keeps_deadline)
    update = Update(
        version,
        session.expires_at,
        tuple(moves),
        deadline=session.deadline,
        snapshot=then if keeps_snapshot else None,
        kind=kind,
        **facts,
    )
    return Change(session, (version_of(update, events, then),))


def _timed(session: Session, world: World, *, renews: bool) -> Session:
    """Set the times of a new turn. They count from now, so downtime costs one turn at most."""
    now, awaited, clock = world.now(), session.awaited, session.terms.clock
    due_at = None
    if awaited == Awaited.BOT:
        due_at = now + session.terms.bot_delay
    elif awaited == Awaited.PERSON and clock:
        due_at = _rounded_up(now + clock.seconds)
    # The expiry counts from the deadline, or a long clock would outlast its session.
    expires_at = (
        world.expiry(session.terms, due_at or now) if renews or due_at else session.expires_at
    )
    news_at = now if awaited == Awaited.PERSON or session.status.has_ended else None
    return replace(
        session,
        turn_due_at=due_at,
        held_moves=(),
        news_at=news_at,
        follows_own_move=False,
        expires_at=expires_at,
    )


def _rounded_up(deadline: float) -> float:
    """Round a deadline up to the whole second that clients are shown."""
    return float(math.ceil(deadline))  # the last release cannot forget a reminder at an int
