"""Rankings and reviews, as the stateless routes and the sessions both answer them."""

from collections.abc import Collection, Iterable, Sequence
from functools import partial

from api.runtime.pacing import paced
from api.runtime.thinking import current_thinking
from api.words.illegal_moves import explaining_illegal_moves
from api.words.narrator import Narrator
from rules import Move, State, coach, review
from schemas.base import Json
from schemas.limits import REVIEW_PAGE


def ranking(narrator: Narrator, state: State, seed: str = "", also: Sequence[Move] = ()) -> Json:
    with explaining_illegal_moves(narrator):
        (choices,) = current_thinking().coach([partial(coach.rank, state, seed, also)])
    return {"choices": list(map(narrator.choice, choices))}


def review_page(
    narrator: Narrator,
    opening: State,
    moves: Iterable[Move],
    by_bot: Collection[int],
    seat: int,
    after: int,
) -> Json:
    with explaining_illegal_moves(narrator):
        turns = review.turns_with_a_choice(opening, paced(moves), seat)
    left = [turn for turn in turns if turn.at > after]
    page = left[:REVIEW_PAGE]
    decisions = current_thinking().coach([partial(review.judge, turn) for turn in page])
    return {
        "decisions": [
            {
                "index": turn.at,
                "round": turn.view.match.round,
                "state": turn.view,
                "played": narrator.choice(played),
                "best": narrator.choice(best),
                "by_bot": any(at in by_bot for at, _ in enumerate(turn.moves, turn.at)),
            }
            for turn, played, best in decisions
        ],
        "next_after": page[-1].at if left[REVIEW_PAGE:] else None,
    }
