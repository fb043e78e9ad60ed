"""The coach's words for Rucki Zucki."""

from collections.abc import Sequence

from api.words.catalogues import _
from api.words.game import listed
from api.words.rucki_zucki.play import field_name, label
from rules.game import Fact
from rules.rucki_zucki import EndTurn, Lay, LayJoker, coaching
from rules.rucki_zucki.moves import Move


def chain_label(moves: Sequence[Move]) -> str:
    lays = [move for move in moves if isinstance(move, Lay | LayJoker)]
    if not lays:
        return label(moves[0])
    cards = listed(list(map(_laid, lays)))
    if isinstance(moves[-1], EndTurn):
        return _("Lay %(cards)s, then end the turn", cards=cards)
    return _("Lay %(cards)s", cards=cards)


def _laid(move: Lay | LayJoker) -> str:
    if isinstance(move, Lay):
        return move.card
    return _("the joker on %(field)s", field=field_name(move.field))


def fact(counted: Fact, figure: str) -> str:
    match counted:
        case coaching.GOES_OUT:
            return _("Gets rid of all cards in this round %(often)s", often=figure)
        case coaching.LAST_TURN:
            return _("The round ends before your next turn %(often)s", often=figure)
        case coaching.MUST_DRAW:
            return _("Forces you to draw in your next turn %(often)s", often=figure)
        case coaching.KEEPS_JOKER:
            return _("Leaves you with the joker when the round ends %(often)s", often=figure)
    return _("Leaves each opponent with %(amount)s points on average", amount=figure)
