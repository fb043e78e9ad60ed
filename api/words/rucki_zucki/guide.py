"""What a player of Rucki Zucki is told before a match."""

from collections.abc import Iterator

from api.words.catalogues import _, ngettext
from api.words.game import OptionWords
from rules.match import MAX_ROUNDS
from rules.rucki_zucki import Code, Options


def how_to_play(rules: Options) -> list[str]:
    return [
        _(
            "Get rid of your cards. Each card from 1 to 46 has its own field on the board. "
            "Everyone is dealt five cards, and one more opens the board."
        ),
        _(
            "On your turn, either lay one or more cards, or draw one. You may lay a card if its "
            "field touches a card on the board, at a side or a corner. The draw pile never counts "
            "as a card."
        ),
        " ".join(_the_joker(rules)),
        _(
            "A round ends when someone has no cards left. It also ends when the draw pile runs "
            "out: whoever drew last may still lay cards. Each card left in your hand counts its "
            "number against you, and the joker counts 100. After the last round, the lowest "
            "total wins."
        ),
        " ".join(_the_length(rules)),
    ]


def _the_joker(rules: Options) -> Iterator[str]:
    if rules.joker_anywhere:
        yield _("The joker goes on any empty field, and opens up the fields around it.")
    else:
        yield _(
            "The joker goes on any empty field that touches a card, and opens up the fields "
            "around it."
        )
    if rules.swap_own_joker:
        yield _("Whoever holds the card for that field may swap it for the joker, even their own.")
    else:
        yield _("Another player who holds the card for that field may swap it for the joker.")
    yield _(
        "If the board has a joker field, the joker may go there too, and then stays for the round."
    )


def _the_length(rules: Options) -> Iterator[str]:
    if limit := rules.points_limit:
        yield _(
            "The match ends after a round that brings a total to %(limit)d or more.", limit=limit
        )
        if rules.last_round < MAX_ROUNDS:
            yield _("It ends after round %(last)d at the latest.", last=rules.last_round)
    elif rules.rounds:
        yield ngettext(
            "The match has %(num)d round.", "The match has %(num)d rounds.", rules.rounds
        )
    else:
        yield _("There is one round per player, unless another number was chosen.")


def deciding_totals(rules: Options) -> list[int]:
    return [rules.points_limit] if rules.points_limit else []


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
        "points_limit": OptionWords(
            _("Points limit"), _("Play until someone has this many points, in up to 200 rounds.")
        ),
    }
