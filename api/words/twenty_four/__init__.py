"""The texts of 24. The names imported here fulfil `GameWords`."""
# ruff: noqa: F401

from api.words.twenty_four.coach import argument, chain_label
from api.words.twenty_four.guide import deciding_totals, how_to_play, meanings, options
from api.words.twenty_four.play import LIMITS, card, event, label, violation
from api.words.twenty_four.score_pad import impossible_tally, score_line, why_round_ended
