"""Explains a choice's rank: what it costs, and a reason that a player can check."""

from collections.abc import Sequence

from api.words.catalogues import _
from api.words.game import points, words_of
from rules import Move
from rules.advice import Advice, Gain


def text(game: str, advice: Advice, *, is_best: bool) -> str:
    def label(moves: Sequence[Move]) -> str:
        return words_of(game).chain_label(moves)

    reasons = [_capitalized(words_of(game).argument(each)) for each in advice.reasons]
    reasons += [_gain(advice.gain)] if advice.gain else []
    if not advice.cost:
        if not (equal := advice.equal if is_best else advice.rival):
            return _("You have no other choice.")
        told = _("This and “%(other)s” are about equal here.", other=label(equal))
        return " ".join([told, *reasons] if is_best else [told])
    facts = {"other": label(advice.rival), "points": points(advice.cost)}
    if not is_best:
        return " ".join([_("“%(other)s” is better by about %(points)s.", **facts), *reasons])
    sentences = [*reasons, _("This is better than “%(other)s” by about %(points)s.", **facts)]
    if advice.equal:
        sentences.append(_("“%(other)s” is about equal.", other=label(advice.equal)))
    return " ".join(sentences)


def _capitalized(sentence: str) -> str:
    # A sentence may begin with a card's name, which is in lower case.
    return sentence[0].upper() + sentence[1:]


def _gain(gain: Gain) -> str:
    if gain == Gain.THE_MATCH:
        return _("You take more points in this round that way, but win the match more often.")
    return _("You take more points in this round that way, but so do the others.")
