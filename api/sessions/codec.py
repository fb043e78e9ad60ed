"""Turns sessions and updates into bytes and back. Reading skips fields that it does not know."""

import contextlib
import dataclasses
import zlib
from collections.abc import Callable, Iterable, Iterator
from typing import Any, TypeAlias, TypeVar

import orjson
from marshmallow import ValidationError

from api.sessions.errors import Damaged, LaterFormat
from api.sessions.migrations import upgraded_head, upgraded_update
from api.sessions.model import (
    Clock,
    Kind,
    PublicSeat,
    Seat,
    Session,
    Snapshot,
    Status,
    Terms,
    Update,
)
from api.sessions.tokens import TokenHashes
from rules import State
from rules.endings import Concession, with_conceded
from rules.events import Numbered, RoundScored
from rules.match import SheetRow
from schemas.common.base import Json
from schemas.common.faults import flatten
from schemas.games.events import write_event
from schemas.games.moves import write_moves
from schemas.games.registry import read_state, wire_of, write_state

T = TypeVar("T")
Pace: TypeAlias = Callable[[Iterable[Any]], Iterable[Any]]
"""A wrapper for a loop over moves that lets other requests run. An import can be a whole match."""

FORMAT = 4
_SHORT_BYTES = 400
_UPDATE_DEFAULTS = [field.default for field in dataclasses.fields(Update)]
_MISREADS = (ValueError, LookupError, TypeError, AttributeError, ValidationError, zlib.error)


def encode_session(session: Session) -> bytes:
    document = {
        "format": FORMAT,
        **vars(session),
        **_write_play(session, with_sheet=True),
        "held_moves": write_moves(session.held_moves),
    }
    del document["id"], document["revision"]
    return orjson.dumps(document)


def encode_update(session: Session, update: Update, pace: Pace = iter) -> bytes:
    """Encode an update as a list without names, since a match has hundreds. Compress a long one."""
    snapshot = update.snapshot and {
        "seats": update.snapshot.seats,
        # An undo can drop rows from the session's score sheet, so snapshots then need their own.
        **_write_play(update.snapshot, with_sheet=session.terms.undo),
    }
    encoded: Json = {"moves": write_moves(pace(update.moves)), "snapshot": snapshot}
    encoded["imported_conceded"] = tuple(map(tuple, update.imported_conceded))
    values = list((vars(update) | encoded).values())
    while values[-1] == _UPDATE_DEFAULTS[len(values) - 1]:
        values.pop()
    raw = orjson.dumps([FORMAT, *values])
    return zlib.compress(raw) if len(raw) > _SHORT_BYTES else raw


def decode_session(session_id: str, revision: int, raw: bytes) -> Session:
    with _reading():
        stored = upgraded_head(_parse(raw))
        seats = tuple(
            _build(Seat, seat, hashes=seat["hashes"] and _build(TokenHashes, seat["hashes"]))
            for seat in stored["seats"]
        )
        play = _read_play(stored)
        return _build(
            Session,
            stored,
            id=session_id,
            revision=revision,
            status=Status(stored["status"]),
            terms=_read_terms(stored["terms"]),
            admin=_build(TokenHashes, stored["admin"]),
            spectator=_build(TokenHashes, stored["spectator"]),
            seats=seats,
            held_moves=wire_of(play["state"]).record.read(stored["held_moves"]),
            **play,
        )


def decode_update(
    session: Session, raw: bytes, pace: Pace = iter, *, with_play: bool = True
) -> Update:
    """Decode an update.

    Without `with_play`, only the seats of its snapshot are read, and the snapshot's state is the
    session's current one. That saves about a quarter of the time for a log.
    """
    with _reading():
        stored = upgraded_update(_parse_update(raw))
        if snapshot := stored.get("snapshot"):
            seats = tuple(_build(PublicSeat, seat) for seat in snapshot["seats"])
            play: Json = {"state": session.state, "last_round": None}
            if with_play:
                play = _read_play(snapshot, session.state.match.sheet)
            snapshot = Snapshot(seats=seats, is_conceded=stored.get("kind") == Kind.ENDED, **play)
        moves = tuple(map(wire_of(session.state).one_move.read, pace(stored["moves"])))
        conceded = tuple(map(Concession._make, stored.get("imported_conceded", ())))
        return _build(Update, stored, moves=moves, snapshot=snapshot, imported_conceded=conceded)


def check_update(raw: bytes) -> None:
    """Raise `Damaged` if an update cannot be parsed. This takes a third of the time of decoding."""
    with _reading():
        _parse_update(raw)


def salvage_admin_and_owner(raw: bytes) -> tuple[TokenHashes, str | None] | None:
    """Read the admin's hashes and the owner from a damaged session, or return None."""
    with contextlib.suppress(Damaged), _reading():
        stored = _parse(raw)
        return _build(TokenHashes, stored["admin"]), stored.get("terms", {}).get("owner")
    return None


def is_of_later_format(raw: bytes) -> bool:
    with contextlib.suppress(Damaged), _reading():
        return bool(orjson.loads(raw)["format"] > FORMAT)
    return False


@contextlib.contextmanager
def _reading() -> Iterator[None]:
    try:
        yield
    except _MISREADS as error:
        raise Damaged from error


def _parse(raw: bytes) -> Json:
    stored: Json = orjson.loads(raw)
    _check_format(stored["format"])
    return stored


def _parse_update(raw: bytes) -> Json:
    if raw.startswith(b"{"):
        return _parse(raw)
    found, *values = orjson.loads(raw if raw.startswith(b"[") else zlib.decompress(raw))
    _check_format(found)
    return dict(zip(Update.__annotations__, values, strict=False), format=found)


def _check_format(found: int) -> None:
    if found > FORMAT:
        detail = f"A later release stored this session in format {found}; this one reads {FORMAT}."
        raise LaterFormat(detail)


def _build(kind: type[T], stored: Json, **decoded: Any) -> T:
    values = stored | decoded
    for unknown in stored.keys() - kind.__annotations__.keys():
        del values[unknown]
    return kind(**values)


def _with_sheet(state: State, sheet: tuple[SheetRow, ...]) -> State:
    return state._replace(match=state.match._replace(sheet=sheet))


def _read_terms(stored: Json) -> Terms:
    clock = stored.get("clock") and _build(Clock, stored["clock"])
    return _build(Terms, stored, clock=clock, tags=tuple(stored.get("tags", ())))


def _write_play(source: Session | Snapshot, *, with_sheet: bool) -> Json:
    """Encode the state and the last round's scoring.

    The score sheet is the only part of a state that grows, so a snapshot leaves it out if it can
    use its session's.
    """
    state, last_round = with_conceded(_with_sheet(source.state, ()), ()), source.last_round
    play: Json = {"state": write_state(state), "last_round": last_round and write_event(last_round)}
    if conceded := source.state.match.conceded:
        play["conceded"] = conceded
    if with_sheet:
        play["sheet"] = [row.points for row in source.state.match.sheet]
    return play


def _read_play(stored: Json, sheet: tuple[SheetRow, ...] = ()) -> Json:
    if "sheet" in stored:
        sheet = tuple(SheetRow(n, tuple(row)) for n, row in enumerate(stored["sheet"], 1))
    state = with_conceded(_read_state(stored["state"]), stored.get("conceded", ()))
    scored = state.match.round if state.turn is None else state.match.round - 1
    last_round = stored["last_round"] and _read_scoring(state, stored["last_round"])
    return {"state": _with_sheet(state, sheet[:scored]), "last_round": last_round}


def _read_scoring(state: State, stored: Json) -> Numbered:
    reasons = tuple(
        wire_of(state).reason(**{k: tuple(v) if type(v) is list else v for k, v in reason.items()})
        for reason in stored["reasons"]
    )
    points, scores = tuple(stored["points"]), tuple(stored["scores"])
    return stored["index"], RoundScored(stored["round"], points, scores, reasons)


def _read_state(stored: Json) -> State:
    try:
        return read_state(stored)
    except ValidationError as error:
        for path, _ in flatten(error.messages):
            if path[:1] == ("options",) and path[1:]:
                detail = f'A later release stored this session, with the option "{path[1]}".'
                raise LaterFormat(detail) from None
        raise
