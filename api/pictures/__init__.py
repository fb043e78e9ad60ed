"""States as SVG pictures. A game's painter is the module of this package with the game's name."""

from importlib import import_module

from api.words.names import Names
from rules import State


def draw(state: State, names: Names = ()) -> str:
    """A picture without scripts or links. Names are the only text in it that a user supplied."""
    painter = import_module(f"{__name__}.{state.match.options.game.replace('-', '_')}")
    picture: str = painter.draw(state, names)
    return picture
