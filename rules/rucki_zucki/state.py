"""The options and the state of Rucki Zucki, and how a round is dealt."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import ClassVar, Literal, NamedTuple, Self, TypeAlias

from rules import reprs
from rules.cards import Card, CardSet
from rules.errors import HiddenInformation
from rules.match import MAX_ROUNDS, Match, require_points, require_round_count
from rules.rucki_zucki.board import BLUE, FIELD_BIT, Board, Field, FieldSet
from rules.rucki_zucki.cards import BIT, DECK, JOKER

Phase: TypeAlias = Literal["open", "laying", "last_lay", "over"]

PLAYERS = range(2, 7)
HAND_SIZE = 5
OPENING_JOKER_FIELD: Field = "25"
HIGHEST_LIMIT = 10_000


@dataclass(frozen=True, slots=True)
class Options:
    """The board, the length and the house rules of a match of Rucki Zucki.

    The match ends after `rounds`, or once a total reaches `points_limit`. By default there is a
    round per player, or with a limit as many as any match may have.
    """

    game: ClassVar[str] = "rucki-zucki"

    board: Board = BLUE
    rounds: int | None = None
    swap_own_joker: bool = False
    joker_anywhere: bool = False
    points_limit: int | None = None

    def __post_init__(self) -> None:
        if self.rounds is not None:
            require_round_count(self.rounds, "rounds")
        if self.points_limit is not None:
            require_points(self.points_limit, 1, HIGHEST_LIMIT, "points_limit")

    def for_players(self, players: int) -> Self:
        usual = MAX_ROUNDS if self.points_limit else players
        return replace(self, rounds=usual) if self.rounds is None else self

    @property
    def last_round(self) -> int:
        return self.rounds or MAX_ROUNDS

    @property
    def starting_total(self) -> int:
        return 0

    def is_decided(self, totals: Sequence[float]) -> bool:
        return self.points_limit is not None and max(totals) >= self.points_limit


class Joker(NamedTuple):
    """The joker on the board, with the `seat` that laid it: None if it was the opening card."""

    field: Field
    seat: int | None


class State(NamedTuple):
    """A state or a view of Rucki Zucki. `laid` has the numbered cards on the board."""

    match: Match[Options]
    phase: Phase
    turn: int | None
    hands: tuple[CardSet, ...]
    stock: tuple[Card, ...]
    laid: CardSet
    joker: Joker | None

    def __repr__(self) -> str:
        return reprs.with_fields(
            self,
            hands=reprs.piles(DECK, self.hands),
            stock=reprs.pile(self.stock),
            laid=reprs.pile(DECK.names(self.laid)),
        )

    @property
    def mover(self) -> int:
        if self.turn is None:
            raise ValueError("Nobody is to move: the round is over.")
        return self.turn

    @property
    def occupied(self) -> FieldSet:
        return self.laid | FIELD_BIT[self.joker.field] if self.joker else self.laid


def deal(match: Match[Options]) -> State:
    if match.seed is None:
        raise HiddenInformation("Dealing a round needs the seed.")
    deck = DECK.shuffled(match.seed, match.round)
    hands, rest = DECK.deal((0,) * match.players, deck, HAND_SIZE, match.start_player)
    return opened(match, hands, rest[0], rest[1:])


def opened(
    match: Match[Options], hands: tuple[CardSet, ...], opening: Card, stock: tuple[Card, ...]
) -> State:
    start = match.start_player
    if opening == JOKER:
        return State(match, "open", start, hands, stock, 0, Joker(OPENING_JOKER_FIELD, None))
    return State(match, "open", start, hands, stock, BIT[opening], None)
