"""Rucki Zucki: shed your cards by laying each next to one that already lies on the board.

`PLAYERS` is the range of player counts, and `BLUE` and `RED` are the built-in boards.
"""

from rules.rucki_zucki import coaching, observing, tactics
from rules.rucki_zucki.board import BLUE, RED, Board
from rules.rucki_zucki.cards import DECK
from rules.rucki_zucki.chains import opened_by
from rules.rucki_zucki.defects import check
from rules.rucki_zucki.events import deal_events, move_events
from rules.rucki_zucki.moves import (
    Code,
    Draw,
    EndTurn,
    Lay,
    LayJoker,
    legal_moves,
    move_with,
    play,
    violation,
)
from rules.rucki_zucki.scoring import outcome, reasons
from rules.rucki_zucki.state import PLAYERS, Joker, Options, State, deal

TITLE = "Rucki Zucki"

__all__ = [
    "BLUE", "DECK", "PLAYERS", "RED", "TITLE",
    "Board", "Code", "Draw", "EndTurn", "Joker", "Lay", "LayJoker", "Options", "State",
    "check", "coaching", "deal", "deal_events", "legal_moves", "move_events", "move_with",
    "observing", "opened_by", "outcome", "play", "reasons", "tactics", "violation",
]  # fmt: skip
