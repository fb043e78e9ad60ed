"""Explains a round's points in 24, and why a tally is impossible."""

from collections.abc import Callable, Sequence

from api.words.catalogues import _, ngettext
from api.words.game import signed_points
from rules import Defect, ImpossibleState
from rules.twenty_four.legality import BLIND_FROM, NO_DROP_OUT_AT
from rules.twenty_four.scoring import NO_TRICK_PENALTY, TricksTaken, factor_of
from rules.twenty_four.tricks import TRICKS_PER_ROUND


def score_line(reason: TricksTaken, name: str) -> str:
    if reason.dropped_out:
        return _("%(name)s dropped out: 0 points.", name=name)
    facts = {"deed": _deed(reason, name), "points": signed_points(reason.points)}
    if reason.factor == 1:
        return f"{facts['deed']}: {facts['points']}."
    if reason.factor == factor_of(None, blind=True):
        return _("%(deed)s, and a blind round counts four times: %(points)s.", **facts)
    return _("%(deed)s, and yellow counts double: %(points)s.", **facts)


def _deed(reason: TricksTaken, name: str) -> str:
    if reason.tricks:
        return ngettext(
            "%(name)s took %(num)d trick", "%(name)s took %(num)d tricks", reason.tricks, name=name
        )
    if reason.penalty > NO_TRICK_PENALTY:
        return _("%(name)s called trump but took no trick", name=name)
    return _("%(name)s took no trick", name=name)


def why_round_ended(reasons: Sequence[TricksTaken], name: Callable[[int], str]) -> str:
    return _("All six tricks have been played.")


def impossible_tally(error: ImpossibleState, name: Callable[[int], str]) -> str | None:
    match error.defect, error.facts:
        case Defect.TRICK_COUNT, {"tricks": tricks}:
            return ngettext(
                "That is %(num)d trick, but a round has %(all)d.",
                "That is %(num)d tricks, but a round has %(all)d.",
                tricks,
                all=TRICKS_PER_ROUND,
            )
        case Defect.TRUMP_MISMATCH, {"seat": caller}:
            facts = {"name": name(caller), "limit": BLIND_FROM}
            return _("%(name)s cannot call blind with fewer than %(limit)d points.", **facts)
        case Defect.TRUMP_MISMATCH, {}:
            return _("In a blind round, yellow is trump.")
        case Defect.SEATS_OUT, {"cause": cause, "seat": seat}:
            return _cannot_drop_out(cause, name(seat))
    return None


def _cannot_drop_out(cause: str, name: str) -> str:
    match cause:
        case "option_off":
            return _("%(name)s cannot drop out: this match does not allow it.", name=name)
        case "caller":
            return _("%(name)s called trump, and so cannot drop out.", name=name)
        case "twice":
            return _("%(name)s can drop out only once.", name=name)
        case "won":
            return _("%(name)s dropped out, and so cannot have taken a trick.", name=name)
        case "locked":
            facts = {"name": name, "limit": NO_DROP_OUT_AT}
            return _("%(name)s cannot drop out with %(limit)d points or fewer.", **facts)
    return _("At least two players must stay in.")
