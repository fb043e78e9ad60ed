"""The route that settles a trick of 24 at a real table."""

from api.http.blueprint import ACCEPT_LANGUAGE, BODY_ERRORS, Blueprint
from api.openapi import examples
from api.words.names import seat_name
from api.words.twenty_four.play import judgement
from rules.twenty_four.trick_judge import judge
from schemas.common.base import Json
from schemas.referee.real_table import JudgementSchema, JudgeRequestSchema
from schemas.refusals import Code

blp = Blueprint("tricks", __name__, description="Settle a trick of 24.", localized=True)


@blp.post("/tricks/judge", parameters=[ACCEPT_LANGUAGE])
@blp.operation("judgeTrick", *BODY_ERRORS, Code.IMPOSSIBLE_STATE)
@blp.arguments(JudgeRequestSchema(), examples=examples.TRICKS)
@blp.response(200, JudgementSchema)
def judge_trick(asked: Json) -> Json:
    """Say who wins a trick of 24, and why

    The hands are unknown here, so whether everyone followed colour is not checked.
    """
    verdict = judge(asked["plays"], asked["trump"], asked["order"])
    seat, card, *_ = verdict.winner
    return {
        "winner": seat,
        "card": card,
        "reason": verdict.reason,
        "message": judgement(verdict, seat_name(asked.get("names", ()), seat)),
        "next_trump": verdict.next_trump,
        "next_order": verdict.next_order,
    }
