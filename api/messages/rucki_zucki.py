"""What a player of Rucki Zucki is told."""

from api.messages.phrases import Sentence
from rules.rucki_zucki import Code

SENTENCES: dict[str, Sentence] = {
    Code.OWN_JOKER: Sentence(
        "You laid the joker on {field} yourself, so you cannot swap it back.",
        "Du hast den Joker selbst auf {field} gelegt und darfst ihn nicht zurücktauschen.",
    ),
    Code.NOT_ADJACENT: Sentence(
        "No card lies next to {field}: lay beside a card, by a side or a corner.",
        "Neben {field} liegt keine Karte: Lege seitlich oder über Eck an eine Karte an.",
    ),
    Code.FIELD_NOT_PLAYABLE: Sentence(
        "The joker cannot lie on {field}: choose a number field or a joker field of this board.",
        "Der Joker darf nicht auf {field} liegen: Wähle ein Zahlen- oder Jokerfeld dieses Plans.",
    ),
    Code.FIELD_OCCUPIED: Sentence(
        "A card already lies on {field}: the joker needs an empty field.",
        "Auf {field} liegt schon eine Karte: Der Joker braucht ein freies Feld.",
    ),
    Code.STOCK_EMPTY: Sentence(
        "The draw pile is empty: lay what you want to, then end your turn.",
        "Der Nachziehstapel ist leer: Lege ab, was du möchtest, und beende dann deinen Zug.",
    ),
    Code.ALREADY_LAID: Sentence(
        "You have laid a card, so you cannot draw: lay another or end your turn.",
        "Du hast schon abgelegt und darfst nicht mehr ziehen: Lege weiter oder beende deinen Zug.",
    ),
    Code.MUST_LAY_OR_DRAW: Sentence(
        "You cannot pass: lay a card or draw one.",
        "Du darfst nicht passen: Lege eine Karte ab oder ziehe eine.",
    ),
}
