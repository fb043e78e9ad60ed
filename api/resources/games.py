"""What a client needs to know about each game."""

from api.problems import Code, Problem
from api.routing import Resource
from rules import GAMES
from rules.errors import TurnCode
from schemas.answers import GameInfoSchema, GameListSchema
from schemas.base import Invalid, Json
from schemas.registry import GAME_NAME, WIRE_GAMES

blueprint = Resource("games", __name__, description="Cards, options, boards and codes.")


def _describe(name: str) -> Json:
    game, wire = GAMES[name], WIRE_GAMES[name]
    defaults = wire.options.write(wire.options.read({}))
    return {
        "game": name,
        "title": game.TITLE,
        "players": {"min": game.PLAYERS[0], "max": game.PLAYERS[-1]},
        "cards": game.DECK.cards,
        "move_types": wire.move_types,
        "options": {
            option: {"default": defaults[option], "description": field.about}
            for option, field in wire.options.wire_fields.items()
        },
        "violation_codes": [*TurnCode, *game.Code],
        **wire.extras,
    }


@blueprint.operation("GET", "/games", "listGames", answer=GameListSchema)
def list_games() -> Json:
    """List the games"""
    return {"games": [_describe(name) for name in GAMES]}


@blueprint.operation(
    "GET",
    "/games/<game>",
    "getGame",
    answer=GameInfoSchema,
    errors=[Code.NOT_FOUND],
    parameters=[
        {
            "name": "game",
            "in": "path",
            "schema": {"type": "string", "enum": list(GAMES)},
            "examples": {name: {"summary": GAMES[name].TITLE, "value": name} for name in GAMES},
        }
    ],
)
def get_game(game: str) -> Json:
    """Describe one game"""
    try:
        return _describe(GAME_NAME.read(game))
    except Invalid as error:
        raise Problem(Code.NOT_FOUND, error.faults[0].detail) from None
