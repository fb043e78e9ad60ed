"""Moves on the wire: one flat object for all games."""

from collections.abc import Iterable
from functools import lru_cache

from rules import Move
from schemas import limits
from schemas.base import Json, WireSchema, invalid, read_at
from schemas.fields import Deferred, Name, Object, Text
from schemas.game import WireGame, write_fields
from schemas.lists import ListOf
from schemas.registry import WIRE_GAMES
from schemas.rucki_zucki import field_name
from schemas.twenty_four import CARD, colour_name, order_name


class MoveSchema(WireSchema):
    """A move of either game. Its type decides which other fields it has."""

    type = Name(
        "move type",
        [kind for wire in WIRE_GAMES.values() for kind in wire.move_types],
        required=True,
    )
    card = Text('For lay (such as "26") and play (such as "red-7").')
    field = field_name("For lay_joker.")
    colour = colour_name("For call_trump.")
    cards = ListOf(CARD, "For exchange: the cards to put down.", limits.CARD_LIST)
    order = order_name("Optional, for play with a 1.")
    trump = colour_name("Optional, for play with a 2 under the option two_changes_trump.")


MOVE = Object(MoveSchema())


class MovesSchema(WireSchema):
    """The base of a request that carries `move` or `moves`."""

    move = Deferred(MOVE, "One move. Send this or moves.")
    moves = Deferred(
        ListOf(MOVE, most=limits.CHAIN_MOVES, least=1),
        "A chain, judged in order and all or nothing. Send this or move.",
    )


def read_moves(wire: WireGame, values: Json) -> tuple[Move, ...]:
    if "move" in values:
        if "moves" in values:
            raise invalid('Send "move" or "moves", not both.', "moves")
        return (read_at("move", wire.move.read, values["move"]),)
    if "moves" not in values:
        raise invalid('The field "move" (or "moves", for a chain) is required.', "move")
    moves: tuple[Move, ...] = read_at("moves", wire.chain.read, values["moves"])
    return moves


@lru_cache(maxsize=4096)
def _write_move(move: Move) -> Json:
    return {"type": move.type, **write_fields(move)}


def write_moves(moves: Iterable[Move]) -> list[Json]:
    return list(map(_write_move, moves))
