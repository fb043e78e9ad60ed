"""Seeded random matches of any registered game."""

import dataclasses
import random

import rules
from rules.cards import FACE_DOWN, count
from rules.rucki_zucki import BLUE, RED, Board
from rules.rucki_zucki.board import FIELDS
from schemas.games.registry import WIRE_GAMES


def random_board(rng):
    while True:
        cells = [*FIELDS, *[""] * 5]
        rng.shuffle(cells)
        try:
            return Board.custom([cells[start : start + 7] for start in range(0, 56, 7)])
        except rules.Malformed:
            continue


def random_options(name, rng):
    defaults = WIRE_GAMES[name].options.load({})
    while True:
        chosen = {}
        for field in dataclasses.fields(defaults):
            value = getattr(defaults, field.name)
            if isinstance(value, bool):
                chosen[field.name] = rng.random() < 0.5
            elif isinstance(value, Board):
                chosen[field.name] = rng.choice([BLUE, RED, random_board(rng)])
            elif "points" in field.name:
                chosen[field.name] = rng.choice([value, value, 7, 30, 300])
            else:  # a number of rounds
                chosen[field.name] = rng.choice([value, 1, 3])
        try:
            return dataclasses.replace(defaults, **chosen)
        except rules.Malformed:
            continue


def playout(name, seed):
    """Every state of a match with random options, each with the move made there or None."""
    rng = random.Random(f"{name}:{seed}")
    players = rng.choice(rules.GAMES[name].PLAYERS)
    state = rules.new_match(random_options(name, rng), players, f"seed-{seed}")
    while moves := rules.legal_moves(state):
        # By type first, or the many exchanges and joker fields would crowd out the rest.
        kind = rng.choice(sorted({move.type for move in moves}))
        move = rng.choice([move for move in moves if move.type == kind])
        yield state, move
        state = rules.after(state, move)
    yield state, None


def reshuffled(state, seat, rng):
    """A state that differs only in what `seat` cannot see."""
    deck = rules.game_of(state).DECK
    fields = [name for name in ("hands", "discards") if hasattr(state, name)]
    hidden = list(state.stock)
    for name in fields:
        for owner, pile in enumerate(getattr(state, name)):
            hidden += deck.names(pile) if owner != seat else ()
    assert FACE_DOWN not in hidden
    rng.shuffle(hidden)

    def redealt(owner, pile):
        return pile if owner == seat else deck.set_of(hidden.pop() for _ in range(count(pile)))

    piles = {
        name: tuple(redealt(*pair) for pair in enumerate(getattr(state, name))) for name in fields
    }
    return state._replace(match=state.match._replace(seed="another"), stock=tuple(hidden), **piles)
