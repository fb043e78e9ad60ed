"""What a client is told about each game."""

from typing import Any

from marshmallow import fields

from rules.rucki_zucki.board import BOARDS
from schemas.common.base import Answer, Json, about
from schemas.common.fields import Flag, Name, Whole
from schemas.common.queries import Parameters, whole_number
from schemas.games.registry import WIRE_GAMES
from schemas.games.states import describing

BoardsSchema = describing(
    "Boards",
    "Rucki Zucki: each named board's rows.",
    {name: fields.List(fields.List(fields.String())) for name in BOARDS},
    Answer,
)


def option_facts(field: fields.Field[Any]) -> Json:
    """An option's type and its range or choices, from the field that checks them."""
    match field:
        case Flag():
            return {"type": "boolean", "needs": field.metadata.get("needs")}
        case Whole():
            return {"type": "integer", "range": {"min": field.low, "max": field.high}}
        case Name():
            return {"type": "string", "choices": list(field.names)}
    return {"type": "array"}


def _parameter(option: Flag | Whole) -> fields.Field[Any]:
    purpose = "The option, for how_to_play and deciding_totals to go by."
    if isinstance(option, Whole):
        return whole_number(option.low, option.high, purpose)
    # Not a `switch`, whose default would set the option for the other game too.
    return fields.Boolean(
        error_messages={"invalid": "Expected true or false."}, metadata=about(purpose)
    )


OptionsQuery = Parameters.from_dict(
    {
        name: _parameter(field)
        for wire in WIRE_GAMES.values()
        for name, field in wire.options.fields.items()
        if isinstance(field, Flag | Whole)
    }
)


class PlayerRangeSchema(Answer):
    min = fields.Integer(required=True)
    max = fields.Integer(required=True)


class OptionRangeSchema(PlayerRangeSchema):
    pass


class OptionInfoSchema(Answer):
    """All that a set-up screen needs for one option."""

    title = fields.String(required=True)
    description = fields.String(required=True)
    type = fields.String(required=True, metadata=about("boolean, integer, string or array."))
    default = fields.Raw(metadata=about("Null where the description gives the default."))
    range = fields.Nested(OptionRangeSchema, metadata=about("For an integer."))
    choices = fields.List(fields.String(), metadata=about("For a string."))
    labels = fields.List(fields.String(), metadata=about("One per choice, in the same order."))
    needs = fields.String(
        allow_none=True, metadata=about("For a boolean: another that must be true for it to be.")
    )


class ViolationInfoSchema(Answer):
    code = fields.String(required=True)
    meaning = fields.String(required=True)


class GameInfoSchema(Answer):
    """Its texts follow Accept-Language."""

    game = fields.String(required=True, metadata=about("The name to use in requests."))
    title = fields.String(required=True)
    how_to_play = fields.List(fields.String(), required=True, metadata=about("Paragraphs."))
    deciding_totals = fields.List(
        fields.Integer(), metadata=about("The match ends when a total gets to one of these.")
    )
    players = fields.Nested(PlayerRangeSchema, required=True)
    cards = fields.List(fields.String(), required=True, metadata=about("In deck order."))
    move_types = fields.List(fields.String(), required=True)
    options = fields.Dict(values=fields.Nested(OptionInfoSchema), required=True)
    violation_codes = fields.List(fields.String(), required=True)
    violations = fields.List(fields.Nested(ViolationInfoSchema), required=True)
    boards = fields.Nested(BoardsSchema)


class GameListSchema(Answer):
    games = fields.List(fields.Nested(GameInfoSchema), required=True)
