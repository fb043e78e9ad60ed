"""24: take tricks to bring your total from 24 down to 0. `PLAYERS` has the player counts."""

from rules.twenty_four import coaching, observing, tactics
from rules.twenty_four.cards import DECK
from rules.twenty_four.defects import check
from rules.twenty_four.effects import play
from rules.twenty_four.events import deal_events, move_events
from rules.twenty_four.legality import Code, legal_moves, move_with, opened_by, violation
from rules.twenty_four.moves import (
    CallBlind,
    CallTrump,
    DropOut,
    Exchange,
    FaceDownExchange,
    Look,
    Play,
    Stay,
)
from rules.twenty_four.scoring import outcome, reasons
from rules.twenty_four.state import Options, State, deal
from rules.twenty_four.tricks import PLAYERS, PlayedCard, Trick

TITLE = "24"

__all__ = [
    "DECK", "PLAYERS", "TITLE",
    "CallBlind", "CallTrump", "Code", "DropOut", "Exchange", "FaceDownExchange", "Look", "Options",
    "Play", "PlayedCard", "State", "Stay", "Trick",
    "check", "coaching", "deal", "deal_events", "legal_moves", "move_events", "move_with",
    "observing", "opened_by", "outcome", "play", "reasons", "tactics", "violation",
]  # fmt: skip
