"""The words of 24."""

from api.words.twenty_four.coach import chain_label, fact
from api.words.twenty_four.guide import how_to_play, meanings, options
from api.words.twenty_four.play import LIMITS, card, event, label, violation
from api.words.twenty_four.score_pad import impossible_tally, score_line

__all__ = [
    "LIMITS",
    "card", "chain_label", "event", "fact", "how_to_play", "impossible_tally", "label",
    "meanings", "options", "score_line", "violation",
]  # fmt: skip
