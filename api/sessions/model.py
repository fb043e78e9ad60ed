"""What a session is. Times are seconds since the epoch.

`codec.py` stores these fields by name, and an update's by position, so a new one comes last there.
"""

import math
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, replace
from enum import Enum, StrEnum, auto
from typing import ClassVar, NamedTuple

from api.sessions.tokens import TokenHashes
from rules import Move, State
from rules.cards import with_seat
from rules.endings import Concession, ended, final_outcome, is_conceded, with_conceded
from rules.events import Event, Numbered
from rules.match import Outcome
from schemas.referee.endings import Ending

STAND_IN = "steady"
"""The level of the bot that plays for a person who is late, away or gone."""
SEARCHING = "strong"
"""The level whose turns take long."""
_UNATTENDED_AFTER = 2
STARTABLE_SECONDS = 60
GRACE_SECONDS = 2
"""How long a deadline waits for a move that is on its way, or at a busy host."""
GRACE_SECONDS_BEFORE_FORFEIT = 10


class Status(StrEnum):
    WAITING = auto()
    RUNNING = auto()
    OVER = auto()
    ABANDONED = auto()

    @property
    def has_ended(self) -> bool:
        return self in (Status.OVER, Status.ABANDONED)


class RematchPolicy(StrEnum):
    AT_ONCE = auto()
    WHEN_ALL_ASK = auto()
    OFF = auto()


class Absence(StrEnum):
    BOT = auto()
    FORFEIT = auto()


class Kind(StrEnum):
    """What an update does. The log only grows, also when play goes back."""

    PLAYED = auto()
    REWOUND = auto()
    IMPORTED = auto()
    ENDED = auto()
    """By a concession, and not by the rules."""


class Awaited(Enum):
    NOBODY = auto()
    PERSON = auto()
    BOT = auto()


@dataclass(frozen=True, slots=True)
class TimedOut(Event):
    type: ClassVar[str] = "timed_out"
    seat: int
    forfeited: bool | None = None


@dataclass(frozen=True, slots=True)
class Undone(Event):
    type: ClassVar[str] = "undone"
    seat: int


@dataclass(frozen=True)
class Clock:
    seconds: int
    misses: int
    """After this many missed deadlines in a row, a seat is away."""


@dataclass(frozen=True)
class Terms:
    """What the creator chose, beside the match itself. A rematch keeps it."""

    seating: str
    reissue: bool
    waits_until_full: bool = False
    clock: Clock | None = None
    bot_delay: float = 0
    metadata: Mapping[str, str] | None = None
    owner: str | None = None
    """The name of the API key that it was made with."""
    tags: tuple[str, ...] = ()
    ttl: int | None = None
    rematch_policy: str = RematchPolicy.AT_ONCE
    record_for: str = "everyone"
    undo: bool = False
    hints: bool = True
    absence: str = Absence.BOT


@dataclass(frozen=True)
class PublicSeat:
    """What everyone is told about a seat."""

    name: str | None
    joined: bool
    bot: str | None
    away: bool = False
    left: bool = False
    resigned: bool = False
    ready: bool = True
    forfeited: bool = False


def conceded_in(seats: Sequence["PublicSeat | Seat"]) -> tuple[int, ...]:
    return tuple(number for number, seat in enumerate(seats) if seat.resigned)


@dataclass(frozen=True)
class Seat:
    name: str | None = None
    bot: str | None = None
    """The level, if a bot plays this seat."""
    invite: str | None = None
    """The invite's hash."""
    hashes: TokenHashes | None = None
    claimed: bool = False
    """Whether the token is final. Until then, the invite can replace it."""
    misses: int = 0
    away: bool = False
    left: bool = False
    resigned: bool = False
    """It has conceded, in whichever way. Its person may still be there."""
    ready: bool = True
    """False while a rematch waits for this person."""
    forfeited: bool = False

    @property
    def joined(self) -> bool:
        return bool(self.hashes or self.bot)

    @property
    def has_person(self) -> bool:
        return bool(self.hashes and not self.left)

    @property
    def has_stand_in(self) -> bool:
        """Whether its bot plays for a person who left, or who never came."""
        return bool(self.bot and (self.left or self.invite))

    @property
    def played_by(self) -> str | None:
        """The level of the bot that plays here for now."""
        return self.bot or (STAND_IN if self.away or self.resigned else None)

    def public(self) -> PublicSeat:
        return PublicSeat(
            self.name,
            self.joined,
            self.bot,
            self.away,
            self.left,
            self.resigned,
            self.ready,
            self.forfeited,
        )


@dataclass(frozen=True)
class Snapshot:
    """How a session stood when a version was made."""

    state: State
    last_round: Numbered | None
    seats: tuple[PublicSeat, ...]
    is_conceded: bool = False
    """Whether a concession has ended the match. The stored state keeps its phase and turn."""

    @property
    def shown_state(self) -> State:
        return ended(self.state) if self.is_conceded else self.state

    @property
    def is_over(self) -> bool:
        return self.state.turn is None or self.is_conceded

    @property
    def outcome(self) -> Outcome:
        match = self.state.match
        return final_outcome(match) if self.is_over else Outcome((), match.conceded)


@dataclass(frozen=True)
class Update:
    """What is stored for a version: enough to make it again from the one before."""

    version: int
    expires_at: float
    moves: tuple[Move, ...] = ()
    seat: int | None = None
    """Who sent the first moves or the undo, or has conceded; None for the server and the admin."""
    sent: int = 0
    """How many of the moves that seat sent."""
    timed_out: int | None = None
    """The seat that missed its deadline."""
    deadline: float | None = None
    snapshot: Snapshot | None = None
    """Where moves do not lead, and else only now and then: it is ten times the size of the rest."""
    kind: str = Kind.PLAYED
    request_before: int | None = None
    """With `undo`: what the session's `last_request` was before this one."""
    takes_back: int | None = None
    """This version, and all that followed it, no longer stand."""
    undone_seat: int | None = None
    imported_by_bot: Sequence[int] = ()
    imported_conceded: tuple[Concession, ...] = ()

    @property
    def by_bot(self) -> Sequence[int]:
        """The positions of the moves that a bot made."""
        is_import = self.kind == Kind.IMPORTED
        return self.imported_by_bot if is_import else range(self.sent, len(self.moves))


class Version(NamedTuple):
    update: Update
    events: Sequence[Numbered]
    snapshot: Snapshot


@dataclass(frozen=True)
class Session:
    id: str
    terms: Terms
    admin: TokenHashes
    spectator: TokenHashes
    seats: tuple[Seat, ...]
    seed_hash: str | None
    state: State
    created_at: float | None = None
    """Formats 1 and 2 do not have it."""
    rematch_of: str | None = None
    expires_at: float = 0
    revision: int = 0
    """Rises with every write, also with those that make no version, such as a join."""
    version: int = 0
    status: Status = Status.WAITING
    last_round: Numbered | None = None
    last_request: int | None = None
    """With `undo`: the latest version that still stands of those that a person's moves made."""
    first_update: int = 0
    """Imported moves lie before version 0, where only the record reads them."""
    seats_changed: bool = False
    """Since the latest version. If so, the next one needs a snapshot."""
    turn_due_at: float | None = None
    """A person's deadline, or the end of a bot's delay."""
    reminded_at: float | None = None
    """Names the turn's reminder in the store. That stays while moves only put the turn off."""
    held_moves: tuple[Move, ...] = ()
    """What that seat has sent while bots still think about it. Its deadline would play these."""
    missed_turns: int = 0
    """In a row, by any seat: a person's move sets it back."""
    news_at: float | None = None
    """When a person's turn came or the session ended: what a webhook would tell now."""
    rematch_asked_at: float | None = None
    """From then on the seats are final, since the rematch copies them."""
    rematch: str | None = None
    ends_by_forfeit: bool = False
    follows_own_move: bool = False
    """Whether the mover's own request has led to the news."""
    second_asked_at: float | None = None
    """When a second person asked for this rematch."""

    @property
    def awaited(self) -> Awaited:
        """Whose move comes next. Nobody's while every person is away."""
        turn = self.state.turn
        if self.status != Status.RUNNING or turn is None:
            return Awaited.NOBODY
        if not self.seats[turn].played_by:
            return Awaited.PERSON
        return Awaited.NOBODY if all(seat.played_by for seat in self.seats) else Awaited.BOT

    @property
    def deadline(self) -> float | None:
        return self.turn_due_at if self.awaited == Awaited.PERSON else None

    @property
    def miss_would_forfeit(self) -> bool:
        """Whether the mover loses the match by missing this deadline."""
        clock, misses = self.terms.clock, self.seats[self.state.turn or 0].misses
        return bool(self.terms.absence == Absence.FORFEIT and clock and misses + 1 >= clock.misses)

    @property
    def server_plays_at(self) -> float | None:
        """When the server will play for the seat that is to move."""
        if not self.deadline:
            return self.turn_due_at
        grace = GRACE_SECONDS_BEFORE_FORFEIT if self.miss_would_forfeit else GRACE_SECONDS
        return self.deadline + grace

    @property
    def ended_at(self) -> float | None:
        return self.news_at if self.status.has_ended else None

    @property
    def has_persons_playing(self) -> bool:
        """A seat that can still be joined counts as a person's."""
        return any(not (seat.bot or seat.resigned) for seat in self.seats)

    @property
    def is_conceded(self) -> bool:
        """Whether the concession that has just been made ends the match."""
        bots = [number for number, seat in enumerate(self.seats) if seat.bot]
        return is_conceded(self.state.match, bots)

    @property
    def ending(self) -> Ending | None:
        if self.status != Status.OVER:
            return Ending.ABANDONED if self.status == Status.ABANDONED else None
        if self.state.turn is None:
            return Ending.PLAYED_OUT
        return Ending.FORFEITED if self.ends_by_forfeit else Ending.RESIGNED

    @property
    def persons_ready(self) -> int:
        return sum(seat.has_person and seat.ready for seat in self.seats)

    @property
    def startable_at(self) -> float | None:
        """From when those who have asked for this rematch may begin it without the others."""
        if not (self.rematch_of and self.terms.rematch_policy == RematchPolicy.WHEN_ALL_ASK):
            return None
        return self.second_asked_at and math.ceil(self.second_asked_at + STARTABLE_SECONDS)

    @property
    def is_unattended(self) -> bool:
        """It plays by itself, so its turns come last and get no search."""
        return self.missed_turns >= _UNATTENDED_AFTER

    @property
    def versions(self) -> range:
        """Those of its log."""
        return range(self.first_update, self.version + 1)

    @property
    def first_dealer(self) -> int:
        match = self.state.match
        return (match.dealer - match.round + 1) % match.players

    def public_seats(self) -> tuple[PublicSeat, ...]:
        return tuple(seat.public() for seat in self.seats)

    def snapshot(self) -> Snapshot:
        is_conceded = self.status == Status.OVER and self.state.turn is not None
        return Snapshot(self.state, self.last_round, self.public_seats(), is_conceded)

    def with_seat(self, number: int, seat: Seat) -> "Session":
        if seat == self.seats[number]:
            return self
        changed = self.seats_changed or seat.public() != self.seats[number].public()
        seats = with_seat(self.seats, number, seat)
        state = with_conceded(self.state, conceded_in(seats))
        return replace(self, seats=seats, state=state, seats_changed=changed)

    def with_present(self, number: int) -> "Session":
        """The seat's person has shown up, so its misses are forgotten."""
        seat = self.seats[number]
        return self.with_seat(number, replace(seat, misses=0, away=False)) if seat.misses else self


class Change(NamedTuple):
    """What a command has decided."""

    session: Session
    versions: tuple[Version, ...] = ()


class World(NamedTuple):
    """All that a command takes from outside its session."""

    now: Callable[[], float]
    ttl: int
    suggest: Callable[[State, str, str], Sequence[Move]]
    """A bot's moves, by state, level and seed."""

    def expiry(self, terms: Terms, idle_from: float) -> float:
        return idle_from + (terms.ttl or self.ttl)
