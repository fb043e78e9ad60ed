"""`strong` finds the move that is best in every deal, whether or not `steady` does."""

import itertools
import random

import pytest

import rules
from rules import GAMES, bots, rucki_zucki
from rules.cards import count, with_seat
from rules.fitted import LUCK, TRAIT_WORTH
from rules.rucki_zucki import Draw
from rules.search import Search, shortlist
from rules.twenty_four import Play
from schemas.games.registry import read_state
from tests.rules.test_bots import positions
from tests.support import situations


def last_card_in_stock(mine, unseen):
    """A single round of Rucki Zucki in which all other numbers and the joker lie on the board."""
    held = f"{mine} {unseen} joker".split()
    return situations.rucki_zucki(
        hands=[mine.split(), ["?"] * (len(unseen.split()) - 1)],
        laid=" ".join(card for card in rucki_zucki.DECK.cards if card not in held),
        joker={"field": "joker-1", "seat": 1},
        options={"rounds": 1},
    )


def last_tricks(*hands, **fields):
    return situations.twenty_four(
        *hands, options={"max_rounds": 1, "two_changes_trump": True}, **fields
    )


def all_deals(view):
    """Every hand that the other of two seats can hold. The stock's order no longer matters."""
    deck, other = rules.game_of(view).DECK, 1 - view.turn
    on_table = [play.card for play in getattr(view, "trick", ())]
    if getattr(view, "joker", None):
        on_table += ["joker", *deck.names(view.laid)]
    unseen = deck.names(deck.everything - view.hands[view.turn] - deck.set_of(on_table))
    for cards in itertools.combinations(unseen, count(view.hands[other])):
        stock = tuple(card for card in unseen if card not in cards)[: len(view.stock)]
        yield view._replace(hands=with_seat(view.hands, other, deck.set_of(cards)), stock=stock)


def lead(state, seat):
    """By how many points `seat` ends up ahead if both seats play perfectly."""
    if state.turn is None:
        return state.match.scores[1 - seat] - state.match.scores[seat]
    leads = [lead(rules.after(state, move), seat) for move in rules.legal_moves(state)]
    return max(leads) if state.turn == seat else min(leads)


def best_in_every_deal(view):
    moves = rules.legal_moves(view)
    best = set(moves)
    for deal in all_deals(view):
        leads = {move: lead(rules.after(deal, move), view.turn) for move in moves}
        best &= {move for move in moves if leads[move] == max(leads.values())}
    return best


POSITIONS = {
    "draw the last card before the other seat goes out": (
        last_card_in_stock("1 26", unseen="2 7 8 46"),
        Draw(),
        False,
    ),
    "double five tricks with the last card": (
        last_tricks("", "red-2", trick="red-5", won=[1, 4], scores=[20, 22]),
        Play("red-2", trump="yellow"),
        False,
    ),
    "double the round while the white 24 makes sure of the last trick": (
        last_tricks("?", "red-2 white-24", trick="red-5", won=[1, 3]),
        Play("red-2", trump="yellow"),
        False,
    ),
    "trump rather than throw off": (
        last_tricks("?", "green-3 yellow-3", trick="blue-7", won=[2, 2]),
        Play("green-3"),
        True,
    ),
}


@pytest.mark.parametrize(("table", "best", "steady_finds_it"), POSITIONS.values(), ids=POSITIONS)
def test_strong_makes_the_provably_best_move(table, best, steady_finds_it):
    view = read_state(table)
    assert best_in_every_deal(view) == {best}
    assert (bots.suggest(view, "steady")[0] == best) == steady_finds_it
    assert {bots.suggest(view, "strong", seed)[0] for seed in "abc"} == {best}


def test_strong_keeps_a_1_that_steady_exchanges():
    hand = "red-1 red-5 red-6 blue-7 green-3 green-9"
    view = read_state(situations.twenty_four(hand, *["? ? ? ? ? ?"] * 3, phase="exchange"))
    assert "red-1" in bots.suggest(view, "steady")[0].cards
    assert not any("red-1" in bots.suggest(view, "strong", seed)[0].cards for seed in "abc")


@pytest.mark.parametrize("game", rules.GAMES)
def test_the_fitted_numbers_are_those_of_todays_traits(game):
    tactics = GAMES[game].tactics
    views = (rules.view(state, state.turn) for state in positions(game, 5, 20))
    names = {tuple(each) for v in views for each in tactics.traits(v, tactics.candidates(v))}
    assert names == set(map(tuple, TRAIT_WORTH[game].values())), "run `make fitted`"
    assert list(LUCK[game]) == list(rules.GAMES[game].PLAYERS)


@pytest.mark.parametrize("game", rules.GAMES)
def test_the_plan_that_looks_best_mostly_plays_out_better_than_the_one_that_looks_worst(game):
    tactics, gains = GAMES[game].tactics, []
    for state in positions(game, 10, 20):
        view = rules.view(state, state.turn)
        plans = tactics.candidates(view)
        if plans[1:] and tactics.traits(view, plans):
            best, *_, worst = shortlist(view, plans, len(plans))
            search = Search(view, random.Random(0), lambda: None)
            search.try_out([best, worst], 20)
            worth = {plan: sum(p.value for p in each) for plan, each in search.playouts.items()}
            gains.append(worth[best] - worth[worst])
    assert sum(gain > 0 for gain in gains) > 1.5 * sum(gain < 0 for gain in gains)
