"""What a client needs to know about each game."""

from api.http.blueprint import Blueprint
from api.http.problems import Code, Problem
from rules import GAMES
from rules.errors import TurnCode
from schemas.base import Json
from schemas.games import GameInfoSchema, GameListSchema
from schemas.registry import GAME_NAME, WIRE_GAMES
from schemas.spelling import unknown

blp = Blueprint("games", __name__, description="Cards, options, boards and codes.")

_GAME = {
    "name": "game",
    "in": "path",
    "schema": {"type": "string", "enum": list(GAMES)},
    "examples": {name: {"summary": GAMES[name].TITLE, "value": name} for name in GAMES},
}


def _describe(name: str) -> Json:
    game, wire = GAMES[name], WIRE_GAMES[name]
    defaults = wire.options.dump(wire.options.load({}))
    return {
        "game": name,
        "title": game.TITLE,
        "players": {"min": game.PLAYERS[0], "max": game.PLAYERS[-1]},
        "cards": game.DECK.cards,
        "move_types": wire.move.MOVES,
        "options": {
            option: {"default": defaults[option], "description": field.metadata["description"]}
            for option, field in wire.options.fields.items()
        },
        "violation_codes": [*TurnCode, *game.Code],
        **wire.extras,
    }


@blp.get("/games")
@blp.operation("listGames")
@blp.response(200, GameListSchema)
def list_games() -> Json:
    """List the games"""
    return {"games": [_describe(name) for name in GAMES]}


@blp.get("/games/<game>", parameters=[_GAME])
@blp.operation("getGame", Code.NOT_FOUND)
@blp.response(200, GameInfoSchema)
def get_game(game: str) -> Json:
    """Describe one game"""
    if (name := GAME_NAME.find(game)) is None:
        raise Problem(Code.NOT_FOUND, unknown("game", game, GAMES))
    return _describe(name)
