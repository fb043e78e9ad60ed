"""Documents errors: RFC 9457 problem details."""

from rules import Defect
from schemas import limits
from schemas.answers import ViolationSchema
from schemas.base import AnswerSchema
from schemas.fields import Number, Object, Text
from schemas.lists import ListOf


class FieldErrorSchema(AnswerSchema):
    pointer = Text("An RFC 6901 pointer into the request's body.", required=True)
    detail = Text(required=True)


class ProblemSchema(AnswerSchema):
    """Why a request was refused (RFC 9457). Branch on the code."""

    type = Text("Always about:blank.", required=True)
    title = Text("The status in words.", required=True)
    status = Number(required=True)
    code = Text("Stable. Each response lists the codes that it can carry.", required=True)
    detail = Text("The cause, for a developer.", required=True)
    errors = ListOf(Object(FieldErrorSchema()), "The fields at fault.", limits.ERRORS)
    violation = Object(ViolationSchema(), "With illegal_move.")
    defect = Text(f"With impossible_state. Known values: {', '.join(Defect)}.")
    current_version = Number("With version_conflict.")
