"""`rules` as a library, and the rules that both games share."""

import ast
import hashlib
import sys

import pytest

import rules
from rules import rucki_zucki, twenty_four
from schemas.games.registry import read_state
from tests.support import situations
from tests.support.programs import ROOT


def imported_by(package):
    for path in (ROOT / package).rglob("*.py"):
        for node in ast.walk(ast.parse(path.read_text())):
            if isinstance(node, ast.Import):
                yield from (alias.name.partition(".")[0] for alias in node.names)
            elif isinstance(node, ast.ImportFrom):
                yield node.module.partition(".")[0]


def test_imports_point_one_way():
    assert set(imported_by("rules")) - sys.stdlib_module_names == {"rules"}
    assert "api" not in set(imported_by("schemas"))


def test_the_shuffle_sorts_by_sha_256_and_deals_from_the_start_player():
    deck = sorted(
        rucki_zucki.DECK.cards, key=lambda c: hashlib.sha256(f"ü:1:{c}".encode()).digest()
    )
    state = rules.new_match(rucki_zucki.Options(), 2, "ü")
    assert [set(rucki_zucki.DECK.names(hand)) for hand in state.hands] == [
        set(deck[:5]),
        set(deck[5:10]),
    ]
    assert rucki_zucki.DECK.names(state.laid) == (deck[10],)
    assert state.stock == tuple(deck[11:])


@pytest.mark.parametrize("options", [rucki_zucki.Options(), twenty_four.Options()])
def test_the_last_seat_deals_first_and_the_deal_moves_clockwise(options):
    state = rules.new_match(options, 3, "deal")
    assert (state.match.dealer, state.turn) == (2, 0)
    while state.match.round == 1:
        state = rules.after(state, rules.legal_moves(state)[-1])
    assert (state.match.dealer, state.turn) == (0, 1)


@pytest.mark.parametrize("options", [rucki_zucki.Options(), twenty_four.Options()])
@pytest.mark.parametrize(("dealer", "start"), [(0, 1), (1, 2), (2, 0)])
def test_any_seat_may_deal_first(options, dealer, start):
    state = rules.new_match(options, 3, "deal", dealer)
    rules.check(state)
    assert (state.match.round, state.match.dealer, state.turn) == (1, dealer, start)
    assert state.hands[start] == rules.new_match(options, 3, "deal").hands[0]
    while state.match.round == 1:
        state = rules.after(state, rules.legal_moves(state)[-1])
    assert state.match.dealer == start


@pytest.mark.parametrize("dealer", [-1, 3])
def test_the_dealer_must_be_a_seat(dealer):
    with pytest.raises(rules.Malformed, match=f"no seat {dealer}: the seats are 0 to 2") as refused:
        rules.new_match(twenty_four.Options(), 3, dealer=dealer)
    assert refused.value.path == ("dealer",)


def test_a_default_seed_has_128_random_bits():
    seeds = {rules.new_match(twenty_four.Options(), 2).match.seed for _ in range(5)}
    assert [len(bytes.fromhex(seed)) for seed in seeds] == [16] * 5


def test_states_are_immutable_values():
    state = rules.new_match(rucki_zucki.Options(), 2, "same")
    rules.apply(state, [rucki_zucki.Draw()])
    assert {state} == {rules.new_match(rucki_zucki.Options(), 2, "same")}
    with pytest.raises(AttributeError):
        state.turn = 1


@pytest.mark.parametrize("seat", [0, 1])
@pytest.mark.parametrize("field", ["hands", "discards"])
def test_one_face_down_pile_makes_a_state_of_24_incomplete(field, seat):
    state = rules.after(rules.new_match(twenty_four.Options(), 2, "s"), twenty_four.CallBlind())
    for _ in range(2):
        state = rules.after(state, rules.legal_moves(state)[-1])
    assert rules.is_complete(state)
    partly_hidden = state._replace(**{field: getattr(rules.view(state, seat), field)})
    rules.check(partly_hidden)
    assert not rules.is_complete(partly_hidden)
    with pytest.raises(rules.HiddenInformation):
        rules.apply(partly_hidden, rules.legal_moves(state)[:1])


@pytest.mark.parametrize("options", [rucki_zucki.Options(), twenty_four.Options()])
def test_a_complete_state_needs_its_seed_and_all_of_its_stock(options):
    state = rules.new_match(options, 2, "s")
    assert not rules.is_complete(state._replace(match=state.match._replace(seed=None)))
    assert not rules.is_complete(state._replace(stock=(*state.stock[:-1], "?")))


def test_a_face_down_hand_makes_a_state_of_rucki_zucki_incomplete():
    state = rules.new_match(rucki_zucki.Options(), 2, "s")
    assert not rules.is_complete(state._replace(hands=rules.view(state, 0).hands))


def test_a_state_of_rucki_zucki_shows_its_cards():
    state = read_state(situations.rucki_zucki("joker 3", laid="26 25"))._replace(
        stock=("9", "?", "4")
    )
    assert repr(state) == (
        f"State(match={state.match!r}, phase='open', turn=0, hands=(<3 joker>, <? ? ? ? ?>), "
        "stock=<9 ? 4>, laid=<25 26>, joker=None)"
    )


def test_a_state_of_24_shows_its_cards():
    state = read_state(situations.twenty_four("white-24 red-3", "? ?", discards=[["blue-1"], []]))
    shown = "hands=(<red-3 white-24>, <? ?>), stock=<?>, discards=(<blue-1>, <>), won=(4, 0), "
    assert shown in repr(state._replace(stock=("?",)))


def test_a_seat_at_48_has_lost_even_if_another_has_conceded():
    state = read_state(situations.twenty_four("?", "?", "?", scores=[10, 20, 30]))
    match = rules.concede(state, 0).match._replace(scores=(10, 0, 48))
    assert rules.outcome(state._replace(match=match, turn=None, phase="over")) == ((1,), (0, 2))
