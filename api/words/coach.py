"""Why a choice ranks where it does: what is at stake, and a reason that a player can check."""

from collections.abc import Sequence

from flask_babel import format_percent

from api.words.catalogues import _, ngettext
from api.words.game import words_of
from rules import Move
from rules.advice import Advice, Stake, Unit


def text(game: str, advice: Advice, *, is_best: bool) -> str:
    def label(moves: Sequence[Move]) -> str:
        return words_of(game).chain_label(moves)

    reason = " ".join(_capitalized(words_of(game).argument(each)) for each in advice.reasons)
    if not is_best:
        if not advice.stake:
            return _about_equal(label(advice.rival))
        return f"{_behind(advice.stake, label(advice.rival))} {reason}".strip()
    if advice.stake:
        told = f"{reason} {_ahead(advice.stake, label(advice.rival))}".strip()
        if advice.equal:
            told += " " + _("“%(other)s” is about equal.", other=label(advice.equal))
        return told
    if advice.equal:
        return f"{_about_equal(label(advice.equal))} {reason}".strip()
    return _("You have no other choice.")


def _capitalized(sentence: str) -> str:
    """It may begin with a card's name."""
    return sentence[0].upper() + sentence[1:]


def _about_equal(other: str) -> str:
    return _("This and “%(other)s” are about equal here.", other=other)


def _points(stake: Stake) -> int:
    return max(1, round(abs(stake.better - stake.worse)))


def _chances(stake: Stake) -> dict[str, str]:
    return {"better": format_percent(stake.better), "worse": format_percent(stake.worse)}


def _ahead(stake: Stake, other: str) -> str:
    if stake.unit == Unit.WIN_CHANCE:
        return _(
            "Your chance to win the match is about %(better)s, against %(worse)s with “%(other)s”.",
            **_chances(stake),
            other=other,
        )
    if stake.unit == Unit.OWN_POINTS:
        return ngettext(
            "You save about %(num)d point, compared with “%(other)s”.",
            "You save about %(num)d points, compared with “%(other)s”.",
            _points(stake),
            other=other,
        )
    return ngettext(
        "It costs each opponent about %(num)d point more than “%(other)s”.",
        "It costs each opponent about %(num)d points more than “%(other)s”.",
        _points(stake),
        other=other,
    )


def _behind(stake: Stake, best: str) -> str:
    if stake.unit == Unit.WIN_CHANCE:
        return _(
            "“%(best)s” raises your chance to win the match from about %(worse)s to %(better)s.",
            **_chances(stake),
            best=best,
        )
    if stake.unit == Unit.OWN_POINTS:
        return ngettext(
            "“%(best)s” saves you about %(num)d point.",
            "“%(best)s” saves you about %(num)d points.",
            _points(stake),
            best=best,
        )
    return ngettext(
        "“%(best)s” costs each opponent about %(num)d point more.",
        "“%(best)s” costs each opponent about %(num)d points more.",
        _points(stake),
        best=best,
    )
