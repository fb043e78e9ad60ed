"""Settles a trick of 24 at a real table."""

from api.docs import examples
from api.messages import request_language
from api.messages.phrases import say
from api.messages.twenty_four import WIN_SENTENCES
from api.problems import Code
from api.routing import ACCEPT_LANGUAGE, Resource
from rules.twenty_four.table import judge
from schemas.base import Json
from schemas.table import JudgementSchema, JudgeRequestSchema

blueprint = Resource("tricks", __name__, description="Settle a trick of 24.")


@blueprint.operation(
    "POST",
    "/tricks/judge",
    "judgeTrick",
    body=JudgeRequestSchema(),
    examples=examples.TRICKS,
    answer=JudgementSchema,
    errors=[Code.IMPOSSIBLE_STATE],
    parameters=[ACCEPT_LANGUAGE],
)
def judge_trick(asked: Json) -> Json:
    """Say who wins a trick of 24, and why

    The hands are unknown here, so whether everyone followed colour is not checked.
    """
    verdict = judge(asked["plays"], asked["trump"], asked.get("order", "eleven_high"))
    seat, card, *_ = verdict.winner
    facts = {"seat": seat, "card": card, "colour": verdict.colour, "order": verdict.order}
    return {
        "winner": seat,
        "card": card,
        "reason": verdict.reason,
        "message": say(WIN_SENTENCES[verdict.reason], facts, request_language()),
        "next_trump": verdict.next_trump,
        "next_order": verdict.next_order,
    }
