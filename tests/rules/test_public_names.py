"""What `rules` promises is what the manual shows."""

import importlib
import re
from collections import defaultdict

import pytest

from rules.protocols import Game
from tests.support.programs import ROOT

# A game's package also exports what the referee asks of it.
FOR_THE_REFEREE = {*Game.__annotations__, *vars(Game)}


def shown_names():
    """By module. A row with no module belongs to those of the row above."""
    section = (ROOT / "docs/python.md").read_text().partition("## What is meant for use")[2]
    shown, modules = defaultdict(set), []
    for first, last in re.findall(r"^\|(.*?)\|.*\|(.*?)\|$", section, re.M):
        modules = re.findall(r"`([\w.]+)`", first) or modules
        for module in modules:
            shown[module] |= set(re.findall(r"`(\w+)`", last))
    return shown


SHOWN = shown_names()


def test_the_manual_shows_every_game_and_helper():
    parts = {"rucki_zucki", "twenty_four", "bots", "coach", "review"}
    assert set(SHOWN) >= {"rules", "schemas", *(f"rules.{part}" for part in parts)}


@pytest.mark.parametrize("name", SHOWN)
def test_a_module_exports_what_the_manual_shows(name):
    module = importlib.import_module(name)
    inner = FOR_THE_REFEREE - SHOWN[name] if hasattr(module, "DECK") else set()
    assert set(module.__all__) - inner == SHOWN[name]
