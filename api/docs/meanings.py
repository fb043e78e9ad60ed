"""What each violation code and each defect means, for the schemas that list them."""

from collections.abc import Mapping

from flask_babel import force_locale

from api.words.catalogues import ENGLISH
from api.words.game import words_of
from api.words.narrator import shared_meanings
from rules import GAMES, Defect
from schemas.base import Json

DEFECTS = {
    Defect.DUPLICATE_CARD: "A card is in two places.",
    Defect.CARD_COUNT: "There are more or fewer cards than the deck has.",
    Defect.PLAYER_COUNT: "The game is not for this many players.",
    Defect.NO_SUCH_SEAT: "A seat's number is not one of this match.",
    Defect.PER_SEAT_LENGTH: "A list does not have one entry per seat.",
    Defect.PAST_THE_END: "The match would have ended before this.",
    Defect.SHEET_ORDER: "A row of the sheet is out of order, or for a round to come.",
    Defect.TOTAL_TOO_HIGH: "A total is more than any match could give.",
    Defect.WRONG_TURN: "It cannot be this seat's turn, or nobody's.",
    Defect.HAND_SIZE: "A hand's size does not fit the phase or the tricks.",
    Defect.STOCK_SIZE: "The stock's size does not fit the phase or the exchanges to come.",
    Defect.EMPTY_BOARD: "No card lies on the board.",
    Defect.DISCONNECTED_BOARD: "The cards on the board do not hang together.",
    Defect.MISPLACED_JOKER: "The joker lies on a laid number, or on no playable field.",
    Defect.PHASE_MISMATCH: "Something has happened that the phase does not allow yet.",
    Defect.TRUMP_MISMATCH: "Trump does not fit the phase or a blind call.",
    Defect.DISCARD_COUNT: "A seat has put down more cards than it may.",
    Defect.SEATS_OUT: "These seats cannot have dropped out.",
    Defect.TRICK_COUNT: "The tricks, or the cards in one, do not add up.",
    Defect.TRICK_ORDER: "A trick's cards were not played in seat order.",
    Defect.BAD_DECLARATION: "A card declares an order or a trump that it cannot.",
}


def _listed(title: str, meanings: Mapping[str, str] | Mapping[Defect, str]) -> str:
    return f"\n\n{title}:\n" + "\n".join(f"- `{code}`: {text}" for code, text in meanings.items())


def explain_codes(schemas: Json) -> None:
    """Violations are explained in the words that players get, which `schemas` cannot import."""
    code = schemas["Violation"]["properties"]["code"]
    with force_locale(ENGLISH):
        code["description"] += _listed("Either game", shared_meanings())
        for name, game in GAMES.items():
            code["description"] += _listed(game.TITLE, words_of(name).meanings())
    schemas["Problem"]["properties"]["defect"]["description"] += _listed("Known values", DEFECTS)
