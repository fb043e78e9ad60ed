"""Why a choice ranks where it does. Every figure is one that the search has counted."""

from collections.abc import Sequence

from flask_babel import format_decimal

from api.words.catalogues import _
from api.words.game import words_of
from rules.coach import LOSES_NOW, POINTS, WINS_NOW, Why


def text(game: str, why: Why, *, is_best: bool) -> str:
    means = [why.mean] if why.rival_mean is None else [why.mean, why.rival_mean]
    if why.fact.is_amount:
        # Adding 0 turns -0.0 into 0.0.
        figures = [format_decimal(round(mean, 1) + 0, "0.0") for mean in means]
        told = _clause(game, why, figures[0])
    else:
        out_of = _scale(means, why.deals)
        figures = [str(round(mean * out_of)) for mean in means]
        told = _clause(
            game, why, _("in %(count)s of %(deals)d deals", count=figures[0], deals=out_of)
        )
    if figures[0] == figures[-1]:
        return f"{told}."
    if is_best:
        return _("%(fact)s (with the next best choice: %(figure)s).", fact=told, figure=figures[1])
    return _("%(fact)s (with the best choice: %(figure)s).", fact=told, figure=figures[1])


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
