"""24 on the wire."""

from collections.abc import Sequence
from typing import Any, ClassVar, get_args

from rules.events import Reason
from rules.match import MAX_ROUNDS, Match
from rules.twenty_four import DECK, Options, PlayedCard, State, Trick, defects, table
from rules.twenty_four.cards import COLOURS, ORDERS, WHITE
from rules.twenty_four.moves import Move
from rules.twenty_four.state import Phase
from rules.twenty_four.tricks import PLAIN_PLAYS
from schemas import limits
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
from schemas.lists import CardList, ListOf, PerSeatNumbers, PerSeatPiles, QuickList

_CARD_PATTERN = f"({'|'.join(COLOURS)})-([1-9]|1[01])|{WHITE}"
CARD = CardName(DECK.cards, _CARD_PATTERN)
_MAYBE_HIDDEN = CARD.or_face_down()


def colour_name(about: str, *, required: bool = False, nullable: bool = False) -> Name:
    return Name("colour", COLOURS, about, required=required, nullable=nullable)


def order_name(about: str) -> Name:
    return Name("order", ORDERS, about)


class TwentyFourOptionsSchema(OptionsSchema):
    """The options of 24. Answers write them out in full."""

    two_changes_trump = Flag("Whoever plays a 2 may change trump.")
    drop_out = Flag("Seats may drop out of a round after the exchange.")
    no_drop_out_at_12 = Flag("A seat with 12 points or fewer must stay. Needs drop_out.")
    no_exchange_at_6 = Flag("A seat with 6 points or fewer cannot exchange cards.")
    blind_from_25 = Flag("Calling blind needs 25 points or more.")
    caller_penalty_doubled = Flag("A caller without a trick pays double. Default: true.")
    trump_any_time = Flag("A trump may be played even when holding the led colour.")
    declare_on_lead_only = Flag("Only a led 1 or 2 may declare.")
    max_rounds = Integer("The match ends after this round at the latest.", 1, MAX_ROUNDS)

    def build(self, values: Json) -> Options:
        return Options(**values)


class PlayedCardSchema(WireSchema):
    """A card in a trick."""

    seat = Seat(required=True)
    card = CardName(DECK.cards, _CARD_PATTERN, required=True)
    order = order_name("Only if declared with a 1.")
    trump = colour_name("Only if declared with a 2.")

    def build(self, values: Json) -> PlayedCard:
        return PlayedCard(**values)


_DECLARATIONS = [*(("order", order) for order in ORDERS), *(("trump", c) for c in COLOURS)]


class Plays(QuickList):
    def __init__(self, about: str, **kwargs: bool) -> None:
        super().__init__(Object(PlayedCardSchema()), about, limits.SEAT_LIST, 0, **kwargs)

    def read_clean(self, entries: list[Any]) -> tuple[PlayedCard, ...] | None:
        plays = []
        for entry in entries:
            seat = entry["seat"]
            if type(seat) is not int:
                return None
            play = PLAIN_PLAYS[seat][entry["card"]]
            if len(entry) != 2:
                if len(entry) != 3 or next(reversed(entry.items())) not in _DECLARATIONS:
                    return None
                play = PlayedCard(**entry)
            plays.append(play)
        return tuple(plays)


_TRICK_PLAYS = Plays("In the order played.", required=True)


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


class TrickSchema(WireSchema):
    """A finished trick."""

    plays = _TRICK_PLAYS
    winner = Seat(required=True)

    def build(self, values: Json) -> Trick:
        return Trick(values["plays"], values["winner"])


class Tricks(QuickList):
    def __init__(self, about: str) -> None:
        super().__init__(Object(TrickSchema()), about, limits.SEAT_LIST)

    def read_clean(self, entries: list[Any]) -> tuple[Trick, ...] | None:
        tricks = []
        for entry in entries:
            listed, winner = entry["plays"], entry["winner"]
            if len(entry) != 2 or type(winner) is not int or winner not in PLAIN_PLAYS:
                return None
            if type(listed) is not list or len(listed) > limits.SEAT_LIST:
                return None
            if (plays := _TRICK_PLAYS.read_clean(listed)) is None:
                return None
            tricks.append(Trick(plays, winner))
        return tuple(tricks)


class TwentyFourStateSchema(GameStateSchema):
    """A state of 24, or a view of one. Answers carry every field."""

    OPTIONS = TwentyFourOptionsSchema()

    game = game_name(Options.game)
    options = Recurring(OPTIONS)
    phase = Name("phase", get_args(Phase), "Default: play.")
    hands = PerSeatPiles(DECK, _MAYBE_HIDDEN, HANDS, required=True)
    stock = CardList(_MAYBE_HIDDEN, STOCK)
    trump = colour_name("Governs the current trick; null before the call.", nullable=True)
    blind = Flag("Whether trump was called blind.")
    order = order_name("Governs the current trick. Default: eleven_high.")
    discards = PerSeatPiles(DECK, _MAYBE_HIDDEN, "Cards put down, per seat.")
    out = ListOf(Seat(), "The seats that dropped out. They keep their hands.", limits.SEAT_LIST)
    won = PerSeatNumbers("Tricks taken, per seat.", low=0)
    trick = Plays("The cards on the table, in the order played.")
    tricks = Tricks("This round's finished tricks, latest last; may lack early ones.")

    def build_table(self, match: Match[Any], values: Json) -> State:
        get = values.get
        nothing = (0,) * len(values["hands"])
        return State(
            match,
            get("phase", "play"),
            get("turn"),
            values["hands"],
            get("stock", ()),
            get("discards") or nothing,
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

    def write_table(self, state: State) -> Json:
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

    OPTIONS = TwentyFourStateSchema.OPTIONS
    PER_SEAT_FIELD = "won"

    game = game_name(Options.game)
    options = Recurring(OPTIONS)
    won = PerSeatNumbers("Tricks taken, per seat.", low=0, required=True)
    trump = colour_name("The last trump colour. Required unless blind.")
    blind = Flag("Whether trump was called blind.")
    out = ListOf(Seat(), "The seats that dropped out.", limits.SEAT_LIST)

    def reasons(self, match: Match[Any], values: Json) -> Sequence[Reason]:
        get = values.get
        blind, out = get("blind", False), get("out", ())
        if not (blind or "trump" in values):
            raise invalid('The field "trump" is required: it decides the factor.', "trump")
        return table.tally(match, values["won"], get("trump"), blind=blind, out=out)


class TwentyFourMoveSchema(GameMoveSchema):
    MOVES: ClassVar = {move.type: move for move in get_args(Move)}

    type = Name("move type", MOVES, required=True)
    card = CARD
    cards = CardList(CARD)
    colour = colour_name("")
    order = order_name("")
    trump = colour_name("")


WIRE = WireGame(
    state=TwentyFourStateSchema(), move=TwentyFourMoveSchema(), tally=TwentyFourTallySchema()
)
