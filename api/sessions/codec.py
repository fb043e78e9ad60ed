"""Sessions and updates as bytes, and the migrations from older formats.

Each is stored in the lowest format that holds it, so that the release before can serve all that
uses no new feature. Fields that this release does not know are passed over.
"""

import contextlib
import dataclasses
import zlib
from collections.abc import Iterator
from datetime import datetime
from typing import Any, TypeVar

import orjson
from marshmallow import ValidationError

from api.runtime.pacing import paced
from api.sessions.errors import Damaged, LaterFormat
from api.sessions.model import (
    Clock,
    Kind,
    Numbered,
    PublicSeat,
    Seat,
    Session,
    Snapshot,
    Status,
    Terms,
    Update,
    conceded_in,
)
from api.sessions.tokens import TokenHashes
from rules import State, outcome
from rules.endings import Concession, with_conceded
from rules.events import RoundScored
from rules.match import SheetRow
from schemas.base import Json
from schemas.endings import Ending
from schemas.events import write_event
from schemas.moves import write_moves
from schemas.registry import has_house_rules, read_state, wire_of, write_state

T = TypeVar("T")

FORMAT = 4
"""The latest that this release reads."""
_LOWEST_WRITTEN = 3
_SHORT_BYTES = 400
_UPDATE_DEFAULTS = [field.default for field in dataclasses.fields(Update)]
_MISREADS = (ValueError, LookupError, TypeError, AttributeError, ValidationError, zlib.error)


_ADDED: dict[type, list[dataclasses.Field[Any]]] = {
    kind: [field for field in dataclasses.fields(kind) if "format" in field.metadata]
    for kind in (Session, Terms, Seat, PublicSeat)
}


def _fields(part: Any) -> Json:
    """Without those that were added and are not used."""
    values = dict(vars(part))
    for field in _ADDED[type(part)]:
        if values[field.name] == field.default:
            del values[field.name]
    return values


def _format_of(session: Session) -> int:
    needed = [
        field.metadata["format"]
        for part in (session, session.terms, *session.seats)
        for field in _ADDED[type(part)]
        if getattr(part, field.name) != field.default
    ]
    # Format 3 knows a concession only as leaving, and as an end only if one seat remains.
    someone_stays = any(seat.resigned and not seat.left for seat in session.seats)
    several_remain = session.ending == Ending.RESIGNED and not outcome(session.state)
    if someone_stays or several_remain or has_house_rules(session.state.match.options):
        needed.append(4)
    return max([_LOWEST_WRITTEN, *needed])


def encode_session(session: Session) -> bytes:
    document = {
        "format": _format_of(session),
        **_fields(session),
        **_write_play(session, with_sheet=True),
        "terms": _fields(session.terms),
        "seats": list(map(_fields, session.seats)),
        "held_moves": write_moves(session.held_moves),
    }
    del document["id"], document["revision"]
    return orjson.dumps(document)


def encode_update(session: Session, update: Update) -> bytes:
    """A match has hundreds, so it is a list without names. A long one is compressed."""
    snapshot = update.snapshot and {
        "seats": list(map(_fields, update.snapshot.seats)),
        # An undo can drop rows from the session's sheet that earlier versions had.
        **_write_play(update.snapshot, with_sheet=session.terms.undo),
    }
    encoded: Json = {"moves": write_moves(paced(update.moves)), "snapshot": snapshot}
    encoded["imported_conceded"] = tuple(map(tuple, update.imported_conceded))
    values = list((vars(update) | encoded).values())
    while values[-1] == _UPDATE_DEFAULTS[len(values) - 1]:
        values.pop()
    raw = orjson.dumps([_format_of(session), *values])
    return zlib.compress(raw) if len(raw) > _SHORT_BYTES else raw


def decode_session(session_id: str, revision: int, raw: bytes) -> Session:
    with _reading():
        stored = _parse(raw)
        if stored["format"] == 1:
            stored = _session_from_format_1(stored)
        if stored["format"] <= 2:
            stored = _session_from_format_2(stored)
        seats = tuple(
            _build(Seat, seat, hashes=seat["hashes"] and _build(TokenHashes, seat["hashes"]))
            for seat in stored["seats"]
        )
        play = _read_play(stored | {"conceded": conceded_in(seats)})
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


def decode_update(session: Session, raw: bytes, *, with_play: bool = True) -> Update:
    """Without `with_play`, only the seats of its snapshot are its own, which takes far less."""
    with _reading():
        if raw.startswith(b"{"):
            stored = _update_from_format_1(_parse(raw))
        else:
            found, *values = orjson.loads(raw if raw.startswith(b"[") else zlib.decompress(raw))
            _check_format(found)
            stored = dict(zip(Update.__annotations__, values, strict=False))
        if snapshot := stored.get("snapshot"):
            seats = tuple(_build(PublicSeat, seat) for seat in snapshot["seats"])
            play: Json = {"state": session.state, "last_round": None}
            if with_play:
                play = _read_play(snapshot, session.state.match.sheet)
            snapshot = Snapshot(seats=seats, is_conceded=stored.get("kind") == Kind.ENDED, **play)
        moves = tuple(map(wire_of(session.state).one_move.read, paced(stored["moves"])))
        conceded = tuple(map(Concession._make, stored.get("imported_conceded", ())))
        return _build(Update, stored, moves=moves, snapshot=snapshot, imported_conceded=conceded)


def salvage_keepers(raw: bytes) -> tuple[TokenHashes, str | None] | None:
    """The admin and the owner of a session that cannot be read as a whole."""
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
    """The sheet is all that grows in a state, so a snapshot uses its session's if it can."""
    state, last_round = with_conceded(_with_sheet(source.state, ()), ()), source.last_round
    play: Json = {"state": write_state(state), "last_round": last_round and write_event(last_round)}
    if conceded := source.state.match.conceded:
        # Beside the state, in which version 1.1.0 would refuse it.
        play["conceded"] = conceded
    if with_sheet:
        play["sheet"] = [row.points for row in source.state.match.sheet]
    return play


def _read_play(stored: Json, sheet: tuple[SheetRow, ...] = ()) -> Json:
    if "sheet" in stored:
        sheet = tuple(SheetRow(n, tuple(row)) for n, row in enumerate(stored["sheet"], 1))
    state = with_conceded(read_state(stored["state"]), stored.get("conceded", ()))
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


def _session_from_format_1(old: Json) -> Json:
    return old | {
        "terms": {"seating": old["seating"], "reissue": old["seating"] == "host"},
        "seats": [seat | {"hashes": seat["lock"]} for seat in old["seats"]],
        "seats_changed": True,
        "state": old["state"] | {"sheet": []},
        "sheet": [row["points"] for row in old["state"]["sheet"]],
        "expires_at": datetime.fromisoformat(old["expires_at"]).timestamp(),
    }


def _session_from_format_2(old: Json) -> Json:
    # Nothing tells when the rematch was asked for, and any time will do.
    asked_at = old["expires_at"] if old.get("rematch") else None
    return old | {
        "held_moves": [],
        "reminded_at": old.get("turn_due_at"),
        "rematch_asked_at": asked_at,
    }


def _update_from_format_1(old: Json) -> Json:
    """Each held all that a snapshot does."""
    expires_at = datetime.fromisoformat(old["expires_at"]).timestamp()
    return old | {"snapshot": old, "expires_at": expires_at}
