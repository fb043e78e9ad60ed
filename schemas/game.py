"""What the schemas of every game share, and what each game's module must provide."""

import dataclasses
from collections.abc import Callable, Mapping, Sequence
from functools import cache, lru_cache
from typing import Any, ClassVar, NamedTuple

from rules import GAMES, Move, State, check, defects
from rules.cards import FACE_DOWN
from rules.events import Reason
from rules.match import MAX_ROUNDS, Match, Options, SheetRow, usual_dealer
from rules.scoring import check_standing
from schemas import limits
from schemas.base import Fault, Invalid, Json, WireSchema
from schemas.fields import Integer, Name, Object, Recurring, Seat, Seed
from schemas.lists import ListOf, PerSeatNumbers, QuickList

FORMAT = 1
GAME_ALIASES = {"24": "twenty-four"}


class UnsupportedFormat(Exception):
    """A document from a later release."""

    def __init__(self, found: int, *path: str | int) -> None:
        super().__init__(f"This server reads format {FORMAT}, not format {found}.")
        self.path = path


def game_name(*names: str, required: bool = True) -> Name:
    aliases = {alias: name for alias, name in GAME_ALIASES.items() if name in names}
    return Name("game", names, aliases=aliases, required=required)


class OptionsSchema(WireSchema):
    KEY_KIND = "option"

    def write(self, options: Any) -> Json:
        return dataclasses.asdict(options)


_POINTS = PerSeatNumbers("Per seat.", required=True)


class SheetRowSchema(WireSchema):
    """The points of one scored round."""

    round = Integer(low=1, required=True)
    points = _POINTS

    def build(self, values: Json) -> SheetRow:
        return SheetRow(values["round"], values["points"])


class Sheet(QuickList):
    def __init__(self, about: str) -> None:
        super().__init__(Object(SheetRowSchema()), about, MAX_ROUNDS)

    def read_clean(self, entries: list[Any]) -> tuple[SheetRow, ...] | None:
        rows = []
        for row in entries:
            number, points = row["round"], row["points"]
            if len(row) != 2 or type(number) is not int or not 1 <= number <= MAX_ROUNDS:
                return None
            if type(points) is not list or len(points) > limits.SEAT_LIST:
                return None
            if (gains := _POINTS.read_clean(points)) is None:
                return None
            rows.append(SheetRow(number, gains))
        return tuple(rows)


def write_sheet(match: Match[Any]) -> list[Json]:
    return [{"round": number, "points": points} for number, points in match.sheet]


class MatchSchema(WireSchema):
    """Where a match stands. A subclass adds `game`, `options` and the cards or tricks."""

    OPTIONS: ClassVar[OptionsSchema]

    round = Integer("From 1; when over, the last round. Default: 1.", low=1)
    dealer = Seat("Default: whoever deals that round, the last seat in round 1.")
    scores = PerSeatNumbers("Totals before this round; final totals when over.")

    def __init__(self, **kwargs: Any) -> None:
        super().__init__(**kwargs)
        self._default_options: Options = self.OPTIONS.read({})
        self._game = GAMES[self._default_options.game]

    def build_match(self, values: Json, per_seat_field: str) -> Match[Any]:
        players = len(values[per_seat_field])
        defects.check_players(players, self._game.PLAYERS, per_seat_field)
        get = values.get
        number = get("round", 1)
        return Match(
            get("options", self._default_options).for_players(players),
            get("seed"),
            number,
            values["dealer"] if "dealer" in values else usual_dealer(number, players),
            values["scores"] if "scores" in values else (self._game.STARTING_SCORE,) * players,
            get("sheet", ()),
        )


class Tally(NamedTuple):
    match: Match[Any]
    reasons: Sequence[Reason]


class GameTallySchema(MatchSchema):
    """The end of a round at a real table."""

    PER_SEAT_FIELD: ClassVar[str]
    """The field that sets the player count."""

    def reasons(self, match: Match[Any], values: Json) -> Sequence[Reason]:
        raise NotImplementedError

    def build(self, values: Json) -> Tally:
        match = self.build_match(values, self.PER_SEAT_FIELD)
        check_standing(match, len(values[self.PER_SEAT_FIELD]), over=False)
        return Tally(match, self.reasons(match, values))


class GameStateSchema(MatchSchema):
    format = Integer("The version of this document. Default: 1.", low=1, high=FORMAT)
    seed = Seed("Decides every deal. Null in a view.", nullable=True)
    sheet = Sheet("Scored rounds, latest last; may lack early ones.")
    turn = Seat("The seat to move; null only when over.", required=True, nullable=True)

    def __init__(self, **kwargs: Any) -> None:
        super().__init__(**kwargs)
        self._write_options = lru_cache(Recurring.REMEMBERED)(self.OPTIONS.write)

    def build_table(self, match: Match[Any], values: Json) -> Any:
        """The state, with the stock as given or else empty."""
        raise NotImplementedError

    def cards_outside_stock(self, state: Any) -> int:
        raise NotImplementedError

    def write_table(self, state: Any) -> Json:
        """The game's own fields."""
        raise NotImplementedError

    def build(self, values: Json) -> State:
        state = self.build_table(self.build_match(values, "hands"), values)
        if "stock" not in values:
            deck_size = len(self._game.DECK.cards)
            missing = min(deck_size, deck_size - self.cards_outside_stock(state))
            state = state._replace(stock=(FACE_DOWN,) * missing)
        check(state)
        built: State = state
        return built

    def write(self, state: State) -> Json:
        match = state.match
        return {
            "format": FORMAT,
            "game": match.options.game,
            "options": self._write_options(match.options),
            "seed": match.seed,
            "round": match.round,
            "dealer": match.dealer,
            "turn": state.turn,
            "phase": state.phase,
            "scores": match.scores,
            "sheet": write_sheet(match),
            "hands": [self._game.DECK.names(hand) for hand in state.hands],
            "stock": state.stock,
            **self.write_table(state),
        }


HANDS = 'One list per seat; "?" is a face-down card. Sets the player count.'
STOCK = 'Top card first. Default: one "?" for each card that is nowhere else.'


class GameMoveSchema(WireSchema):
    """One game's moves. A subclass declares `type` and every field that any of them has."""

    MOVES: ClassVar[Mapping[str, Callable[..., Move]]]

    def build(self, values: Json) -> Move:
        kind = values.pop("type")
        move = self.MOVES[kind]
        fields = _fields_of(move)
        faults = [
            Fault((name,), f'The move "{kind}" has no field "{name}".')
            for name in values
            if name not in fields
        ] + [
            Fault((name,), f'The move "{kind}" needs the field "{name}".')
            for name, optional in fields.items()
            if not optional and name not in values
        ]
        if faults:
            raise Invalid(faults)
        return move(**values)


def _find_fields(record_class: Any) -> dict[str, bool]:
    """A dataclass's field names, and whether each is optional."""
    return {field.name: field.default is None for field in dataclasses.fields(record_class)}


_fields_of: Callable[[Any], dict[str, bool]] = cache(_find_fields)


def write_fields(record: object) -> Json:
    """The fields of a move, an event or a reason, without optional ones that are not set."""
    written = {}
    for name, optional in _fields_of(type(record)).items():
        value = getattr(record, name)
        if value is not None or not optional:
            written[name] = value
    return written


class WireGame:
    """One game's schemas."""

    def __init__(
        self,
        *,
        state: GameStateSchema,
        move: GameMoveSchema,
        tally: GameTallySchema,
        extras: Mapping[str, Any] | None = None,
    ) -> None:
        self.state = state
        self.tally = tally
        self.options = state.OPTIONS
        self.move_types = tuple(move.MOVES)
        self.move = Recurring(move)
        self.chain = ListOf(self.move, most=limits.CHAIN_MOVES, least=1)
        self.record = ListOf(self.move, most=limits.RECORD_MOVES)
        self.extras = extras or {}
        """What `GET /games` says about this game alone."""
