"""States that cannot arise are refused, with the defect's name and a pointer to it."""

import pytest

from tests.support.client import pointers
from tests.support.situations import BACKS, rucki_zucki, twenty_four

SIX = "? ? ? ? ? ?"
DROP_OUT = {"drop_out": True}
FIRST_TRICK = [{"seat": 0, "card": "red-5"}, {"seat": 1, "card": "red-4"}]
ALL_BUT_25 = [str(n) for n in range(2, 47) if n != 25]


def row(number, points=(0, 1)):
    return {"round": number, "points": points}


def exchange(**fields):
    return twenty_four(SIX, SIX, SIX, **{"phase": "exchange", **fields})


def after_one_trick(plays=FIRST_TRICK, winner=0, **fields):
    return twenty_four(SIX[2:], SIX[2:], tricks=[{"plays": plays, "winner": winner}], **fields)


def uncalled(**fields):
    return twenty_four("", "", won=None, phase="blind", trump=None, **fields)


def led(**play):
    return twenty_four("?", "? ?", trick="red-5") | {"trick": [FIRST_TRICK[0] | play]}


CASES = [
    (rucki_zucki("3 3"), "duplicate_card", "/hands/0/1"),
    (rucki_zucki("3 25"), "duplicate_card", "/laid"),
    (rucki_zucki("3", stock=["?", "3", *["?"] * 38]), "duplicate_card", "/stock/1"),
    (rucki_zucki("joker", joker={"field": "26", "seat": 1}), "duplicate_card", "/joker"),
    (rucki_zucki(stock=["?"] * 38), "card_count", "/stock"),
    (rucki_zucki(stock=["?"] * 40), "card_count", "/stock"),
    (rucki_zucki("? " * 45), "card_count", "/hands"),
    (rucki_zucki(hands=[BACKS]), "player_count", "/hands"),
    (rucki_zucki(hands=[]), "player_count", "/hands"),
    (rucki_zucki(turn=2), "no_such_seat", "/turn"),
    (rucki_zucki(dealer=-1), "no_such_seat", "/dealer"),
    (rucki_zucki(joker={"field": "26", "seat": 2}), "no_such_seat", "/joker/seat"),
    (rucki_zucki(turn=None), "wrong_turn", "/turn"),
    (rucki_zucki(phase="over"), "wrong_turn", "/turn"),
    (rucki_zucki(scores=[0]), "per_seat_length", "/scores"),
    (rucki_zucki(round=2, sheet=[row(1, [0])]), "per_seat_length", "/sheet/0/points"),
    (rucki_zucki(sheet=[row(1)]), "sheet_order", "/sheet/0/round"),
    (rucki_zucki(round=2, sheet=[row(1), row(1)]), "sheet_order", "/sheet/1/round"),
    (rucki_zucki(round=3), "past_the_end", "/round"),
    (rucki_zucki(scores=[0, 1_000_000]), "total_too_high", "/scores"),
    (rucki_zucki(laid=""), "empty_board", "/laid"),
    (rucki_zucki(laid="25 46"), "disconnected_board", "/laid"),
    (rucki_zucki(joker={"field": "46", "seat": 1}), "disconnected_board", "/laid"),
    (rucki_zucki(joker={"field": "25", "seat": 1}), "misplaced_joker", "/joker/field"),
    (rucki_zucki(joker={"field": "stock", "seat": 1}), "misplaced_joker", "/joker/field"),
    (rucki_zucki(joker={"field": "joker-2", "seat": 1}), "misplaced_joker", "/joker/field"),
    (rucki_zucki(""), "hand_size", "/hands/0"),
    (rucki_zucki(phase="last_lay"), "stock_size", "/stock"),
    (rucki_zucki(hands=[["1", "joker"], ALL_BUT_25]), "stock_size", "/stock"),
    (twenty_four("?", "red-5 red-4", trick="red-5"), "duplicate_card", "/trick/0/card"),
    (after_one_trick(discards=[["red-4"], []]), "duplicate_card", "/tricks/0/plays/1/card"),
    (twenty_four("?", "?", stock=["?"]), "card_count", "/stock"),
    (twenty_four(*["?"] * 6), "player_count", "/hands"),
    (twenty_four("?", "?", won=[5]), "per_seat_length", "/won"),
    (twenty_four("?", "?", discards=[[]]), "per_seat_length", "/discards"),
    (twenty_four("?", "?", scores=[0, 5]), "past_the_end", "/scores"),
    (twenty_four("?", "?", scores=[48, 5]), "past_the_end", "/scores"),
    (twenty_four("?", "? ?"), "hand_size", "/hands/1"),
    (twenty_four(SIX, SIX, phase="trump", trump=None), "hand_size", "/hands/0"),
    (twenty_four("?", "?", trick="red-1 red-2", turn=0), "trick_count", "/trick"),
    (twenty_four("", "", won=[3, 3]), "trick_count", "/won"),
    (twenty_four("", "", won=[3, 2], phase="over", turn=None), "trick_count", "/won"),
    (after_one_trick(winner=1), "trick_count", "/tricks/0/winner"),
    (after_one_trick(winner=2), "no_such_seat", "/tricks/0/winner"),
    (after_one_trick(plays=FIRST_TRICK[:1]), "trick_order", "/tricks/0/plays"),
    (twenty_four("?", "?", "?") | {"trick": FIRST_TRICK[::-1]}, "trick_order", "/trick/1/seat"),
    (twenty_four("?", "? ?", "? ?", trick="red-5", turn=2), "wrong_turn", "/turn"),
    (twenty_four(SIX, SIX, turn=1), "wrong_turn", "/turn"),
    (twenty_four("?", "?", turn=1), "wrong_turn", "/turn"),
    (after_one_trick(turn=1), "wrong_turn", "/turn"),
    (twenty_four("", "", won=None, phase="blind", trump=None, turn=1), "wrong_turn", "/turn"),
    (exchange(phase="drop", options=DROP_OUT), "wrong_turn", "/turn"),
    (exchange(phase="drop", turn=1), "phase_mismatch", "/phase"),
    (exchange(won=[1, 0, 0]), "phase_mismatch", "/won"),
    (twenty_four("?", "?", trump=None), "trump_mismatch", "/trump"),
    (twenty_four("?", "?", blind=True), "trump_mismatch", "/trump"),
    (twenty_four("", "", won=None, phase="blind"), "trump_mismatch", "/trump"),
    (exchange(turn=1, discards=[["?"] * 22, [], []]), "stock_size", "/stock"),
    (exchange(turn=1, discards=[["?"] * 4, [], []]), "discard_count", "/discards/0"),
    (exchange(turn=1, discards=[[], ["?"], []]), "discard_count", "/discards/1"),
    (twenty_four(SIX, SIX, SIX, out=[1]), "seats_out", "/out"),
    (twenty_four(SIX, SIX, SIX, out=[0], options=DROP_OUT), "seats_out", "/out"),
    (twenty_four(SIX, SIX, SIX, out=[1, 2], options=DROP_OUT), "seats_out", "/out"),
    (twenty_four(*[SIX] * 5, out=[1, 1], options=DROP_OUT), "seats_out", "/out"),
    (exchange(phase="drop", turn=1, out=[2], options=DROP_OUT), "seats_out", "/out"),
    (twenty_four("?", SIX, "?", out=[1], won=[4, 1, 0], options=DROP_OUT), "seats_out", "/won/1"),
    (
        twenty_four("?", "? ?", trick="red-5")
        | {"trick": [FIRST_TRICK[0] | {"order": "one_high"}]},
        "bad_declaration",
        "/trick/0",
    ),
    (led(trump="red"), "bad_declaration", "/trick/0"),
    (led(seat=2), "no_such_seat", "/trick/0/seat"),
    (twenty_four("?", "? ?", trick="red-5", won=[0, 4]), "wrong_turn", "/trick/0/seat"),
    (rucki_zucki(hands=[["3"], ["3"]]), "duplicate_card", "/hands/1"),
    (rucki_zucki("joker", stock=["25", *["?"] * 39]), "duplicate_card", "/stock/0"),
    (twenty_four("red-1", "red-1"), "duplicate_card", "/hands/1"),
    (twenty_four("red-1", "?", discards=[[], ["red-1"]]), "duplicate_card", "/discards/1"),
    (twenty_four("red-1", "?", stock=["red-1", *["?"] * 32]), "duplicate_card", "/stock/0"),
    (twenty_four(SIX, SIX, SIX, out=[3], options=DROP_OUT), "no_such_seat", "/out"),
    (twenty_four(*[SIX] * 4, out=[1, 3], dealer=2, options=DROP_OUT), "seats_out", "/out"),
    (exchange(turn=2, out=[1], options=DROP_OUT), "seats_out", "/out"),
    (uncalled(blind=True), "trump_mismatch", "/blind"),
    (uncalled(discards=[[], ["?"]]), "discard_count", "/discards/1"),
    (exchange(turn=1, discards=[["?"], ["?"], []]), "discard_count", "/discards/1"),
    (exchange() | {"trick": FIRST_TRICK[:1]}, "phase_mismatch", "/trick"),
    (exchange(tricks=[{"plays": FIRST_TRICK, "winner": 0}]), "phase_mismatch", "/tricks"),
    (led() | {"phase": "over", "turn": None, "won": [6, 0]}, "trick_count", "/trick"),
]


@pytest.mark.parametrize(("state", "defect", "pointer"), CASES, ids=[case[1] for case in CASES])
def test_an_impossible_state_is_refused(client, state, defect, pointer):
    problem = client.refusal("/scores", state=state)
    assert (problem["code"], problem["defect"]) == ("impossible_state", defect)
    assert pointers(problem) == ["/state" + pointer]
    assert problem["detail"].endswith(".")
    assert "None" not in problem["detail"]


@pytest.mark.parametrize(
    "state",
    [
        rucki_zucki(laid="25 46", options={"joker_anywhere": True}),
        rucki_zucki("3", laid="25 27", joker={"field": "26", "seat": 1}),
        rucki_zucki(round=2, scores=[7, 7], sheet=[row(1)]),
        after_one_trick(winner=1, won=[0, 1], turn=1),
    ],
    ids=[
        "joker anywhere",
        "the joker connects",
        "sheet need not add up",
        "tricks are not rejudged",
    ],
)
def test_what_is_left_unchecked(client, state):
    assert client.ask("/scores", state=state)["over"] is False
