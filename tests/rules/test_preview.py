"""A preview shows what a chain would do, and tells no more than the mover's view."""

import itertools
import random

import pytest

import rules
from rules import rucki_zucki, twenty_four
from rules.events import Dealt, Drawn, RoundScored
from rules.rucki_zucki import Draw, EndTurn, Lay
from rules.rucki_zucki.events import Laid, TurnEnded
from rules.twenty_four import CallBlind, CallTrump, Exchange, Look, Play, Stay
from rules.twenty_four.events import Discarded, Played, TrickWon
from schemas.games.registry import read_state
from tests.support import situations
from tests.support.playouts import playout, reshuffled


def or_hidden(question, *arguments):
    try:
        return question(*arguments)
    except rules.HiddenInformation:
        return "hidden"


def chains(game):
    """Up to three moves from all over random matches, now and then followed by a stray one."""
    rng = random.Random(0)
    for seed in range(25):
        steps = list(playout(game, seed))
        moves = [move for _, move in steps[:-1]]
        for start in [0, len(moves) - 1, len(moves), *rng.choices(range(len(moves)), k=60)]:
            state = steps[start][0]
            chain = moves[start : start + rng.randint(1, 3)]
            if not chain or rng.random() < 0.2:
                chain.append(rng.choice(moves))
            yield state, chain, rng.choice([None, state.turn, rng.randrange(len(state.hands))])


def expected_preview(state, chain):
    """What `apply` does to the complete state, with the cards from the stock turned over."""
    deck, mover = rules.game_of(state).DECK, state.turn
    after, happened = rules.apply(state, chain)
    events = []
    for index, event in happened:
        if isinstance(event, RoundScored):
            return rules.Preview(None, None, events, ())
        events.append((index, event.seen_by(None if isinstance(event, Dealt | Drawn) else mover)))
    seen = rules.view(after, mover)
    hands = [["?" if card in state.stock else card for card in deck.names(h)] for h in seen.hands]
    legal = () if "?" in hands[mover] else rules.legal_moves(after, mover)
    return rules.Preview(None, seen._replace(hands=tuple(map(deck.set_of, hands))), events, legal)


@pytest.mark.parametrize("game", rules.GAMES)
def test_a_preview_is_the_applied_chain_as_the_view_foresees_it(game):
    rng = random.Random(1)
    kinds = set()
    for state, chain, seat in chains(game):
        view = rules.view(state, state.turn)
        preview = or_hidden(rules.preview, view, chain, seat)
        for complete in (state, reshuffled(state, state.turn, rng)):
            assert or_hidden(rules.preview, complete, chain, seat) == preview
        verdict = or_hidden(rules.validate, view, chain, seat)
        if verdict == "hidden":
            assert preview == "hidden"
            kinds.add("hidden")
        elif verdict:
            assert preview == (verdict, None, [], ())
            kinds.add("illegal")
        else:
            assert preview == expected_preview(state, chain)
            kinds.add("goes on" if preview.legal_moves else "stops" if preview.state else "ends")
            if preview.state:
                rules.check(preview.state)
    assert kinds == {"hidden", "illegal", "goes on", "stops", "ends"}


def hand(preview, seat=0):
    return " ".join(rules.game_of(preview.state).DECK.names(preview.state.hands[seat]))


def test_a_chain_is_built_card_by_card():
    view = read_state(situations.rucki_zucki("3 26 27"))
    first = rules.preview(view, iter([Lay("26")]))
    assert (hand(first), first.events) == ("3 27", [(0, Laid(0, "26", "26"))])
    assert first.legal_moves == (Lay("27"), EndTurn())
    whole = rules.preview(view, [Lay("26"), Lay("27"), EndTurn()])
    assert (whole.state.turn, whole.events[-1], whole.legal_moves) == (1, (2, TurnEnded(0)), ())


def test_the_last_card_of_the_stock_keeps_the_turn_but_is_not_known():
    rest = [card for card in rucki_zucki.DECK.cards if card not in ("3", "25", "26")]
    state = read_state(situations.rucki_zucki(hands=[["3"], rest], stock=["26"], seed="known"))
    preview = rules.preview(state, [Draw()])
    assert (preview.state.phase, preview.state.turn, hand(preview)) == ("last_lay", 0, "3 ?")
    assert (preview.events, preview.legal_moves) == ([(0, Drawn(0, ("?",)))], ())
    with pytest.raises(rules.HiddenInformation):
        rules.preview(state, [Draw(), Lay("26")])


@pytest.mark.parametrize(("move", "cards"), [(Look(), "? ? ?"), (CallBlind(), "? ? ? ? ? ?")])
def test_a_dealt_card_ends_the_chain_although_the_turn_stays(move, cards):
    state = rules.new_match(twenty_four.Options(), 2, "preview")
    preview = rules.preview(state, [move])
    assert (preview.state.turn, hand(preview), preview.legal_moves) == (0, cards, ())
    with pytest.raises(rules.HiddenInformation):
        rules.preview(state, [move, CallTrump("red")])


def test_the_dealer_of_two_goes_on_after_an_exchange_that_draws_nothing():
    cards = "red-1 red-2 red-3 red-4 red-5 red-6"
    fields = {"phase": "exchange", "turn": 1, "options": {"drop_out": True}}
    view = read_state(situations.twenty_four("? ? ? ? ? ?", cards, **fields))
    assert rules.preview(view, [Exchange(())]).legal_moves == (Stay(),)
    preview = rules.preview(view, [Exchange(("red-1",))])
    assert preview.events == [(0, Discarded(1, ("red-1",))), (0, Drawn(1, ("?",)))]
    assert (preview.state.turn, preview.legal_moves) == (1, ())


def test_whoever_wins_a_trick_is_told_what_to_lead():
    view = read_state(situations.twenty_four("?", "red-3 red-9", trick="red-5"))
    assert rules.preview(view, [Play("red-9")]).legal_moves == (Play("red-3"),)
    assert rules.preview(view, [Play("red-3")]).legal_moves == ()


def test_moves_of_the_next_round_are_judged_but_not_shown():
    view = read_state(situations.twenty_four("", "red-9", trick="red-5"))
    ended = (None, None, [(0, Played(1, "red-9")), (0, TrickWon(1))], ())
    assert rules.preview(view, [Play("red-9")]) == ended
    assert rules.preview(view, [Play("red-9"), Look()]) == ended
    assert rules.preview(view, [Play("red-9"), Stay()]).violation.code == "wrong_phase"


@pytest.mark.parametrize("game", rules.GAMES)
def test_without_moves_a_seat_gets_its_own_view(game):
    steps = list(playout(game, 0))
    for (state, _), seat in itertools.product([steps[4], steps[-1]], [None, 0, 1]):
        view = rules.view(state, state.turn if seat is None else seat)
        assert rules.preview(state, [], seat) == (None, view, [], rules.legal_moves(state, seat))


def test_a_view_that_is_not_the_movers_is_not_guessed_at():
    view = read_state(situations.rucki_zucki(turn=1))
    assert rules.preview(view, [Draw()], 0).violation.code == "not_your_turn"
    with pytest.raises(rules.HiddenInformation):
        rules.preview(view, [Draw()])
