"""The data that makes up a session. Times are seconds since the epoch.

`codec.py` stores these fields by name, except for those of `Update`, which it stores by position.
So a new field of `Update` must come last.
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
"""The level of the bot that searches, and so takes long for its turns."""
_UNATTENDED_AFTER = 2
STARTABLE_SECONDS = 60
GRACE_SECONDS = 2
"""How long after a deadline a move still counts. It may have been on its way, or at a busy host."""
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
    """What an update does. An undo is one more update, so the log only ever grows."""

    PLAYED = auto()
    REWOUND = auto()
    IMPORTED = auto()
    ENDED = auto()
    """A concession has ended the match before the rules did."""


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
    """The settings that a session was created with, other than the game's. A rematch keeps them."""

    seating: str
    reissue: bool
    waits_until_full: bool = False
    clock: Clock | None = None
    bot_delay: float = 0
    metadata: Mapping[str, str] | None = None
    owner: str | None = None
    """The name of the API key that the session was created with."""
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
    """The level of the bot that has this seat, if one does."""
    invite: str | None = None
    """The invite's hash."""
    hashes: TokenHashes | None = None
    claimed: bool = False
    """Whether the token is final. Until it is, joining with the invite again replaces it."""
    misses: int = 0
    away: bool = False
    left: bool = False
    resigned: bool = False
    """Whether the seat has conceded, by resigning or by a forfeit. Its person may still be here."""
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
        """Tell whether the seat's bot plays for a person who has left or never came."""
        return bool(self.bot and (self.left or self.invite))

    @property
    def played_by(self) -> str | None:
        """Return the level of the bot that plays this seat at present, or None if a person does."""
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
    """The state and the seats of a session at one version."""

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
    """What is stored of one version. It is enough to rebuild the version from the one before."""

    version: int
    expires_at: float
    moves: tuple[Move, ...] = ()
    seat: int | None = None
    """The seat that moved, asked for the undo or conceded. None for the server and the admin."""
    sent: int = 0
    """How many of the moves that seat sent. The rest are the bots' answers."""
    timed_out: int | None = None
    """The seat that missed its deadline."""
    deadline: float | None = None
    snapshot: Snapshot | None = None
    """The whole state and the seats.

    It is ten times as big as the rest, so it is kept only now and then, and for a version that its
    moves alone cannot rebuild.
    """
    kind: str = Kind.PLAYED
    request_before: int | None = None
    """In a session with `undo`, the value that `last_request` had before this update."""
    takes_back: int | None = None
    """The version that this undo takes back, together with all versions after it."""
    undone_seat: int | None = None
    imported_by_bot: Sequence[int] = ()
    imported_conceded: tuple[Concession, ...] = ()

    @property
    def by_bot(self) -> Sequence[int]:
        """Return the positions in `moves` of those that a bot made."""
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
    """None for a session that was created in format 1 or 2."""
    rematch_of: str | None = None
    expires_at: float = 0
    revision: int = 0
    """The count of all writes, including those that make no version, such as a join."""
    version: int = 0
    status: Status = Status.WAITING
    last_round: Numbered | None = None
    last_request: int | None = None
    """In a session with `undo`, the latest version that a person's moves made and that stands."""
    first_update: int = 0
    """The number of the log's first update: -1 if that holds imported moves, and otherwise 0."""
    seats_changed: bool = False
    """Whether the seats have changed since the latest version. If so, the next has a snapshot."""
    turn_due_at: float | None = None
    """When the current turn is due: a person's deadline, or the end of a bot's delay."""
    reminded_at: float | None = None
    """The time that identifies the turn's reminder in the store. See `reminders.reminded_at`."""
    held_moves: tuple[Move, ...] = ()
    """The mover's moves, saved while bots think of answers. If the deadline passes, these count."""
    missed_turns: int = 0
    """How many deadlines were missed in a row, by any seats. A person's move resets it."""
    news_at: float | None = None
    """When a person's turn began or the session ended. This is the news that a webhook reports."""
    rematch_asked_at: float | None = None
    """When a rematch was first asked for. It copies the seats, so they are final from then on."""
    rematch: str | None = None
    ends_by_forfeit: bool = False
    follows_own_move: bool = False
    """Whether the current turn came from the mover's own request, whose answer has told them."""
    second_asked_at: float | None = None
    """When a second person asked for this rematch."""

    @property
    def awaited(self) -> Awaited:
        """Return who must move next. That is nobody while every person is away."""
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
        """Tell whether the mover would lose the match by missing the current deadline."""
        clock, misses = self.terms.clock, self.seats[self.state.turn or 0].misses
        return bool(self.terms.absence == Absence.FORFEIT and clock and misses + 1 >= clock.misses)

    @property
    def server_plays_at(self) -> float | None:
        """Return when the server will play for the seat that is to move, if it will."""
        if not self.deadline:
            return self.turn_due_at
        grace = GRACE_SECONDS_BEFORE_FORFEIT if self.miss_would_forfeit else GRACE_SECONDS
        return self.deadline + grace

    @property
    def ended_at(self) -> float | None:
        return self.news_at if self.status.has_ended else None

    @property
    def has_persons_playing(self) -> bool:
        """Tell whether a person's seat has not conceded. An empty seat counts as a person's."""
        return any(not (seat.bot or seat.resigned) for seat in self.seats)

    @property
    def is_conceded(self) -> bool:
        """Tell whether the concessions so far end the match."""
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
        """Return when those who have asked for this rematch may start it without the others."""
        if not (self.rematch_of and self.terms.rematch_policy == RematchPolicy.WHEN_ALL_ASK):
            return None
        return self.second_asked_at and math.ceil(self.second_asked_at + STARTABLE_SECONDS)

    @property
    def is_unattended(self) -> bool:
        """Tell whether people have stopped moving. Its turns then come last and get no search."""
        return self.missed_turns >= _UNATTENDED_AFTER

    @property
    def versions(self) -> range:
        """Return the numbers of all updates in the log."""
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
        """Return the session with this seat's misses cleared, since its person has shown up."""
        seat = self.seats[number]
        return self.with_seat(number, replace(seat, misses=0, away=False)) if seat.misses else self


class Change(NamedTuple):
    """The result of a command: the new session, and the versions that the command has made."""

    session: Session
    versions: tuple[Version, ...] = ()


class World(NamedTuple):
    """What a command needs from outside its session: the time, the default TTL and the bots."""

    now: Callable[[], float]
    ttl: int
    suggest: Callable[[State, str, str], Sequence[Move]]
    """The function that gives a bot's moves for a state, a level and a seed."""

    def expiry(self, terms: Terms, idle_from: float) -> float:
        return idle_from + (terms.ttl or self.ttl)
