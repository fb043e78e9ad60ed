"""Runs the loop of a match, for sessions and stateless requests: a seat moves, and bots answer."""

from collections.abc import Callable, Collection, Container, Sequence
from typing import NamedTuple

from rules import endings, referee
from rules.endings import Concession
from rules.events import Conceded, Numbered
from rules.protocols import Move, State


class Played(NamedTuple):
    """A complete state, with the moves and events that have led to it from an earlier one."""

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
        """Let `choose` move for the `bots` until another seat is to move, or the match is over."""
        played = self
        while played.state.turn in bots:
            played = played.then(choose(played))
        return played

    def with_concessions(
        self, conceded: Sequence[Concession], bots: Collection[int] = ()
    ) -> "Played":
        """Add these concessions, each with its event before the move at which it was made.

        They change no move, so they can be added afterwards. One that ends the match has no event
        of its own, only `match_over`.
        """
        state = endings.concede(self.state, *(each.seat for each in conceded), bots=bots)
        if state == self.state:
            return self
        goes_on = conceded if state.turn == self.state.turn else conceded[:-1]
        told: list[Numbered] = [(each.at, Conceded(each.seat)) for each in goes_on]
        events = sorted([*told, *self.events], key=lambda numbered: numbered[0])
        if state.turn is None:
            events = endings.with_ending(events, state.match, len(self.moves))
        return Played(state, self.moves, events)
