"""Finds the turns for a page of a review, without replaying the whole match for each page."""

import bisect
from collections.abc import Collection, Iterator, Sequence

import rules
from api.runtime.pacing import paced
from rules import Move, State, review
from rules.endings import Concession, check_in_time


class PlayedMatch:
    def __init__(
        self,
        opening: State,
        moves: Sequence[Move],
        by_bot: Collection[int],
        conceded: Sequence[Concession],
    ) -> None:
        """Play the moves, and keep each round's first state. Raise `IllegalMove` for a bad one."""
        self._by_bot = frozenset(by_bot)
        self._moves = moves
        self._conceded = conceded
        self._deals = {0: opening}
        """Each round's first state, by the index of its first move."""
        state = opening
        for at, move in enumerate(paced(moves)):
            try:
                before, state = state, rules.after(state, move)
            except rules.IllegalMove as error:
                raise rules.IllegalMove(error.violation.without_hand()._replace(at=at)) from None
            if state.match.round != before.match.round:
                self._deals[at + 1] = state
        check_in_time(conceded, state, len(moves))

    def is_by_bot(self, turn: review.Turn, seat: int) -> bool:
        """Tell whether a bot made any move of the turn. Bots play for a seat that has conceded."""
        made = range(turn.at, turn.at + len(turn.moves))
        has_conceded = any(each.seat == seat and each.at <= made[-1] for each in self._conceded)
        return has_conceded or not self._by_bot.isdisjoint(made)

    def turns_after(self, position: int, seat: int) -> Iterator[review.Turn]:
        """Yield the seat's turns with a choice that begin after the move with this index."""
        starts = [*self._deals, len(self._moves)]
        first = max(0, bisect.bisect(starts, position, hi=len(self._deals)) - 1)
        for start, end in zip(starts[first:], starts[first + 1 :], strict=False):
            moves = paced(self._moves[start:end])
            for turn in review.turns_with_a_choice(self._deals[start], moves, seat):
                if (at := start + turn.at) > position:
                    conceded = (each.seat for each in self._conceded if each.at <= at)
                    yield review.Turn(at, rules.concede(turn.view, *conceded), turn.moves)
