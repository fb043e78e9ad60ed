"""Rucki Zucki on the wire."""

from collections.abc import Sequence
from typing import Any, ClassVar, get_args

from rules.events import Reason
from rules.match import MAX_ROUNDS, Match
from rules.rucki_zucki import DECK, Board, Joker, Options, State, defects, table
from rules.rucki_zucki.board import BOARDS, FIELDS, GAP, MAX_SIDE
from rules.rucki_zucki.cards import JOKER, NUMBERS
from rules.rucki_zucki.moves import Move
from rules.rucki_zucki.state import Phase
from schemas.base import Json, WireSchema, invalid
from schemas.fields import CardName, Flag, Integer, Name, Object, Recurring, Seat
from schemas.game import (
    HANDS,
    STOCK,
    GameMoveSchema,
    GameStateSchema,
    GameTallySchema,
    OptionsSchema,
    WireGame,
    game_name,
)
from schemas.lists import CardList, ListOf, PerSeatPiles, Pile
from schemas.spelling import fold

_NUMBER = "[1-9]|[1-3][0-9]|4[0-6]"
_FIELD = f"{_NUMBER}|joker-[1-4]|stock"
CARD = CardName(DECK.cards, f"{_NUMBER}|{JOKER}")
_MAYBE_HIDDEN = CARD.or_face_down()


def field_name(about: str = "", *, required: bool = False) -> Name:
    return Name("field", FIELDS, about, pattern=_FIELD, required=required)


class _LaidNumber(CardName):
    def refusal(self, text: str) -> str:
        if fold(text) == JOKER:
            return 'Only numbers are listed here; a lying joker goes in the field "joker".'
        return super().refusal(text)


class RuckiZuckiOptionsSchema(OptionsSchema):
    """The options of Rucki Zucki. Answers write them out in full."""

    board = Name("board", [*BOARDS, "custom"], "The board to play on. Default: blue.")
    layout = ListOf(
        ListOf(Name("field", [*FIELDS, GAP], pattern=f"{_FIELD}|"), most=MAX_SIDE),
        'With the board "custom" only: rows of equal length that hold each number once, at most '
        'one "stock", up to four joker fields and "" for a gap.',
        MAX_SIDE,
        nullable=True,
    )
    rounds = Integer("How many rounds are played. Default: one per player.", 1, MAX_ROUNDS)
    swap_own_joker = Flag("The seat that laid the joker may swap it back too.")
    joker_anywhere = Flag("The joker needs no occupied neighbour.")

    def build(self, values: Json) -> Options:
        name = values.pop("board", "blue")
        layout = values.pop("layout", None)
        if name == "custom" and layout is None:
            raise invalid('The board "custom" needs a layout.', "layout")
        if name != "custom" and layout is not None:
            raise invalid(f'A layout needs the board "custom", not "{name}".', "layout")
        return Options(BOARDS[name] if layout is None else Board.custom(layout), **values)

    def write(self, options: Options) -> Json:
        board = options.board
        return {
            "board": board.name,
            "layout": None if board.name in BOARDS else board.layout,
            "rounds": options.rounds,
            "swap_own_joker": options.swap_own_joker,
            "joker_anywhere": options.joker_anywhere,
        }


class JokerSchema(WireSchema):
    """The joker on the board."""

    field = field_name(required=True)
    seat = Seat("Who laid it; null if it was the opening card.", nullable=True)

    def build(self, values: Json) -> Joker:
        return Joker(values["field"], values.get("seat"))


class RuckiZuckiStateSchema(GameStateSchema):
    """A state of Rucki Zucki, or a view of one. Answers carry every field."""

    OPTIONS = RuckiZuckiOptionsSchema()

    game = game_name(Options.game)
    options = Recurring(OPTIONS)
    phase = Name("phase", get_args(Phase), "Default: open.")
    hands = PerSeatPiles(DECK, _MAYBE_HIDDEN, HANDS, required=True)
    stock = CardList(_MAYBE_HIDDEN, STOCK)
    laid = Pile(DECK, _LaidNumber(NUMBERS, _NUMBER), "The numbered cards on the board.")
    joker = Object(JokerSchema(), "Null unless the joker lies on the board.", nullable=True)

    def build_table(self, match: Match[Any], values: Json) -> State:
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

    def write_table(self, state: State) -> Json:
        return {"laid": DECK.names(state.laid), "joker": state.joker and state.joker._asdict()}


class RuckiZuckiTallySchema(GameTallySchema):
    """A round of Rucki Zucki that was played with real cards."""

    OPTIONS = RuckiZuckiStateSchema.OPTIONS
    PER_SEAT_FIELD = "hands"

    game = game_name(Options.game)
    options = Recurring(OPTIONS)
    hands = PerSeatPiles(DECK, _MAYBE_HIDDEN, "The cards left, per seat.", required=True)

    def reasons(self, match: Match[Any], values: Json) -> Sequence[Reason]:
        return table.tally(values["hands"])


class RuckiZuckiMoveSchema(GameMoveSchema):
    MOVES: ClassVar = {move.type: move for move in get_args(Move)}

    type = Name("move type", MOVES, required=True)
    card = CARD
    field = field_name()


WIRE = WireGame(
    state=RuckiZuckiStateSchema(),
    move=RuckiZuckiMoveSchema(),
    tally=RuckiZuckiTallySchema(),
    extras={"boards": {name: board.layout for name, board in BOARDS.items()}},
)
