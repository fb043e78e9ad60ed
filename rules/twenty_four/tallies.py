"""Scores a round of 24 that was played with real cards, from the tricks that each seat took."""

from collections.abc import Sequence

from rules import defects
from rules.errors import Defect, ImpossibleState
from rules.match import Match
from rules.twenty_four.cards import Colour
from rules.twenty_four.defects import check_all_tricks_won, check_out, check_trump
from rules.twenty_four.legality import Code, blind_is_locked, drop_out_is_locked
from rules.twenty_four.scoring import TricksTaken, count_tricks, factor_of
from rules.twenty_four.state import BLIND_TRUMP, Options


def tally(
    match: Match[Options],
    won: Sequence[int],
    trump: Colour | None,
    *,
    blind: bool = False,
    out: Sequence[int] = (),
) -> tuple[TricksTaken, ...]:
    """Return each seat's points, or raise `ImpossibleState`. `trump` is the round's last trump."""
    defects.check_per_seat(won, match.players, "won")
    check_all_tricks_won(won)
    if min(won) < 0:
        detail = f"A seat cannot win {min(won)} tricks."
        raise ImpossibleState(Defect.TRICK_COUNT, detail, "won", won.index(min(won)))
    check_out(match, out, won)
    check_trump(trump or (BLIND_TRUMP if blind else None), blind=blind)
    _check_locks(match, out, blind=blind)
    return count_tricks(match, won, factor_of(trump, blind=blind), out)


def _check_locks(match: Match[Options], out: Sequence[int], *, blind: bool) -> None:
    """Refuse a blind call or a drop-out that an option forbids at that seat's total."""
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
