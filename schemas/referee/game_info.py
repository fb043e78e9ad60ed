"""The parameters and answers of /games."""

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
    """Read an option's type, and its range or choices, from the field that checks them."""
    match field:
        case Flag():
            return {"type": "boolean", "needs": field.metadata.get("needs")}
        case Whole():
            return {"type": "integer", "range": {"min": field.low, "max": field.high}}
        case Name():
            return {"type": "string", "choices": list(field.names)}
    return {"type": "array"}


def _parameter(option: Flag | Whole) -> fields.Field[Any]:
    purpose = "Sets this option for how_to_play and deciding_totals."
    if isinstance(option, Whole):
        return whole_number(option.low, option.high, purpose)
    # A `switch` has a default, which would set the option for the other game too.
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
    range = fields.Nested(OptionRangeSchema, metadata=about("An integer's limits."))
    choices = fields.List(fields.String(), metadata=about("A string's values."))
    labels = fields.List(fields.String(), metadata=about("Each choice in words, in order."))
    needs = fields.String(
        allow_none=True, metadata=about("A boolean option that must be on if this one is.")
    )


class ViolationInfoSchema(Answer):
    code = fields.String(required=True)
    meaning = fields.String(required=True)


class GameInfoSchema(Answer):
    """One game. Its texts follow Accept-Language."""

    game = fields.String(required=True, metadata=about("The name to use in requests."))
    title = fields.String(required=True)
    how_to_play = fields.List(
        fields.String(), required=True, metadata=about("The rules, in paragraphs.")
    )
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
