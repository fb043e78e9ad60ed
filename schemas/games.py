"""What a client is told about each game."""

from marshmallow import fields

from rules.rucki_zucki.board import BOARDS
from schemas.base import Answer, about
from schemas.codec import describing

BoardsSchema = describing(
    "Boards",
    "Rucki Zucki: each named board's rows.",
    {name: fields.List(fields.List(fields.String())) for name in BOARDS},
    Answer,
)


class PlayerRangeSchema(Answer):
    min = fields.Integer(required=True)
    max = fields.Integer(required=True)


class OptionInfoSchema(Answer):
    default = fields.Raw(metadata=about("Null where the description gives the default."))
    description = fields.String(required=True)


class GameInfoSchema(Answer):
    game = fields.String(required=True, metadata=about("The name to use in requests."))
    title = fields.String(required=True)
    players = fields.Nested(PlayerRangeSchema, required=True)
    cards = fields.List(fields.String(), required=True, metadata=about("In deck order."))
    move_types = fields.List(fields.String(), required=True)
    options = fields.Dict(values=fields.Nested(OptionInfoSchema), required=True)
    violation_codes = fields.List(fields.String(), required=True)
    boards = fields.Nested(BoardsSchema)


class GameListSchema(Answer):
    games = fields.List(fields.Nested(GameInfoSchema), required=True)
