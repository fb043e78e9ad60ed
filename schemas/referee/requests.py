"""The requests of the routes for states, moves and scores."""

from typing import Any, NamedTuple

from marshmallow import post_load, validates_schema

from rules import GAMES
from rules.errors import FieldCode
from rules.protocols import Options
from schemas import limits
from schemas.common.base import Body, Json
from schemas.common.faults import invalid, refuse_unknown_seat
from schemas.common.fields import Flag, Seat, Text, Whole, load_deferred
from schemas.common.names import NAMES, check_one_name_each
from schemas.games.moves import MovesBody, load_moves
from schemas.games.registry import GAME_NAME, WIRE_GAMES, wire_of
from schemas.games.unions import OPTIONS, STATE
from schemas.referee.bots import BOTS, LEVEL, levels_by_seat

FEWEST_PLAYERS = min(game.PLAYERS[0] for game in GAMES.values())
MOST_PLAYERS = max(game.PLAYERS[-1] for game in GAMES.values())
_PLAYERS = " ".join(
    f"{game.TITLE}: {game.PLAYERS[0]} to {game.PLAYERS[-1]}." for game in GAMES.values()
)


class Setup(NamedTuple):
    """The arguments of `rules.new_match`."""

    options: Options
    players: int
    seed: str | None
    dealer: int | None


def load_options(values: Json) -> Any:
    """Load a body's deferred `options` for its `game`."""
    field = WIRE_GAMES[values["game"]].state.members.fields["options"]
    return load_deferred("options", field, {"options": {}, **values})


class ViewsBody(Body):
    """The base of a request that can be answered with each seat's view."""

    views = Flag(about="Also answer with what each seat may be told.", load_default=False)
    explain = Flag(about="With views: add cards to the mover's entry.", load_default=False)

    @validates_schema
    def check_views_to_explain(self, values: Json, **kwargs: Any) -> None:
        if values["explain"] and not values["views"]:
            detail = 'This adds to the mover\'s view, so it needs "views": true.'
            raise invalid(FieldCode.NEEDS_FIELD, detail, "explain", field="views")


class SetupBody(Body):
    """The base of a request that begins a match."""

    game = GAME_NAME
    players = Whole(FEWEST_PLAYERS, MOST_PLAYERS, about=_PLAYERS, required=True)
    options = OPTIONS
    seed = Text(limits.SEED_LENGTH, about="Decides every deal. Default: 128 random bits.")
    dealer = Seat(about="Who deals first. Default: the last seat.")

    def setup_from(self, values: Json) -> Setup:
        options = load_options(values)
        check_one_name_each(values.get("names"), values["players"])
        return Setup(options, values["players"], values.get("seed"), values.get("dealer"))


class SetupSchema(ViewsBody, SetupBody):
    """What it takes to begin a match."""

    bots = BOTS
    names = NAMES

    @post_load
    def make_setup(self, values: Json, **kwargs: Any) -> Json:
        return {
            "setup": self.setup_from(values),
            "bots": levels_by_seat(values["bots"], values["players"]),
            "views": values["views"],
            "explain": values["explain"],
            "names": values.get("names", ()),
        }


class StateBody(Body):
    """The base of a request about a state."""

    state = STATE

    @post_load
    def check_seats(self, values: Json, **kwargs: Any) -> Json:
        players = len(values["state"].hands)
        refuse_unknown_seat(values.get("seat", 0), players, "seat")
        check_one_name_each(values.get("names"), players)
        return values


class GuessedStateBody(StateBody):
    """The base of a request whose answer rests on a guess at what is hidden."""

    @post_load(pass_original=True)
    def guess_what_is_left_out(self, values: Json, original: Any, **kwargs: Any) -> Json:
        codec = wire_of(values["state"]).state
        values["state"] = codec.with_guesses(values["state"], codec.members.sift(original["state"]))
        return values


class ScoresRequestSchema(StateBody):
    pass


class ViewRequestSchema(StateBody):
    seat = Seat(about="Whose view; null or absent for a spectator's.", allow_none=True)


class PictureRequestSchema(StateBody):
    seat = Seat(about="Draw only what this seat may see. Default: all that the state holds.")
    names = NAMES


class LegalRequestSchema(StateBody):
    seat = Seat(about="Who is asking. Default: the seat to move.")
    explain = Flag(about="Also say for each card of the hand whether it can be used, and why not.")
    names = NAMES


class ChainBody(StateBody, MovesBody):
    """The base of a request with a state, and moves to be made in it."""

    @post_load
    def load_chain(self, values: Json, **kwargs: Any) -> Json:
        moves = load_moves(wire_of(values["state"]), values, needed=self.needs_move(values))
        return values | {"moves": moves}


class SeatChainBody(ChainBody):
    """The base of a request whose moves a seat may ask for."""

    seat = Seat(about="Who is asking. Each move must be that seat's, and is judged by its view.")
    names = NAMES


class ValidateRequestSchema(SeatChainBody):
    explain = Flag(about="Adds cards to a preview. /moves/validate ignores it.")


class ApplyRequestSchema(ViewsBody, SeatChainBody):
    """Moves to be made. They may be left out if one of the bots is to move."""

    bots = BOTS

    def needs_move(self, values: Json) -> bool:
        return not values.get("bots")

    @post_load
    def load_bots(self, values: Json, **kwargs: Any) -> Json:
        return values | {"bots": levels_by_seat(values["bots"], values["state"].match.players)}


class ConcedeRequestSchema(ViewsBody, StateBody):
    seat = Seat(about="Who gives up. Name it in bots too, if a bot is to play on.", required=True)
    bots = BOTS
    names = NAMES

    @post_load
    def load_bots(self, values: Json, **kwargs: Any) -> Json:
        players = values["state"].match.players
        return values | {"bots": levels_by_seat(values["bots"], players, values["seat"])}


class SuggestRequestSchema(GuessedStateBody):
    level = LEVEL
    names = NAMES
    seed = Text(
        limits.SEED_LENGTH,
        about="Varies the choices of random and strong. It has nothing to do with the deal.",
        load_default="",
    )
