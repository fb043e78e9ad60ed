"""Hides the seed, the stock and the `PILES_PER_SEAT` of any game. All other fields are public."""

from rules.cards import FACE_DOWN, has_hidden, shown_to
from rules.protocols import State, StateT

PILES_PER_SEAT = {"hands": "hand", "discards": "discards"}
"""The fields of a state that hold a hidden pile per seat, each with the word for one pile."""


def view(state: StateT, seat: int | None = None) -> StateT:
    """Return the state as `seat` may see it, with no seed. None stands for a spectator."""
    piles = {
        field: shown_to(seat, getattr(state, field))
        for field in PILES_PER_SEAT
        if hasattr(state, field)
    }
    stock = (FACE_DOWN,) * len(state.stock)
    return state._replace(match=state.match._replace(seed=None), stock=stock, **piles)


def is_complete(state: State) -> bool:
    """Tell whether the state has its seed and no face-down card, as `apply` requires."""
    piles = [pile for field in PILES_PER_SEAT for pile in getattr(state, field, ())]
    is_face_up = FACE_DOWN not in state.stock and not any(map(has_hidden, piles))
    return is_face_up and state.match.seed is not None
