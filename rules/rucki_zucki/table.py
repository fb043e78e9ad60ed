"""A round played with real cards: only the hands left are known."""

from collections.abc import Sequence

from rules import defects
from rules.cards import CardSet, count, has_hidden
from rules.errors import Defect, HiddenInformation, ImpossibleState
from rules.rucki_zucki.cards import DECK
from rules.rucki_zucki.scoring import CardsLeft, count_hands


def tally(hands: Sequence[CardSet]) -> tuple[CardsLeft, ...]:
    """Each seat's points, unless no round can end with these hands."""
    defects.check_each_card_once(DECK, defects.per_seat_places(DECK, "hands", hands))
    if any(map(has_hidden, hands)):
        raise HiddenInformation("Scoring a round needs every card that is left in a hand.")
    if len(empty := [seat for seat, hand in enumerate(hands) if not hand]) > 1:
        detail = f"Seat {empty[0]} has gone out, and that ends the round: no second hand is empty."
        raise ImpossibleState(Defect.HAND_SIZE, detail, "hands", empty[1])
    if count(sum(hands)) == len(DECK.cards):
        detail = "The hands hold every card, but the opening card lies on the board."
        raise ImpossibleState(Defect.EMPTY_BOARD, detail, "hands")
    return count_hands(hands)
