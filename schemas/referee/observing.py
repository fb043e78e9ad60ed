"""The requests and answers for following a round that is played with real cards."""

from collections.abc import Sequence
from typing import Any

from marshmallow import fields, post_load, validates_schema

import rules
from rules.defects import check_seat
from rules.errors import FieldCode
from rules.observing import with_waived
from schemas import limits
from schemas.common.base import Body, Json, about
from schemas.common.faults import invalid, pointing_at, refuse_unknown_seat
from schemas.common.fields import Coded, Deferred, DeferredList, Seat, Whole, load_deferred
from schemas.common.lists import Bounded
from schemas.common.names import NAMES, check_one_name_each
from schemas.games.events import event_list
from schemas.games.moves import MovesBody, load_moves, move_list
from schemas.games.registry import (
    GAME_NAME,
    WIRE_GAMES,
    read_unchecked_state,
    wire_of,
    write_options,
)
from schemas.games.states import MATCH, Part, checked, describing, write_exceptions
from schemas.games.unions import OPTIONS, StateSchema, TallyUnionSchema
from schemas.games.waivers import any_waivers
from schemas.games.wire import WireGame
from schemas.referee.answers import StepSchema, ViolationSchema
from schemas.referee.requests import SetupBody, load_options

_WAIVE = any_waivers("Violation codes that this table does not enforce for the rest of the round.")


class FirstViewRequestSchema(Body):
    game = GAME_NAME
    players = SetupBody().fields["players"]
    options = OPTIONS
    round = MATCH["round"]
    dealer = MATCH["dealer"]
    scores = MATCH["scores"]
    conceded = MATCH["conceded"]
    opening = Deferred(
        about="The card that was turned up. Rucki Zucki needs it.", metadata={"type": "string"}
    )
    waive = _WAIVE
    names = NAMES

    @post_load
    def load_for_game(self, values: Json, **kwargs: Any) -> Json:
        options = load_options(values)
        wire = WIRE_GAMES[values.pop("game")]
        check_one_name_each(values.pop("names", None), values["players"])
        if "opening" in values:
            values["opening"] = load_deferred("opening", wire.card, values)
        named = wire.options.members.sift(values.get("options", {}))
        unproven = [code for name, code in wire.waived_unless_named.items() if name not in named]
        waive = [*_load_waive(wire, values), *unproven]
        return values | {"options": options, "waive": waive}


_SHOWN = Part(
    "Shown",
    "Cards that are now known to be in a seat's hand.",
    {
        "seat": Seat(required=True),
        "cards": DeferredList(fields.String(), required=True),
        "at": Whole(
            0,
            limits.CHAIN_MOVES,
            about="How many of the moves had been made when these cards became known. Default: 0.",
        ),
    },
    dict,
)


class _UncheckedState(Coded):
    def read(self, value: Any) -> rules.State:
        return read_unchecked_state(value)


class ObserveRequestSchema(MovesBody):
    """Send moves, shown cards or waivers, or several of these. An exchange may put down "?"."""

    # It is checked together with `waive`, since it may hold what only a waiver allows.
    state = _UncheckedState(StateSchema, required=True)
    seat = Seat(about="Who has made the moves, so that a missed turn is noticed.")
    shown = Bounded(_SHOWN, limits.ROUND_MOVES, about='Each card takes the place of a "?".')
    waive = _WAIVE
    names = NAMES

    def needs_move(self, values: Json) -> bool:
        return False

    @validates_schema
    def check_something_is_sent(self, values: Json, **kwargs: Any) -> None:
        if not values.keys() & {"shown", "move", "moves", "waive"}:
            raise invalid(FieldCode.REQUIRED, 'Send "shown", "move" or "moves".', "move")

    @post_load
    def load_for_game(self, values: Json, **kwargs: Any) -> Json:
        view, wire = values["state"], wire_of(values["state"])
        match = with_waived(view.match, _load_waive(wire, values))
        with pointing_at("state"):
            view = checked(view._replace(match=match))
        refuse_unknown_seat(values.get("seat", 0), match.players, "seat")
        check_one_name_each(values.get("names"), match.players)
        moves = load_moves(wire.observed, values, needed=False)
        shown_at: dict[int, dict[int, list[str]]] = {}
        for index, entry in enumerate(values.pop("shown", ())):
            check_seat(entry["seat"], match.players, "shown", index, "seat")
            with pointing_at("shown", index):
                if (at := entry.get("at", 0)) > len(moves):
                    detail = f"This is beyond the end: there are {len(moves)} moves."
                    raise invalid(FieldCode.OUT_OF_RANGE, detail, "at", min=0, max=len(moves))
                cards = rules.game_of(view).DECK.names(load_deferred("cards", wire.hand, entry))
            shown_at.setdefault(at, {}).setdefault(entry["seat"], []).extend(cards)
        return values | {"state": view, "moves": moves, "shown_at": shown_at}


def _load_waive(wire: WireGame, values: Json) -> Any:
    """Take the deferred `waive` out of a body's values, and load it for this game."""
    return load_deferred("waive", wire.waivers, {"waive": values.pop("waive", ())})


def write_tally(end: rules.State, names: Sequence[str | None]) -> Json:
    match = end.match
    return {
        "game": match.options.game,
        "options": write_options(match.options),
        "round": match.round,
        "dealer": match.dealer,
        "scores": match.scores,
        **write_exceptions(match),
        **({"names": names} if names else {}),
        **wire_of(end).tally.result_of(end),
    }


ObservedTallySchema = describing(
    "ObservedTally",
    'A body for /scores/round; null until the round ends. In Rucki Zucki, replace each "?" in '
    "hands, or send sums in their place.",
    {},
    TallyUnionSchema,
)


class ObservationSchema(StepSchema):
    events = event_list("What has happened, up to the round's scoring.")
    legal_moves = move_list("The next mover's moves; none unless that whole hand is known.")
    remarks = fields.List(
        Coded(ViolationSchema), required=True, metadata=about("The violations that were waived.")
    )
    tally = Coded(ObservedTallySchema, allow_none=True)
