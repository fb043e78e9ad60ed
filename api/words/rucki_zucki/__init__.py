"""The texts of Rucki Zucki. The names imported here fulfil `GameWords`."""
# ruff: noqa: F401

from api.words.rucki_zucki.coach import argument, chain_label
from api.words.rucki_zucki.guide import deciding_totals, how_to_play, meanings, options
from api.words.rucki_zucki.play import LIMITS, card, event, label, violation
from api.words.rucki_zucki.score_pad import impossible_tally, score_line, why_round_ended
