"""One scenario for each rule, ruling and violation of 24. Green is trump unless stated."""

import pytest

import rules
from rules.twenty_four import (
    DECK,
    CallBlind,
    CallTrump,
    DropOut,
    Exchange,
    Look,
    Options,
    Play,
    PlayedCard,
    Stay,
)
from schemas.games.registry import read_state
from tests.support.situations import completed, twenty_four

KEEP = Exchange(())
TWO_CHANGES = {"two_changes_trump": True}


def opening(players=3, total=24, **options):
    state = rules.new_match(Options(**options), players, "rules")
    return state._replace(match=state.match._replace(scores=(total,) * players))


def exchanging(*args, **options):
    return play(opening(*args, **options), Look(), CallTrump("red"))


def dropping(players=3, total=24, **options):
    return play(exchanging(players, total, drop_out=True, **options), *[KEEP] * players)


def as_state(table):
    return read_state(completed(table)) if isinstance(table, dict) else table


def code(table, *moves):
    violation = rules.validate(as_state(table), moves)
    return violation and violation.code


def play(table, *moves):
    return rules.apply(as_state(table), moves).state


def sizes(state):
    return [hand.bit_count() for hand in state.hands]


def test_a_round_opens_with_24_points_and_no_cards():
    state = rules.new_match(Options(), 3, "rules")
    assert (state.match.scores, sizes(state), state.phase) == ((24, 24, 24), [0, 0, 0], "blind")


def test_looking_deals_three_and_the_call_three_more():
    top = opening().stock
    looked = play(opening(), Look())
    assert (sizes(looked), looked.phase, looked.turn) == ([3, 3, 3], "trump", 0)
    called = play(looked, CallTrump("red"))
    assert set(DECK.names(called.hands[1])) == {*top[3:6], *top[12:15]}
    assert (called.trump, called.blind, called.phase) == ("red", False, "exchange")


def test_any_colour_may_be_called_held_or_not():
    assert len(rules.legal_moves(play(opening(), Look()))) == 4


def test_a_blind_call_makes_yellow_trump_and_deals_the_same_cards():
    state = play(opening(), CallBlind())
    assert (state.trump, state.blind, state.phase) == ("yellow", True, "exchange")
    assert state.hands == exchanging().hands


@pytest.mark.parametrize(("total", "expected"), [(24, "blind_needs_25"), (25, None)])
def test_blind_from_25(total, expected):
    assert code(opening(total=total, blind_from_25=True), CallBlind()) == expected


def test_a_move_of_another_phase_is_refused():
    assert code(opening(), CallTrump("red")) == "wrong_phase"


def test_an_exchange_draws_as_many_as_it_puts_down():
    before = exchanging()
    held = DECK.names(before.hands[0])
    after = play(before, Exchange(held[:3]))
    assert set(DECK.names(after.hands[0])) == {*held[3:], *before.stock[:3]}
    assert (DECK.names(after.discards[0]), after.turn) == (held[:3], 1)


def test_an_exchange_takes_at_most_three_cards_of_the_hand():
    state = exchanging()
    assert code(state, Exchange(DECK.names(state.hands[0])[:4])) == "too_many_cards"
    assert code(state, Exchange(state.stock[:1])) == "card_not_in_hand"


def test_the_stock_lasts_for_five_full_exchanges():
    state = exchanging(5)
    for seat in range(5):
        state = play(state, Exchange(DECK.names(state.hands[seat])[:3]))
    assert (state.stock, sizes(state), state.phase, state.turn) == ((), [6] * 5, "play", 0)


@pytest.mark.parametrize(("total", "expected"), [(6, "exchange_locked"), (7, None)])
def test_no_exchange_at_6(total, expected):
    state = exchanging(total=total, no_exchange_at_6=True)
    assert code(state, Exchange(DECK.names(state.hands[0])[:1])) == expected


def test_a_seat_is_asked_even_with_only_one_legal_answer():
    assert rules.legal_moves(exchanging(total=6, no_exchange_at_6=True)) == (KEEP,)
    assert rules.legal_moves(dropping(2)) == (Stay(),)


def test_every_seat_but_the_start_player_may_drop_out_and_is_then_skipped():
    assert (dropping().phase, dropping().turn) == ("drop", 1)
    state = play(dropping(), DropOut(), Stay())
    assert (state.phase, state.turn, state.out) == ("play", 0, (1,))
    assert play(state, rules.legal_moves(state)[0]).turn == 2


def test_two_seats_must_stay_in():
    assert code(dropping(), DropOut(), DropOut()) == "too_few_players"


@pytest.mark.parametrize(("total", "expected"), [(12, "drop_out_locked"), (13, None)])
def test_no_drop_out_at_12(total, expected):
    assert code(dropping(total=total, no_drop_out_at_12=True), DropOut()) == expected


def test_the_led_colour_must_be_followed():
    table = twenty_four("? ?", "red-3 green-9 blue-4", trick="red-5")
    assert code(table, Play("red-3")) is None
    assert code(table, Play("green-9")) == "must_follow_colour"
    assert code(table, Play("red-4")) == "card_not_in_hand"


def test_nobody_has_to_trump_or_to_win():
    assert code(twenty_four("?", "green-9 blue-4", trick="red-5"), Play("blue-4")) is None
    assert code(twenty_four("?", "red-9 red-4", trick="red-5"), Play("red-4")) is None


def test_trump_any_time_frees_only_trumps():
    options = {"trump_any_time": True}
    table = twenty_four("? ?", "red-3 green-9 blue-4", trick="red-5", options=options)
    assert code(table, Play("green-9")) is None
    assert code(table, Play("blue-4")) == "must_follow_colour"


def test_the_white_24_is_a_trump_when_following_and_when_led():
    must_follow = "must_follow_colour"
    assert code(twenty_four("?", "white-24 red-3", trick="green-5"), Play("red-3")) == must_follow
    assert code(twenty_four("?", "green-3 red-3", trick="white-24"), Play("red-3")) == must_follow


@pytest.mark.parametrize(
    ("led", "answer", "order", "winner"),
    [
        ("red-5", "red-6", "eleven_high", 1),
        ("red-5", "red-6", "one_high", 0),
        ("red-5", "blue-11", "eleven_high", 0),
        ("red-11", "green-1", "eleven_high", 1),
        ("green-11", "white-24", "eleven_high", 1),
        ("green-11", "white-24", "one_high", 0),
        ("red-1", "white-24", "one_high", 1),
    ],
)
def test_the_best_trump_wins_or_else_the_best_of_the_led_colour(led, answer, order, winner):
    state = play(twenty_four("?", f"{answer} yellow-3", trick=led, order=order), Play(answer))
    assert (state.tricks[-1].winner, state.turn) == (winner, winner)


def test_a_declared_order_begins_with_the_next_trick():
    state = play(twenty_four("?", "red-1 blue-3", trick="red-5"), Play("red-1", "one_high"))
    assert (state.tricks[-1].winner, state.order) == (0, "one_high")


def test_a_declared_trump_begins_with_the_next_trick():
    table = twenty_four("?", "blue-2 blue-3", trick="red-5", options=TWO_CHANGES)
    state = play(table, Play("blue-2", trump="blue"))
    assert (state.tricks[-1].winner, state.trump) == (0, "blue")


def test_the_last_declaration_in_a_trick_wins():
    table = twenty_four("red-1 red-4", "blue-1 blue-3")
    state = play(table, Play("red-1", "one_high"), Play("blue-1", "eleven_high"))
    assert state.order == "eleven_high"


def test_a_redundant_declaration_is_valid_recorded_as_plain_and_not_listed():
    table = twenty_four("red-1 red-4", "? ?")
    assert play(table, Play("red-1", "eleven_high")).trick == (PlayedCard(0, "red-1"),)
    listed = set(rules.legal_moves(read_state(table)))
    assert listed == {Play("red-1"), Play("red-1", "one_high"), Play("red-4")}


@pytest.mark.parametrize(
    ("move", "fields", "expected"),
    [
        (Play("red-2", "one_high"), {}, "order_needs_one"),
        (Play("red-2", trump="red"), {}, "trump_change_off"),
        (Play("red-1", trump="red"), {"options": TWO_CHANGES}, "trump_needs_two"),
        (
            Play("red-2", trump="red"),
            {"options": TWO_CHANGES, "blind": True, "trump": "yellow"},
            "trump_fixed_by_blind",
        ),
        (
            Play("red-1", "one_high"),
            {"options": {"declare_on_lead_only": True}},
            "declare_needs_lead",
        ),
    ],
)
def test_who_may_declare(move, fields, expected):
    assert code(twenty_four("?", "red-1 red-2", trick="red-5", **fields), move) == expected


def test_each_1_and_each_2_is_listed_with_its_declarations():
    table = twenty_four("blue-1 blue-2 red-1 red-2", "? ? ? ?", options=TWO_CHANGES)
    listed = rules.legal_moves(read_state(table))
    assert [move.card for move in listed if move.order] == ["blue-1", "red-1"]
    assert [move.card for move in listed if move.trump] == ["blue-2"] * 3 + ["red-2"] * 3


def test_an_exchange_keeps_its_cards_in_deck_order():
    assert Exchange(("red-10", "red-2", "yellow-1")).cards == ("yellow-1", "red-2", "red-10")


def test_a_led_card_may_declare_under_declare_on_lead_only():
    table = twenty_four("red-1", "?", options={"declare_on_lead_only": True})
    assert code(table, Play("red-1", "one_high")) is None


def last_trick(**fields):
    """Seat 1 has won five tricks and wins the sixth, so the caller and seat 2 take none."""
    table = twenty_four("blue-3", "red-2", "blue-4", turn=1, won=[0, 5, 0], **fields)
    return table, Play("red-2"), Play("blue-4"), Play("blue-3")


@pytest.mark.parametrize(
    ("fields", "points"),
    [
        ({}, (12, -6, 6)),
        ({"trump": "yellow"}, (24, -12, 12)),
        ({"trump": "yellow", "blind": True}, (48, -24, 24)),
        ({"options": {"caller_penalty_doubled": False}}, (6, -6, 6)),
    ],
)
def test_scoring(fields, points):
    assert play(*last_trick(**fields)).match.sheet == ((1, points),)


def test_a_trump_change_in_the_sixth_trick_sets_the_factor():
    table, _, *rest = last_trick(options=TWO_CHANGES)
    assert play(table, Play("red-2", trump="yellow"), *rest).match.sheet == ((1, (24, -12, 12)),)


def test_a_seat_that_dropped_out_scores_nothing():
    table = twenty_four("red-5", "? ? ? ? ? ?", "red-4", out=[1], options={"drop_out": True})
    assert play(table, Play("red-5"), Play("red-4")).match.sheet == ((1, (-6, 0, 6)),)


def test_each_round_starts_with_eleven_high():
    assert play(*last_trick(order="one_high")).order == "eleven_high"


@pytest.mark.parametrize(
    ("before", "after", "outcome"),
    [
        ([35, 7, 41], (47, 1, 47), None),
        ([24, 6, 24], (36, 0, 30), ((1,), ())),
        ([24, 2, 24], (36, -4, 30), ((1,), ())),
        ([36, 24, 47], (48, 18, 53), ((1,), (0, 2))),
        ([36, 16, 4], (48, 10, 10), ((1, 2), (0,))),
    ],
)
def test_the_match_ends_at_0_or_48_without_clamping(before, after, outcome):
    state = play(*last_trick(scores=before))
    assert (state.match.scores, rules.outcome(state)) == (after, outcome)


def test_max_rounds_ends_the_match():
    state = play(*last_trick(options={"max_rounds": 1}))
    assert rules.outcome(state) == ((1,), ())
    assert code(state, Look()) == "game_over"
