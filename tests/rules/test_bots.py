"""Bots play legally, cannot cheat, and do what their level promises."""

import itertools
import random

import pytest

import rules
from rules import GAMES, bots, rucki_zucki
from rules.cards import count, with_seat
from rules.twenty_four import DECK, Play
from rules.twenty_four.inference import ruled_out
from schemas.games.registry import read_state
from tests.support import situations
from tests.support.playouts import playout, random_options, reshuffled


def positions(game, seeds, each):
    for seed in range(seeds):
        running = [state for state, move in playout(game, seed) if move]
        yield from random.Random(seed).sample(running, min(each, len(running)))


@pytest.mark.parametrize("game", rules.GAMES)
@pytest.mark.parametrize(
    ("level", "each"), [("random", 20), ("easy", 40), ("steady", 40), ("strong", 2)]
)
def test_a_suggestion_is_a_legal_whole_turn_that_hidden_cards_do_not_change(game, level, each):
    rng = random.Random(0)
    for state in positions(game, 15, each):
        plan = bots.suggest(state, level, "seed")
        assert rules.validate(rules.view(state, state.turn), plan, state.turn) is None
        assert bots.suggest(reshuffled(state, state.turn, rng), level, "seed") == plan
        after = rules.apply(state, plan).state
        round_ended = after.turn is None or after.match.round > state.match.round
        assert round_ended or not GAMES[game].tactics.keeps_turn(plan[-1])


@pytest.mark.parametrize("game", rules.GAMES)
def test_in_a_playout_steady_reads_only_what_the_mover_sees(game):
    for state in positions(game, 15, 40):
        assert GAMES[game].tactics.steady(state) == GAMES[game].tactics.steady(
            rules.view(state, state.turn)
        )


@pytest.mark.parametrize("game", rules.GAMES)
def test_steady_finishes_matches_under_any_options(game):
    rng = random.Random(1)
    for seed in range(30):
        players = rng.choice(rules.GAMES[game].PLAYERS)
        state = rules.new_match(random_options(game, rng), players, str(seed))
        while plan := bots.suggest(state):
            state = rules.apply(state, plan).state
        assert rules.outcome(state).winners


@pytest.mark.parametrize("game", rules.GAMES)
def test_steady_beats_random(game):
    options = {"rucki-zucki": rules.rucki_zucki, "twenty-four": rules.twenty_four}[game].Options()
    wins = 0
    for deal, seat in itertools.product(range(50), range(2)):
        state = rules.new_match(options, 2, str(deal))
        while plan := bots.suggest(state, "steady" if state.turn == seat else "random", str(deal)):
            state = rules.apply(state, plan).state
        wins += rules.outcome(state).winners == (seat,)
    assert wins >= 75


def can_go_out(state, seen):
    """By brute force over every chain."""
    if state.turn is None:
        return True
    if state in seen:
        return False
    seen.add(state)
    lays = filter(GAMES["rucki-zucki"].tactics.keeps_turn, rucki_zucki.legal_moves(state))
    return any(can_go_out(rucki_zucki.play(state, move), seen) for move in lays)


def with_small_hand(state, rng):
    """The mover holds a few of the unlaid cards, with the joker or its swap card if possible."""
    deck = rucki_zucki.DECK
    unlaid = [card for card in deck.cards[:46] if not deck.bit[card] & state.laid]
    key = state.joker.field if state.joker else "joker"
    cards = {*rng.sample(unlaid[:-1], rng.randint(1, 3)), *[key][: key in deck.bit]}
    return state._replace(hands=with_seat(state.hands, state.turn, deck.set_of(cards)))


def test_steady_goes_out_whenever_any_chain_can():
    rng = random.Random(2)
    kinds_of_way_out = set()
    for position in positions("rucki-zucki", 40, 25):
        if count(position.laid) > 40:
            continue
        state = with_small_hand(rules.view(position, position.turn), rng)
        after, plan = state, bots.suggest(state)
        for move in plan:
            assert rucki_zucki.violation(after, move) is None
            after = rucki_zucki.play(after, move)
        went_out = not after.hands[state.turn]
        assert went_out == can_go_out(state, set())
        kinds_of_way_out.add(
            went_out and (bool(state.joker), sum(m.type == "lay_joker" for m in plan))
        )
    assert kinds_of_way_out >= {False, (False, 1), (True, 0), (True, 1), (True, 2)}


def test_steady_declares_what_suits_the_rest_of_its_hand():
    low_cards = situations.twenty_four("? ?", "red-1 blue-2 blue-3", trick="red-5")
    assert bots.suggest(read_state(low_cards)) == (Play("red-1", order="one_high"),)
    options = {"two_changes_trump": True}
    blue_cards = situations.twenty_four(
        "? ?", "red-2 blue-8 blue-9", trick="red-5", options=options
    )
    assert bots.suggest(read_state(blue_cards)) == (Play("red-2", trump="blue"),)


@pytest.mark.parametrize("game", rules.GAMES)
def test_guessed_deals_look_like_the_view(game):
    for state in positions(game, 10, 10):
        view = rules.view(state, state.turn)
        for deal in itertools.islice(GAMES[game].tactics.deals(view, random.Random(0)), 3):
            rules.check(deal)
            assert rules.view(deal, state.turn) == view
            assert "?" not in (*deal.stock, *rules.game_of(deal).DECK.names(sum(deal.hands)))


def test_no_card_that_a_seat_really_holds_is_ruled_out_and_guesses_respect_the_rest():
    informed = 0
    for state in positions("twenty-four", 60, 30):
        view = rules.view(state, state.turn)
        lacking = ruled_out(view)
        guess = next(GAMES["twenty-four"].tactics.deals(view, random.Random(0)))
        for hands in (state.hands, guess.hands):
            assert not any(hand & cards for hand, cards in zip(hands, lacking, strict=True))
        informed += any(lacking)
    assert informed > 300


def test_failing_to_follow_trump_rules_out_the_white_24_too():
    view = read_state(situations.twenty_four("?", "?", "red-1 red-2", trick="green-5 blue-3"))
    assert DECK.names(ruled_out(view)[1]) == (*(f"green-{n}" for n in range(1, 12)), "white-24")


def test_a_search_pauses_and_keeps_to_its_budget():
    state = rules.after(
        rules.new_match(rules.twenty_four.Options(), 2, "s"), rules.twenty_four.Look()
    )
    pauses = []
    bots.suggest(state, "strong", pause=lambda: pauses.append(None))
    budget = GAMES["twenty-four"].tactics.playouts(state)
    assert budget / 2 < len(pauses) <= budget
