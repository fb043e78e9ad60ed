"""The games that Schiri referees."""

from collections.abc import Mapping
from types import MappingProxyType
from typing import Any

from rules import rucki_zucki, twenty_four
from rules._advice import Arguing
from rules._sightings import Observing
from rules.game import Coaching, Game, State, Tactics
from rules.rucki_zucki import _arguments as _rucki_zucki_arguments
from rules.rucki_zucki import _observing as _rucki_zucki_observing
from rules.rucki_zucki import bots as rucki_zucki_bots
from rules.rucki_zucki import coaching as rucki_zucki_coaching
from rules.twenty_four import _arguments as _twenty_four_arguments
from rules.twenty_four import _observing as _twenty_four_observing
from rules.twenty_four import bots as twenty_four_bots
from rules.twenty_four import coaching as twenty_four_coaching

GAMES: Mapping[str, Game[Any, Any]] = MappingProxyType(
    {
        "rucki-zucki": rucki_zucki,
        "twenty-four": twenty_four,
    }
)
TACTICS: Mapping[str, Tactics[Any, Any]] = MappingProxyType(
    {
        "rucki-zucki": rucki_zucki_bots,
        "twenty-four": twenty_four_bots,
    }
)
COACHING: Mapping[str, Coaching[Any, Any]] = MappingProxyType(
    {
        "rucki-zucki": rucki_zucki_coaching,
        "twenty-four": twenty_four_coaching,
    }
)
_ARGUING: Mapping[str, Arguing] = MappingProxyType(
    {
        "rucki-zucki": _rucki_zucki_arguments,
        "twenty-four": _twenty_four_arguments,
    }
)
_OBSERVING: Mapping[str, Observing] = MappingProxyType(
    {
        "rucki-zucki": _rucki_zucki_observing,
        "twenty-four": _twenty_four_observing,
    }
)


def game_of(state: State) -> Game[Any, Any]:
    return GAMES[state.match.options.game]
