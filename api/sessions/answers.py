"""What a token's holder is told. Every stored state leaves through `_table`."""

import rules
from api.sessions.access import Access
from api.sessions.documents import Head, Update, without_sheet
from api.words.narrator import Narrator
from schemas.base import Json
from schemas.moves import write_moves
from schemas.registry import read_state, write_state


def narrator_of(head: Head, describes: bool) -> Narrator:
    return Narrator(head.state["game"], [seat.name for seat in head.seats], describes)


def _table(stored: Json, seat: int | None, narrator: Narrator, *, may_move: bool = True) -> Json:
    view = rules.view(read_state(without_sheet(stored)), seat)
    moves = rules.legal_moves(view, seat) if may_move and seat is not None else ()
    state = write_state(view) | {"sheet": stored["sheet"]}
    return {"state": state, "legal_moves": write_moves(moves), **narrator.labels(moves)}


def _identity(access: Access) -> Json:
    head = access.session.head
    return {
        "id": access.session.id,
        "seat": access.seat,
        "seating": head.seating,
        "seed_hash": head.seed_hash,
        "stream_token": access.stream_token,
    }


def session_answer(access: Access, describe: bool) -> Json:
    head = access.session.head
    narrator = narrator_of(head, describe)
    return {
        **_identity(access),
        "version": head.version,
        "status": head.status,
        "seats": head.public_seats(),
        "last_round": head.last_round and narrator.event(head.last_round),
        "expires_at": head.expires_at,
        **_table(head.state, access.seat, narrator, may_move=head.status == "running"),
    }


def move_answer(access: Access, update: Update, describe: bool) -> Json:
    """Built from the update alone, so that a retry gets the very same answer."""
    narrator = Narrator(update.state["game"], [seat["name"] for seat in update.seats], describe)
    return {
        **_identity(access),
        "status": "over" if update.state["turn"] is None else "running",
        "seats": update.seats,
        "last_round": update.last_round and narrator.event(update.last_round),
        "expires_at": update.expires_at,
        **stream_message(access.session.head, update, access.seat, narrator),
    }


def stream_message(head: Head, update: Update, seat: int | None, narrator: Narrator) -> Json:
    return {
        "version": update.version,
        "events": list(narrator.events(update.events_for(seat))),
        **_table(update.state_in(head), seat, narrator),
    }
