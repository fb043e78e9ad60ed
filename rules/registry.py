"""The games that Schiri referees."""

from collections.abc import Mapping
from types import MappingProxyType
from typing import Any

from rules import rucki_zucki, twenty_four
from rules.protocols import Game, State

GAMES: Mapping[str, Game[Any, Any]] = MappingProxyType(
    {"rucki-zucki": rucki_zucki, "twenty-four": twenty_four}
)


def game_of(state: State) -> Game[Any, Any]:
    """Return the package of this state's game. `GAMES` has every such package by its name."""
    return GAMES[state.match.options.game]
