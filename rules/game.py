"""What a game must provide. Each game's package fulfils `Game` as a module."""

from collections.abc import Iterator, Mapping, Sequence
from enum import StrEnum
from random import Random
from typing import Any, ClassVar, NamedTuple, Protocol, Self, TypeVar, runtime_checkable

from rules.cards import Card, CardSet, Deck
from rules.errors import Violation
from rules.events import Event, Reason
from rules.match import Match, Outcome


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

    def _replace(self, *, match: Match[Any]) -> Self: ...


StateT = TypeVar("StateT", bound=State)
StateT_contra = TypeVar("StateT_contra", bound=State, contravariant=True)
MoveT = TypeVar("MoveT", bound=Move)
MoveT_contra = TypeVar("MoveT_contra", bound=Move, contravariant=True)
MoveT_co = TypeVar("MoveT_co", bound=Move, covariant=True)


class Game(Protocol[StateT, MoveT]):
    """The rules of one round. `rules.referee` strings rounds into a match and checks the turn."""

    TITLE: str
    PLAYERS: range
    DECK: Deck
    STARTING_SCORE: int
    """With no house rule."""

    @property
    def Code(self) -> type[StrEnum]:  # noqa: N802 - names a class
        """The game's violation codes."""

    def deal(self, match: Match[Any], /) -> StateT:
        """The opening state of the match's current round."""

    def violation(self, state: StateT, move: MoveT, /) -> Violation | None:
        """The first rule that the mover would break with this move."""

    def legal_moves(self, state: StateT, /) -> Sequence[MoveT]: ...

    def move_with(self, state: StateT, card: Card, /) -> MoveT:
        """A move that uses this card, and a legal one if there is any."""

    def play(self, state: StateT, move: MoveT, /) -> StateT:
        """Make a legal move. If it ends the round, `turn` is None and nothing is scored yet."""

    def deal_events(self, state: StateT, /) -> Sequence[Event]: ...

    def move_events(self, before: StateT, move: MoveT, after: StateT, /) -> Sequence[Event]: ...

    def reasons(self, state: StateT, /) -> tuple[Reason, ...]:
        """What the round would score now, for each seat whose points are known."""

    def outcome(self, match: Match[Any], /) -> Outcome:
        """Who has won and lost, if the match ends with these totals."""

    def is_decided(self, scores: Sequence[int], /) -> bool:
        """Whether these totals end the match before its last round, with no house rule."""

    def view(self, state: StateT, seat: int | None, /) -> StateT: ...

    def is_face_up(self, state: StateT, /) -> bool:
        """Whether every card of the state is known."""

    def check(self, state: StateT, /) -> None:
        """Raise `ImpossibleState` for the game's own defects."""


class Tactics(Protocol[StateT, MoveT]):
    """What `rules.bots` needs to know about a game. Each game's `bots` module fulfils this.

    A *plan* is the mover's next move or, where a turn has several, the rest of it.
    """

    def keeps_turn(self, move: MoveT, /) -> bool:
        """Whether the plan goes on after this move."""

    def steady(self, state: StateT, /) -> Sequence[MoveT]:
        """A plan by rules of thumb. It must read nothing that the mover cannot see."""

    def candidates(self, view: StateT, /) -> Sequence[Sequence[MoveT]]:
        """The plans that are worth a search, the steady one first."""

    def deals(self, view: StateT, rng: Random, /) -> Iterator[StateT]:
        """Endless guesses at the hidden cards that fit all that the mover has seen."""

    def playouts(self, view: StateT, /) -> int:
        """How many playouts a search may spend; more where they are short."""

    def luck(self, match: Match[Any], /) -> float:
        """Roughly how many points the rounds after this one can still swing."""


@runtime_checkable
class Endgame(Protocol[StateT_contra, MoveT]):
    """What a game's `Tactics` may add, so that a search plays well when the match can end."""

    def patient(self, state: StateT_contra, /) -> Sequence[MoveT]:
        """What a search expects of its own seat later on: `steady`, but in no hurry to lose."""

    def extremes(self, view: StateT_contra, plan: Sequence[MoveT], /) -> Iterator[Sequence[Reason]]:
        """Scorings that bound the mover's fate after this plan, whatever is hidden or played.

        They may be out of reach, but no real one is better than all of them, or worse. If the
        match can go on, one of them lets it.
        """


@runtime_checkable
class Instinct(Protocol[StateT_contra, MoveT_contra]):
    """What a game's `Tactics` may add, so that a search spends its playouts on likely plans."""

    def traits(
        self, view: StateT_contra, plans: Sequence[Sequence[MoveT_contra]], /
    ) -> Sequence[Mapping[str, float]]:
        """Per candidate, figures that tell how good it is. With none, all are searched."""


class Fact(NamedTuple):
    """Something that can be counted in a playout: whether it happened, or how much of it."""

    name: str
    is_welcome: bool
    """Whether the mover wants more of it."""
    is_amount: bool = False


class Coaching(Protocol[StateT_contra, MoveT_co]):
    """What a game has for learners. Each game's `coaching` module fulfils this."""

    def effort(self, view: StateT_contra, /) -> float:
        """How many times a bot's playouts a ranking gets."""

    def easy(self, view: StateT_contra, /) -> Sequence[MoveT_co]:
        """A beginner's plan."""

    def obvious(self, view: StateT_contra, /) -> Sequence[Sequence[MoveT_co]]:
        """The plans that a player expects in a ranking, however bad they are."""

    def facts(
        self, view: StateT_contra, next_turn: StateT_contra | None, end: StateT_contra, /
    ) -> Mapping[Fact, float]:
        """What a playout has shown, the most telling first; the same facts for any one view.

        `next_turn` is the state in which the mover was asked again, if it was.
        """
