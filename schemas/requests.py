"""The bodies of the stateless routes that referee."""

from typing import Any, NamedTuple

from rules import Move, State, new_match
from rules.defects import no_such_seat
from schemas import limits
from schemas.base import Json, WireSchema, invalid, read_at
from schemas.fields import AnyOf, Anything, Deferred, Flag, Integer, Name, Object, Seat, Seed
from schemas.lists import ListOf
from schemas.moves import MovesSchema, read_moves
from schemas.registry import GAME_NAME, STATE, WIRE_GAMES, wire_of

STATE_FIELD = Object(STATE, required=True)


def asking_seat(values: Json) -> int | None:
    seat: int | None = values.get("seat")
    players = len(values["state"].hands)
    if seat is not None and not 0 <= seat < players:
        raise invalid(no_such_seat(seat, players), "seat")
    return seat


class SetupSchema(WireSchema):
    """What it takes to begin a match."""

    game = GAME_NAME
    players = Integer("Rucki Zucki: 2 to 6. 24: 2 to 5.", 2, 6, required=True)
    options = Deferred(AnyOf(wire.options for wire in WIRE_GAMES.values()), "The game's options.")
    seed = Seed("Decides every deal. Default: 128 random bits.")

    def opening_state(self, values: Json) -> State:
        options = read_at(
            "options", WIRE_GAMES[values["game"]].options.read, values.get("options", {})
        )
        state: State = new_match(options, values["players"], values.get("seed"))
        return state

    def build(self, values: Json) -> Any:
        return self.opening_state(values)


class ScoresRequestSchema(WireSchema):
    state = STATE_FIELD

    def build(self, values: Json) -> Any:
        return values["state"]


class ViewRequest(NamedTuple):
    state: State
    seat: int | None


class ViewRequestSchema(WireSchema):
    state = STATE_FIELD
    seat = Seat("Whose view; null or absent for a spectator's.", nullable=True)

    def build(self, values: Json) -> ViewRequest:
        return ViewRequest(values["state"], asking_seat(values))


class PictureRequestSchema(ViewRequestSchema):
    seat = Seat("Draw only what this seat may see. Default: all that the state holds.")


class LegalRequest(NamedTuple):
    state: State
    seat: int | None
    explain: bool


class LegalRequestSchema(WireSchema):
    state = STATE_FIELD
    seat = Seat("Who is asking. Default: the seat to move.")
    explain = Flag("Also say for each card of the hand whether it can be used, and why not.")

    def build(self, values: Json) -> LegalRequest:
        return LegalRequest(values["state"], asking_seat(values), values.get("explain", False))


class Chain(NamedTuple):
    state: State
    moves: tuple[Move, ...]
    seat: int | None
    views: bool


class ValidateRequestSchema(MovesSchema):
    state = STATE_FIELD
    seat = Seat("Who is asking; every move must then be that seat's.")

    def build(self, values: Json) -> Chain:
        state = values["state"]
        moves = read_moves(wire_of(state), values)
        return Chain(state, moves, asking_seat(values), values.get("views", False))


class ApplyRequestSchema(ValidateRequestSchema):
    views = Flag("Also answer with what each seat may be told.")


BATCH_PATHS = ("/moves/validate", "/moves/legal", "/moves/apply", "/states/view", "/scores")


class BatchItemSchema(WireSchema):
    path = Name("path", BATCH_PATHS, required=True)
    body = Anything("The body that this route takes.", required=True)


class BatchRequestSchema(WireSchema):
    # Items stay unread here, so that a bad one spoils no other.
    requests = ListOf(
        Deferred(Object(BatchItemSchema())),
        f"With at most {limits.BATCH_MOVES} moves in all.",
        limits.BATCH_REQUESTS,
        required=True,
    )

    def build(self, values: Json) -> Any:
        total = sum(map(_moves_in, values["requests"]))
        if total > limits.BATCH_MOVES:
            detail = f"A batch takes at most {limits.BATCH_MOVES} moves in all, not {total}."
            raise invalid(detail, "requests")
        return values["requests"]


def _moves_in(item: object) -> int:
    body = item.get("body") if isinstance(item, dict) else None
    if not isinstance(body, dict):
        return 0
    chain = body.get("moves")
    if isinstance(chain, list):
        # A chain over its own limit is refused on its own, before any move is read.
        return len(chain) if len(chain) <= limits.CHAIN_MOVES else 0
    return int("move" in body)
