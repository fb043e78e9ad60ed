"""Reads and writes states.

A state is one custom field. With a schema for each of its parts, a request would take about 1.35
times the CPU.
"""

from collections.abc import Callable, Collection, Container, Iterable, Mapping
from typing import Any, ClassVar

from marshmallow import Schema, ValidationError, fields

from rules import GAMES, ImpossibleState, State, check, defects
from rules.cards import FACE_DOWN
from rules.endings import ended, is_conceded
from rules.errors import FieldCode
from rules.match import MAX_ROUNDS, Match, SheetRow, usual_dealer
from rules.protocols import Options
from schemas import limits
from schemas.common.base import Json
from schemas.common.faults import count_faults, from_rules, invalid, required
from schemas.common.fields import Direct, Seat, Text, Whole, reader
from schemas.common.lists import Bounded, PerSeat
from schemas.common.members import Members

FORMAT = 1
HANDS = 'One list per seat; "?" is a face-down card. Sets the player count.'
STOCK = 'Top card first. Default: one "?" for each card that is nowhere else.'

Parts = Mapping[str, fields.Field[Any]]


def describing(name: str, description: str, parts: Parts, base: type[Schema] = Schema) -> Any:
    """Make a schema class that only describes these parts in the OpenAPI document."""
    schema = base.from_dict(dict(parts), name=name)
    schema.__doc__ = description
    return schema


class Part(Direct, fields.Nested):
    """A nested object that loads faster than with a schema. `make` is its only hook."""

    def __init__(self, name: str, description: str, parts: Parts, make: Callable[..., Any]) -> None:
        super().__init__(describing(name, description, parts))
        self.members = Members(parts)
        self._readers = {name: reader(field) for name, field in parts.items()}
        self._required = [name for name, field in parts.items() if field.required]
        self._make = make

    def read(self, value: Any) -> Any:
        values, faults, found = {}, {}, 0
        readers, is_left_out = self._readers, self.members.is_left_out
        for name, given in self.members.of(value):
            try:
                if given or not is_left_out(name, given):
                    if name not in readers:
                        raise ValidationError([self.members.refusal(name, value)])
                    values[name] = readers[name](given)
            except ValidationError as error:
                if not is_left_out(name, given):
                    faults[name] = error.messages
                    if (found := found + count_faults(error.messages)) >= limits.ERRORS:
                        raise ValidationError(faults) from None  # an answer lists no more
        for name in self.needed(values):
            if name not in value:
                faults[name] = [required(name)]
        if faults:
            raise ValidationError(faults)
        return self.build(values)

    def build(self, values: Json) -> Any:
        return self._make(**values)

    def needed(self, values: Json) -> Iterable[str]:
        return self._required


SHEET_ROW = Part(
    "SheetRow",
    "The points of one scored round.",
    {
        "round": Whole(1, required=True),
        "points": PerSeat(Whole(), about="Per seat.", required=True),
    },
    SheetRow,
)
MATCH: Parts = {
    "round": Whole(1, about="The present round, or the last once the match is over. Default: 1."),
    "dealer": Seat(
        about="Who has dealt. By default the last seat deals first, and then each in turn."
    ),
    "scores": PerSeat(Whole(), about="The totals before this round, or at the match's end."),
    "conceded": PerSeat(Seat(), about="The seats that can no longer win. Written only if any."),
}
FORMAT_FIELD = Whole(1, FORMAT, about="The version of this document. Default: 1.")
_EVERY_STATE: Parts = {
    "format": FORMAT_FIELD,
    "seed": Text(limits.SEED_LENGTH, about="Decides every deal. Null in a view.", allow_none=True),
    **MATCH,
    "sheet": Bounded(
        SHEET_ROW, MAX_ROUNDS, about="The scored rounds, in order. Early ones may be missing."
    ),
    "turn": Seat(about="The seat to move. Required, and null only when over.", allow_none=True),
}


def refuse_later_format(data: Any) -> None:
    """Refuse a later format. Call this first, or its new fields would be refused as unknown."""
    found = data.get("format") if type(data) is dict else None
    if isinstance(found, int | float) and found >= FORMAT + 1:
        detail = f"This server reads format {FORMAT}, not format {str(found).removesuffix('.0')}."
        raise invalid(FieldCode.LATER_FORMAT, detail, "format", max=FORMAT)


def match_from(values: Json, default_options: Options, per_seat_field: str) -> Match[Any]:
    game, get = GAMES[default_options.game], values.get
    players = len(values[per_seat_field])
    defects.check_players(players, game.PLAYERS, per_seat_field)
    number = get("round", 1)
    options = get("options", default_options).for_players(players)
    return Match(
        options,
        get("seed"),
        number,
        values["dealer"] if "dealer" in values else usual_dealer(number, players),
        get("scores") or (options.starting_total,) * players,
        get("sheet", ()),
        tuple(sorted(set(values["conceded"]))) if "conceded" in values else (),
        get("waived", ()),
    )


def write_sheet(match: Match[Any]) -> list[Json]:
    return [{"round": number, "points": points} for number, points in match.sheet]


def write_exceptions(match: Match[Any]) -> Json:
    """Write the concessions and waivers, if there are any."""
    exceptions = {"conceded": match.conceded, "waived": match.waived}
    return {name: entries for name, entries in exceptions.items() if entries}


def checked(state: State) -> State:
    """Refuse a state that no match can reach. If concessions have ended its match, it is over."""
    try:
        check(state)
    except ImpossibleState as error:
        raise from_rules(error) from None
    return ended(state) if is_conceded(state.match) else state


class StateCodec(Part):
    """Reads and writes one game's states. A subclass adds the position: where the cards lie."""

    BARE_POSITION: ClassVar[Json] = {}
    """The fields of a position in which the deal has turned up no card."""

    def __init__(self, name: str, default_options: Options, position: Parts) -> None:
        self._game = GAMES[default_options.game]
        self._default_options = default_options
        description = f"A state of {self._game.TITLE}, or a view of one."
        super().__init__(name, description, {**_EVERY_STATE, **position}, dict)

    def build_position(self, match: Match[Any], values: Json) -> Any:
        """Build the state. If no stock was given, it is empty for now."""
        raise NotImplementedError

    def cards_outside_stock(self, state: Any) -> int:
        raise NotImplementedError

    def write_position(self, state: Any) -> Json:
        raise NotImplementedError

    def with_guesses(self, state: Any, given: Container[str]) -> Any:
        """Guess the fields that were not `given`. To a bot they are unknown, and not empty."""
        return state

    def may_be_empty(self, values: Json) -> Collection[str]:
        """Name the fields with a pile for each seat in which a pile can be empty now."""
        return ["hands"] if values.get("phase") == "over" else []

    def _droppable(self, values: Json) -> Collection[str]:
        """Name the fields whose empty piles may be missing, since some databases drop them.

        They can be restored only in a state that Schiri wrote, whose totals count the seats.
        """
        return self.may_be_empty(values) if "format" in values and "scores" in values else ()

    def needed(self, values: Json) -> Iterable[str]:
        needed = self._required if values.get("phase") == "over" else ("turn", *self._required)
        if "hands" in values:
            return needed
        dropped = self._droppable(values)
        return [name for name in needed if name not in dropped]

    def build(self, values: Json) -> Any:
        for name in self._droppable(values):
            piles = values.get(name, ())
            values[name] = piles + (0,) * (len(values["scores"]) - len(piles))
        try:
            match = match_from(values, self._default_options, "hands")
        except ImpossibleState as error:
            raise from_rules(error) from None
        state = self.build_position(match, values)
        if "stock" in values:
            return state
        deck_size = len(self._game.DECK.cards)
        missing = min(deck_size, deck_size - self.cards_outside_stock(state))
        return state._replace(stock=(FACE_DOWN,) * missing)

    def write(self, state: State, options: Json) -> Json:
        match = state.match
        return {
            "format": FORMAT,
            "game": match.options.game,
            "options": options,
            "seed": match.seed,
            "round": match.round,
            "dealer": match.dealer,
            "turn": state.turn,
            "phase": state.phase,
            "scores": match.scores,
            "sheet": write_sheet(match),
            **write_exceptions(match),
            "hands": [self._game.DECK.names(hand) for hand in state.hands],
            "stock": state.stock,
            **self.write_position(state),
        }
