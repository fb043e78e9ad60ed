"""Coverage-guided fuzzing of the state decoder: `make fuzz`.

Any document must be refused cleanly, or else be a state that survives JSON, can be drawn, and
leads only to more such states.
"""

import contextlib
import random
import sys
import tempfile
from pathlib import Path

import atheris
import orjson

with atheris.instrument_imports(include=["rules", "schemas"]):
    import rules
    from api.http.problems import REFUSALS, as_problem
    from api.pictures import draw
    from rules import bots
    from schemas.games.registry import read_state, write_state
    from tests.support.mutations import damage
    from tests.support.playouts import playout


def mutate(data, max_size, seed):
    """Mostly change the document, since few changes to its bytes would still be JSON."""
    rng = random.Random(seed)
    with contextlib.suppress(orjson.JSONDecodeError, orjson.JSONEncodeError):
        document = orjson.loads(data)
        if isinstance(document, dict) and document and rng.random() < 0.8:
            damage(document, rng)
            return orjson.dumps(document)[:max_size]
    return atheris.Mutate(data, max_size)


def survives_json(state):
    assert read_state(orjson.loads(orjson.dumps(write_state(state)))) == state


def check(data):
    try:
        state = read_state(orjson.loads(data))
    except orjson.JSONDecodeError:
        return
    except REFUSALS as refusal:
        orjson.dumps(as_problem(refusal).body())
        return
    survives_json(state)
    survives_json(rules.view(state, 0))
    rules.pending(state)
    draw(state)
    with contextlib.suppress(rules.HiddenInformation):
        rules.explain(state)
        assert rules.validate(state, bots.suggest(state)) is None
        for move in rules.legal_moves(state)[-3:]:
            survives_json(rules.apply(state, [move]).state)


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as corpus:
        states = [s for game in rules.GAMES for seed in range(6) for s, _ in playout(game, seed)]
        for number, state in enumerate(states[::11]):
            shown = rules.view(state, state.turn) if number % 2 else state
            Path(corpus, str(number)).write_bytes(orjson.dumps(write_state(shown)))
        atheris.Setup([*sys.argv, "-max_len=8192", corpus], check, custom_mutator=mutate)
        atheris.Fuzz()
