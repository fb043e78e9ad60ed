"""Reads and writes records, which hold all that it takes to play a match again."""

from collections.abc import Sequence
from typing import Any, NamedTuple

from marshmallow import fields, post_load, pre_load

from rules import Move, State
from rules.endings import Concession, check_in_time
from rules.errors import FieldCode
from schemas import limits
from schemas.common.base import Answer, Json, about
from schemas.common.faults import invalid
from schemas.common.fields import Coded, Seat, Text, Whole, load_deferred
from schemas.common.lists import Bounded, PerSeat
from schemas.common.names import NAMES, check_one_name_each
from schemas.common.times import Time
from schemas.games.events import event_list
from schemas.games.moves import deferred_moves, move_list
from schemas.games.registry import GAME_NAME, WIRE_GAMES
from schemas.games.states import FORMAT_FIELD, Part, refuse_later_format
from schemas.games.unions import OPTIONS, STATE
from schemas.referee import endings
from schemas.referee.answers import SEAT_VIEWS
from schemas.referee.migrations import conceded_by_summary
from schemas.referee.requests import Setup, SetupBody, ViewsBody

_SEED = Text(limits.SEED_LENGTH, about="The seed that decided every deal.", required=True)
_CONCEDED = "Who has resigned or was forfeited, in order. Written only if anyone has."


class Record(NamedTuple):
    """The part of a record that is to be replayed."""

    setup: Setup
    moves: Sequence[Move]
    names: Sequence[str | None]
    by_bot: Sequence[int]
    conceded: Sequence[Concession]
    summary: Json
    """Empty unless the whole record is replayed."""
    views: bool
    explain: bool

    def ending_in(self, end: State) -> "Record":
        """Return the record with its concessions, given the state to which its moves lead.

        An old record has them only in its summary. A concession after the end is an `IllegalMove`.
        """
        check_in_time(self.conceded, end, len(self.moves))
        conceded = self.conceded or conceded_by_summary(self.summary, end, len(self.moves))
        return self._replace(conceded=conceded)


class RecordSummarySchema(Answer):
    """Who played, and how it ended. A replay takes its names, and works out the rest again."""

    names = fields.List(fields.String(allow_none=True), metadata=about("Per seat."))
    status = fields.String(metadata=about("over or abandoned."))
    ending = endings.ENDING
    scores = fields.List(fields.Integer(), metadata=about("The totals of the scored rounds."))
    winners = fields.List(Seat())
    losers = fields.List(Seat())
    created_at = Time(allow_none=True, metadata=about("Null if the session is older than 1.1.0."))
    ended_at = Time(allow_none=True)
    by_bot = fields.List(
        fields.Integer(),
        metadata=about("The positions of the moves that a bot made, also in a person's place."),
    )


class _Summary(Coded):
    """A summary of which only the fields in use are checked, so that any release's passes."""

    _USED = Part("", "", {"names": NAMES, "by_bot": Bounded(Whole(0), limits.RECORD_MOVES)}, dict)

    def read(self, value: Any) -> Any:
        used = self._USED.members
        checked = {name: given for name, given in used.of(value) if name in used.fields}
        return {k: v for k, v in value.items() if k not in checked} | self._USED.read(checked)


class RecordSchema(Answer):
    """A match from its first deal on."""

    game = GAME_NAME
    players = fields.Integer(required=True, metadata=about("How many seats there were."))
    options = OPTIONS
    seed = _SEED
    dealer = Seat(about="Who dealt first.")
    moves = move_list("The moves in order, without those that were taken back.")
    conceded = fields.List(
        Coded(type(endings.CONCESSION.schema), Concession._asdict), metadata=about(_CONCEDED)
    )
    summary = fields.Nested(RecordSummarySchema)


class ReplayRequestSchema(ViewsBody, SetupBody):
    """A record, and how much of it to replay."""

    MOST_BYTES = limits.RECORD_BYTES

    seed = _SEED
    moves = deferred_moves(limits.RECORD_MOVES, about="The moves in order.", load_default=())
    conceded = PerSeat(endings.CONCESSION, about=_CONCEDED)
    names = NAMES
    summary = _Summary(RecordSummarySchema, load_default=dict)
    format = FORMAT_FIELD
    upto = Whole(0, limits.RECORD_MOVES, about="How many moves to replay. Default: all.")

    @pre_load
    def check_format(self, data: Any, **kwargs: Any) -> Any:
        refuse_later_format(data)
        return data

    @post_load
    def make_replay(self, values: Json, **kwargs: Any) -> Any:
        setup = self.setup_from(values)
        moves = load_deferred("moves", WIRE_GAMES[values["game"]].record, values)
        upto = values.get("upto", len(moves))
        if upto > len(moves):
            detail = f"The record has only {len(moves)} moves, not {upto}."
            raise invalid(FieldCode.OUT_OF_RANGE, detail, "upto", min=0, max=len(moves))
        if values["views"] and upto > limits.VIEWED_MOVES:
            detail = f"Views tell of up to {limits.VIEWED_MOVES} moves. Ask /states/view instead."
            raise invalid(FieldCode.TOO_MANY_MOVES, detail, "views", max=limits.VIEWED_MOVES)
        summary = values["summary"]
        check_one_name_each(summary.get("names"), setup.players, "summary")
        conceded = endings.checked(values.get("conceded", ()), setup.players, len(moves))
        return Record(
            setup,
            moves[:upto],
            values.get("names") or summary.get("names", ()),
            sorted({position for position in summary.get("by_bot", ()) if position < upto}),
            [concession for concession in conceded if concession.at <= upto],
            summary if upto == len(moves) else {},
            values["views"],
            values["explain"],
        )


class ReplayAnswerSchema(Answer):
    state = STATE
    events = event_list("What the replayed moves caused, hidden cards included.")
    views = SEAT_VIEWS
