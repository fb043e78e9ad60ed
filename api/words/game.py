"""The texts that each game must provide, in the package here that has its name, and helpers."""

from collections.abc import Callable, Mapping, Sequence
from functools import cache
from importlib import import_module
from typing import Any, NamedTuple, Protocol

from flask_babel import format_decimal

from api.words.catalogues import _, ngettext
from rules import ImpossibleState
from rules.advice import Argument
from schemas.common.base import Json


class OptionWords(NamedTuple):
    title: str
    description: str
    choices: Mapping[str, str] = {}
    """A title for each of the option's choices."""


class GameWords(Protocol):
    LIMITS: Mapping[str, int]
    """The number in a rule, such as the most cards to exchange, by the code of its violation."""

    def card(self, name: str, /) -> str: ...

    def violation(self, code: str, params: Json, /) -> str: ...

    def event(self, told: Json, name: str, /) -> str:
        """Describe one of the game's own events. `name` is that of the event's seat."""

    def label(self, move: Any, /) -> str: ...

    def chain_label(self, moves: Sequence[Any], /) -> str: ...

    def argument(self, told: Argument, /) -> str:
        """Return one of the coach's reasons as a sentence, in which "that" is the better choice."""

    def score_line(self, reason: Any, name: str, /) -> str:
        """Say how a seat's points for a round came about."""

    def why_round_ended(self, reasons: Sequence[Any], name: Callable[[int], str], /) -> str: ...

    def impossible_tally(self, error: ImpossibleState, name: Callable[[int], str], /) -> str | None:
        """Say why no round can end like this. Return None unless the cause is the game's own."""

    def how_to_play(self, options: Any, /) -> list[str]: ...

    def deciding_totals(self, options: Any, /) -> list[int]:
        """Return the totals at which a match ends, in ascending order."""

    def meanings(self) -> Mapping[str, str]:
        """Return what each of the game's violation codes means."""

    def options(self) -> Mapping[str, OptionWords]: ...


@cache  # saves 1% of a picture
def words_of(game: str) -> GameWords:
    return import_module(f"api.words.{game.replace('-', '_')}")


def listed(items: Sequence[str]) -> str:
    *others, last = items
    return _("%(others)s and %(last)s", others=", ".join(others), last=last) if others else last


def points(number: float) -> str:
    plural = 1 if number == 1 else 2  # gettext takes only whole numbers
    return ngettext("%(points)s point", "%(points)s points", plural, points=format_decimal(number))


def signed_points(points: int) -> str:
    signed = f"{points:+}" if points else "0"
    return ngettext("%(points)s point", "%(points)s points", abs(points), points=signed)
