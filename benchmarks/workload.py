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
    """A complete state for six, with so many moves."""
    steps = list(random_match(rucki_zucki.Options(rounds=200), 6, "chain"))[:length]
    return {"state": write_state(steps[0][0]), "moves": write_moves(move for _, move in steps)}


def ordinary_record() -> Json:
    """Six rounds of Rucki Zucki for four."""
    steps = random_match(rucki_zucki.Options(rounds=6), 4, "size", random.Random(0))
    setup = {"game": "rucki-zucki", "players": 4, "options": {"rounds": 6}, "seed": "size"}
    return {**setup, "moves": write_moves(move for _, move in steps)}


def validations(stray_share: float = 0.25) -> list[Json]:
    """One mid-game view from each of 1,000 matches for 2 to 5 players, half of each game.

    Each carries the move that was made or, in the stray share, one from elsewhere in the match,
    which is mostly illegal and then needs a message.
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
    """Legal moves only: an illegal one has no state to write, and would flatter the figure."""
    return validations(stray_share=0)


def batches(bodies: list[Json], size: int) -> list[Json]:
    items = [{"path": "/moves/validate", "body": body} for body in bodies]
    return [{"requests": items[start : start + size]} for start in range(0, len(items), size)]
