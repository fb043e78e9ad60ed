"""Says who wins a trick that was played with real cards, and why."""

from collections.abc import Sequence
from enum import StrEnum, auto
from typing import NamedTuple

from rules import defects
from rules.errors import Defect, ImpossibleState
from rules.twenty_four.cards import BIT, COLOUR_OF, DECK, ONES, TWOS, Colour, Order
from rules.twenty_four.tricks import PLAYERS, PlayedCard, declared, winning_play


class WinReason(StrEnum):
    ONLY_TRUMP = auto()
    BEST_TRUMP = auto()
    ONLY_OF_LED_COLOUR = auto()
    BEST_OF_LED_COLOUR = auto()


class Judgement(NamedTuple):
    winner: PlayedCard
    reason: WinReason
    colour: Colour
    """The colour that the winning card counts as."""
    order: Order
    next_trump: Colour
    next_order: Order


def judge(plays: Sequence[PlayedCard], trump: Colour, order: Order = "eleven_high") -> Judgement:
    """Say who wins a whole trick, and why. Without the hands, following colour is not checked."""
    _check_plays(plays)
    winner = winning_play(plays, trump, order)
    colour = COLOUR_OF[trump][winner.card]
    alone = sum(COLOUR_OF[trump][play.card] == colour for play in plays) == 1
    if colour == trump:
        reason = WinReason.ONLY_TRUMP if alone else WinReason.BEST_TRUMP
    else:
        reason = WinReason.ONLY_OF_LED_COLOUR if alone else WinReason.BEST_OF_LED_COLOUR
    return Judgement(winner, reason, colour, order, *declared(plays, trump, order))


def _check_plays(plays: Sequence[PlayedCard]) -> None:
    defects.check_players(len(plays), PLAYERS, "plays")
    places = [(("plays", index, "card"), [play.card]) for index, play in enumerate(plays)]
    defects.check_each_card_once(DECK, places)
    for index, play in enumerate(plays):
        defects.check_seat(play.seat, PLAYERS[-1], "plays", index, "seat")
        if any(earlier.seat == play.seat for earlier in plays[:index]):
            detail = f"Seat {play.seat} plays twice in this trick."
            raise ImpossibleState(Defect.TRICK_ORDER, detail, "plays", index, "seat")
        if (play.order and not BIT[play.card] & ONES) or (play.trump and not BIT[play.card] & TWOS):
            detail = "Only a 1 declares the order, and only a 2 declares trump."
            raise ImpossibleState(Defect.BAD_DECLARATION, detail, "plays", index)
