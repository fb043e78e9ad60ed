"""Reads what earlier releases have exported."""

from rules import State
from rules.endings import Concession, final_outcome, is_conceded, with_conceded
from schemas.common.base import Json


def conceded_by_summary(summary: Json, end: State, moves: int) -> list[Concession]:
    """Work out who has resigned in a record of version 1.1.0.

    That version showed it only by the summary's losers, and wrote no `ending`. A summary counts
    only if that version can have written it for these very moves.
    """
    match, losers, status = end.match, summary.get("losers"), summary.get("status")
    if summary.get("ending") or not summary.get("ended_at") or not isinstance(losers, list):
        return []
    by_totals = final_outcome(match).losers
    seats = [seat for seat in range(match.players) if seat in losers and seat not in by_totals]
    if len(seats) == match.players or summary.get("scores") != list(match.scores):
        return []
    is_over = status == "over"
    claimed = with_conceded(end, seats).match
    winners = final_outcome(claimed).winners if is_over else ()
    if (summary.get("winners") or []) != list(winners):
        return []
    if end.turn is None:
        # The summary does not tell when they resigned, only that it was before the last move.
        return [] if is_conceded(claimed) else [Concession(seat, moves - 1) for seat in seats]
    return [Concession(seat, moves, is_over and seat == seats[-1]) for seat in seats]
