"""Builds the answers with rankings and reviews, for the stateless routes and for sessions."""

from collections.abc import Sequence
from functools import partial
from itertools import islice

from api.coaching.matches import PlayedMatch
from api.http.large_requests import large_requests
from api.runtime.thinking import current_thinking
from api.words.illegal_moves import explaining_illegal_moves
from api.words.narrator import Narrator
from rules import Move, State, coach, review
from schemas.common.base import Json
from schemas.limits import REVIEW_PAGE


def ranking(narrator: Narrator, state: State, seed: str = "", also: Sequence[Move] = ()) -> Json:
    large_requests().step_aside()
    with explaining_illegal_moves(narrator):
        (choices,) = current_thinking().advise([partial(coach.rank, state, seed, also)])
    return {"choices": list(map(narrator.choice, choices))}


def review_page(narrator: Narrator, match: PlayedMatch, seat: int, after: int) -> Json:
    turns = list(islice(match.turns_after(after, seat), REVIEW_PAGE + 1))
    page = turns[:REVIEW_PAGE]
    large_requests().step_aside()
    decisions = current_thinking().advise([partial(review.judge, turn) for turn in page])
    return {
        "decisions": [
            {
                "index": turn.at,
                "round": turn.view.match.round,
                "state": turn.view,
                "played": narrator.choice(played),
                "best": narrator.choice(best),
                "by_bot": match.is_by_bot(turn, seat),
            }
            for turn, played, best in decisions
        ],
        "next_after": page[-1].at if turns[REVIEW_PAGE:] else None,
    }
