"""The deals that a search guesses respect what is certain and lean to what is likely."""

import itertools
import random
from collections import Counter

import pytest

from rules import rucki_zucki
from rules.rucki_zucki import inference as rucki_zucki_inference
from rules.sampling import seat_cards
from rules.twenty_four import DECK
from rules.twenty_four.inference import deals, ruled_out
from schemas.games.registry import read_state
from tests.support import situations

SIX = "? ? ? ? ? ?"
MINE = "blue-3 blue-4 blue-5 yellow-3 yellow-4 yellow-5"


def colour(name, ranks=range(1, 12)):
    return DECK.set_of(f"{name}-{rank}" for rank in ranks)


TRUMPS = colour("green") + DECK.bit["white-24"]


def after_tricks(*tricks, **fields):
    """Seat 0 has led and won these tricks, and is to lead again."""
    finished = [
        {"winner": 0, "plays": [{"seat": s, "card": card} for s, card in enumerate(cards.split())]}
        for cards in tricks
    ]
    played = len(tricks)
    others = [" ".join("?" * (6 - played))] * (len(finished[0]["plays"]) - 1)
    mine = " ".join(MINE.split()[played:])
    return situations.twenty_four(mine, *others, tricks=finished, **fields)


def guesses(table, number=300):
    return list(itertools.islice(deals(read_state(table), random.Random(0)), number))


def held(table, seat, cards):
    """How many of these cards the seat holds in an average guess."""
    counts = [(deal.hands[seat] & cards).bit_count() for deal in guesses(table)]
    return sum(counts) / len(counts)


def test_a_seat_lacks_every_colour_that_it_failed_to_follow():
    view = read_state(after_tricks("red-5 yellow-1", "blue-6 yellow-2", "yellow-9 yellow-8"))
    assert ruled_out(view) == [0, colour("red") + colour("blue")]


@pytest.mark.parametrize(
    ("card", "any_time", "lacks"),
    [("green-1", False, True), ("green-1", True, False), ("blue-1", True, True)],
)
def test_trumping_shows_nothing_under_trump_any_time(card, any_time, lacks):
    view = read_state(after_tricks(f"red-5 {card}", options={"trump_any_time": any_time}))
    assert ruled_out(view)[1] == (colour("red") if lacks else 0)


def test_after_a_change_of_trump_the_white_24_has_the_colour_declared_last():
    table = after_tricks("blue-2 red-2", "white-24 yellow-1", trump="red")
    first, second = table["tricks"][0]["plays"]
    first["trump"], second["trump"] = "yellow", "red"
    assert ruled_out(read_state(table))[1] == colour("blue") + colour("red") + DECK.bit["white-24"]


def test_a_seat_gives_up_a_card_that_another_cannot_do_without():
    wishes = {0: ["red-1", "red-2"], 1: ["red-2", "red-3"], 2: ["red-1"]}
    assert seat_cards([0, 1, 2], wishes) == {"red-1": 2, "red-2": 0, "red-3": 1}
    assert seat_cards([0, 0, 2], wishes) is None


def test_tricks_that_contradict_each_other_still_give_a_deal():
    table = after_tricks("red-5 blue-1", "blue-6 red-1", "yellow-9 red-2", "green-9 red-3")
    assert {deal.hands[1].bit_count() for deal in guesses(table, 5)} == {2}


def test_whoever_exchanged_less_holds_better_cards():
    table = situations.twenty_four(MINE, SIX, SIX, discards=[[], ["?"] * 3, []])
    assert held(table, 2, TRUMPS) > 1.5 * held(table, 1, TRUMPS)


@pytest.mark.parametrize("dealer", range(4))
def test_a_seat_that_is_still_to_exchange_has_shown_nothing(dealer):
    _, kept, mover, waiting = [(dealer + step) % 4 for step in range(1, 5)]
    hands = [MINE if seat == mover else SIX for seat in range(4)]
    table = situations.twenty_four(*hands, phase="exchange", dealer=dealer, turn=mover)
    assert held(table, kept, TRUMPS) > 1.4 * held(table, waiting, TRUMPS)


def test_the_caller_holds_more_trumps_unless_it_called_blind():
    fields = {"phase": "exchange", "turn": 1, "trump": "yellow", "discards": [["?"] * 3, []]}
    called = situations.twenty_four(SIX, MINE, **fields)
    blind = called | {"blind": True}
    assert held(called, 0, colour("yellow")) > 1.2 * held(blind, 0, colour("yellow"))


def test_a_seat_that_let_a_trick_go_hardly_holds_a_card_that_would_have_won_it():
    followed = after_tricks("red-5 red-4", discards=[[], ["?"] * 3])
    assert held(followed, 1, colour("red", range(6, 9))) < 0.15
    assert held(followed, 1, colour("yellow", range(6, 9))) > 0.3
    assert held(followed, 1, TRUMPS) > 1
    threw_off = after_tricks("red-5 blue-1", discards=[[], ["?"] * 3])
    assert held(threw_off, 1, TRUMPS) < 1


def test_a_seat_hardly_holds_a_card_that_would_have_done_the_same_for_less():
    lost = after_tricks("red-9 red-5", discards=[[], ["?"] * 3])
    assert held(lost, 1, colour("red", (2, 3, 4))) < 0.3 * held(lost, 1, colour("red", (6, 7, 8)))


def test_a_lead_shows_what_a_seat_is_likely_to_hold():
    def after_leading(card, cards):
        table = situations.twenty_four("? ? ? ? ?", MINE, trick=card, discards=[["?"] * 3, []])
        return held(table, 0, cards)

    assert after_leading("white-24", colour("green")) > 1.4 * after_leading(
        "red-11", colour("green")
    )
    assert after_leading("red-5", colour("blue", (6, 7, 8))) < 0.15
    assert after_leading("red-10", colour("blue", (6, 7, 8))) > 0.25


def test_in_rucki_zucki_a_last_card_is_hardly_one_that_could_be_laid():
    view = read_state(situations.rucki_zucki(hands=[["3"], ["?"]], laid="20 21 25 26"))
    guessed = itertools.islice(rucki_zucki_inference.deals(view, random.Random(0)), 1000)
    last_cards = Counter(rucki_zucki.DECK.names(deal.hands[1])[0] for deal in guessed)
    assert last_cards["31"] + last_cards["27"] + last_cards["joker"] < last_cards["46"]
