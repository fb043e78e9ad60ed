"""Fields for waivers, which name the rules that a real table does not enforce."""

from marshmallow import fields

from rules import GAMES
from rules.errors import ObserverCode, TurnCode
from rules.observing import cannot_be_waived
from schemas.common.fields import DeferredList, Name
from schemas.common.lists import PerSeat
from schemas.common.spelling import fold

WAIVED = "The violation codes that /moves/observe lets pass in this round. Written only if any."


def waivers_of(game: str) -> PerSeat:
    waivable = [code.value for code in GAMES[game].observing.WAIVABLE]
    code = Name("violation code", waivable)
    codes = [*TurnCode, *ObserverCode, *(each for it in GAMES.values() for each in it.Code)]
    code.refusals = {fold(each): cannot_be_waived(each, waivable) for each in codes}
    return PerSeat(code, post_load=lambda given: tuple(sorted(set(given), key=waivable.index)))


def any_waivers(description: str) -> DeferredList:
    """Make a field for the waivers of whichever game the request is about."""
    return DeferredList(fields.String(), about=description)
