"""The loop of a match, for sessions and stateless requests alike: a seat moves, and bots answer."""

from collections.abc import Callable, Collection, Container, Sequence
from typing import NamedTuple

from rules import endings, referee
from rules.events import Numbered
from rules.protocols import Move, State


class Played(NamedTuple):
    """What has happened since a complete state was taken up."""

    state: State
    moves: Sequence[Move] = ()
    events: Sequence[Numbered] = ()

    def then(self, moves: Sequence[Move]) -> "Played":
        state, events = referee.apply(self.state, moves)
        numbered = ((len(self.moves) + index, event) for index, event in events)
        return Played(state, (*self.moves, *moves), (*self.events, *numbered))

    def with_answers(
        self, bots: Container[int | None], choose: Callable[["Played"], Sequence[Move]]
    ) -> "Played":
        """Let these seats play until another is to move, or the match is over."""
        played = self
        while played.state.turn in bots:
            played = played.then(choose(played))
        return played

    def with_concessions(self, *seats: int, bots: Collection[int] = ()) -> "Played":
        """If the match is then over, the last event names its winners."""
        state = endings.concede(self.state, *seats, bots=bots)
        if state.turn is not None or state == self.state:
            return self._replace(state=state)
        events = endings.with_ending(self.events, state.match, len(self.moves))
        return Played(state, self.moves, events)
