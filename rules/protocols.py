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
        """These options with every default filled in that depends on the player count."""

    @property
    def last_round(self) -> int:
        """The round after which the match ends at the latest."""

    @property
    def starting_total(self) -> int: ...

    def is_decided(self, totals: Sequence[float]) -> bool:
        """Whether these totals end the match before its last round."""


class Move(Protocol):
    type: ClassVar[str]

    def __hash__(self) -> int: ...


class State(Protocol):
    """The part of a state that every game has. States are named tuples."""

    @property
    def match(self) -> Match[Any]: ...
    @property
    def phase(self) -> str: ...
    @property
    def turn(self) -> int | None:
        """The seat to move; None once the match is over."""

    @property
    def hands(self) -> tuple[CardSet, ...]: ...
    @property
    def stock(self) -> tuple[Card, ...]:
        """Top card first."""

    @property
    def _replace(self) -> Callable[..., Self]: ...


class Reason(Protocol):
    """Why a seat gets its points for a round. Each game adds its own particulars."""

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
        """The game's violation codes."""

    @property
    def tactics(self) -> Tactics[StateT, MoveT]: ...
    @property
    def coaching(self) -> Coaching: ...
    @property
    def observing(self) -> Observing: ...

    def deal(self, match: Match[Any], /) -> StateT:
        """The opening state of the match's current round."""

    def violation(self, state: StateT, move: MoveT, /) -> Violation | None:
        """The first rule that the mover would break with this move."""

    def legal_moves(self, state: StateT, /) -> Sequence[MoveT]: ...

    def move_with(self, state: StateT, card: Card, /) -> MoveT:
        """A move that uses this card, and a legal one if there is any."""

    def opened_by(self, state: StateT, card: Card, /) -> Sequence[Card]:
        """The cards that the mover can use in this turn, and that would each make this one fit."""

    def play(self, state: StateT, move: MoveT, /) -> StateT:
        """Make a legal move. If it ends the round, `turn` is None and nothing is scored yet."""

    def deal_events(self, state: StateT, /) -> Sequence[Event]: ...

    def move_events(self, before: StateT, move: MoveT, after: StateT, /) -> Sequence[Event]: ...

    def reasons(self, state: StateT, /) -> tuple[Reason, ...]:
        """What the round would score now, for each seat whose points are known."""

    def outcome(self, match: Match[Any], /) -> Outcome:
        """Who has won and lost, if the match ends with these totals."""

    def view(self, state: StateT, seat: int | None, /) -> StateT: ...

    def is_face_up(self, state: StateT, /) -> bool:
        """Whether every card of the state is known."""

    def check(self, state: StateT, /) -> None:
        """Raise `ImpossibleState` for the game's own defects."""


class Tactics(Protocol[StateT, MoveT]):
    """What the bots and the search need to know about a game.

    A *plan* is the mover's next move or, where a turn has several, the rest of it.
    """

    def known(self, state: StateT, /) -> StateT:
        """The mover's view, with the cards of others that everyone at the table has seen."""

    def keeps_turn(self, move: MoveT, /) -> bool:
        """Whether the plan goes on after this move."""

    def steady(self, state: StateT, /) -> Sequence[MoveT]:
        """A plan by rules of thumb. It must read nothing that the mover cannot see."""

    def patient(self, state: StateT, /) -> Sequence[MoveT]:
        """What a search expects of its own seat later on: `steady`, but in no hurry to lose."""

    def candidates(self, view: StateT, /) -> Sequence[Sequence[MoveT]]:
        """The plans that are worth a search, the steady one first."""

    def traits(
        self, view: StateT, plans: Sequence[Sequence[MoveT]], /
    ) -> Sequence[Mapping[str, float]]:
        """Per candidate, figures that tell how good it is. With none, all are searched."""

    def extremes(self, view: StateT, plan: Sequence[MoveT], /) -> Iterator[Sequence[Reason]]:
        """Scorings that bound the mover's fate after this plan, whatever is hidden or played.

        They may be out of reach, but no real one is better than all of them, or worse. If the
        match can go on, one of them lets it.
        """

    def deals(self, view: StateT, rng: Random, /) -> Iterator[StateT]:
        """Endless guesses at the hidden cards that fit all that the mover has seen."""

    def playouts(self, view: StateT, /) -> int:
        """How many playouts a search may spend; more where they are short."""

    def luck(self, match: Match[Any], /) -> float:
        """Roughly how many points the rounds after this one can still swing."""


class Coaching(Protocol):
    """What a game has for learners."""

    MEASURE: Measure

    def effort(self, view: Any, /) -> float:
        """How many times a bot's playouts a ranking gets."""

    def easy(self, view: Any, /) -> Sequence[Move]:
        """A beginner's plan."""

    def obvious(self, view: Any, /) -> Sequence[Sequence[Move]]:
        """The plans that a player expects in a ranking, however bad they are."""

    def arguments(self, view: Any, better: Any, worse: Any, /) -> Iterator[Argument]:
        """All that speak for the better plan, the most telling first."""

    def rule_of_thumb(self, view: Any, other: Any, /) -> Argument | None:
        """The rule by which `Tactics.steady` prefers its plan to this other one, if it fits."""

    def remainder(self, view: Any, plan: Any, told: Argument | None, /) -> Argument | None:
        """For a part of the plan that would puzzle a player who is told only that."""


class Observing(Protocol):
    """What it takes to follow a round that is played with real cards."""

    @property
    def NOT_IN_HAND(self) -> StrEnum:  # noqa: N802 - a module's constant
        """The game's code for a card that the hand does not hold."""

    @property
    def WAIVABLE(self) -> Sequence[StrEnum]:  # noqa: N802
        """The codes of the rules that people can break, and still play on."""

    def violations(self, view: Any, move: Any, /) -> Iterator[Violation]:
        """Every rule that the move breaks, as far as the first one that cannot be waived."""

    def first_view(self, match: Match[Any], opening: Card | None, /) -> Any: ...

    def cards_used(self, move: Any, /) -> Sequence[Card]:
        """Those that the mover must hold."""

    def place_of(self, view: Any, card: Card, /) -> Mapping[str, object] | None:
        """Where a card is known to lie, other than in a hand or the stock."""

    def ruled_out(self, view: Any, seat: int, /) -> Mapping[Card, Violation]:
        """The cards that would prove that this seat has broken a rule earlier in the round."""
