"""A round played with real cards: only a trick or the tally is known."""

from collections.abc import Sequence
from enum import StrEnum, auto
from typing import NamedTuple

from rules import defects
from rules.errors import Defect, ImpossibleState
from rules.match import Match
from rules.twenty_four.cards import BIT, COLOUR_OF, DECK, ONES, TWOS, Colour, Order
from rules.twenty_four.defects import check_all_tricks_won, check_out, check_trump
from rules.twenty_four.legality import Code, blind_is_locked, drop_out_is_locked
from rules.twenty_four.scoring import TricksTaken, count_tricks, factor_of
from rules.twenty_four.state import BLIND_TRUMP, Options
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


def tally(
    match: Match[Options],
    won: Sequence[int],
    trump: Colour | None,
    *,
    blind: bool = False,
    out: Sequence[int] = (),
) -> tuple[TricksTaken, ...]:
    """Each seat's points, unless no round can end like this. `trump` is the last trump colour."""
    defects.check_per_seat(won, match.players, "won")
    check_all_tricks_won(won)
    if min(won) < 0:
        detail = f"A seat cannot win {min(won)} tricks."
        raise ImpossibleState(Defect.TRICK_COUNT, detail, "won", won.index(min(won)))
    check_out(match, out, won)
    check_trump(trump or (BLIND_TRUMP if blind else None), blind=blind)
    _check_locks(match, out, blind=blind)
    return count_tricks(match, won, factor_of(trump, blind=blind), out)


def judge(plays: Sequence[PlayedCard], trump: Colour, order: Order = "eleven_high") -> Judgement:
    """Who wins a whole trick and why. Without the hands, following colour cannot be checked."""
    _check_plays(plays)
    winner = winning_play(plays, trump, order)
    colour = COLOUR_OF[trump][winner.card]
    alone = sum(COLOUR_OF[trump][play.card] == colour for play in plays) == 1
    if colour == trump:
        reason = WinReason.ONLY_TRUMP if alone else WinReason.BEST_TRUMP
    else:
        reason = WinReason.ONLY_OF_LED_COLOUR if alone else WinReason.BEST_OF_LED_COLOUR
    return Judgement(winner, reason, colour, order, *declared(plays, trump, order))


def _check_locks(match: Match[Options], out: Sequence[int], *, blind: bool) -> None:
    """The options that forbid a choice to a seat because of its total."""
    if blind and blind_is_locked(match) and Code.BLIND_NEEDS_25 not in match.waived:
        caller = match.start_player
        detail = (
            f"The caller, seat {caller}, has a total of {match.scores[caller]}, "
            'so the option "blind_from_25" forbids a blind call.'
        )
        raise ImpossibleState(Defect.TRUMP_MISMATCH, detail, "blind", seat=caller)
    for seat in out:
        if drop_out_is_locked(match, seat) and Code.DROP_OUT_LOCKED not in match.waived:
            detail = (
                f"Seat {seat} has a total of {match.scores[seat]}, "
                'so the option "no_drop_out_at_12" forbids dropping out.'
            )
            raise ImpossibleState(Defect.SEATS_OUT, detail, "out", cause="locked", seat=seat)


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
