"""States as SVG pictures."""

from collections.abc import Callable, Mapping
from typing import Any

from api.messages.phrases import Language
from api.pictures import rucki_zucki, twenty_four
from rules import State

_PAINTERS: Mapping[str, Callable[[Any, Language], str]] = {
    "rucki-zucki": rucki_zucki.draw,
    "twenty-four": twenty_four.draw,
}


def draw(state: State, language: Language = "en") -> str:
    """A picture without scripts, links or any text that a user supplied."""
    return _PAINTERS[state.match.options.game](state, language)
