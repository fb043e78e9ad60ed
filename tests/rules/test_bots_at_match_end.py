"""`strong` plays for the match rather than the round, and still every match ends."""

import random

import pytest

import rules
from rules import GAMES, bots, rucki_zucki, search, twenty_four
from rules.cards import count
from rules.rucki_zucki import Draw, EndTurn, Lay, LayJoker
from rules.scoring import score_round
from rules.twenty_four import CallBlind, CallTrump, DropOut, Play, Stay
from schemas.games.registry import read_state
from tests.support import situations
from tests.support.playouts import playout, random_options

SIX = "? ? ? ? ? ?"
WEAK = "red-2 red-3 red-4 blue-2 blue-3 blue-4"
STRONG = "green-7 green-8 green-9 green-10 red-11 blue-11"


def last_round(mine, scores, cards=2, **fields):
    """Seat 0's turn in Rucki Zucki. Each other seat holds so many `cards`."""
    hands = [mine.split(), *[["?"] * cards] * (len(scores) - 1)]
    return situations.rucki_zucki(hands=hands, scores=scores, round=len(scores)) | fields


def crowded(mine, scores, unseen, cards):
    """All other numbers lie on the board, and so does the joker."""
    laid = [card for card in rucki_zucki.DECK.cards[:46] if card not in f"{mine} {unseen}".split()]
    return last_round(mine, scores, cards, laid=laid, joker={"field": "joker-1", "seat": 1})


def only_round(*hands, **fields):
    options = {"max_rounds": 1, "drop_out": len(hands) > 2}
    return situations.twenty_four(*hands, options=options, **fields)


def last_card(**fields):
    options = {"two_changes_trump": True}
    return situations.twenty_four("", "red-2", trick="red-5", options=options, **fields)


DRAWS = [(Draw(),)]
GOES_OUT = [(Lay("26"),)]
POSITIONS = {
    "going out loses for certain": (last_round("26", [200, 20]), DRAWS),
    "against a single card too": (last_round("26", [200, 20], cards=1), DRAWS),
    "to one of three seats": (last_round("26", [200, 300, 20, 300]), DRAWS),
    "to one of five seats": (last_round("26", [200, 190, 190, 190, 190, 20]), DRAWS),
    "two seats would both need the joker": (last_round("26", [140, 20, 20]), DRAWS),
    "going out loses almost surely": (last_round("26", [163, 20]), DRAWS),
    "going out needs the joker in the other hand": (last_round("26", [120, 20]), DRAWS),
    "the joker is the last card": (last_round("joker", [200, 20]), DRAWS),
    "in the middle of a turn": (
        last_round("26", [200, 20], phase="laying", laid=["24", "25"]),
        [(EndTurn(),)],
    ),
    "going out is a near miss, and waiting a real chance": (
        crowded("1", [66, 20], "36 37 38 39 40 44 45 46", cards=1),
        DRAWS,
    ),
    "two seats would both need the 46, and only a slip of theirs can help": (
        crowded("1", [66, 20, 20], "41 42 43 44 45 46", cards=1),
        DRAWS,
    ),
    "going out wins for certain": (last_round("26", [22, 20]), GOES_OUT),
    "going out wins by far": (last_round("26", [0, 300, 300]), GOES_OUT),
    "going out wins almost surely": (last_round("26", [26, 20]), GOES_OUT),
    "nothing can win any more": (last_round("26", [1400, 20]), GOES_OUT),
    "another round follows": (last_round("26", [200, 20, 20], round=2), GOES_OUT),
    "the last lay ends the round anyway": (
        crowded("26", [200, 20], "1 2", cards=2) | {"phase": "last_lay"},
        GOES_OUT,
    ),
    "only a blind call can win": (
        only_round("", "", phase="blind", trump=None, won=None, scores=[40, 10]),
        [(CallBlind(),)],
    ),
    "only yellow can win": (
        only_round("red-9 red-10 red-11", "? ? ?", phase="trump", trump=None, won=None)
        | {"scores": [40, 20]},
        [(CallTrump("yellow"),)],
    ),
    "only staying in can win": (
        only_round(SIX, SIX, WEAK, SIX, phase="drop", turn=2, out=[1], scores=[30, 16, 20, 30]),
        [(Stay(),)],
    ),
    "dropping out wins for certain": (
        only_round(SIX, STRONG, SIX, phase="drop", turn=1, scores=[17, 10, 17]),
        [(DropOut(),)],
    ),
    "keep the leader above 0": (
        last_card(trump="yellow", won=[3, 2], scores=[6, 9]),
        [(Play("red-2", trump=colour),) for colour in ("blue", "green", "red")],
    ),
    "reach 0 first": (last_card(won=[1, 4], scores=[9, 8]), [(Play("red-2", trump="yellow"),)]),
    "do not reach 0 behind another seat": (
        last_card(won=[3, 2], scores=[5, 4]),
        [(Play("red-2"),)],
    ),
    "leave a trick to a seat that would end the match at 48": (
        situations.twenty_four(
            "?", "?", "red-3 red-11", trick="red-5 red-9", won=[3, 0, 1], scores=[10, 44, 20]
        ),
        [(Play("red-3"),)],
    ),
}


@pytest.mark.parametrize(("table", "right"), POSITIONS.values(), ids=POSITIONS)
def test_strong_plays_for_the_match(table, right):
    view = read_state(table)
    for seed in "abcde":
        assert tuple(bots.suggest(view, "strong", seed)) in right


@pytest.mark.parametrize("phase", ["open", "laying"])
@pytest.mark.parametrize("mine", ["26 27", "19 26 27 28", "28 joker", "26 28 joker"])
def test_strong_keeps_part_of_a_hand_that_would_go_out_and_lose(mine, phase):
    view = read_state(last_round(mine, [200, 20], phase=phase, laid=["24", "25"]))
    for seed in "abc":
        assert rules.preview(view, bots.suggest(view, "strong", seed)).state.turn == 1


@pytest.mark.parametrize(
    ("mine", "chain"),
    [
        ("19 26 27 28", (Lay("26"), Lay("27"), Lay("28"))),
        ("26 27 28", (Lay("26"), Lay("27"))),
        ("19 28 joker", (LayJoker("33"), Lay("28"))),
    ],
)
def test_a_search_tries_keeping_only_the_lowest_card_that_the_chain_can_spare(mine, chain):
    view = read_state(last_round(mine, [200, 20], laid=["25", "26"][: 1 + ("joker" in mine)]))
    assert (*chain, EndTurn()) in GAMES["rucki-zucki"].tactics.candidates(view)


@pytest.mark.parametrize(
    ("table", "plan"),
    [
        (last_round("26", [200, 20]), (Draw(),)),
        (last_round("26 27", [200, 20]), (Lay("26"), EndTurn())),
        (last_round("26", [200, 20], phase="laying", laid=["24", "25"]), (EndTurn(),)),
        (last_round("26", [200, 20], cards=8), (Lay("26"),)),
        (last_round("26", [200, 20, 20], round=2), (Lay("26"),)),
    ],
)
def test_a_search_expects_to_wait_until_going_out_may_win_but_steady_never_waits(table, plan):
    view = read_state(table)
    assert tuple(GAMES["rucki-zucki"].tactics.patient(view)) == plan
    assert rules.preview(view, bots.suggest(view, "steady")).state is None


def test_playouts_credit_a_draw_with_the_wins_that_take_more_waiting(monkeypatch):
    view = read_state(last_round("26", [120, 20]))

    def wins():
        tried = search.Search(view, random.Random(0), lambda: None)
        tried.try_out([(Draw(),)], 300)
        return sum(playout.chance for playout in tried.playouts[Draw(),])

    with_patience = wins()
    monkeypatch.setattr(rucki_zucki.tactics, "patient", rucki_zucki.tactics.steady)
    assert with_patience > 1.2 * wins()


def before_last_trick(**options):
    """Seat 1 leads by 3 and takes its second trick, so only yellow can still cost it the win."""
    fields = {"won": [3, 1], "scores": [23, 20], "options": {"max_rounds": 1, **options}}
    return situations.twenty_four("?", "red-9 blue-3", trick="red-5", **fields)


@pytest.mark.parametrize(
    ("table", "move", "bounds"),
    [
        (last_round("26", [200, 20]), Lay("26"), (0, 0)),
        (last_round("26", [200, 20]), Draw(), (0, 1)),
        (last_round("26", [166, 20]), Lay("26"), (0, 0.5)),
        (last_round("26", [23, 20]), Lay("26"), (0.5, 1)),
        (last_round("26", [22, 20]), Lay("26"), (1, 1)),
        (crowded("1", [200, 20], "44 45 46", cards=2), Draw(), (0, 0)),
        (crowded("1", [0, 20], "44 45 46", cards=2), Draw(), (1, 1)),
        (before_last_trick(), Play("red-9"), (1, 1)),
        (before_last_trick(two_changes_trump=True), Play("red-9"), (0, 1)),
    ],
)
def test_the_least_and_the_most_that_a_move_can_win(table, move, bounds):
    assert search._bounds(read_state(table), [move]) == bounds


def plays_out(state, plan, rng):
    """Who wins if the plan is followed by random moves; None if the match goes on."""
    game = rules.game_of(state)
    for move in plan:
        assert game.violation(state, move) is None
        state = game.play(state, move)
    while state.turn is not None:
        state = game.play(state, rng.choice(game.legal_moves(state)))
    return score_round(state.match, game.reasons(state)).outcome


@pytest.mark.parametrize("game", rules.GAMES)
def test_what_a_search_takes_for_certain_is_so(game):
    rng, tactics, certain = random.Random(0), GAMES[game].tactics, set()
    for seed in range(40):
        running = [state for state, move in playout(game, seed) if move]
        for state in running[-40:][::-3]:
            view = rules.view(state, state.turn)
            for plan in tactics.candidates(view):
                least, most = search._bounds(view, plan)
                outcome = plays_out(state, plan, rng)
                if outcome:
                    assert least <= (state.turn in outcome.winners) / len(outcome.winners) <= most
                else:
                    assert (least, most) == (0, 1)
                certain.add((least, most))
    assert certain >= {(0, 0), (0, 1), (1, 1)}


def moves_left(state):
    """At most so many moves are left in the round, whatever the seats choose."""
    if state.turn is None:
        return 0
    if isinstance(state, rucki_zucki.State):
        # A number is laid once. It may free the joker, and each of the two may need an `end_turn`.
        lays = 2 * (46 - count(state.laid)) + (state.joker is None)
        return 2 * (lays + len(state.stock)) + (state.phase != "open")
    players = len(state.hands)
    if state.phase == "play":
        return sum(count(hand) for seat, hand in enumerate(state.hands) if seat not in state.out)
    phases = ["drop", "exchange", "trump", "blind"].index(state.phase) + 1
    return (6 + phases) * players - (state.turn - state.match.start_player) % players


@pytest.mark.parametrize("game", rules.GAMES)
def test_no_choice_of_moves_can_stall_a_round(game):
    """With the limit on rounds, this ends every match between players of any kind."""
    play = rules.GAMES[game].play
    for seed in range(15):
        for state, _ in playout(game, seed):
            for move in rules.legal_moves(state):
                assert 0 <= moves_left(play(state, move)) < moves_left(state)


@pytest.mark.parametrize("game", rules.GAMES)
@pytest.mark.parametrize("levels", [*zip(bots.LEVELS), bots.LEVELS], ids="-".join)
def test_tables_of_bots_finish_long_before_the_limit_on_rounds(game, levels, monkeypatch):
    monkeypatch.setattr(GAMES[game].tactics, "playouts", lambda view: 4)
    rng = random.Random(0)
    for players in rules.GAMES[game].PLAYERS:
        state = rules.new_match(random_options(game, rng), players, "stall")
        while state.turn is not None:
            plan = bots.suggest(state, levels[state.turn % len(levels)])
            assert plan
            state = rules.apply(state, plan).state
        assert state.match.round <= 30


def test_in_24_less_is_left_to_luck_as_the_last_round_nears():
    def luck(max_rounds):
        match = rules.new_match(twenty_four.Options(max_rounds=max_rounds), 2, "s").match
        return GAMES["twenty-four"].tactics.luck(match)

    assert luck(2) < luck(4) < luck(20) == luck(200)
