"""Draws states as SVG. Each game is drawn by the module of this package that has its name."""

from importlib import import_module

from api.words.names import Names
from rules import State


def draw(state: State, names: Names = ()) -> str:
    """Return a picture without scripts or links. Names are its only text that a user supplied."""
    painter = import_module(f"{__name__}.{state.match.options.game.replace('-', '_')}")
    picture: str = painter.draw(state, names)
    return picture
