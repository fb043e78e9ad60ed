"""What a session is. Times are seconds since the epoch.

`codec.py` stores these fields by name, and an update's by position. Changing either needs a new
format.
"""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, replace
from enum import Enum, StrEnum, auto
from typing import ClassVar, NamedTuple, TypeAlias

from api.sessions.tokens import TokenHashes
from rules import Move, State
from rules.cards import with_seat
from rules.events import Event

STAND_IN = "steady"
"""The level of the bot that plays for a person who is late, away or gone."""
SEARCHING = "strong"
"""The level whose turns take long."""
_UNATTENDED_AFTER = 2

Numbered: TypeAlias = tuple[int, Event]
"""An event with the position of the move behind it."""


class Status(StrEnum):
    WAITING = auto()
    RUNNING = auto()
    OVER = auto()
    ABANDONED = auto()

    @property
    def has_ended(self) -> bool:
        return self in (Status.OVER, Status.ABANDONED)


class Awaited(Enum):
    NOBODY = auto()
    PERSON = auto()
    BOT = auto()


@dataclass(frozen=True, slots=True)
class TimedOut(Event):
    type: ClassVar[str] = "timed_out"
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


@dataclass(frozen=True)
class PublicSeat:
    """What everyone is told about a seat."""

    name: str | None
    joined: bool
    bot: str | None
    away: bool = False
    left: bool = False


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

    @property
    def joined(self) -> bool:
        return bool(self.hashes or self.bot)

    @property
    def has_stand_in(self) -> bool:
        """Whether its bot plays for a person who left, or who never came."""
        return bool(self.bot and (self.left or self.invite))

    @property
    def played_by(self) -> str | None:
        """The level of the bot that plays here for now."""
        return STAND_IN if self.away else self.bot

    def public(self) -> PublicSeat:
        return PublicSeat(self.name, self.joined, self.bot, self.away, self.left)


@dataclass(frozen=True)
class Snapshot:
    """How a session stood when a version was made."""

    state: State
    last_round: Numbered | None
    seats: tuple[PublicSeat, ...]


@dataclass(frozen=True)
class Update:
    """What is stored for a version: enough to make it again from the one before."""

    version: int
    expires_at: float
    moves: tuple[Move, ...] = ()
    seat: int | None = None
    """Who sent the first moves; None if the server made them all."""
    sent: int = 0
    """How many of the moves that seat sent."""
    timed_out: int | None = None
    """The seat that missed its deadline."""
    deadline: float | None = None
    snapshot: Snapshot | None = None
    """Only now and then, since it is ten times the size of the rest."""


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
    expires_at: float
    revision: int = 0
    """Rises with every write, also with those that make no version, such as a join."""
    version: int = 0
    status: Status = Status.WAITING
    last_round: Numbered | None = None
    seats_changed: bool = False
    """Since the latest version. If so, the next one needs a snapshot."""
    turn_due_at: float | None = None
    """When the server will play for the seat that is to move."""
    reminded_at: float | None = None
    """Names the turn's reminder in the store. That stays while moves only put the turn off."""
    held_moves: tuple[Move, ...] = ()
    """What that seat has sent while bots still think about it. Its deadline would play these."""
    had_grace: bool = False
    """Whether this version's deadline was put off after an outage."""
    missed_turns: int = 0
    """In a row, at the whole table: a person's move sets it back."""
    news_at: float | None = None
    """When a person's turn came or the session ended: what a webhook would tell now."""
    seats_are_final: bool = False
    """Set before the rematch copies them."""
    rematch: str | None = None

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
    def is_unattended(self) -> bool:
        """It plays by itself, so its turns come last and get no search."""
        return self.missed_turns >= _UNATTENDED_AFTER

    @property
    def first_dealer(self) -> int:
        match = self.state.match
        return (match.dealer - match.round + 1) % match.players

    def snapshot(self) -> Snapshot:
        return Snapshot(self.state, self.last_round, tuple(seat.public() for seat in self.seats))

    def with_seat(self, number: int, seat: Seat) -> "Session":
        if seat == self.seats[number]:
            return self
        changed = self.seats_changed or seat.public() != self.seats[number].public()
        return replace(self, seats=with_seat(self.seats, number, seat), seats_changed=changed)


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
