"""What a player of Rucki Zucki is told."""

from api.words.catalogues import _, pgettext
from api.words.game import OptionWords
from rules.rucki_zucki import Code, Draw, Lay, LayJoker
from rules.rucki_zucki.board import JOKER_FIELDS, STOCK_FIELD
from rules.rucki_zucki.cards import JOKER
from rules.rucki_zucki.moves import Move
from schemas.base import Json

LIMITS: dict[str, int] = {}


def card(name: str) -> str:
    return _("the joker") if name == JOKER else pgettext("a card", "the %(number)s", number=name)


def _field(name: str) -> str:
    if name in JOKER_FIELDS:
        return _("joker field %(number)s", number=name.partition("-")[2])
    return _("field %(number)s", number=name)


def violation(code: str, params: Json) -> str:
    field = _field(params.get("field", ""))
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
            return _("The round opens with the joker on %(field)s.", field=_field(field))
        case {"type": "laid", "card": number} if not name:
            return _("The round opens with %(number)s.", number=number)
        case {"type": "laid", "card": "joker", "field": field}:
            return _("%(name)s lays the joker on %(field)s.", name=name, field=_field(field))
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
            return _("Lay the joker on %(field)s", field=_field(field))
        case Draw():
            return _("Draw a card")
    return _("End the turn")


def how_to_play() -> list[str]:
    return [
        _(
            "Get rid of your cards. Each card from 1 to 46 has its own field on the board. "
            "Everyone is dealt five cards, and one more opens the board."
        ),
        _(
            "On your turn, either lay one or more cards, or draw one. You may lay a card if its "
            "field touches a card on the board, at a side or a corner."
        ),
        _(
            "The joker goes on any empty field that touches a card, and opens up the fields "
            "around it. Another player who holds the card for that field may swap it for the joker."
        ),
        _(
            "A round ends when someone has no cards left. It also ends when the draw pile runs "
            "out: whoever drew last may still lay cards. Each card left in your hand counts its "
            "number against you, and the joker counts 100. After the last round, the lowest "
            "total wins."
        ),
    ]


def meanings() -> dict[str, str]:
    return {
        Code.OWN_JOKER: _("Whoever laid the joker cannot swap it back."),
        Code.FIELD_NOT_PLAYABLE: _("The joker needs a number field or a joker field of the board."),
        Code.FIELD_OCCUPIED: _("A card already lies on the field."),
        Code.NOT_ADJACENT: _("No card lies next to the field."),
        Code.STOCK_EMPTY: _("The draw pile is empty."),
        Code.ALREADY_LAID: _("You cannot draw in a turn in which you have laid a card."),
        Code.MUST_LAY_OR_DRAW: _("In each turn you must lay a card or draw one."),
    }


def options() -> dict[str, OptionWords]:
    return {
        "board": OptionWords(
            _("Board"),
            _("The board to play on."),
            {
                "blue": _("Blue: numbers in order"),
                "red": _("Red: numbers scrambled"),
                "custom": _("Your own layout"),
            },
        ),
        "layout": OptionWords(
            _("Layout"), _("For your own board: its fields, row by row, with each number once.")
        ),
        "rounds": OptionWords(
            _("Rounds"), _("How many rounds are played. If you do not choose: one per player.")
        ),
        "swap_own_joker": OptionWords(
            _("Swap your own joker"), _("Whoever laid the joker may swap it back too.")
        ),
        "joker_anywhere": OptionWords(
            _("Joker anywhere"), _("The joker may be laid on a field that touches no card.")
        ),
    }
