"""Writes what a token's holder may see. Until the record opens, cards reach clients only here."""

from collections.abc import Sequence

import rules
from api.sessions.access import Credential, Owner, Role, identify
from api.sessions.model import PublicSeat, Session, Snapshot, Status, Version
from api.sessions.tokens import stream_token_of
from api.words.names import seat_names
from api.words.narrator import Narrator
from schemas.common.base import Json
from schemas.games.events import write_event, write_events_for
from schemas.referee.endings import Ending
from schemas.sessions.answers import Undealt


class Answers:
    """The answers for one token's holder, with the rights that the holder has now."""

    def __init__(self, session: Session, token: Credential, describes: bool) -> None:
        self._session = session
        self._token = token
        self._describes = describes
        self._holder = identify(session, token)

    def session(self) -> Json:
        session, now = self._session, self._session.snapshot()
        return {
            **self._overview(now, session.status, session.expires_at, session.deadline),
            "rematch": session.rematch,
            "ending": session.ending,
            "startable_at": session.startable_at if session.status == Status.WAITING else None,
            "version": session.version,
            **self._cards(now, may_move=session.status == Status.RUNNING),
        }

    def after_moves(self, made: Version) -> Json:
        """Write the answer to moves or an undo from their version, so a retry gets the same one."""
        status = Status.OVER if made.snapshot.is_over else Status.RUNNING
        return {
            **self._overview(made.snapshot, status, made.update.expires_at, made.update.deadline),
            "rematch": None,
            "ending": Ending.PLAYED_OUT if made.snapshot.is_over else None,
            "startable_at": None,
            **self.message(made),
        }

    def message(self, made: Version) -> Json:
        return {
            **self.update(made),
            **self._cards(made.snapshot, may_move=not made.snapshot.is_over),
        }

    def update(self, made: Version) -> Json:
        events = write_events_for(self._holder.viewer, made.events)
        told = map(self.narrator(made.snapshot).event, events)
        return {"version": made.update.version, "events": list(told)}

    def narrator(self, then: Snapshot) -> Narrator:
        return Narrator.of(then.state, [seat.name for seat in then.seats], self._describes)

    def _overview(
        self, then: Snapshot, status: Status, expires_at: float, deadline: float | None
    ) -> Json:
        session, holder, scoring = self._session, self._holder, then.last_round
        winners, losers = then.outcome
        told = {
            "id": session.id,
            "seat": holder.viewer,
            "seating": session.terms.seating,
            "reissue": session.terms.reissue,
            "seed_hash": session.seed_hash,
            "stream_token": self._stream_token(),
            "status": status,
            "seats": seats_of(then.seats),
            "last_round": scoring and self.narrator(then).event(write_event(scoring)),
            "expires_at": expires_at,
            "deadline": deadline,
            "winners": winners,
            "losers": losers,
            "undo": session.terms.undo,
            "hints": session.terms.hints,
            "absence": session.terms.absence,
            "rematch_policy": session.terms.rematch_policy,
            "record_for": session.terms.record_for,
            "rematch_of": session.rematch_of,
        }
        return told | _private(session) if holder.role == Role.ADMIN else told

    def _stream_token(self) -> str:
        if isinstance(self._token, Owner):
            return self._token.stream_token
        return self._token if self._holder.read_only else stream_token_of(self._token)

    def _cards(self, then: Snapshot, *, may_move: bool) -> Json:
        is_waiting = self._session.status == Status.WAITING
        seat = None if is_waiting else self._holder.viewer
        view = rules.view(then.shown_state, seat)
        may_move = may_move and seat is not None and not then.seats[seat].resigned
        moves = rules.legal_moves(view, seat) if may_move else ()
        labels = self.narrator(then).labels(moves)
        return {"state": Undealt(view) if is_waiting else view, "legal_moves": moves, **labels}


def listed(session: Session) -> Json:
    """Write a session's entry in its owner's list."""
    match, now = session.state.match, session.snapshot()
    return {
        "id": session.id,
        "game": match.options.game,
        "status": session.status,
        "version": session.version,
        "turn": session.state.turn if session.status == Status.RUNNING else None,
        "deadline": session.deadline,
        "seats": seats_of(now.seats),
        "scores": match.scores,
        **now.outcome._asdict(),
        "ending": session.ending,
        "created_at": session.created_at,
        "expires_at": session.expires_at,
        **_private(session),
    }


def seats_of(seats: Sequence[PublicSeat]) -> list[Json]:
    names = seat_names([seat.name for seat in seats])
    return [
        {"seat": number, **vars(seat), "display_name": names[number]}
        for number, seat in enumerate(seats)
    ]


def _private(session: Session) -> Json:
    return {"metadata": session.terms.metadata or {}, "tags": session.terms.tags}
