"""What each move tells the table, and what stays there for all to see."""

import pytest

import rules
from rules import rucki_zucki, twenty_four
from rules.events import Dealt, Drawn
from rules.rucki_zucki import Draw, Joker, Lay
from rules.rucki_zucki.events import TurnEnded
from rules.twenty_four import CallBlind, CallTrump, Look, Play, PlayedCard, Trick
from rules.twenty_four.events import Played, TrumpCalled
from schemas.games.registry import read_state
from tests.support import situations


def events(state, *moves):
    return [event for _, event in rules.apply(state, moves).events]


def test_another_seat_learns_who_got_how_many_cards():
    assert Dealt(1, ("3", "4")).seen_by(0) == Dealt(1, ("?", "?"))


def test_a_draw_ends_the_turn_unless_it_takes_the_last_card():
    rest = [card for card in rucki_zucki.DECK.cards if card not in ("3", "25", "26", "27")]
    state = read_state(situations.rucki_zucki(hands=[["3"], rest], stock=["26", "27"], seed="s"))
    assert events(state, Draw(), Draw()) == [Drawn(0, ("26",)), TurnEnded(0), Drawn(1, ("27",))]


def test_a_call_says_who_made_it_and_whether_blind():
    state = rules.new_match(twenty_four.Options(), 2, "s", dealer=0)
    assert TrumpCalled(1, "red", blind=False) in events(state, Look(), CallTrump("red"))
    assert events(state, CallBlind())[0] == TrumpCalled(1, "yellow", blind=True)


@pytest.mark.parametrize(("declared", "told"), [("green", None), ("blue", "blue")])
def test_a_declaration_of_trump_is_told_only_if_it_changes_something(declared, told):
    table = situations.twenty_four("red-2", "?", options={"two_changes_trump": True})
    state = read_state(situations.completed(table))
    assert events(state, Play("red-2", trump=declared)) == [Played(0, "red-2", trump=told)]


def test_a_finished_match_keeps_its_joker_and_every_view_the_sheet():
    fields = {
        "hands": [["24"], ["7"]],
        "joker": {"field": "26", "seat": 1},
        "options": {"rounds": 1},
    }
    final = rules.after(read_state(situations.rucki_zucki(**fields)), Lay("24"))
    assert (final.phase, final.joker) == ("over", Joker("26", 1))
    assert rules.view(final).match.sheet == ((1, (0, 7)),)


def test_a_spectator_sees_the_finished_tricks():
    state = read_state(situations.twenty_four("?", "red-3 red-9", trick="red-5"))
    plays = (PlayedCard(0, "red-5"), PlayedCard(1, "red-9"))
    assert rules.view(rules.after(state, Play("red-9"))).tricks == (Trick(plays, winner=1),)
