"""One scenario for each rule, ruling and violation of Rucki Zucki.

On the blue board, 25 touches 19, 20, 21, 24, 26, 30, 31 and 32.
"""

import itertools

import pytest

import rules
from rules.rucki_zucki import BLUE, DECK, RED, Board, Draw, EndTurn, Joker, Lay, LayJoker, Options
from rules.rucki_zucki.board import FIELD_BIT, field_names
from schemas.games.registry import read_state
from tests.support.situations import completed, rucki_zucki

JOKER_ON_26 = {"field": "26", "seat": 1}
OWN_JOKER_ON_26 = {"field": "26", "seat": 0}


def code(table, *moves, seat=None):
    violation = rules.validate(read_state(table), moves, seat)
    return violation and violation.code


def play(table, *moves):
    return rules.apply(read_state(completed(table)), moves).state


def hand(state, seat=0):
    return " ".join(DECK.names(state.hands[seat]))


def touching(board, field):
    return " ".join(field_names(board.neighbours[FIELD_BIT[field]]))


def with_stock_of(size, **fields):
    """Seat 0 holds 3 and 26, the stock holds 46 and so on, and seat 1 holds the rest."""
    stock = [str(46 - n) for n in range(size)]
    rest = [card for card in DECK.cards if card not in ("3", "26", "25", *stock)]
    return rucki_zucki(hands=[["3", "26"], rest], stock=stock, options={"rounds": 1}, **fields)


def test_fields_touch_by_a_side_or_a_corner():
    assert touching(BLUE, "25") == "19 20 21 24 26 30 31 32"
    assert touching(RED, "25") == "3 18 20 21 22 35 38"


def test_edges_do_not_wrap():
    assert touching(BLUE, "6") == "5 11 12"
    assert touching(BLUE, "41") == "35 36 42"


def test_five_cards_each_and_one_on_the_board():
    state = rules.new_match(Options(), 6, "set-up")
    assert [held.bit_count() for held in state.hands] == [5] * 6
    assert (state.occupied.bit_count(), len(state.stock)) == (1, 47 - 30 - 1)


def test_an_opening_joker_lies_on_25():
    seed = next(s for s in map(str, itertools.count()) if DECK.shuffled(s, 1)[10] == "joker")
    state = rules.new_match(Options(), 2, seed)
    assert (state.joker, state.laid) == (Joker("25", None), 0)


def test_a_card_needs_an_occupied_neighbour():
    assert code(rucki_zucki("3 26"), Lay("26")) is None
    assert code(rucki_zucki("3 26"), Lay("3")) == "not_adjacent"


def test_a_card_must_be_in_the_hand():
    assert code(rucki_zucki("3 26"), Lay("24")) == "card_not_in_hand"
    assert code(rucki_zucki("3 26"), LayJoker("24")) == "card_not_in_hand"


def test_a_card_just_laid_is_a_neighbour_for_the_next():
    assert code(rucki_zucki("3 26 27 28"), Lay("26"), Lay("27"), Lay("28")) is None
    assert code(rucki_zucki("3 26 27 28"), Lay("26"), Lay("28")) == "not_adjacent"


def test_the_pile_and_an_empty_joker_field_are_passed_only_diagonally():
    assert code(rucki_zucki("16 22", laid="21"), Lay("22")) == "not_adjacent"
    assert code(rucki_zucki("16 22", laid="21"), Lay("16")) is None
    assert code(rucki_zucki("8 14", laid="13"), Lay("14")) == "not_adjacent"
    assert code(rucki_zucki("8 14", laid="13"), Lay("8")) is None


def test_the_joker_counts_as_a_card_in_all_eight_directions():
    table = rucki_zucki("7 8 9 13 14 18 19 20", laid="", joker={"field": "joker-1", "seat": 1})
    assert len(rules.legal_moves(read_state(table))) == 8 + 1


def test_the_joker_needs_an_empty_field_with_an_occupied_neighbour():
    table = rucki_zucki("3 joker", laid="20")
    assert code(table, LayJoker("joker-1")) is None
    assert code(table, LayJoker("21")) is None
    assert code(table, LayJoker("20")) == "field_occupied"
    assert code(table, LayJoker("46")) == "not_adjacent"


@pytest.mark.parametrize("field", ["stock", "joker-2"])
def test_the_joker_cannot_lie_on_the_pile_or_a_field_that_the_board_lacks(field):
    assert code(rucki_zucki("3 joker", laid="21"), LayJoker(field)) == "field_not_playable"


def test_joker_anywhere_lifts_the_need_for_a_neighbour():
    assert code(rucki_zucki("3 joker", options={"joker_anywhere": True}), LayJoker("46")) is None


def test_a_swap_takes_the_joker_and_counts_as_laying():
    state = play(rucki_zucki("3 26", joker=JOKER_ON_26), Lay("26"))
    assert (hand(state), state.joker, state.phase) == ("3 joker", None, "laying")


def test_a_swap_needs_no_neighbour():
    table = rucki_zucki("3 25", laid="", joker={"field": "25", "seat": None})
    assert code(table, Lay("25")) is None


def test_a_joker_taken_may_be_laid_again_or_kept():
    table = rucki_zucki("3 26", joker=JOKER_ON_26)
    assert code(table, Lay("26"), LayJoker("27")) is None
    assert code(table, Lay("26"), EndTurn()) is None


def test_a_seat_cannot_swap_its_own_joker_unless_the_option_allows_it():
    table = rucki_zucki("3 26", joker=OWN_JOKER_ON_26)
    assert code(table, Lay("26")) == "own_joker"
    assert code(table | {"options": {"swap_own_joker": True}}, Lay("26")) is None


def test_a_swap_with_the_last_card_does_not_end_the_round():
    state = play(rucki_zucki("26", joker=JOKER_ON_26), Lay("26"))
    assert (hand(state), state.turn, state.match.round) == ("joker", 0, 1)


def test_nobody_has_to_lay_and_drawing_ends_the_turn():
    state = play(with_stock_of(2), Draw())
    assert (hand(state), state.turn, state.phase) == ("3 26 46", 1, "open")


def test_no_draw_after_laying():
    assert code(rucki_zucki("3 26"), Lay("26"), Draw()) == "already_laid"


def test_no_passing():
    assert code(rucki_zucki("3 26"), EndTurn()) == "must_lay_or_draw"


def test_only_the_seat_to_move_may_move():
    assert code(rucki_zucki("3 26"), Draw(), seat=1) == "not_your_turn"
    assert code(rucki_zucki("3 26"), Lay("26"), EndTurn(), Draw(), seat=0) == "not_your_turn"


def test_whoever_draws_the_last_card_has_a_last_lay():
    state = play(with_stock_of(1), Draw(), Lay("26"))
    assert (state.turn, state.phase) == (0, "last_lay")
    assert code(with_stock_of(1), Draw(), Draw()) == "stock_empty"


def test_the_last_lay_may_be_no_card_at_all():
    state = play(with_stock_of(1), Draw(), EndTurn())
    # Seat 1 holds 1 to 46 (1,081 points) but for 3, 25, 26 and 46, and the joker.
    assert state.match.scores == (3 + 26 + 46, 1081 - 100 + 100)
    assert state.phase == "over"


def test_an_empty_hand_ends_the_round_and_the_joker_counts_100():
    state = play(rucki_zucki(hands=[["26"], ["7", "40", "joker"]], scores=[5, 1]), Lay("26"))
    assert state.match.sheet == ((1, (0, 147)),)
    assert (state.match.scores, state.match.round) == ((5, 148), 2)


def test_a_match_has_as_many_rounds_as_players_and_ties_share_the_win():
    table = rucki_zucki(hands=[["26"], ["7"]], round=2, scores=[10, 3])
    assert rules.outcome(play(table, Lay("26"))) == ((0, 1), ())
    assert code(table, Lay("26"), Draw()) == "game_over"


def test_the_option_rounds_sets_the_length():
    table = rucki_zucki(hands=[["26"], ["7"]], round=2, options={"rounds": 3})
    assert play(table, Lay("26")).match.round == 3


def rows(*extra):
    cells = [*DECK.cards[:46], *extra]
    return [cells[start : start + 8] for start in range(0, len(cells), 8)]


def test_a_custom_board_has_its_own_neighbours():
    assert touching(Board.custom(rows("", "joker-3")), "40") == "31 32 39 joker-3"


@pytest.mark.parametrize(
    ("layout", "complaint"),
    [
        (rows("stock"), "has 7 cells"),
        (rows("stock", "stock"), '"stock" is there twice'),
        (rows("", "7"), '"7" is there twice'),
        (rows("", "")[1:], "lacks these numbers: 1, 2"),
        ([[card] for card in DECK.cards[:46]], "1 to 12 rows"),
        ([], "1 to 12 rows"),
        ([rows("", "")[0], ["joker-1", *[""] * 7], *rows("", "")[1:]], "No path"),
    ],
)
def test_a_faulty_layout_is_refused_by_name(layout, complaint):
    with pytest.raises(rules.Malformed, match=complaint):
        Board.custom(layout)
