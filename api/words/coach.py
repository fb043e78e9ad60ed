"""Why a choice ranks where it does. Every figure is one that the search has counted."""

from collections.abc import Sequence

from flask_babel import format_decimal

from api.words.catalogues import _
from api.words.game import words_of
from rules.coach import LOSES_NOW, POINTS, WINS_NOW, Why


def text(game: str, why: Why) -> str:
    means = [why.mean] if why.best_mean is None else [why.mean, why.best_mean]
    if why.fact.is_amount:
        amounts = [format_decimal(round(mean, 1) + 0, "0.0") for mean in means]  # + 0 makes -0.0 plain
        told, best = _clause(game, why, amounts[0]), amounts[-1]
        is_the_same = best == amounts[0]
    else:
        out_of = _scale(means, why.deals)
        count, best = (str(round(mean * out_of)) for mean in (means[0], means[-1]))
        often = _("in %(count)s of %(deals)d deals", count=count, deals=out_of)
        told, is_the_same = _clause(game, why, often), best == count
    if is_the_same:
        return f"{told}."
    return _("%(fact)s (with the best choice: %(figure)s).", fact=told, figure=best)


def _scale(shares: Sequence[float], deals: int) -> int:
    """Tenths, unless they would hide a difference, or turn "seldom" into "never"."""
    distinct = {0.0, 1.0, *shares}
    return 10 if len({round(10 * share) for share in distinct}) == len(distinct) else deals


def _clause(game: str, why: Why, figure: str) -> str:
    if why.fact == WINS_NOW:
        return _("Wins the match with this round %(often)s", often=figure)
    if why.fact == LOSES_NOW:
        return _("Loses the match with this round %(often)s", often=figure)
    if why.fact == POINTS:
        return _("Scores %(amount)s points in this round on average", amount=figure)
    return words_of(game).fact(why.fact, figure)
