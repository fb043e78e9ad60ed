"""Describes states, options, moves and tallies as one flat object for all games.

Client generators make a mess of `oneOf`, so the OpenAPI document shows every game's fields side by
side. The schemas here only describe; each game's own do the loading.
"""

import copy
from collections import defaultdict
from collections.abc import Callable, Mapping
from typing import Any

from marshmallow import fields

from rules import GAMES
from schemas.common.base import Answer, about
from schemas.common.fields import Coded, Name
from schemas.common.members import Members
from schemas.games.registry import GAME_NAME, WIRE_GAMES, read_state, write_options, write_state
from schemas.games.states import HANDS, STOCK, describing
from schemas.games.waivers import WAIVED, any_waivers
from schemas.games.wire import WireGame


def _union(
    name: str, description: str, of: Callable[[WireGame], Members], **shared: fields.Field[Any]
) -> Any:
    """Make a schema of all games' fields. `shared` replaces those whose forms differ by game."""
    by_game: dict[str, dict[str, fields.Field[Any]]] = defaultdict(dict)
    for game, wire in WIRE_GAMES.items():
        for key, field in of(wire).fields.items():
            by_game[key][game] = field
    union = {
        key: shared[key] if key in shared else one_field(f"{name}.{key}", forms)
        for key, forms in by_game.items()
    }
    return describing(name, description, union, Answer)


def one_field(name: str, forms: Mapping[str, fields.Field[Any]]) -> fields.Field[Any]:
    """Make the union's field from the form that it has in each game."""
    field, *others = forms.values()
    titles = " and ".join(GAMES[game].TITLE for game in forms)
    if any(_form(other) != _form(field) for other in others):
        raise TypeError(
            f"{name} differs between {titles}. Declare it alike, rename it, or give the union "
            "in schemas/games/unions.py a field that covers all of them."
        )
    if len(forms) == len(WIRE_GAMES):
        return field
    field = copy.copy(field)
    field.required = False
    if text := field.metadata.get("description"):
        field.metadata = {**field.metadata, **about(f"{titles}: {text}")}
    return field


def _form(field: fields.Field[Any]) -> object:
    """Collect all that the OpenAPI document would say about a field, for comparison."""
    inner = _form(field.inner) if isinstance(field, fields.List) else None
    nested = type(field.schema) if isinstance(field, fields.Nested) else None
    checks = list(map(repr, field.validators))
    return type(field), field.required, field.allow_none, field.metadata, checks, inner, nested


def _names(kind: str, of: Callable[[WireGame], Members], key: str, **kwargs: Any) -> Name:
    choices: list[Any] = [of(wire).fields[key] for wire in WIRE_GAMES.values()]
    return Name(kind, [name for field in choices for name in field.names], **kwargs)


OptionsSchema = _union(
    "Options",
    "A game's options. An answer has all options of its game, but starting_points, "
    "losing_points and points_limit only if they are set.",
    lambda wire: wire.options.members,
)
OPTIONS = Coded(OptionsSchema, write_options)

StateSchema = _union(
    "State",
    'A complete state, or a view in which hidden cards are "?" and the seed is null. Answers '
    "carry every field of their game, and none of the other's. In a request, scores default to "
    "the starting totals, won to zeros, and lists that name no default to empty ones.",
    lambda wire: wire.state.members,
    game=GAME_NAME,
    options=OPTIONS,
    phase=_names(
        "phase",
        lambda wire: wire.state.members,
        "phase",
        about="Default: open in Rucki Zucki, play in 24.",
    ),
    hands=fields.List(fields.List(fields.String()), required=True, metadata=about(HANDS)),
    stock=fields.List(fields.String(), metadata=about(STOCK)),
    waived=any_waivers(WAIVED),
)
MoveSchema = _union(
    "Move",
    "A move of either game. Its type decides which other fields it has.",
    lambda wire: wire.observed_move.members,
    type=_names("move type", lambda wire: wire.move.members, "type", required=True),
    card=fields.String(metadata=about('For lay (such as "26") and play (such as "red-7").')),
)
TallyUnionSchema = _union(
    "Tally",
    "How a round ended, and where the match stood before it. Rucki Zucki needs hands or sums; "
    "24 needs won and trump.",
    lambda wire: wire.tally.members,
    game=GAME_NAME,
    options=OPTIONS,
    waived=any_waivers(WAIVED),
)
# Not all generators can read "a State or null", so the state that can be null has its own name.
PreviewStateSchema = describing(
    "PreviewState",
    "The mover's view after the moves, with the fields of a State. Null if a move is illegal or "
    "if the moves end the round.",
    {},
    StateSchema,
)


class StateField(Coded):
    def read(self, value: Any) -> Any:
        return read_state(value)


STATE = StateField(StateSchema, write_state, required=True)
PREVIEW_STATE = StateField(PreviewStateSchema, write_state, allow_none=True)
