"""The routes that describe the games."""

from api.http.blueprint import ACCEPT_LANGUAGE, Blueprint
from api.http.compression import with_etag
from api.words.game import OptionWords, words_of
from api.words.narrator import shared_meanings
from rules import GAMES
from rules.errors import TurnCode
from schemas.common.base import Json
from schemas.common.spelling import unknown
from schemas.games.registry import GAME_NAME, WIRE_GAMES
from schemas.referee.game_info import GameInfoSchema, GameListSchema, OptionsQuery, option_facts
from schemas.refusals import Code, Refusal

blp = Blueprint(
    "games", __name__, description="How to play, options, cards and codes.", localized=True
)
blp.after_request(with_etag)

_UNCHANGED = {304: {"description": "If-None-Match has the present ETag."}}
_GAME = {
    "name": "game",
    "in": "path",
    "schema": {"type": "string", "enum": list(GAMES)},
    "examples": {name: {"summary": GAMES[name].TITLE, "value": name} for name in GAMES},
}


def _option(facts: Json, words: OptionWords) -> Json:
    if "choices" in facts:
        facts["labels"] = [words.choices[choice] for choice in facts["choices"]]
    return {**facts, "title": words.title, "description": words.description}


def _describe(name: str, options: Json | None = None) -> Json:
    game, wire, words = GAMES[name], WIRE_GAMES[name], words_of(name)
    defaults = {**wire.options.WRITTEN_IF_SET, **wire.options.dump(wire.options.load({}))}
    option_words, chosen = words.options(), wire.options.load(options or {})
    codes, meanings = [*TurnCode, *game.Code], {**shared_meanings(), **words.meanings()}
    return {
        "game": name,
        "title": game.TITLE,
        "how_to_play": words.how_to_play(chosen),
        "deciding_totals": words.deciding_totals(chosen),
        "players": {"min": game.PLAYERS[0], "max": game.PLAYERS[-1]},
        "cards": game.DECK.cards,
        "move_types": wire.move.MOVES,
        "options": {
            option: _option(
                option_facts(field) | {"default": defaults[option]}, option_words[option]
            )
            for option, field in wire.options.fields.items()
        },
        "violation_codes": codes,
        "violations": [{"code": code, "meaning": meanings[code]} for code in codes],
        **wire.extras,
    }


@blp.get("/games", parameters=[ACCEPT_LANGUAGE])
@blp.operation("listGames", responses=_UNCHANGED)
@blp.response(200, GameListSchema)
def list_games() -> Json:
    """List the games"""
    return {"games": [_describe(name) for name in GAMES]}


@blp.get("/games/<game>", parameters=[_GAME, ACCEPT_LANGUAGE])
@blp.operation("getGame", Code.NOT_FOUND, Code.INVALID_REQUEST, responses=_UNCHANGED)
@blp.arguments(OptionsQuery(), location="query")
@blp.response(200, GameInfoSchema)
def get_game(options: Json, game: str) -> Json:
    """Describe one game"""
    if (name := GAME_NAME.find(game)) is None:
        raise Refusal(Code.NOT_FOUND, unknown("game", game, GAMES))
    return _describe(name, options)
