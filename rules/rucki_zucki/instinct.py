"""Measures the traits by which plans are shortlisted. `rules.fitted` has their weights."""

from collections.abc import Mapping, Sequence
from functools import reduce

from rules.cards import count
from rules.rucki_zucki.board import FieldSet
from rules.rucki_zucki.cards import JOKER_BIT, NUMBER_BITS
from rules.rucki_zucki.chains import lay_everything, prospects
from rules.rucki_zucki.inference import unseen
from rules.rucki_zucki.moves import DRAW, Move, play
from rules.rucki_zucki.scoring import points_of
from rules.rucki_zucki.state import State


def traits(view: State, plans: Sequence[Sequence[Move]]) -> Sequence[Mapping[str, float]]:
    """Return each plan's traits, or none in the last lay or if the hand can go out."""
    if view.phase == "last_lay" or not lay_everything(view, prospects(view))[1]:
        return []
    in_reach = view.match.options.board.around(view.occupied)
    return [_traits_of(view, plan, in_reach) for plan in plans]


def _traits_of(view: State, plan: Sequence[Move], in_reach: FieldSet) -> Mapping[str, float]:
    board, hidden, draws = view.match.options.board, unseen(view), plan[-1] == DRAW
    after = reduce(play, plan[:-1], view)
    hand, left = after.hands[view.mover], prospects(after)
    layable = (in_reach | board.around(after.occupied ^ view.occupied)) & hidden & NUMBER_BITS
    opened = layable & ~in_reach
    share = count(layable) / count(hidden)
    others = [count(cards) for seat, cards in enumerate(view.hands) if seat != view.mover]
    # Roughly the chance that the round ends before the mover's next turn.
    danger = min(1, sum(share**size for size in others)) if view.stock[1:] else 1
    return {
        "points": points_of(hand),
        "points_in_danger": points_of(hand) * danger,
        "danger": danger,
        "ready": count(left.ready),
        "none_ready": not left.ready,
        "stuck": count(left.stuck),
        "nearly_free": count(board.beside(left.stuck, layable)),
        "opened": count(opened),
        "opened_beside_own": count(board.beside(opened, left.stuck)),
        "opened_while_stuck": count(opened) * count(left.stuck),
        "holds_joker": bool(hand & JOKER_BIT),
        "joker_in_danger": bool(hand & JOKER_BIT) * danger,
        "joker_can_be_taken": bool(after.occupied & hidden & NUMBER_BITS),
        "draws": draws,
        "draws_in_danger": draws * danger,
        "draws_a_layable_card": draws * share,
        "draws_while_stuck": draws * count(left.stuck),
    }
