"""A record: all that it takes to play a match again."""

from typing import Any, NamedTuple

from rules import Move, State
from schemas import limits
from schemas.base import AnswerSchema, Json, invalid, read_at
from schemas.events import event_list
from schemas.fields import Deferred, Integer, Seed
from schemas.game import FORMAT
from schemas.lists import ListOf
from schemas.moves import MOVE
from schemas.registry import require_known_format, wire_of
from schemas.requests import STATE_FIELD, SetupSchema


class RecordSchema(SetupSchema):
    """A match from its first deal on."""

    seed = Seed("Decided every deal.", required=True)
    moves = Deferred(ListOf(MOVE, most=limits.RECORD_MOVES), "In order.", required=True)


class Replay(NamedTuple):
    opening: State
    moves: tuple[Move, ...]


class ReplayRequestSchema(RecordSchema):
    """A record, and how much of it to replay."""

    format = Integer("The version of this document. Default: 1.", 1, FORMAT)
    upto = Integer("How many moves to replay. Default: all.", 0, limits.RECORD_MOVES)

    def read(self, data: Any) -> Any:
        if type(data) is dict:
            require_known_format(data)
        return super().read(data)

    def build(self, values: Json) -> Replay:
        opening = self.opening_state(values)
        moves = read_at("moves", wire_of(opening).record.read, values["moves"])
        upto = values.get("upto", len(moves))
        if upto > len(moves):
            raise invalid(f"The record has only {len(moves)} moves, not {upto}.", "upto")
        return Replay(opening, moves[:upto])


class ReplayAnswerSchema(AnswerSchema):
    state = STATE_FIELD
    events = event_list("What the replayed moves caused, hidden cards included.")
