"""A record: all that it takes to play a match again."""

from typing import Any

from marshmallow import fields, post_load, pre_load

from schemas import limits
from schemas.base import Answer, Json, about
from schemas.codec import FORMAT_FIELD, refuse_later_format
from schemas.events import event_list
from schemas.faults import invalid
from schemas.fields import Seat, Text, Whole
from schemas.moves import UnreadMoves, move_list
from schemas.names import NAMES
from schemas.registry import GAME_NAME, WIRE_GAMES, load_member
from schemas.requests import SetupBody
from schemas.unions import OPTIONS, STATE

_SEED = Text(limits.SEED_LENGTH, about="Decided every deal.", required=True)


class RecordSchema(Answer):
    """A match from its first deal on."""

    game = GAME_NAME
    players = fields.Integer(required=True, metadata=about("How many seats there were."))
    options = OPTIONS
    seed = _SEED
    dealer = Seat(about="Who dealt first.")
    moves = move_list("In order.")


class ReplayRequestSchema(SetupBody):
    """A record, and how much of it to replay."""

    MOST_BYTES = limits.RECORD_BYTES

    seed = _SEED
    moves = UnreadMoves(limits.RECORD_MOVES, about="In order.", load_default=())
    names = NAMES
    format = FORMAT_FIELD
    upto = Whole(0, limits.RECORD_MOVES, about="How many moves to replay. Default: all.")

    @pre_load
    def check_format(self, data: Any, **kwargs: Any) -> Any:
        refuse_later_format(data)
        return data

    @post_load
    def make_replay(self, values: Json, **kwargs: Any) -> Json:
        setup = self.setup_from(values)
        moves = load_member("moves", WIRE_GAMES[values["game"]].record, values)
        upto = values.get("upto", len(moves))
        if upto > len(moves):
            raise invalid(f"The record has only {len(moves)} moves, not {upto}.", "upto")
        return {"setup": setup, "moves": moves[:upto], "names": values.get("names", ())}


class ReplayAnswerSchema(Answer):
    state = STATE
    events = event_list("What the replayed moves caused, hidden cards included.")
