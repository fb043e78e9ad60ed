"""What the schemas of every game share, and what each game's module must provide."""

import dataclasses
from collections.abc import Callable, Mapping, Sequence
from functools import cache, lru_cache
from itertools import product
from typing import Any, ClassVar, cast

from marshmallow import ValidationError, post_dump, post_load, pre_load, validates_schema

from rules import GAMES, ImpossibleState, Malformed, Move
from rules.errors import FieldCode
from rules.match import Match
from rules.protocols import Options, Reason
from rules.scoring import RoundResult, check_standing, score_round
from schemas import limits
from schemas.common.base import Body, Json
from schemas.common.faults import Fault, from_rules
from schemas.common.fields import Name, Remembered
from schemas.common.lists import Bounded
from schemas.common.names import NAMES, check_one_name_each
from schemas.common.spelling import fold
from schemas.games.states import MATCH, StateCodec, match_from

GAME_ALIASES = {"24": "twenty-four"}


def game_name(*names: str, required: bool = True) -> Name:
    aliases = {alias: name for alias, name in GAME_ALIASES.items() if name in names}
    return Name("game", names, aliases=aliases, required=required)


class Built(Body):
    """A body that becomes an object of the rules, which may refuse it."""

    def build(self, values: Json) -> Any:
        raise NotImplementedError

    @post_load
    def make_object(self, values: Json, **kwargs: Any) -> Any:
        try:
            return self.build(values)
        except (Malformed, ImpossibleState) as error:
            raise from_rules(error) from None


class GameOptionsSchema(Built):
    KIND = "option"
    WRITTEN_IF_SET: ClassVar[Mapping[str, int | None]] = {}
    """The options that answers leave out while they have these default values."""

    @post_dump
    def leave_out_unused(self, written: Json, **kwargs: Any) -> Json:
        return {k: v for k, v in written.items() if (k, v) not in self.WRITTEN_IF_SET.items()}


class GameTallySchema(Body):
    """The end of a round at a real table. A subclass adds `game`, `options` and the result."""

    DEFAULT_OPTIONS: ClassVar[Options]
    PER_SEAT_FIELDS: ClassVar[tuple[str, ...]]
    """The fields with an entry for each seat. The one that is sent sets the player count."""

    class Meta:
        include: ClassVar = {**MATCH, "names": NAMES}

    def reasons(self, match: Match[Any], values: Json) -> Sequence[Reason]:
        raise NotImplementedError

    def result_of(self, end: Any) -> Json:
        """Write the game's own fields of a tally, from a view in which the round has ended."""
        raise NotImplementedError

    def _per_seat_field(self, values: Json) -> str:
        return next(name for name in self.PER_SEAT_FIELDS if name in values)

    @post_load
    def check_names(self, values: Json, **kwargs: Any) -> Json:
        check_one_name_each(values.get("names"), len(values[self._per_seat_field(values)]))
        return values

    def score(self, values: Json) -> RoundResult:
        """Score a tally that this schema has loaded, or raise `ImpossibleState`."""
        per_seat = self._per_seat_field(values)
        match = match_from(values, self.DEFAULT_OPTIONS, per_seat)
        check_standing(match, len(values[per_seat]), over=False)
        return score_round(match, self.reasons(match, values))


def _find_fields(record_class: Any) -> dict[str, bool]:
    """Map a dataclass's field names to whether each is optional."""
    return {field.name: field.default is None for field in dataclasses.fields(record_class)}


_fields_of: Callable[[Any], dict[str, bool]] = cache(_find_fields)  # saves 1% of an apply


def write_fields(record: object) -> Json:
    """Write a move, an event or a reason, without the optional fields that are not set."""
    written = {}
    for name, optional in _fields_of(type(record)).items():
        value = getattr(record, name)
        if value is not None or not optional:
            written[name] = value
    return written


class GameMoveSchema(Built):
    """One game's moves. A subclass declares `type` and every field that any of them has."""

    MOVES: ClassVar[Mapping[str, Callable[..., Move]]]

    def __init__(self, **kwargs: Any) -> None:
        super().__init__(**kwargs)
        self.kinds = cast(Name, self.fields["type"])

    @pre_load
    def leave_out_empty(self, data: Any, **kwargs: Any) -> Json:
        kept = self.members.sift(data)
        if (kind := self.kinds.find(str(kept.get("type")))) is None:
            return kept
        own = _fields_of(self.MOVES[kind])
        lists: Json = {name: [] for name in own if isinstance(self.fields[name], Bounded)}
        return lists | self.members.sift(data, unused=self.fields.keys() - {"type", *own})

    @validates_schema
    def check_fields_of_type(self, values: Json, **kwargs: Any) -> None:
        kind = values["type"]
        own = _fields_of(self.MOVES[kind])
        faults = {}
        for name in values.keys() - {"type", *own}:
            homes = " or ".join(k for k, move in self.MOVES.items() if name in _fields_of(move))
            detail = f'The move "{kind}" has no field "{name}": it belongs to {homes}.'
            faults[name] = [Fault(FieldCode.NOT_ALLOWED, detail)]
        for name, optional in own.items():
            if not optional and name not in values:
                detail = f'The move "{kind}" needs the field "{name}".'
                faults[name] = [Fault(FieldCode.REQUIRED, detail)]
        if faults:
            raise ValidationError(faults)

    def build(self, values: Json) -> Move:
        return self.MOVES[values.pop("type")](**values)


class MoveFields:
    """The fields that load a game's `move` and `moves`."""

    def __init__(self, move: GameMoveSchema) -> None:
        self.one_move = Remembered(move)
        self.chain = Bounded(self.one_move, limits.CHAIN_MOVES, least=1)


class WireGame(MoveFields):
    """One game's schemas."""

    def __init__(
        self,
        options: GameOptionsSchema,
        state: StateCodec,
        move: GameMoveSchema,
        tally: GameTallySchema,
        reason: Callable[..., Reason],
        extras: Mapping[str, Any] | None = None,
        observed_move: GameMoveSchema | None = None,
        waived_unless_named: Mapping[str, str] | None = None,
    ) -> None:
        super().__init__(move)
        self.observed_move = observed_move or move
        self.observed = MoveFields(self.observed_move)
        """The fields for moves at a real table, whose cards may lie face down."""
        self.waivers = state.members.fields["waived"]
        self.waived_unless_named = waived_unless_named or {}
        """For each option, the code that a real table waives if it leaves that option out."""
        self.card = move.fields["card"]
        self.hand = cast(Bounded, state.members.fields["hands"]).inner
        self.options, self.state, self.move, self.tally = options, state, move, tally
        self.reason = reason
        """The class that tells why a seat gets its points."""
        self.extras = extras or {}
        """What `GET /games` says about this game alone."""
        self.name = tally.DEFAULT_OPTIONS.game
        self.write_options = lru_cache(Remembered.MOST)(options.dump)  # saves 9% of an apply
        self.record = Bounded(self.one_move, limits.RECORD_MOVES)

    def learn_of(self, other: "WireGame") -> None:
        """Note the other game's fields and moves, so that an error can say where they belong."""
        title, own_title = GAMES[other.name].TITLE, GAMES[self.name].TITLE
        for part in ("options", "state", "move", "observed_move", "tally"):
            getattr(self, part).members.learn_of(getattr(other, part).members, f"the game {title}")
        for kind, move in product(other.move.MOVES, (self.move, self.observed_move)):
            move.kinds.refusals[fold(kind)] = (
                f'"{kind}" is a move of {title}, not of {own_title}. '
                f"Choose from: {', '.join(self.move.MOVES)}."
            )
