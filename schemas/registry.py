"""Each game's schemas, and the choice between them by the field `game`."""

from collections.abc import Callable, Mapping
from types import MappingProxyType
from typing import Any

from rules import State
from schemas import rucki_zucki, twenty_four
from schemas.base import Json, WireSchema, invalid, read_at, wrong_type
from schemas.game import FORMAT, UnsupportedFormat, WireGame, game_name

WIRE_GAMES: Mapping[str, WireGame] = MappingProxyType(
    {
        "rucki-zucki": rucki_zucki.WIRE,
        "twenty-four": twenty_four.WIRE,
    }
)
GAME_NAME = game_name(*WIRE_GAMES)


def wire_of(state: State) -> WireGame:
    return WIRE_GAMES[state.match.options.game]


def require_known_format(data: Json, *path: str) -> None:
    """Check this before anything else: a later format may have fields that look like mistakes."""
    found = data.get("format")
    if type(found) in (int, float) and (number := int(found or 0)) > FORMAT:
        raise UnsupportedFormat(number, *path, "format")


class ByGameSchema(WireSchema):
    """One of several schemas, chosen by the field `game`."""

    def __init__(self, choose: Callable[[WireGame], WireSchema], **kwargs: Any) -> None:
        super().__init__(**kwargs)
        self.choices = {name: choose(wire) for name, wire in WIRE_GAMES.items()}

    def read(self, data: Any) -> Any:
        if type(data) is not dict:
            raise wrong_type("an object", data)
        game = data.get("game")
        if type(game) is not str or game not in self.choices:
            if game is None:
                raise invalid(f'The field "game" is required: {" or ".join(self.choices)}.', "game")
            game = read_at("game", GAME_NAME.read, game)
        return self.choices[game].read(data)


class StateSchema(ByGameSchema):
    """A complete state, or a view in which hidden cards are "?" and the seed is null."""

    def __init__(self, **kwargs: Any) -> None:
        super().__init__(lambda wire: wire.state, **kwargs)

    def read(self, data: Any) -> Any:
        if type(data) is dict and data.get("format", FORMAT) != FORMAT:
            require_known_format(data, "state")
        return super().read(data)


STATE = StateSchema()


def read_state(data: object) -> State:
    state: State = STATE.read(data)
    return state


def write_state(state: State) -> Json:
    return wire_of(state).state.write(state)
