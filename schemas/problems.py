"""The answer to a request that was refused."""

from marshmallow import fields

from schemas.common.base import Answer, about
from schemas.referee.answers import ViolationSchema


class FieldErrorParamsSchema(Answer):
    """The facts of a field error. Its code says which of them are there."""

    min = fields.Integer()
    max = fields.Integer()
    count = fields.Integer()
    expected = fields.String()
    field = fields.String()
    value = fields.String()
    numbers = fields.List(fields.String())


class FieldErrorSchema(Answer):
    pointer = fields.String(required=True, metadata=about("An RFC 6901 pointer into the body."))
    code = fields.String(required=True, metadata=about("Stable. A later release may add codes."))
    params = fields.Nested(FieldErrorParamsSchema, required=True)
    detail = fields.String(required=True, metadata=about("The cause, for a developer, in English."))


class ProblemSchema(Answer):
    """Why a request was refused (RFC 9457). Branch on the code."""

    type = fields.String(required=True, metadata=about("Always about:blank."))
    title = fields.String(required=True, metadata=about("The status in words."))
    status = fields.Integer(required=True)
    code = fields.String(required=True, metadata=about("Stable. Each response lists its codes."))
    detail = fields.String(required=True, metadata=about("The cause, for a developer, in English."))
    docs = fields.String(metadata=about("Where this server's manual explains the code: a path."))
    errors = fields.List(fields.Nested(FieldErrorSchema), metadata=about("The fields at fault."))
    violation = fields.Nested(
        ViolationSchema, metadata=about("With illegal_move: the rule broken.")
    )
    defect = fields.String(metadata=about("With impossible_state: the contradiction."))
    message = fields.String(
        metadata=about("With impossible_state at a real table: the cause, for players.")
    )
    current_version = fields.Integer(
        metadata=about("With version_conflict: the session's version.")
    )
