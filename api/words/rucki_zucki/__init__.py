"""The words of Rucki Zucki."""

from api.words.rucki_zucki.coach import argument, chain_label
from api.words.rucki_zucki.guide import deciding_totals, how_to_play, meanings, options
from api.words.rucki_zucki.play import LIMITS, card, event, label, violation
from api.words.rucki_zucki.score_pad import impossible_tally, score_line, why_round_ended

__all__ = [
    "LIMITS",
    "argument", "card", "chain_label", "deciding_totals", "event", "how_to_play",
    "impossible_tally", "label", "meanings", "options", "score_line", "violation",
    "why_round_ended",
]  # fmt: skip
