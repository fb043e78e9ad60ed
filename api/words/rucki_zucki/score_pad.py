"""Explains a round's points in Rucki Zucki, and why a tally is impossible."""

from collections.abc import Callable, Sequence

from api.words.catalogues import _, ngettext
from api.words.game import listed
from api.words.rucki_zucki.play import card
from rules import Defect, ImpossibleState
from rules.rucki_zucki.cards import JOKER
from rules.rucki_zucki.scoring import JOKER_POINTS, CardsLeft, PointsLeft


def score_line(reason: CardsLeft | PointsLeft, name: str) -> str:
    if not reason.points:
        return _("%(name)s has no cards left: 0 points.", name=name)
    if isinstance(reason, PointsLeft):
        return ngettext(
            "%(name)s gets %(num)d point for the cards left.",
            "%(name)s gets %(num)d points for the cards left.",
            reason.points,
            name=name,
        )
    cards = [f"{card(c)} ({JOKER_POINTS})" if c == JOKER else card(c) for c in reason.cards]
    return ngettext(
        "%(name)s gets %(num)d point for %(cards)s.",
        "%(name)s gets %(num)d points for %(cards)s.",
        reason.points,
        name=name,
        cards=listed(cards),
    )


def why_round_ended(reasons: Sequence[CardsLeft], name: Callable[[int], str]) -> str:
    for reason in reasons:
        if not reason.points:
            return _("%(name)s has laid the last card of their hand.", name=name(reason.seat))
    return _("The draw pile is used up.")


def impossible_tally(error: ImpossibleState, name: Callable[[int], str]) -> str | None:
    match error.defect, error.facts:
        case Defect.DUPLICATE_CARD, facts if "card" not in facts:
            return _("These sums cannot all be right: each card is there only once.")
        case Defect.HAND_SIZE, {"seats": seats}:
            return _(
                "%(names)s have no cards left, but only one player can go out.",
                names=listed(list(map(name, seats))),
            )
        case Defect.CARD_COUNT, {"seats": seats, "points": points, "most": most}:
            return ngettext(
                "%(names)s cannot have %(points)d points: one hand holds at most %(most)d.",
                "%(names)s cannot have %(points)d points: their hands hold at most %(most)d.",
                len(seats),
                names=listed(list(map(name, seats))),
                points=points,
                most=most,
            )
        case Defect.HAND_SIZE | Defect.EMPTY_BOARD, {}:
            return _("The hands hold too many cards: some of them must lie on the board.")
        case Defect.DISCONNECTED_BOARD, {}:
            return _("The cards that are in no hand would not hang together on this board.")
    return None
