"""How sentences are stored and filled in, and those that all games share."""

from collections.abc import Mapping
from typing import Any, Literal, NamedTuple, TypeAlias

from rules.errors import TurnCode

Language: TypeAlias = Literal["en", "de"]
LANGUAGES: tuple[Language, ...] = ("en", "de")


class Sentence(NamedTuple):
    """Templates whose placeholders are a violation's facts."""

    en: str
    de: str


TURN_SENTENCES: dict[str, Sentence] = {
    TurnCode.GAME_OVER: Sentence("The match is over.", "Die Partie ist zu Ende."),
    TurnCode.NOT_YOUR_TURN: Sentence(
        "It is not your turn: seat {turn} is to move.",
        "Du bist nicht dran: Platz {turn} ist am Zug.",
    ),
    # Names the hand, not the card asked for, which the mover cannot see.
    "card_not_in_hand": Sentence(
        "You can only use cards from your hand: you hold {hand}.",
        "Du kannst nur Karten aus deiner Hand verwenden: Du hast {hand}.",
    ),
}

_AND = Sentence(" and ", " und ")
_WORDS = {
    "joker": Sentence("the joker", "den Joker"),
    "blue": Sentence("blue", "Blau"),
    "yellow": Sentence("yellow", "Gelb"),
    "green": Sentence("green", "Grün"),
    "red": Sentence("red", "Rot"),
    "white": Sentence("white", "Weiß"),
    "eleven_high": Sentence("high cards win", "hohe Karten gewinnen"),
    "one_high": Sentence("low cards win", "niedrige Karten gewinnen"),
    "stock": Sentence("the draw pile's field", "dem Feld des Nachziehstapels"),
    "blind": Sentence(
        "first decide whether to call blind or to look at three cards",
        "Entscheide zuerst, ob du blind ansagst oder drei Karten ansiehst",
    ),
    "trump": Sentence("first call a trump colour", "Sage zuerst eine Trumpffarbe an"),
    "exchange": Sentence(
        "first exchange up to three cards, or none", "Tausche zuerst bis zu drei Karten oder keine"
    ),
    "drop": Sentence(
        "first decide whether to stay in or to drop out",
        "Entscheide zuerst, ob du mitspielst oder aussteigst",
    ),
    "play": Sentence("you must play a card", "Du musst eine Karte ausspielen"),
}


def say(sentence: Sentence, facts: Mapping[str, Any], language: Language) -> str:
    column = LANGUAGES.index(language)
    return sentence[column].format_map({key: _spoken(key, facts[key], column) for key in facts})


def _spoken(key: str, fact: object, column: int) -> str:
    if isinstance(fact, tuple):
        *others, last = [_spoken(key, item, column) for item in fact]
        return ", ".join(others) + _AND[column] + last if others else last
    if key == "field":
        return _field(str(fact), column)
    word, _, number = str(fact).partition("-")
    if word not in _WORDS:
        return str(fact)
    return f"{_WORDS[word][column]} {number}".rstrip()


def _field(field: str, column: int) -> str:
    kind, _, number = field.rpartition("-")
    if field in _WORDS:
        return _WORDS[field][column]
    name = Sentence("joker field", "Jokerfeld") if kind else Sentence("field", "Feld")
    return f"{name[column]} {number}"
