"""The words of 24."""

from api.words.twenty_four.coach import argument, chain_label
from api.words.twenty_four.guide import deciding_totals, how_to_play, meanings, options
from api.words.twenty_four.play import LIMITS, card, event, label, violation
from api.words.twenty_four.score_pad import impossible_tally, score_line, why_round_ended

__all__ = [
    "LIMITS",
    "argument", "card", "chain_label", "deciding_totals", "event", "how_to_play",
    "impossible_tally", "label", "meanings", "options", "score_line", "violation",
    "why_round_ended",
]  # fmt: skip
