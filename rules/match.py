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
    """The text from which every deal follows. A view has None, or it would give the cards away."""
    round: int
    dealer: int
    scores: tuple[int, ...]
    """The totals before this round, or the final ones once the match is over."""
    sheet: tuple[SheetRow, ...] = ()
    conceded: tuple[int, ...] = ()
    """The seats that can no longer win, ascending."""
    waived: tuple[str, ...] = ()
    """The codes of the violations that a real table lets pass until this round is scored."""

    @property
    def players(self) -> int:
        return len(self.scores)

    @property
    def start_player(self) -> int:
        return (self.dealer + 1) % len(self.scores)

    @property
    def contending_totals(self) -> Sequence[float]:
        """Return the totals that decide who wins. That of a seat that has conceded is infinite."""
        if not self.conceded:  # every playout comes here, and is spared a new list
            return self.scores
        return [math.inf if n in self.conceded else total for n, total in enumerate(self.scores)]

    def scored(self, points: tuple[int, ...]) -> "Match[OptionsT_co]":
        """Return the match with this round's points added, and without the round's waivers."""
        scores = tuple(total + gain for total, gain in zip(self.scores, points, strict=True))
        sheet = (*self.sheet, SheetRow(self.round, points))
        return Match(self.options, self.seed, self.round, self.dealer, scores, sheet, self.conceded)

    def next_round(self) -> "Match[OptionsT_co]":
        return self._replace(round=self.round + 1, dealer=self.start_player)


class Outcome(NamedTuple):
    """The seats that have won a match, and those that have lost it. A seat may be neither."""

    winners: tuple[int, ...]
    losers: tuple[int, ...]


def usual_dealer(round_number: int, players: int) -> int:
    """Return this round's dealer, if the last seat dealt round 1 and the deal moves clockwise."""
    return (round_number - 2) % players


def clockwise(first: int, players: int) -> list[int]:
    """List every seat once, beginning with `first`."""
    return [(first + step) % players for step in range(players)]


def lowest(scores: Sequence[float]) -> tuple[int, ...]:
    """Return the seats that share the lowest total."""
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
