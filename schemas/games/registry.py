"""Holds each game's schemas, and chooses between them by the field `game`."""

from collections.abc import Mapping
from itertools import permutations
from types import MappingProxyType
from typing import Any

from rules import State
from rules.errors import FieldCode
from schemas.common.base import Json
from schemas.common.faults import invalid, wrong_type
from schemas.common.fields import load_deferred
from schemas.games import rucki_zucki, twenty_four
from schemas.games.states import checked, refuse_later_format
from schemas.games.wire import WireGame, game_name

WIRE_GAMES: Mapping[str, WireGame] = MappingProxyType(
    {wire.name: wire for wire in (rucki_zucki.WIRE, twenty_four.WIRE)}
)
GAME_NAME = game_name(*WIRE_GAMES)

for _one, _other in permutations(WIRE_GAMES.values(), 2):
    _one.learn_of(_other)


def wire_named_in(data: Any) -> WireGame:
    if type(data) is not dict:
        raise wrong_type("object", data)
    if (game := data.get("game")) is None:
        detail = f'The field "game" is required: {" or ".join(WIRE_GAMES)}.'
        raise invalid(FieldCode.REQUIRED, detail, "game")
    if type(game) is not str or game not in WIRE_GAMES:
        game = load_deferred("game", GAME_NAME, data)
    return WIRE_GAMES[game]


def wire_of(state: State) -> WireGame:
    return WIRE_GAMES[state.match.options.game]


def read_unchecked_state(data: object) -> State:
    refuse_later_format(data)
    state: State = wire_named_in(data).state.read(data)
    return state


def read_state(data: object) -> State:
    return checked(read_unchecked_state(data))


def write_options(options: Any) -> Json:
    written: Json = WIRE_GAMES[options.game].write_options(options)
    return written


def write_state(state: State) -> Json:
    return wire_of(state).state.write(state, write_options(state.match.options))
