"""The requests that follow a round with real cards.

Their states are read by the route, which tells the players in their own words if one cannot be.
"""

from collections.abc import Callable
from typing import Any, NamedTuple

from marshmallow import fields, post_load, pre_load

import rules
from rules.cards import FACE_UP
from rules.defects import check_seat
from schemas.answers import PreviewSchema
from schemas.base import Body, Json, about
from schemas.codec import MATCH, Part, describing, refuse_later_format
from schemas.events import event_list
from schemas.faults import invalid, pointing_at
from schemas.fields import Coded, Seat
from schemas.lists import PerSeat
from schemas.moves import MovesBody, load_moves, move_list
from schemas.names import NAMES, check_one_name_each
from schemas.registry import (
    GAME_NAME,
    WIRE_GAMES,
    load_member,
    wire_named_in,
    wire_of,
    write_options,
)
from schemas.requests import SetupBody
from schemas.unions import OPTIONS, STATE, StateSchema, TallyUnionSchema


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
            view = rules.first_view(options, values["players"], opening, **standing)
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
    },
    dict,
)


class ObserveRequestSchema(MovesBody):
    """Send shown, a move or a chain, or both. An exchange may put down "?"."""

    state = Coded(StateSchema, required=True)
    shown = PerSeat(_SHOWN, about='Applied before the moves. Each card takes the place of a "?".')
    names = NAMES

    @pre_load
    def leave_out_empty(self, data: Any, **kwargs: Any) -> Json:
        return self.members.sift(data)

    @post_load
    def make_asked(self, values: Json, **kwargs: Any) -> Json:
        if not values.keys() & {"shown", "move", "moves"}:
            raise invalid('Send "shown", "move" or "moves".', "move")

        def read() -> tuple[rules.State, tuple[rules.Move, ...], dict[int, list[str]]]:
            state = load_member("state", STATE, values)
            wire, players = wire_of(state), state.match.players
            check_one_name_each(values.get("names"), players)
            has_moves = "move" in values or "moves" in values
            shown: dict[int, list[str]] = {}
            for index, entry in enumerate(values.get("shown", ())):
                check_seat(entry["seat"], players, "shown", index, "seat")
                with pointing_at("shown", index):
                    cards = load_member("cards", wire.hand, entry)
                shown.setdefault(entry["seat"], []).extend(
                    rules.game_of(state).DECK.names(cards & FACE_UP)
                )
            return state, load_moves(wire.observed, values) if has_moves else (), shown

        with pointing_at("state"):
            refuse_later_format(values["state"])
            game = wire_named_in(values["state"]).name
        return {"asked": Asked(game, values.get("names", ()), read)}


def write_tally(end: rules.State, names: tuple[str | None, ...]) -> Json:
    match = end.match
    return {
        "game": match.options.game,
        "options": write_options(match.options),
        "round": match.round,
        "dealer": match.dealer,
        "scores": match.scores,
        **({"conceded": match.conceded} if match.conceded else {}),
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


class ObservationSchema(PreviewSchema):
    events = event_list("What has happened. They stop before the scoring.")
    legal_moves = move_list("The next mover's, if that whole hand is known; else empty.")
    tally = Coded(ObservedTallySchema, allow_none=True)
