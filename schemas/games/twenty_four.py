"""The schemas of 24: options, states, tallies and moves."""

from collections.abc import Collection, Container, Sequence
from typing import Any, ClassVar, get_args

from marshmallow import validates_schema

from rules.errors import FieldCode
from rules.match import MAX_ROUNDS, Match
from rules.protocols import Reason
from rules.twenty_four import DECK, Options, PlayedCard, State, Trick, defects, inference, tallies
from rules.twenty_four.cards import COLOURS, ORDERS, WHITE
from rules.twenty_four.moves import FaceDownExchange, Move
from rules.twenty_four.scoring import TricksTaken
from rules.twenty_four.state import HIGHEST_END, HIGHEST_START, Phase
from rules.twenty_four.tricks import TRICKS_PER_ROUND
from schemas.common.base import Json
from schemas.common.faults import invalid
from schemas.common.fields import CardName, Flag, Name, Remembered, Seat, Whole
from schemas.common.lists import Cards, PerSeat, Pile, Piles
from schemas.games.states import HANDS, STOCK, Part, StateCodec
from schemas.games.waivers import waivers_of
from schemas.games.wire import (
    Built,
    GameMoveSchema,
    GameOptionsSchema,
    GameTallySchema,
    WireGame,
    game_name,
)

_CARD_PATTERN = f"({'|'.join(COLOURS)})-([1-9]|1[01])|{WHITE}"
_CARD = CardName(DECK.cards, _CARD_PATTERN)
_MAYBE_HIDDEN = _CARD.or_face_down()


class TwentyFourOptionsSchema(GameOptionsSchema):
    """The options of 24."""

    two_changes_trump = Flag(about="Whoever plays a 2 may change trump.")
    drop_out = Flag(about="Seats may drop out of a round after the exchange.")
    no_drop_out_at_12 = Flag(
        about="A seat with 12 points or fewer must stay. Needs drop_out.",
        metadata={"needs": "drop_out"},
    )
    no_exchange_at_6 = Flag(about="A seat with 6 points or fewer cannot exchange cards.")
    blind_from_25 = Flag(about="Calling blind needs 25 points or more.")
    caller_penalty_doubled = Flag(about="A caller without a trick pays double. Default: true.")
    trump_any_time = Flag(about="A trump may be played even when holding the led colour.")
    declare_on_lead_only = Flag(about="Only a led 1 or 2 may declare.")
    max_rounds = Whole(1, MAX_ROUNDS, about="The match ends after this round at the latest.")
    starting_points = Whole(1, HIGHEST_START, about="Every seat's first total. Default: 24.")
    losing_points = Whole(
        2,
        HIGHEST_END,
        about="A total that reaches this loses and ends the match. It is above starting_points, "
        "and by default twice that.",
    )

    WRITTEN_IF_SET: ClassVar = {"starting_points": Options().starting_points, "losing_points": None}

    def build(self, values: Json) -> Options:
        return Options(**values)


class PlayedCardSchema(Built):
    """A card in a trick."""

    seat = Seat(required=True)
    card = CardName(DECK.cards, _CARD_PATTERN, required=True)
    order = Name("order", ORDERS, about="The order that a 1 declares, if any.")
    trump = Name("colour", COLOURS, about="The trump colour that a 2 declares, if any.")

    def build(self, values: Json) -> PlayedCard:
        return PlayedCard(**values)


PLAYED_CARD = Remembered(PlayedCardSchema())
_TRICK = Part(
    "Trick",
    "A finished trick.",
    {
        "plays": PerSeat(PLAYED_CARD, about="In the order played.", required=True),
        "winner": Seat(required=True),
    },
    Trick,
)
_OPTIONS = TwentyFourOptionsSchema()
_POSITION = {
    "game": game_name(Options.game),
    "options": Remembered(_OPTIONS),
    "waived": waivers_of(Options.game),
    "phase": Name("phase", get_args(Phase), about="Default: play."),
    "hands": Piles(Pile(DECK, _MAYBE_HIDDEN), about=HANDS, required=True),
    "stock": Cards(_MAYBE_HIDDEN, about=STOCK),
    "trump": Name(
        "colour",
        COLOURS,
        about="The trump colour in this trick; null before the call.",
        allow_none=True,
    ),
    "blind": Flag(about="Whether trump was called blind."),
    "order": Name("order", ORDERS, about="Which cards win this trick. Default: eleven_high."),
    "discards": Piles(Pile(DECK, _MAYBE_HIDDEN), about="Cards put down, per seat."),
    "out": PerSeat(Seat(), about="The seats that dropped out. They keep their hands."),
    "won": PerSeat(Whole(0), about="Tricks taken, per seat."),
    "trick": PerSeat(PLAYED_CARD, about="The cards on the table, in the order played."),
    "tricks": PerSeat(
        _TRICK, about="This round's finished tricks, in order. Early ones may be missing."
    ),
}


def _write_plays(plays: tuple[PlayedCard, ...]) -> list[Json]:
    written = []
    for seat, card, order, trump in plays:
        play: Json = {"seat": seat, "card": card}
        if order:
            play["order"] = order
        if trump:
            play["trump"] = trump
        written.append(play)
    return written


class _Codec(StateCodec):
    def build_position(self, match: Match[Any], values: Json) -> State:
        get = values.get
        nothing = (0,) * len(values["hands"])
        return State(
            match,
            get("phase", "play"),
            get("turn"),
            values["hands"],
            get("stock", ()),
            get("discards", nothing),
            get("won", nothing),
            get("trump"),
            get("blind", False),
            get("order", "eleven_high"),
            tuple(sorted(get("out", ()))),
            get("trick", ()),
            get("tricks", ()),
        )

    def cards_outside_stock(self, state: State) -> int:
        return defects.cards_outside_stock(state)

    def may_be_empty(self, values: Json) -> Collection[str]:
        is_last_trick = sum(values.get("won", ())) == TRICKS_PER_ROUND - 1
        may_hold_none = is_last_trick or values.get("phase") in ("blind", "over")
        return ["hands", "discards"] if may_hold_none else ["discards"]

    def with_guesses(self, state: State, given: Container[str]) -> State:
        # A stock that was given also tells, by its size, how many cards were exchanged.
        is_known = "discards" in given or "stock" in given or state.turn is None
        return state if is_known else inference.with_usual_discards(state)

    def write_position(self, state: State) -> Json:
        return {
            "trump": state.trump,
            "blind": state.blind,
            "order": state.order,
            "discards": [DECK.names(pile) for pile in state.discards],
            "out": state.out,
            "won": state.won,
            "trick": _write_plays(state.trick),
            "tricks": [{"plays": _write_plays(p), "winner": seat} for p, seat in state.tricks],
        }


class TwentyFourTallySchema(GameTallySchema):
    """A round of 24 that was played with real cards."""

    DEFAULT_OPTIONS = Options()
    PER_SEAT_FIELDS = ("won",)

    game = game_name(Options.game)
    options = _POSITION["options"]
    waived = _POSITION["waived"]
    won = PerSeat(Whole(0), about="Tricks taken, per seat.", required=True)
    trump = Name("colour", COLOURS, about="The last trump colour. Required unless blind.")
    blind = _POSITION["blind"]
    out = PerSeat(Seat(), about="The seats that dropped out.")

    @validates_schema
    def check_trump(self, values: Json, **kwargs: Any) -> None:
        if not (values.get("blind") or "trump" in values):
            detail = 'The field "trump" is required: it decides the factor.'
            raise invalid(FieldCode.REQUIRED, detail, "trump")

    def result_of(self, end: State) -> Json:
        return {"won": end.won, "trump": end.trump, "blind": end.blind, "out": end.out}

    def reasons(self, match: Match[Any], values: Json) -> Sequence[Reason]:
        get = values.get
        blind, out = get("blind", False), get("out", ())
        return tallies.tally(match, values["won"], get("trump"), blind=blind, out=out)


class TwentyFourMoveSchema(GameMoveSchema):
    MOVES: ClassVar = {move.type: move for move in get_args(Move)}

    type = Name("move type", MOVES, required=True)
    card = _CARD
    cards = Cards(_CARD, about="For exchange: the cards to put down.")
    colour = Name("colour", COLOURS, about="For call_trump: the colour called.")
    order = Name("order", ORDERS, about="For play: the order that a 1 may declare.")
    trump = Name("colour", COLOURS, about="For play: what a 2 may declare with two_changes_trump.")


class _ObservedMoveSchema(TwentyFourMoveSchema):
    MOVES: ClassVar = TwentyFourMoveSchema.MOVES | {"exchange": FaceDownExchange}

    cards = Cards(
        _MAYBE_HIDDEN,
        about='For exchange: the cards to put down. /moves/observe takes "?" for an unseen card.',
    )


WIRE = WireGame(
    _OPTIONS,
    _Codec("TwentyFourState", Options(), _POSITION),
    TwentyFourMoveSchema(),
    TwentyFourTallySchema(),
    TricksTaken,
    observed_move=_ObservedMoveSchema(),
)
