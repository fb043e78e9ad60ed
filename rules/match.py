"""What outlasts a round: the options, the seed, the deal and the score sheet."""

import math
from collections.abc import Sequence
from typing import Generic, NamedTuple, TypeVar

from rules.errors import Malformed
from rules.protocols import Options

MAX_ROUNDS = 200


OptionsT_co = TypeVar("OptionsT_co", bound=Options, covariant=True)


class SheetRow(NamedTuple):
    round: int
    points: tuple[int, ...]


class Match(NamedTuple, Generic[OptionsT_co]):
    options: OptionsT_co
    seed: str | None
    """Decides every deal, so it is None in a view."""
    round: int
    dealer: int
    scores: tuple[int, ...]
    """Totals before this round; final totals once the match is over."""
    sheet: tuple[SheetRow, ...] = ()
    conceded: tuple[int, ...] = ()
    """The seats that can no longer win, ascending."""
    waived: tuple[str, ...] = ()
    """The violation codes that a real table lets pass, until this round is scored."""

    @property
    def players(self) -> int:
        return len(self.scores)

    @property
    def start_player(self) -> int:
        return (self.dealer + 1) % len(self.scores)

    @property
    def contending_totals(self) -> Sequence[float]:
        """The totals as they count for the win: that of a seat that has conceded never does."""
        if not self.conceded:
            return self.scores
        return [math.inf if n in self.conceded else total for n, total in enumerate(self.scores)]

    def without_seed(self) -> "Match[OptionsT_co]":
        return Match(self.options, None, *self[2:])

    def scored(self, points: tuple[int, ...]) -> "Match[OptionsT_co]":
        """The match with this round's points written down."""
        scores = tuple(total + gain for total, gain in zip(self.scores, points, strict=True))
        sheet = (*self.sheet, SheetRow(self.round, points))
        return Match(self.options, self.seed, self.round, self.dealer, scores, sheet, self.conceded)

    def next_round(self) -> "Match[OptionsT_co]":
        return self._replace(round=self.round + 1, dealer=self.start_player)


class Outcome(NamedTuple):
    """How a match ended."""

    winners: tuple[int, ...]
    losers: tuple[int, ...]


def usual_dealer(round_number: int, players: int) -> int:
    """The last seat deals round 1, and the deal moves on clockwise."""
    return (round_number - 2) % players


def clockwise(first: int, players: int) -> list[int]:
    """Every seat once, beginning with `first`."""
    return [(first + step) % players for step in range(players)]


def lowest(scores: Sequence[float]) -> tuple[int, ...]:
    """The seats that share the lowest total."""
    best = min(scores)
    return tuple(seat for seat, total in enumerate(scores) if total == best)


def require_points(points: int, least: int, most: int, option: str) -> None:
    if not least <= points <= most:
        detail = f"Expected a number from {least} to {most}, not {points}."
        raise Malformed.out_of_range(detail, least, most, option)


def require_round_count(rounds: int, option: str) -> None:
    if not 1 <= rounds <= MAX_ROUNDS:
        detail = f"A match has 1 to {MAX_ROUNDS} rounds, not {rounds}."
        raise Malformed.out_of_range(detail, 1, MAX_ROUNDS, option)
