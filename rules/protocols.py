"""What a game must provide. Each game is a package that fulfils `Game` as a module."""

from __future__ import annotations

from collections.abc import Callable, Iterator, Mapping, Sequence
from enum import StrEnum
from random import Random
from typing import TYPE_CHECKING, Any, ClassVar, Protocol, Self, TypeVar

if TYPE_CHECKING:
    from rules.advice import Argument, Measure
    from rules.cards import Card, CardSet, Deck
    from rules.errors import Violation
    from rules.events import Event
    from rules.match import Match, Outcome


class Options(Protocol):
    """A game's settings. Their class also says which game is played."""

    game: ClassVar[str]

    def for_players(self, players: int) -> Self:
        """Return these options with the defaults filled in that depend on the player count."""

    @property
    def last_round(self) -> int:
        """Return the round after which the match ends at the latest."""

    @property
    def starting_total(self) -> int: ...

    def is_decided(self, totals: Sequence[float]) -> bool:
        """Tell whether these totals end the match before its last round."""


class Move(Protocol):
    """A move of any game. It is immutable and hashable, and `type` is its name in JSON."""

    type: ClassVar[str]

    def __hash__(self) -> int: ...


class State(Protocol):
    """The fields that the states and views of every game have. Each is a named tuple."""

    @property
    def match(self) -> Match[Any]: ...
    @property
    def phase(self) -> str: ...
    @property
    def turn(self) -> int | None:
        """Return the seat to move, or None once the match is over."""

    @property
    def hands(self) -> tuple[CardSet, ...]: ...
    @property
    def stock(self) -> tuple[Card, ...]:
        """Return the cards that have not been dealt or drawn, top card first."""

    @property
    def _replace(self) -> Callable[..., Self]: ...


class Reason(Protocol):
    """A seat's points for a round. Each game adds fields that say how they came about."""

    @property
    def seat(self) -> int: ...
    @property
    def points(self) -> int: ...


StateT = TypeVar("StateT", bound=State)
MoveT = TypeVar("MoveT", bound=Move)


class Game(Protocol[StateT, MoveT]):
    """The rules of one round. `rules.referee` strings rounds into a match and checks the turn."""

    TITLE: str
    PLAYERS: range
    DECK: Deck

    @property
    def Code(self) -> type[StrEnum]:  # noqa: N802 - names a class
        """Return the enum of the game's violation codes."""

    @property
    def tactics(self) -> Tactics[StateT, MoveT]: ...
    @property
    def coaching(self) -> Coaching: ...
    @property
    def observing(self) -> Observing: ...

    def deal(self, match: Match[Any], /) -> StateT:
        """Return the opening state of the match's current round."""

    def violation(self, state: StateT, move: MoveT, /) -> Violation | None:
        """Return the first rule that the mover would break with this move, if any."""

    def legal_moves(self, state: StateT, /) -> Sequence[MoveT]: ...

    def move_with(self, state: StateT, card: Card, /) -> MoveT:
        """Return a move that uses this card: a legal one, if there is any."""

    def opened_by(self, state: StateT, card: Card, /) -> Sequence[Card]:
        """Return the cards that the mover could use in this turn to make this one fit."""

    def play(self, state: StateT, move: MoveT, /) -> StateT:
        """Make a legal move. If it ends the round, `turn` is None and nothing is scored yet."""

    def deal_events(self, state: StateT, /) -> Sequence[Event]: ...

    def move_events(self, before: StateT, move: MoveT, after: StateT, /) -> Sequence[Event]: ...

    def reasons(self, state: StateT, /) -> tuple[Reason, ...]:
        """Return what the round would score now, for each seat whose points are known."""

    def outcome(self, match: Match[Any], /) -> Outcome:
        """Return who has won and lost, if the match ends with these totals."""

    def check(self, state: StateT, /) -> None:
        """Raise `ImpossibleState` for the game's own defects."""


class Tactics(Protocol[StateT, MoveT]):
    """What the bots and the search need to know about a game.

    A *plan* is the mover's next move or, where a turn has several, the rest of it.
    """

    def known(self, state: StateT, /) -> StateT:
        """Return the mover's view, plus those cards of others that the whole table has seen."""

    def keeps_turn(self, move: MoveT, /) -> bool:
        """Tell whether a plan goes on after this move."""

    def steady(self, state: StateT, /) -> Sequence[MoveT]:
        """Return a plan by rules of thumb, reading nothing that the mover cannot see."""

    def patient(self, state: StateT, /) -> Sequence[MoveT]:
        """Return the searching seat's plan in a playout: `steady`, but in no hurry to lose."""

    def candidates(self, view: StateT, /) -> Sequence[Sequence[MoveT]]:
        """Return the plans that are worth a search, the steady one first."""

    def traits(
        self, view: StateT, plans: Sequence[Sequence[MoveT]], /
    ) -> Sequence[Mapping[str, float]]:
        """Return quick figures by which to shortlist each plan, or none to search them all."""

    def extremes(self, view: StateT, plan: Sequence[MoveT], /) -> Iterator[Sequence[Reason]]:
        """Yield the best and worst scorings that the mover could get after this plan.

        They need not be reachable. But whatever is hidden or played, no real scoring is better than
        all of them, or worse. If the match can go on, it goes on after one of them.
        """

    def deals(self, view: StateT, rng: Random, /) -> Iterator[StateT]:
        """Yield endless guesses at the hidden cards, which fit all that the mover has seen."""

    def playouts(self, view: StateT, /) -> int:
        """Return how many playouts a search may spend. The shorter they are, the more it gets."""

    def luck(self, match: Match[Any], /) -> float:
        """Estimate by how many points the rounds after this one can still swing the totals."""


class Coaching(Protocol):
    """What the coach and the easy bot need to know about a game."""

    MEASURE: Measure

    def effort(self, view: Any, /) -> float:
        """Return how many times as many playouts a ranking gets as a bot's search."""

    def easy(self, view: Any, /) -> Sequence[Move]:
        """Return the plan that a beginner would choose."""

    def obvious(self, view: Any, /) -> Sequence[Sequence[Move]]:
        """Return the plans that a player expects in a ranking, however bad they are."""

    def arguments(self, view: Any, better: Any, worse: Any, /) -> Iterator[Argument]:
        """Yield all that speaks for the better plan over the worse, the strongest point first."""

    def rule_of_thumb(self, view: Any, other: Any, /) -> Argument | None:
        """Return the rule by which `Tactics.steady` prefers its plan to `other`, if one fits."""

    def remainder(self, view: Any, plan: Any, told: Argument | None, /) -> Argument | None:
        """Explain a part of the plan that the argument `told` leaves unexplained, if any."""


class Observing(Protocol):
    """What `rules.observe` needs to know about a game."""

    @property
    def NOT_IN_HAND(self) -> StrEnum:  # noqa: N802 - a module's constant
        """Return the game's violation code for a card that the hand does not hold."""

    @property
    def WAIVABLE(self) -> Sequence[StrEnum]:  # noqa: N802
        """Return the codes of the rules that people can break and still play on."""

    def violations(self, view: Any, move: Any, /) -> Iterator[Violation]:
        """Yield the rules that the move breaks, at least up to the first that cannot be waived."""

    def first_view(self, match: Match[Any], opening: Card | None, /) -> Any: ...

    def cards_used(self, move: Any, /) -> Sequence[Card]:
        """Return the cards that the mover must hold to make this move."""

    def place_of(self, view: Any, card: Card, /) -> Mapping[str, object] | None:
        """Return where a card is known to lie, if that is neither a hand nor the stock."""

    def ruled_out(self, view: Any, seat: int, /) -> Mapping[Card, Violation]:
        """Return the cards that this seat cannot hold unless it has broken a rule earlier."""
