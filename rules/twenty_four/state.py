"""The options and the state of 24, and how a round begins."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import ClassVar, Literal, NamedTuple, Self, TypeAlias

from rules import reprs
from rules.cards import Card, CardSet
from rules.errors import FieldCode, Malformed
from rules.match import MAX_ROUNDS, Match, require_points, require_round_count
from rules.twenty_four.cards import DECK, Colour, Order
from rules.twenty_four.tricks import PlayedCard, Trick

Phase: TypeAlias = Literal["blind", "trump", "exchange", "drop", "play", "over"]

HALF_HAND = 3
MAX_EXCHANGE = 3
FEWEST_SEATS_IN = 2
BLIND_TRUMP: Colour = "yellow"
_USUAL_START, HIGHEST_START, HIGHEST_END = 24, 100, 1000


@dataclass(frozen=True, slots=True)
class Options:
    """The length and house rules of a match of 24. `losing_points` defaults to twice the start."""

    game: ClassVar[str] = "twenty-four"

    two_changes_trump: bool = False
    drop_out: bool = False
    no_drop_out_at_12: bool = False
    no_exchange_at_6: bool = False
    blind_from_25: bool = False
    caller_penalty_doubled: bool = True
    trump_any_time: bool = False
    declare_on_lead_only: bool = False
    max_rounds: int = MAX_ROUNDS
    starting_points: int = _USUAL_START
    losing_points: int | None = None

    def __post_init__(self) -> None:
        require_points(self.starting_points, 1, HIGHEST_START, "starting_points")
        if self.losing_points == 2 * self.starting_points:
            object.__setattr__(self, "losing_points", None)  # so that equal rules compare equal
        require_points(self.losing_total, self.starting_points + 1, HIGHEST_END, "losing_points")
        require_round_count(self.max_rounds, "max_rounds")
        if self.no_drop_out_at_12 and not self.drop_out:
            detail = 'This option needs "drop_out" as well.'
            raise Malformed(FieldCode.NEEDS_FIELD, detail, "no_drop_out_at_12", field="drop_out")

    def for_players(self, players: int) -> Self:
        return self

    @property
    def last_round(self) -> int:
        return self.max_rounds

    @property
    def starting_total(self) -> int:
        return self.starting_points

    @property
    def losing_total(self) -> int:
        return 2 * self.starting_points if self.losing_points is None else self.losing_points

    def is_decided(self, totals: Sequence[float]) -> bool:
        return min(totals) <= 0 or max(totals) >= self.losing_total


class State(NamedTuple):
    """A state or a view of 24.

    `won` counts each seat's tricks, and `out` lists the seats that dropped out, ascending. `trick`
    is the running trick. `tricks` are this round's finished ones, of which early ones may be
    missing.
    """

    match: Match[Options]
    phase: Phase
    turn: int | None
    hands: tuple[CardSet, ...]
    stock: tuple[Card, ...]
    discards: tuple[CardSet, ...]
    won: tuple[int, ...]
    trump: Colour | None = None
    blind: bool = False
    order: Order = "eleven_high"
    out: tuple[int, ...] = ()
    trick: tuple[PlayedCard, ...] = ()
    tricks: tuple[Trick, ...] = ()

    def __repr__(self) -> str:
        return reprs.with_fields(
            self,
            hands=reprs.piles(DECK, self.hands),
            stock=reprs.pile(self.stock),
            discards=reprs.piles(DECK, self.discards),
        )

    @property
    def mover(self) -> int:
        if self.turn is None:
            raise ValueError("Nobody is to move: the round is over.")
        return self.turn

    @property
    def called_trump(self) -> Colour:
        if self.trump is None:
            raise ValueError("Trump has not been called yet.")
        return self.trump

    @property
    def seats_in(self) -> int:
        return len(self.hands) - len(self.out)

    def next_in(self, seat: int) -> int:
        """Return the first seat after `seat` that has not dropped out."""
        players = len(self.hands)
        seat = (seat + 1) % players
        while seat in self.out:
            seat = (seat + 1) % players
        return seat


def deal(match: Match[Options]) -> State:
    """Shuffle, but deal no card yet: the start player first decides on a blind call."""
    nothing = (0,) * match.players
    stock = DECK.shuffled(match.seed, match.round)
    return State(match, "blind", match.start_player, nothing, stock, discards=nothing, won=nothing)
