"""What a player of Rucki Zucki is told during a match."""

from api.words.catalogues import _, pgettext
from rules.rucki_zucki import Code, Draw, Lay, LayJoker
from rules.rucki_zucki.board import JOKER_FIELDS, STOCK_FIELD
from rules.rucki_zucki.cards import JOKER
from rules.rucki_zucki.moves import Move
from schemas.common.base import Json

LIMITS: dict[str, int] = {}


def card(name: str) -> str:
    return _("the joker") if name == JOKER else pgettext("a card", "the %(number)s", number=name)


def field_name(name: str) -> str:
    if name in JOKER_FIELDS:
        return _("joker field %(number)s", number=name.partition("-")[2])
    return _("field %(number)s", number=name)


def violation(code: str, params: Json) -> str:
    field = field_name(params.get("field", ""))
    match code:
        case Code.OWN_JOKER:
            return _("You laid the joker on %(field)s, so you cannot swap it back.", field=field)
        case Code.NOT_ADJACENT:
            return _(
                "No card lies next to %(field)s: it must touch one at a side or a corner.",
                field=field,
            )
        case Code.FIELD_NOT_PLAYABLE if params["field"] == STOCK_FIELD:
            return _("The joker cannot lie on the draw pile's field.")
        case Code.FIELD_NOT_PLAYABLE:
            return _("This board has no %(field)s.", field=field)
        case Code.FIELD_OCCUPIED:
            return _(
                "A card already lies on %(field)s: the joker needs an empty field.", field=field
            )
        case Code.STOCK_EMPTY:
            return _("The draw pile is empty: you may still lay cards, then end your turn.")
        case Code.ALREADY_LAID:
            return _("You have laid a card, so you cannot draw: lay another or end your turn.")
    return _("You cannot pass: lay a card or draw one.")


def event(told: Json, name: str) -> str:
    match told:
        case {"type": "laid", "card": "joker", "field": field} if not name:
            return _("The round opens with the joker on %(field)s.", field=field_name(field))
        case {"type": "laid", "card": number} if not name:
            return _("The round opens with %(number)s.", number=number)
        case {"type": "laid", "card": "joker", "field": field}:
            return _("%(name)s lays the joker on %(field)s.", name=name, field=field_name(field))
        case {"type": "laid", "card": number}:
            return _("%(name)s lays %(number)s.", name=name, number=number)
        case {"type": "joker_taken"}:
            return _("%(name)s takes the joker.", name=name)
    return _("%(name)s ends the turn.", name=name)


def label(move: Move) -> str:
    match move:
        case Lay(number):
            return _("Lay %(number)s", number=number)
        case LayJoker(field):
            return _("Lay the joker on %(field)s", field=field_name(field))
        case Draw():
            return _("Draw a card")
    return _("End the turn")
