"""The rules of thumb that `steady` follows, and the plans that a search weighs against them."""

import pytest

import rules
from rules import GAMES, bots, rucki_zucki
from rules.rucki_zucki import Draw, EndTurn, Lay, LayJoker
from rules.twenty_four import CallTrump, DropOut, Exchange, Play, Stay
from schemas.games.registry import read_state
from tests.support import situations

SIX = "? ? ? ? ? ?"


def plan(table):
    return tuple(bots.suggest(read_state(table)))


def candidates(table):
    return list(GAMES[table["game"]].tactics.candidates(read_state(table)))


def against(other_cards, stock):
    """Seat 0 holds 1, 45 and 46, and can lay all but the 1. The highest other cards are laid."""
    free = [card for card in rucki_zucki.DECK.cards[2:44] if card not in ("7", "8")]
    laid = [card for card in free if card not in free[: other_cards + stock - 4]]
    return situations.rucki_zucki(
        hands=[["1", "45", "46"], ["?"] * other_cards], laid=" ".join(laid)
    )


@pytest.mark.parametrize(("other_cards", "stock", "lays"), [(2, 2, 1), (1, 3, 2), (3, 1, 2)])
def test_it_sheds_all_it_can_only_when_the_round_may_end_at_once(other_cards, stock, lays):
    assert plan(against(other_cards, stock)) == (*[Lay("45"), Lay("46")][-lays:], EndTurn())


@pytest.mark.parametrize(
    ("mine", "laid", "card"),
    [
        ("1 19 32", "25", "19"),
        ("1 19 32 27 33 37 38 39", "25", "32"),
        ("46 3 7", "1 2 8 9", "7"),
        ("1 41 35", "29 30 36", "41"),
    ],
)
def test_it_lays_a_high_card_that_opens_few_fields_for_the_others(mine, laid, card):
    assert plan(situations.rucki_zucki(mine, laid)) == (Lay(card), EndTurn())


def test_it_takes_the_joker_when_it_can():
    table = situations.rucki_zucki("1 6 19 27 32 33 37 38 39", joker={"field": "19", "seat": 1})
    assert plan(table) == (Lay("19"), EndTurn())


def test_a_joker_that_has_ferried_every_card_ends_on_a_free_field():
    cells = [*rucki_zucki.DECK.cards[:46], "", ""]
    layout = [cells[start : start + 8] for start in range(0, 48, 8)]
    options = {"board": "custom", "layout": layout, "joker_anywhere": True, "swap_own_joker": True}
    table = situations.rucki_zucki("1 joker", laid="46", options=options)
    assert plan(table) == (LayJoker("1"), Lay("1"), LayJoker("45"))


def test_in_the_last_lay_the_joker_goes_where_it_frees_the_most_points():
    mine = ["13", "37", "joker"]
    rest = [card for card in rucki_zucki.DECK.cards if card not in (*mine, "25")]
    table = situations.rucki_zucki(hands=[mine, rest], phase="last_lay")
    assert plan(table) == (LayJoker("32"), Lay("37"), EndTurn())
    assert candidates(table) == [plan(table)]


def test_a_search_weighs_single_cards_the_whole_chain_and_laying_nothing():
    lays = [(Lay("24"),), (Lay("26"),), (Lay("24"), Lay("26"))]
    chains = {(*chain, EndTurn()) for chain in lays}
    assert set(candidates(situations.rucki_zucki("1 24 26"))) == {*chains, (Draw(),)}
    assert set(candidates(situations.rucki_zucki("1 24 26", phase="laying"))) == {
        *chains,
        (EndTurn(),),
    }


def test_it_calls_its_longest_colour_and_a_search_tries_the_next_and_yellow():
    table = situations.twenty_four(
        "red-1 red-2 green-9", "? ? ?", phase="trump", trump=None, won=None
    )
    assert plan(table) == (CallTrump("red"),)
    assert candidates(table) == [(CallTrump(colour),) for colour in ("red", "green", "yellow")]


def test_it_exchanges_its_weakest_cards_and_keeps_trumps_and_elevens():
    two_weak = "blue-11 blue-10 green-1 green-2 red-3 red-11"
    table = situations.twenty_four(two_weak, SIX, phase="exchange")
    assert plan(table) == (Exchange(("blue-10", "red-3")),)
    assert set(candidates(table)) == set(zip(rules.legal_moves(read_state(table))))


@pytest.mark.parametrize(
    ("players", "trumps", "move"),
    [(3, 0, DropOut()), (3, 1, Stay()), (4, 1, DropOut()), (4, 2, Stay()), (2, 0, Stay())],
)
def test_it_drops_out_with_too_few_good_cards_for_the_table(players, trumps, move):
    mine = " ".join(f"{'green' if rank <= trumps else 'red'}-{rank}" for rank in range(1, 7))
    hands = [SIX, mine, *[SIX] * (players - 2)]
    table = situations.twenty_four(*hands, phase="drop", turn=1, options={"drop_out": True})
    assert plan(table) == (move,)


@pytest.mark.parametrize(
    ("mine", "card"),
    [
        ("red-3 red-9 red-11", "red-9"),
        ("red-3 red-4 blue-5", "red-3"),
        ("blue-9 yellow-4 yellow-10", "yellow-4"),
        ("blue-9 green-4", "green-4"),
    ],
)
def test_it_wins_a_trick_as_cheaply_as_it_can_or_throws_its_weakest_card(mine, card):
    other = "? " * (len(mine.split()) - 1)
    assert plan(situations.twenty_four(other, mine, trick="red-5")) == (Play(card),)


@pytest.mark.parametrize(
    ("mine", "card"),
    [("blue-9 red-3 red-5 green-4", "blue-9"), ("blue-9 red-3 green-4 green-7", "green-7")],
)
def test_it_leads_trumps_only_from_a_hand_that_is_long_in_them(mine, card):
    assert plan(situations.twenty_four(mine, "? ? ? ?")) == (Play(card),)


def test_under_one_high_its_best_card_is_its_lowest():
    table = situations.twenty_four("blue-9 red-3 red-5", "? ? ?", order="one_high")
    assert plan(table) == (Play("red-3"),)


def test_it_declares_for_the_card_it_has_chosen_and_by_the_cards_it_keeps():
    assert plan(situations.twenty_four("?", "red-1 blue-7", trick="red-5")) == (Play("red-1"),)
    options = {"two_changes_trump": True}
    table = situations.twenty_four("? ?", "red-1 red-2 blue-3", trick="red-5", options=options)
    assert plan(table) == (Play("red-1", order="one_high"),)
