"""The coach's words for 24."""

from collections.abc import Sequence

from api.words.catalogues import _
from api.words.twenty_four.play import label
from rules.game import Fact
from rules.twenty_four import coaching
from rules.twenty_four.moves import Move


def chain_label(moves: Sequence[Move]) -> str:
    return "; ".join(map(label, moves))


def fact(counted: Fact, figure: str) -> str:
    match counted:
        case coaching.THIS_TRICK:
            return _("Takes this trick %(often)s", often=figure)
        case coaching.PENALTY:
            return _(
                "Ends the round without a trick, and with the penalty, %(often)s", often=figure
            )
        case coaching.PENALTY_FOR_ANOTHER:
            return _("Leaves another player without a trick %(often)s", often=figure)
    return _("Ends the round with %(amount)s tricks on average", amount=figure)
