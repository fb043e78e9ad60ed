"""An error of the library says what is wrong, and where."""

import pickle

import pytest

import rules
from rules import bots, rucki_zucki, twenty_four
from rules.rucki_zucki import Board, Draw, EndTurn, Lay, LayJoker
from rules.rucki_zucki.cards import NUMBERS
from rules.twenty_four import CallTrump, Exchange, Look, Play
from schemas.games.registry import read_state
from tests.support import situations

RUCKI_ZUCKI = rules.new_match(rucki_zucki.Options(), 2, "errors")
TWENTY_FOUR = rules.new_match(twenty_four.Options(), 2, "errors")


def grid(width, *extra):
    cells = [*NUMBERS, *extra]
    return [cells[start : start + width] for start in range(0, len(cells), width)]


@pytest.mark.parametrize(
    ("make", "words", "path"),
    [
        (lambda: Lay("joker"), "needs a field", ("card",)),
        (lambda: Lay("47"), "no card '47'", ("card",)),
        (lambda: LayJoker("joker-5"), "no field 'joker-5'", ("field",)),
        (lambda: Play("?"), "no card '?'", ("card",)),
        (lambda: Play("red-1", order="up"), "no order 'up'", ("order",)),
        (lambda: Play("red-2", trump="white"), "no colour 'white'", ("trump",)),
        (lambda: CallTrump("white"), "no colour 'white'", ("colour",)),
        (lambda: Exchange(("red-12",)), "no card 'red-12'", ("cards",)),
        (lambda: Exchange(("red-1", "red-1")), '"red-1" is named twice', ("cards", 1)),
        (lambda: rucki_zucki.Options(rounds=201), "1 to 200 rounds, not 201", ("rounds",)),
        (lambda: twenty_four.Options(max_rounds=0), "1 to 200 rounds, not 0", ("max_rounds",)),
        (lambda: twenty_four.Options(no_drop_out_at_12=True), "drop_out", ("no_drop_out_at_12",)),
        (lambda: rules.new_match(twenty_four.Options(), 6), "2 to 5 players, not 6", ("players",)),
        (lambda: rules.after(TWENTY_FOUR, Draw()), "not a move of 24", ("type",)),
        (lambda: rules.after(RUCKI_ZUCKI, Look()), "not a move of Rucki Zucki", ("type",)),
        (lambda: bots.suggest(RUCKI_ZUCKI, "perfect"), "no level 'perfect'", ("level",)),
        (lambda: Board.custom([NUMBERS]), "1 to 12 rows and columns", ("layout",)),
        (lambda: Board.custom([["1"]]), "lacks these numbers: 2, 3", ("layout",)),
        (lambda: Board.custom(grid(8, "")), "7 cells, but the first has 8", ("layout", 5)),
        (lambda: Board.custom(grid(8, "", "47")), "no field '47'", ("layout", 5, 7)),
        (lambda: Board.custom(grid(8, "7", "")), '"7" is there twice', ("layout", 5, 6)),
        (
            lambda: Board.custom([*grid(8, "", "")[:1], [""] * 8, *grid(8, "", "")[1:]]),
            "from field 1 to field 9",
            ("layout",),
        ),
    ],
)
def test_what_is_malformed_is_named_and_located(make, words, path):
    with pytest.raises(rules.Malformed) as refused:
        make()
    assert words in str(refused.value)
    assert refused.value.path == path


@pytest.mark.parametrize("width", [4, 12])
def test_a_side_of_a_board_may_have_12_fields(width):
    layout = Board.custom(grid(width, "", "")).layout
    assert sorted([len(layout), len(layout[0])]) == [4, 12]


def test_an_illegal_move_carries_its_violation():
    with pytest.raises(rules.IllegalMove, match="move 0 is illegal: must_lay_or_draw") as refused:
        rules.after(RUCKI_ZUCKI, EndTurn())
    assert refused.value.violation.code == "must_lay_or_draw"
    with pytest.raises(rules.IllegalMove, match="move 1 is illegal: not_your_turn"):
        rules.apply(RUCKI_ZUCKI, [Draw(), Draw()], seat=0)


@pytest.mark.parametrize(
    ("ask", "words"),
    [
        (lambda view: rules.legal_moves(view._replace(turn=1)), "Seat 1 is to move"),
        (lambda view: rules.validate(view._replace(turn=1), [Draw()]), "Seat 1 is to move"),
        (lambda view: rules.validate(view, [Draw(), Draw()]), "Move 1 follows"),
        (lambda view: rules.apply(view, [Draw()]), "needs a complete state"),
        (lambda view: rules.after(view, Lay("26")), "Scoring this round"),
        (lambda view: rucki_zucki.deal(view.match), "needs the seed"),
    ],
)
def test_hidden_information_says_what_is_missing(ask, words):
    with pytest.raises(rules.HiddenInformation, match=words):
        ask(read_state(situations.rucki_zucki("26")))


def test_check_counts_the_hands_and_an_error_can_be_placed_in_a_document():
    with pytest.raises(rules.ImpossibleState) as refused:
        rules.check(TWENTY_FOUR._replace(hands=(0,)))
    placed = refused.value.within("state")
    assert (placed.defect, placed.path) == ("player_count", ("state", "hands"))
    assert str(placed) == "This game is for 2 to 5 players, not 1."


@pytest.mark.parametrize(("phase", "turn", "rounds"), [("open", 0, 200), ("over", None, 201)])
def test_the_bound_on_totals_grows_by_a_whole_deck_with_each_scoring(phase, turn, rounds):
    def with_total(total):
        match = RUCKI_ZUCKI.match._replace(scores=(0, total))
        return RUCKI_ZUCKI._replace(match=match, phase=phase, turn=turn)

    bound = rounds * (sum(range(47)) + 100)
    rules.check(with_total(bound))
    with pytest.raises(rules.ImpossibleState, match=f"a total of {bound + 1}"):
        rules.check(with_total(bound + 1))


@pytest.mark.parametrize(
    "fail",
    [
        lambda: Lay("47"),
        lambda: rules.apply(RUCKI_ZUCKI, [EndTurn()]),
        lambda: rules.check(RUCKI_ZUCKI._replace(turn=7)),
    ],
)
def test_an_error_can_cross_a_process_pool(fail):
    with pytest.raises(rules.RulesError) as raised:
        fail()
    error, copy = raised.value, pickle.loads(pickle.dumps(raised.value))
    assert (type(copy), str(copy), vars(copy)) == (type(error), str(error), vars(error))
