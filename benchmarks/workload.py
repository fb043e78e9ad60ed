"""Request bodies from seeded random matches."""

import itertools
import random
from collections.abc import Iterator

import rules
from rules import rucki_zucki, twenty_four
from rules.protocols import Options
from schemas.common.base import Json
from schemas.games.moves import write_moves
from schemas.games.registry import write_state

STATES = 1000
GAMES: tuple[Options, ...] = (rucki_zucki.Options(), twenty_four.Options())


def random_match(
    options: Options, players: int, seed: str, rng: random.Random | None = None
) -> Iterator[tuple[rules.State, rules.Move]]:
    rng = rng or random.Random(seed)
    state = rules.new_match(options, players, seed)
    while moves := rules.legal_moves(state):
        move = rng.choice(moves)
        yield state, move
        state = rules.after(state, move)


def chain(length: int) -> Json:
    """Return a body with a complete state for six players, and `length` legal moves."""
    steps = list(random_match(rucki_zucki.Options(rounds=200), 6, "chain"))[:length]
    return {"state": write_state(steps[0][0]), "moves": write_moves(move for _, move in steps)}


def ordinary_record() -> Json:
    """Return the record of six rounds of Rucki Zucki for four players."""
    steps = random_match(rucki_zucki.Options(rounds=6), 4, "size", random.Random(0))
    setup = {"game": "rucki-zucki", "players": 4, "options": {"rounds": 6}, "seed": "size"}
    return {**setup, "moves": write_moves(move for _, move in steps)}


def validations(stray_share: float = 0.25) -> list[Json]:
    """Return a body with a mid-game view from each of 1,000 matches, half of them of each game.

    The matches have 2 to 5 players. Most bodies carry the move that was made. `stray_share` of them
    carry one from elsewhere in the match, which is mostly illegal and then needs a message.
    """
    rng = random.Random(0)
    bodies = []
    for number, options in zip(range(STATES), itertools.cycle(GAMES)):
        steps = list(random_match(options, rng.randint(2, 5), f"bench-{number}"))
        state, move = rng.choice(steps[len(steps) // 4 : 3 * len(steps) // 4])
        if rng.random() < stray_share:
            move = rng.choice(steps)[1]
        view = write_state(rules.view(state, state.turn))
        bodies.append({"state": view, "move": write_moves([move])[0]})
    return bodies


def previews() -> list[Json]:
    """Return bodies with legal moves only. An illegal one would be cheap, as it makes no state."""
    return validations(stray_share=0)


def batches(bodies: list[Json], size: int) -> list[Json]:
    items = [{"path": "/moves/validate", "body": body} for body in bodies]
    return [{"requests": items[start : start + size]} for start in range(0, len(items), size)]
