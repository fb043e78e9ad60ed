"""A match that is drawn out as far as simple play can."""

import rules
from rules.rucki_zucki import Draw, EndTurn, Lay, LayJoker, Options
from rules.rucki_zucki.cards import BIT
from schemas.common.base import Json
from schemas.games.moves import write_moves


def _slowest(state: rules.rucki_zucki.State) -> rules.Move:
    """Draw nearly everything, then lay one card a turn, each by way of the joker if possible."""
    if state.phase != "open":
        return EndTurn()
    moves = rules.legal_moves(state)
    hand = state.hands[state.mover]
    if len(state.stock) > 1:
        return Draw()
    swaps = [m for m in moves if isinstance(m, Lay) and state.joker and state.joker.field == m.card]
    others = sum(state.hands) - hand
    baits = [m for m in moves if isinstance(m, LayJoker) and BIT.get(m.field, 0) & others]
    return [*swaps, *baits, *moves][0]


def long_record(rounds: int) -> Json:
    options = {"rounds": rounds, "joker_anywhere": True, "swap_own_joker": True}
    state = rules.new_match(
        Options(rounds=rounds, joker_anywhere=True, swap_own_joker=True), 2, "long"
    )
    moves = []
    while state.turn is not None:
        moves.append(move := _slowest(state))
        state = rules.after(state, move)
    setup = {"game": "rucki-zucki", "players": 2, "options": options, "seed": "long"}
    return {**setup, "moves": write_moves(moves)}
