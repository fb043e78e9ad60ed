"""The rules of Rucki Zucki and 24: pure functions over immutable states.

>>> import rules
>>> from rules import twenty_four
>>> state = rules.new_match(twenty_four.Options(), players=3, seed="demo")
>>> rules.legal_moves(state)
(CallBlind(), Look())
>>> rules.after(state, twenty_four.Look()).phase
'trump'
"""

from rules.endings import concede
from rules.errors import (
    Defect,
    HiddenInformation,
    IllegalMove,
    ImpossibleState,
    Malformed,
    RulesError,
    Violation,
)
from rules.guessing import guess
from rules.hiding import is_complete, view
from rules.observing import Observation, first_view, observe
from rules.protocols import Move, State
from rules.referee import (
    Preview,
    after,
    apply,
    check,
    explain,
    legal_moves,
    new_match,
    preview,
    validate,
)
from rules.registry import GAMES, game_of
from rules.scoring import outcome, pending

__all__ = [
    "GAMES",
    "Defect",
    "HiddenInformation",
    "IllegalMove",
    "ImpossibleState",
    "Malformed",
    "Move",
    "Observation",
    "Preview",
    "RulesError",
    "State",
    "Violation",
    "after",
    "apply",
    "check",
    "concede",
    "explain",
    "first_view",
    "game_of",
    "guess",
    "is_complete",
    "legal_moves",
    "new_match",
    "observe",
    "outcome",
    "pending",
    "preview",
    "validate",
    "view",
]
