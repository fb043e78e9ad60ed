"""The schemas of Rucki Zucki: options, states, tallies and moves."""

from collections.abc import Sequence
from typing import Any, ClassVar, get_args

from marshmallow import pre_dump, validates_schema

from rules.defects import check_each_card_once
from rules.errors import FieldCode
from rules.match import MAX_ROUNDS, Match
from rules.protocols import Reason
from rules.rucki_zucki import DECK, Board, Code, Joker, Options, State, defects, tallies
from rules.rucki_zucki.board import BOARDS, FIELDS, GAP, MAX_SIDE
from rules.rucki_zucki.cards import JOKER, NUMBERS
from rules.rucki_zucki.moves import Move
from rules.rucki_zucki.scoring import CardsLeft
from rules.rucki_zucki.state import HIGHEST_LIMIT, Phase
from schemas.common.base import Json
from schemas.common.faults import invalid
from schemas.common.fields import CardName, Flag, Name, Remembered, Seat, Whole
from schemas.common.lists import Bounded, Cards, PerSeat, Pile, Piles
from schemas.common.members import is_empty
from schemas.games.states import HANDS, STOCK, StateCodec
from schemas.games.waivers import waivers_of
from schemas.games.wire import (
    Built,
    GameMoveSchema,
    GameOptionsSchema,
    GameTallySchema,
    WireGame,
    game_name,
    write_fields,
)

_NUMBER = "[1-9]|[1-3][0-9]|4[0-6]"
_FIELD = f"{_NUMBER}|joker-[1-4]|stock"
_CARD = CardName(DECK.cards, f"{_NUMBER}|{JOKER}")
_MAYBE_HIDDEN = _CARD.or_face_down()
_LAID = CardName(NUMBERS, _NUMBER)
_LAID.refusals[JOKER] = 'Only numbers are listed here; a lying joker goes in the field "joker".'


class _Cell(Name):
    def read(self, value: Any) -> str:
        return GAP if is_empty(value) else super().read(value)


_CELL = _Cell("field", [*FIELDS, GAP], pattern=f"{_FIELD}|")


class RuckiZuckiOptionsSchema(GameOptionsSchema):
    """The options of Rucki Zucki."""

    board = Name("board", [*BOARDS, "custom"], about="The board to play on. Default: blue.")
    layout = Bounded(
        Bounded(_CELL, MAX_SIDE),
        MAX_SIDE,
        about='The rows of the board "custom", all equally long. They hold each number once, at '
        'most one "stock", up to four joker fields, and "" for a gap.',
        allow_none=True,
    )
    rounds = Whole(1, MAX_ROUNDS, about="How many rounds are played. Default: one per player.")
    swap_own_joker = Flag(about="The seat that laid the joker may swap it back too.")
    joker_anywhere = Flag(about="The joker needs no occupied neighbour.")
    points_limit = Whole(
        1,
        HIGHEST_LIMIT,
        about=f"The match also ends at this total. With it, rounds defaults to {MAX_ROUNDS}.",
    )

    WRITTEN_IF_SET: ClassVar = {"points_limit": None}

    @validates_schema
    def check_layout(self, values: Json, **kwargs: Any) -> None:
        name = values.get("board", "blue")
        if name == "custom" and "layout" not in values:
            raise invalid(FieldCode.REQUIRED, 'The board "custom" needs a layout.', "layout")
        if name != "custom" and "layout" in values:
            detail = f'A layout needs the board "custom", not "{name}".'
            raise invalid(FieldCode.NEEDS_FIELD, detail, "layout", field="board")

    def build(self, values: Json) -> Options:
        name, layout = values.pop("board", "blue"), values.pop("layout", None)
        return Options(Board.custom(layout) if layout else BOARDS[name], **values)

    @pre_dump
    def name_the_board(self, options: Options, **kwargs: Any) -> Json:
        board = options.board
        layout = None if board.name in BOARDS else board.layout
        return {"rounds": None, **write_fields(options), "board": board.name, "layout": layout}


class JokerSchema(Built):
    """Rucki Zucki: the joker on the board; null unless it lies there."""

    field = Name("field", FIELDS, pattern=_FIELD, required=True)
    seat = Seat(about="Who laid it; null if it was the opening card.", allow_none=True)

    def build(self, values: Json) -> Joker:
        return Joker(values["field"], values.get("seat"))


_OPTIONS = RuckiZuckiOptionsSchema()
_POSITION = {
    "game": game_name(Options.game),
    "options": Remembered(_OPTIONS),
    "waived": waivers_of(Options.game),
    "phase": Name("phase", get_args(Phase), about="Default: open."),
    "hands": Piles(Pile(DECK, _MAYBE_HIDDEN), about=HANDS, required=True),
    "stock": Cards(_MAYBE_HIDDEN, about=STOCK),
    "laid": Pile(DECK, _LAID, about="The numbered cards on the board."),
    "joker": Remembered(
        JokerSchema(), allow_none=True, metadata={"identified_by": list(JokerSchema().fields)}
    ),
}


class _Codec(StateCodec):
    BARE_POSITION: ClassVar = {"laid": (), "joker": None}

    def build_position(self, match: Match[Any], values: Json) -> State:
        get = values.get
        return State(
            match,
            get("phase", "open"),
            get("turn"),
            values["hands"],
            get("stock", ()),
            get("laid", 0),
            get("joker"),
        )

    def cards_outside_stock(self, state: State) -> int:
        return defects.cards_outside_stock(state)

    def write_position(self, state: State) -> Json:
        return {"laid": DECK.names(state.laid), "joker": state.joker and state.joker._asdict()}


class RuckiZuckiTallySchema(GameTallySchema):
    """A round of Rucki Zucki that was played with real cards."""

    DEFAULT_OPTIONS = Options()
    PER_SEAT_FIELDS = ("hands", "sums")

    game = game_name(Options.game)
    options = _POSITION["options"]
    waived = _POSITION["waived"]
    hands = PerSeat(Cards(_MAYBE_HIDDEN), about="The cards left, per seat. Send this or sums.")
    sums = PerSeat(Whole(0), about="What each seat's cards add up to, with 100 for the joker.")

    @validates_schema(pass_original=True, skip_on_field_errors=False)
    def check_one_form(self, values: Json, original: Any, **kwargs: Any) -> None:
        given = self.members.sift(original)
        if "hands" in given and "sums" in given:
            detail = 'Send "hands" or "sums", not both.'
            raise invalid(FieldCode.CONFLICT, detail, "sums", field="hands")
        if "hands" not in given and "sums" not in given:
            raise invalid(FieldCode.REQUIRED, 'The field "hands" (or "sums") is required.', "hands")

    def result_of(self, end: State) -> Json:
        return {"hands": list(map(DECK.names, end.hands))}

    def reasons(self, match: Match[Any], values: Json) -> Sequence[Reason]:
        if "sums" in values:
            return tallies.tally_sums(values["sums"])
        for seat, hand in enumerate(values["hands"]):
            check_each_card_once(DECK, [(("hands", seat, n), [c]) for n, c in enumerate(hand)])
        return tallies.tally(list(map(DECK.set_of, values["hands"])), match.options, match.waived)


class RuckiZuckiMoveSchema(GameMoveSchema):
    MOVES: ClassVar = {move.type: move for move in get_args(Move)}

    type = Name("move type", MOVES, required=True)
    card = _CARD
    field = Name("field", FIELDS, pattern=_FIELD, about="For lay_joker: where the joker goes.")


WIRE = WireGame(
    _OPTIONS,
    _Codec("RuckiZuckiState", Options(), _POSITION),
    RuckiZuckiMoveSchema(),
    RuckiZuckiTallySchema(),
    CardsLeft,
    # The built-in boards are reconstructions, so a real table's board may differ from them.
    waived_unless_named={"board": Code.NOT_ADJACENT},
    extras={"boards": {name: board.layout for name, board in BOARDS.items()}},
)
