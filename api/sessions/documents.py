"""What is stored for a session. Changing a field here needs a new format and a migration."""

from dataclasses import dataclass
from typing import Literal, TypeAlias

import orjson

from api.sessions.store import StoreUnavailable
from api.sessions.tokens import Lock
from schemas.base import Json

FORMAT = 1
SPECTATOR = "spectator"

Status: TypeAlias = Literal["running", "over", "abandoned"]


@dataclass(frozen=True)
class Seat:
    name: str | None = None
    bot: str | None = None
    """The level, if a bot plays this seat."""
    invite: str | None = None
    """The invite's hash."""
    lock: Lock | None = None
    claimed: bool = False
    """Whether the token is final. Until then, the invite can replace it."""


@dataclass(frozen=True)
class Head:
    """The session as it stands."""

    version: int
    status: Status
    seating: str
    seed_hash: str | None
    expires_at: str
    admin: Lock
    spectator: Lock
    seats: tuple[Seat, ...]
    state: Json
    """The complete state, in the wire format."""
    last_round: Json | None

    def public_seats(self) -> list[Json]:
        return [
            {"seat": number, "name": s.name, "joined": bool(s.lock or s.bot), "bot": s.bot}
            for number, s in enumerate(self.seats)
        ]


@dataclass(frozen=True)
class Update:
    """One version: how it came about, and all that its answer said."""

    version: int
    seat: int | None
    """Who sent it; None for the deal and for the bots' opening moves."""
    sent: int
    """How many of the moves that seat sent. Bots made the rest."""
    moves: list[Json]
    events: dict[str, list[Json]]
    """The spectator's copy, and the copy of each seat that saw more."""
    state: Json
    """The complete state without its sheet, which would make late updates larger."""
    sheet_rows: int
    last_round: Json | None
    seats: list[Json]
    expires_at: str

    def events_for(self, seat: int | None) -> list[Json]:
        return self.events.get(str(seat), self.events[SPECTATOR])

    def state_in(self, head: Head) -> Json:
        return {**self.state, "sheet": head.state["sheet"][: self.sheet_rows]}


def without_sheet(state: Json) -> Json:
    """The sheet is public and play only appends to it, so a move need not read it."""
    return {**state, "sheet": []}


def encode(document: Head | Update) -> bytes:
    return orjson.dumps({"format": FORMAT, **vars(document)})


def _decode(raw: bytes) -> Json:
    fields: Json = orjson.loads(raw)
    if (found := fields.pop("format")) > FORMAT:
        detail = f"A later release stored this session in format {found}; this one reads {FORMAT}."
        raise StoreUnavailable(detail)
    return fields


def decode_update(raw: bytes) -> Update:
    return Update(**_decode(raw))


def decode_head(raw: bytes) -> Head:
    fields = _decode(raw)
    for holder in ("admin", "spectator"):
        fields[holder] = Lock(**fields[holder])
    fields["seats"] = tuple(
        Seat(**{**seat, "lock": seat["lock"] and Lock(**seat["lock"])}) for seat in fields["seats"]
    )
    return Head(**fields)
