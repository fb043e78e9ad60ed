"""The requests that follow a round with real cards.

Their states are read by the route, which tells the players in their own words if one cannot be.
"""

from collections.abc import Callable, Mapping, Sequence
from functools import partial
from typing import Any, NamedTuple

from marshmallow import fields, post_load, pre_load

import rules
from rules import GAMES
from rules.defects import check_seat
from rules.observing import Shown
from schemas import limits
from schemas.common.base import Body, Json, about
from schemas.common.faults import invalid, pointing_at, refuse_unknown_seat
from schemas.common.fields import Coded, Seat, Whole
from schemas.common.lists import Bounded
from schemas.common.names import NAMES, check_one_name_each
from schemas.games.events import event_list
from schemas.games.moves import MovesBody, move_list, with_chain
from schemas.games.registry import (
    GAME_NAME,
    WIRE_GAMES,
    load_member,
    wire_named_in,
    wire_of,
    write_options,
)
from schemas.games.states import MATCH, Part, describing, refuse_later_format, write_exceptions
from schemas.games.unions import OPTIONS, STATE, StateSchema, TallyUnionSchema
from schemas.games.waivers import any_waivers
from schemas.games.wire import WireGame
from schemas.referee.answers import StepSchema, ViolationSchema
from schemas.referee.requests import SetupBody

_WAIVE = any_waivers("Violation codes that this table does not enforce for the rest of the round.")


class Asked(NamedTuple):
    game: str
    names: tuple[str | None, ...]
    read: Callable[[], Any]


class FirstViewRequestSchema(Body):
    game = GAME_NAME
    players = SetupBody().fields["players"]
    options = OPTIONS
    round = MATCH["round"]
    dealer = MATCH["dealer"]
    scores = MATCH["scores"]
    conceded = MATCH["conceded"]
    opening = fields.Raw(
        metadata={"type": "string", **about("Rucki Zucki needs it: the card that was turned up.")}
    )
    waive = _WAIVE
    names = NAMES

    @post_load
    def make_asked(self, values: Json, **kwargs: Any) -> Json:
        wire = WIRE_GAMES[values["game"]]
        check_one_name_each(values.get("names"), values["players"])

        def read() -> rules.State:
            options = load_member(
                "options", wire.state.members.fields["options"], {"options": {}, **values}
            )
            opening = load_member("opening", wire.card, values) if "opening" in values else None
            standing = {
                name: values[name] for name in ("round", "dealer", "scores") if name in values
            }
            named = wire.options.members.sift(values.get("options", {}))
            unproven = (
                code for name, code in wire.waived_unless_named.items() if name not in named
            )
            waive = [*_waive(wire, values), *unproven]
            view = rules.first_view(options, values["players"], opening, waive=waive, **standing)
            view = rules.concede(view, *values.get("conceded", ()))
            rules.check(view)
            return view  # type: ignore[no-any-return]

        return {"asked": Asked(wire.name, values.get("names", ()), read)}


_SHOWN = Part(
    "Shown",
    "Cards that are now known to be in a seat's hand.",
    {
        "seat": Seat(required=True),
        "cards": fields.List(fields.Raw(metadata={"type": "string"}), required=True),
        "at": Whole(0, limits.CHAIN_MOVES, about="The position in moves before which. Default: 0."),
    },
    dict,
)


class Sighting(NamedTuple):
    view: rules.State
    moves: Sequence[rules.Move]
    shown_at: Mapping[int, Shown]
    seat: int | None


class ObserveRequestSchema(MovesBody):
    """Send a move or a chain, shown or waive, or several. An exchange may put down "?"."""

    state = Coded(StateSchema, required=True)
    seat = Seat(about="Who has made the moves, so that a missed turn is noticed.")
    shown = Bounded(_SHOWN, limits.ROUND_MOVES, about='Each card takes the place of a "?".')
    waive = _WAIVE
    names = NAMES

    @pre_load
    def leave_out_empty(self, data: Any, **kwargs: Any) -> Json:
        return self.members.sift(data)

    @post_load
    def make_asked(self, values: Json, **kwargs: Any) -> Json:
        if not values.keys() & {"shown", "move", "moves", "waive"}:
            raise invalid('Send "shown", "move" or "moves".', "move")
        with pointing_at("state"):
            refuse_later_format(values["state"])
            wire = wire_named_in(values["state"])
        return {
            "asked": Asked(wire.name, values.get("names", ()), partial(_sighting, wire, values))
        }


def _sighting(wire: WireGame, values: Json) -> Sighting:
    if waive := _waive(wire, values):
        # Before the state is checked, since it may hold what only a waiver allows.
        with pointing_at("state"):
            waived = _waive(wire, wire.state.members.sift(values["state"]), "waived")
        values["state"] = values["state"] | {"waived": list({*waived, *waive})}
    view = load_member("state", STATE, values)
    players = view.match.players
    check_one_name_each(values.get("names"), players)
    refuse_unknown_seat(values.get("seat", 0), players, "seat")
    moves = with_chain(values, wire.observed, is_optional=True)["moves"]
    shown_at: dict[int, dict[int, list[str]]] = {}
    for index, entry in enumerate(values.get("shown", ())):
        check_seat(entry["seat"], players, "shown", index, "seat")
        with pointing_at("shown", index):
            if (at := entry.get("at", 0)) > len(moves):
                raise invalid(f"This is beyond the end: there are {len(moves)} moves.", "at")
            cards = GAMES[wire.name].DECK.names(load_member("cards", wire.hand, entry))
        shown_at.setdefault(at, {}).setdefault(entry["seat"], []).extend(cards)
    return Sighting(view, moves, shown_at, values.get("seat"))


def _waive(wire: WireGame, values: Json, name: str = "waive") -> Sequence[str]:
    return load_member(name, wire.waivers, values) if name in values else ()


def write_tally(end: rules.State, names: tuple[str | None, ...]) -> Json:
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
    events = event_list("What has happened. They stop before the scoring.")
    legal_moves = move_list("The next mover's, if that whole hand is known; else empty.")
    remarks = fields.List(
        Coded(ViolationSchema), required=True, metadata=about("The violations that were waived.")
    )
    tally = Coded(ObservedTallySchema, allow_none=True)
