"""The score pad takes every round that can be played, and refuses what an option forbids."""

import itertools
import random

import pytest

import rules
from rules import rucki_zucki, twenty_four
from rules.cards import with_seat
from rules.events import RoundScored
from rules.match import Match
from rules.rucki_zucki import BLUE, DECK, RED, Board
from rules.rucki_zucki import tallies as rucki_zucki_tallies
from rules.twenty_four import tallies as twenty_four_tallies
from schemas.games.registry import read_state
from tests.support import situations
from tests.support.playouts import random_options

USUAL = rucki_zucki.Options()
BLIND_FROM_25 = {"blind_from_25": True}
NO_DROP_OUT_AT_12 = {"drop_out": True, "no_drop_out_at_12": True}


def refusal(tally, *arguments, **keywords):
    try:
        tally(*arguments, **keywords)
    except rules.ImpossibleState as error:
        refused = error
    else:
        return None
    assert str(refused).endswith(".")
    return refused.defect, refused.path


def played_rounds(game):
    """The unscored end of each round of random matches, with the scoring that followed."""
    rng = random.Random(game)
    for seed in range(150):
        players = rng.choice(rules.GAMES[game].PLAYERS)
        options = random_options(game, rng)
        state = rules.new_match(options, players, str(seed), rng.randrange(players))
        # Seats that shun the last move (draw, end the turn) go out; the others use up the stock.
        eagerness = rng.random()
        while moves := rules.legal_moves(state):
            move = rng.choice(moves[:-1] or moves) if rng.random() < eagerness else moves[-1]
            ended = rules.GAMES[game].play(state, move)
            if ended.turn is None:
                state, events = rules.apply(state, [move])
                yield ended, next(event for _, event in events if isinstance(event, RoundScored))
            else:
                state = ended


def test_every_played_round_of_rucki_zucki_gets_the_same_points():
    kinds = set()
    for ended, scored in played_rounds("rucki-zucki"):
        options = ended.match.options
        assert rucki_zucki_tallies.tally(ended.hands, options) == scored.reasons
        kinds.add((all(ended.hands), bool(ended.joker), options.joker_anywhere))
    assert len(kinds) == 8


def test_every_played_round_of_24_gets_the_same_points():
    blind_calls = drop_outs = 0
    for ended, scored in played_rounds("twenty-four"):
        match, blind, out = ended.match, ended.blind, ended.out
        reasons = twenty_four_tallies.tally(match, ended.won, ended.trump, blind=blind, out=out)
        assert reasons == scored.reasons
        blind_calls += blind and match.options.blind_from_25
        drop_outs += bool(out) and match.options.no_drop_out_at_12
    assert blind_calls
    assert drop_outs


def refusal_of_24(scores, options, won=(3, 3, 0), **fields):
    """Seat 0 has dealt, so seat 1 is the caller."""
    match = Match(twenty_four.Options(**options), None, 2, 0, scores)
    return refusal(twenty_four_tallies.tally, match, won, "yellow", **fields)


def test_blind_from_25_looks_at_the_callers_total():
    assert refusal_of_24((30, 24, 30), BLIND_FROM_25, blind=True) == ("trump_mismatch", ("blind",))
    assert refusal_of_24((9, 25, 9), BLIND_FROM_25, blind=True) is None
    assert refusal_of_24((30, 24, 30), BLIND_FROM_25) is None
    assert refusal_of_24((30, 24, 30), {}, blind=True) is None


def test_no_drop_out_at_12_looks_at_the_totals_of_the_seats_that_are_out():
    assert refusal_of_24((20, 20, 12), NO_DROP_OUT_AT_12, out=[2]) == ("seats_out", ("out",))
    assert refusal_of_24((5, 5, 13), NO_DROP_OUT_AT_12, out=[2]) is None
    assert refusal_of_24((20, 20, 12), {"drop_out": True}, out=[2]) is None
    second_is_locked = refusal_of_24((20, 20, 20, 12), NO_DROP_OUT_AT_12, (3, 3, 0, 0), out=[2, 3])
    assert second_is_locked == ("seats_out", ("out",))


def test_tricks_are_counted_per_seat_and_from_zero():
    assert refusal_of_24((24, 24, 24), {}, won=(7, -1, 0)) == ("trick_count", ("won", 1))
    assert refusal_of_24((24, 24, 24), {}, won=(3, 3)) == ("per_seat_length", ("won",))


def test_only_a_blind_round_may_leave_trump_out():
    match = Match(twenty_four.Options(), None, 1, 1, (24, 24))
    assert refusal(twenty_four_tallies.tally, match, (3, 3), None) == ("trump_mismatch", ("trump",))
    assert twenty_four_tallies.tally(match, (3, 3), None, blind=True)[0].points == -12


def test_a_state_is_not_held_to_the_locks():
    options = BLIND_FROM_25 | NO_DROP_OUT_AT_12
    fields = {"trump": "yellow", "blind": True, "out": [1], "scores": [5, 5, 5], "options": options}
    state = read_state(situations.twenty_four("?", "? ? ? ? ? ?", "?", **fields))
    assert refusal(rules.check, state) is None


def refusal_of_hands(first, rest, options=USUAL):
    """One seat holds `first`, and the other every card that is not in `rest` either."""
    held, elsewhere = DECK.set_of(first.split()), DECK.set_of(rest.split())
    return refusal(rucki_zucki_tallies.tally, [held, DECK.everything - held - elsewhere], options)


FIVE = "42 43 44 45 46"
DISCONNECTED = ("disconnected_board", ("hands",))


def custom(board, **options):
    return rucki_zucki.Options(Board.custom(board.layout), **options)


def test_each_card_that_a_hand_has_lost_lies_beside_the_opening_card():
    assert refusal_of_hands("", "1 2 3 4 5") == ("hand_size", ("hands",))
    assert refusal_of_hands("", "1 2 3 4 5 6") is None
    assert refusal_of_hands("43 44 45 46", "1") == ("hand_size", ("hands",))
    assert refusal_of_hands(FIVE, "1") is None


@pytest.mark.parametrize(
    ("rest", "expected"),
    [
        ("1 2 3", None),
        ("1 3", DISCONNECTED),
        ("1 3 joker", None),
        ("7 9 18 20 joker", None),
        ("1 4 joker", DISCONNECTED),
        ("16 27 joker", None),
        ("11 27 joker", DISCONNECTED),
        ("joker", None),
    ],
)
def test_once_the_stock_is_used_up_the_other_cards_lie_connected(rest, expected):
    assert refusal_of_hands(FIVE, rest, custom(BLUE)) == expected


def test_a_seat_that_went_out_needs_room_for_its_cards_and_the_rest_may_be_stock():
    assert refusal_of_hands("", "1 2 3 4 5 6 46", custom(BLUE)) is None
    assert refusal_of_hands("", "1 2 3 4 5 41 46", custom(BLUE)) == DISCONNECTED


def test_what_is_connected_depends_on_the_options():
    assert refusal_of_hands(FIVE, "1 2", custom(RED)) == DISCONNECTED
    assert refusal_of_hands(FIVE, "2 5", custom(RED)) is None
    assert refusal_of_hands(FIVE, "1 3", custom(BLUE, joker_anywhere=True)) is None


@pytest.mark.parametrize("options", [rucki_zucki.Options(BLUE), rucki_zucki.Options(RED)])
def test_hands_are_not_held_against_a_reconstructed_board(options):
    assert refusal_of_hands(FIVE, "1 3", options) is None


def test_small_sums_pass_exactly_if_some_hands_have_them():
    possible = {(0, 0, 0)}
    for card in range(1, 10):
        possible |= {
            with_seat(sums, seat, sums[seat] + card) for sums in possible for seat in range(3)
        }
    for sums in itertools.product(range(1, 10), repeat=3):
        assert (refusal(rucki_zucki_tallies.tally_sums, sums) is None) == (sums in possible), sums


def test_one_of_six_hands_can_hold_the_whole_pile_and_no_more():
    assert refusal(rucki_zucki_tallies.tally_sums, [830, 0, 11, 12, 13, 14]) is None
    assert refusal(rucki_zucki_tallies.tally_sums, [831, 0, 11, 12, 13, 14])


def test_the_sums_of_any_hands_that_pass_do_so_too():
    rng, passed = random.Random(0), 0
    for _ in range(2000):
        players = rng.randint(2, 6)
        hands = [0] * (players + 1)
        weights = [rng.random() ** 4 for _ in hands]
        for card in DECK.cards[: rng.choice([9, 15, 47])]:
            hands[rng.choices(range(len(hands)), weights)[0]] += DECK.bit[card]
        if not refusal(rucki_zucki_tallies.tally, hands := hands[:players], USUAL):
            points = [
                reason.points for reason in rucki_zucki_tallies.tally(hands, rucki_zucki.Options())
            ]
            assert [reason.points for reason in rucki_zucki_tallies.tally_sums(points)] == points
            passed += 1
    assert passed > 500
