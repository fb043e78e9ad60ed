"""Rankings and reviews are truthful, and know only what the mover does."""

import doctest
import itertools
import random
from functools import reduce

import pytest

import rules
from rules import GAMES, bots, coach, review, rucki_zucki, twenty_four
from rules.advice import Advice, Gain
from rules.reasons import habit_behind, reasons_for
from rules.rucki_zucki import Draw, EndTurn, Lay
from rules.search import Playout, Search
from rules.twenty_four import Exchange, Play
from rules.weighing import Scales
from schemas.games.registry import read_state
from tests.rules.test_bots import positions
from tests.support import situations
from tests.support.playouts import playout, reshuffled


def graded(table, **arguments):
    return {choice.moves: choice for choice in coach.rank(read_state(table), **arguments)}


ONE_RIGHT_ANSWER = {
    "a trick that must be taken, or there will be none": (
        situations.twenty_four("?", "red-9 red-2", trick="red-5", won=[4, 0]),
        (Play("red-9"),),
        (Play("red-2"),),
    ),
    "the 24 given away where a small trump wins": (
        situations.twenty_four("?", "green-3 white-24", trick="blue-7", won=[2, 2], scores=[6, 4]),
        (Play("green-3"),),
        (Play("white-24"),),
    ),
    "the 24 exchanged": (
        situations.twenty_four(
            "white-24 green-11 green-10 red-3 red-4 blue-5", "? ? ? ? ? ?", phase="exchange"
        ),
        (Exchange(("red-3", "red-4", "blue-5")),),
        (Exchange(("white-24", "green-11", "green-10")),),
    ),
    "going out wins the match": (
        situations.rucki_zucki("26 27", options={"rounds": 1}, hands=[["26", "27"], ["?"]]),
        (Lay("26"), Lay("27")),
        (Draw(),),
    ),
    "going out loses the match": (
        situations.rucki_zucki(hands=[["26"], ["?", "?"]], round=2, scores=[130, 20]),
        (Draw(),),
        (Lay("26"),),
    ),
}


@pytest.mark.parametrize(
    ("table", "right", "wrong"), ONE_RIGHT_ANSWER.values(), ids=ONE_RIGHT_ANSWER
)
def test_the_one_right_answer_is_best_and_the_wrong_one_is_blamed(table, right, wrong):
    for seed in "ab":
        choices = graded(table, seed=seed, also=wrong)
        assert choices[right].grade == "best"
        assert choices[wrong].grade in ("mistake", "blunder")


@pytest.mark.parametrize("players", twenty_four.PLAYERS)
def test_the_first_hint_of_a_match_is_not_to_call_blind(players):
    """A far larger search finds blind some 0.03 worse. The luck of a seed must not hide that."""
    state = rules.new_match(twenty_four.Options(), players)
    hints = {coach.rank(state, str(seed))[0].moves for seed in range(12)}
    assert hints == {(twenty_four.Look(),)}


def won(deals, points, others=0):
    """A plan that wins so many of 200 deals."""
    return [Playout(int(deal < deals), 0, points, others) for deal in range(200)]


def choices_of(table, *results):
    view = read_state(table)
    plans = [(move,) for move in rules.legal_moves(view)]
    ranked = coach._choices(
        view, Scales(dict(zip(plans, results, strict=False)), rules.game_of(view).coaching.MEASURE)
    )
    return plans.index(ranked[0].moves), *ranked


TWO_LAYS = situations.rucki_zucki("3 26")


@pytest.mark.parametrize(
    ("table", "costs"),
    [
        (TWO_LAYS, [1.9, 2, 15.9, 16, 47.9, 48]),
        (situations.twenty_four("red-3 red-4", "? ?"), [0.4, 0.5, 0.9, 1, 2.9, 3]),
    ],
)
def test_the_boundaries_of_the_grades(table, costs):
    worse = [choices_of(table, won(0, 0), won(0, cost, -cost))[2] for cost in costs]
    assert [each.cost for each in worse] == costs
    grades = ["good", "inaccuracy", "inaccuracy", "mistake", "mistake", "blunder"]
    assert [each.grade for each in worse] == grades


@pytest.mark.parametrize(
    ("first", "second", "best", "gain"),
    [
        pytest.param(won(0, 0), won(12, 30), 1, Gain.THE_MATCH, id="a small chance against none"),
        pytest.param(won(188, 0), won(200, 30), 1, Gain.THE_MATCH, id="a win against a risk"),
        pytest.param(won(100, 0), won(110, 0), 1, None, id="a clear lead"),
        pytest.param(won(100, 0), won(103, 0), 0, None, id="a lead that may be luck"),
        pytest.param(won(1, 113), won(0, 31), 1, None, id="points against next to no chance"),
        pytest.param(won(102, 7), won(100, 0), 1, None, id="points that buy too little"),
        pytest.param(won(106, 7), won(100, 0), 0, Gain.THE_MATCH, id="points that may buy more"),
        pytest.param(won(0, 0), won(0, 9, 90), 1, Gain.OTHERS_POINTS, id="the others' points"),
        pytest.param(won(100, 1), won(100, 0), 0, None, id="few points"),
        pytest.param(won(100, 2), won(100, 0), 1, None, id="enough points"),
    ],
)
def test_habit_breaks_only_a_tie_and_a_dearer_best_says_what_it_gains(first, second, best, gain):
    place, choice, _ = choices_of(TWO_LAYS, first, second)
    assert (place, choice.advice.gain) == (best, gain)


def test_the_others_points_count_less_than_ones_own_in_rucki_zucki():
    assert [choices_of(TWO_LAYS, won(0, 0, 40), won(0, 40, it))[2].cost for it in (40, 0)] == [
        30,
        40,
    ]


def test_doubled_odds_cost_about_the_same_at_any_score():
    def cost(better, worse):
        return choices_of(TWO_LAYS, *([Playout(c, 0, 0, 0)] for c in (better, worse)))[2].cost

    assert cost(2 / 3, 1 / 2) == pytest.approx(cost(1 / 5, 1 / 9), rel=0.1)


def test_a_match_that_is_lost_is_still_played_for_points():
    table = situations.rucki_zucki(
        hands=[["26", "27", "joker"], ["?", "?"]], round=2, scores=[1300, 0]
    )
    best, *others = coach.rank(read_state(table))
    assert (best.points, {choice.win_chance for choice in (best, *others)}) == (0, {0})
    (drawing,) = (choice for choice in others if choice.moves == (Draw(),))
    assert (drawing.loss, drawing.grade, drawing.points_loss > 50) == (0, "blunder", True)


def test_following_the_hint_after_each_card_is_not_blamed(monkeypatch):
    state = read_state(situations.completed(situations.rucki_zucki("3 26 27 28")))
    best, worse = (Lay("26"), Lay("27"), EndTurn()), (Lay("26"), EndTurn())

    def judged(second_hint):
        def rank(view, also=(), pause=None):
            choice = real(state, effort=0.01)[0]._replace(moves=best if also else second_hint)
            blamed = choice._replace(moves=worse, grade="mistake", advice=Advice(best, 9))
            return [choice, blamed]

        monkeypatch.setattr(coach, "rank", rank)
        return review.judge(review.Turn(0, rules.view(state, 0), list(worse))).played.grade

    real = coach.rank
    assert (judged(worse[1:]), judged(best[1:])) == ("good", "mistake")


@pytest.mark.parametrize("game", rules.GAMES)
def test_a_lead_over_all_other_choices_has_a_reason(game):
    advice = [coach.rank(state, effort=0.15)[0].advice for state in positions(game, 20, 6)]
    clear = [each for each in advice if each.cost and not each.equal]
    assert sum(bool(each.reasons) for each in clear) >= 0.9 * len(clear) > 5


def test_the_figures_of_a_position_with_no_secret_left():
    table = situations.twenty_four(
        "", "red-2", trick="red-5", won=[1, 4], scores=[9, 8], options={"two_changes_trump": True}
    )
    best, *others = coach.rank(read_state(table))
    assert best[:6] == ((Play("red-2", trump="yellow"),), -8, 1, 0, 0, "best")
    for choice in others:
        assert (choice.points, choice.margin) == (-4, 0)
        assert 0.5 < choice.win_chance == pytest.approx(1 - choice.loss)


def test_a_trick_is_counted_as_often_as_the_guessed_deals_allow_it():
    """Green 10 loses to two cards. One other seat has a single card, of 42 that are unseen."""
    table = situations.twenty_four("green-10", "?", discards=[[], ["?"] * 3])
    (only,) = coach.rank(read_state(table), effort=5)
    assert -5.97 < only.points < -5.91


def test_the_margin_covers_what_another_seed_finds():
    view = read_state(
        situations.twenty_four("? ?", "red-9 red-2 blue-4", trick="red-5", won=[3, 0])
    )
    exact = coach.rank(view, "exact", effort=4)[-1]
    misses = []
    for seed in range(25):
        worst = coach.rank(view, str(seed), effort=0.15)[-1]
        misses.append(abs(exact.loss - worst.loss) / worst.margin)
    assert sum(miss > 1 for miss in misses) <= 4
    assert max(misses) > 0.5


@pytest.mark.parametrize("game", rules.GAMES)
def test_a_ranking_is_sound_and_no_hidden_card_changes_it(game):
    rng, grades = random.Random(0), set()
    for state in positions(game, 20, 3):
        view, legal = rules.view(state, state.turn), rules.legal_moves(state)
        choices = coach.rank(state, effort=0.1)
        assert coach.rank(view, effort=0.1) == choices
        assert coach.rank(reshuffled(state, state.turn, rng), effort=0.1) == choices
        plans = [choice.moves for choice in choices]
        play = rules.game_of(view).play
        assert reduce(play, bots.suggest(view), view) in {reduce(play, p, view) for p in plans}
        assert state.phase != "play" or set(plans) == set(zip(legal))
        costs, limits = [each.cost for each in choices], coach.LEAST_COST[game]
        assert costs == sorted(costs)
        assert costs[0] == 0
        assert choices[0].advice.cost == next((c for c in costs if c >= limits["inaccuracy"]), None)
        for place, choice in enumerate(choices):
            assert rules.validate(view, choice.moves, state.turn) is None
            lead = choices[0].win_chance - choice.win_chance
            assert choice.loss == pytest.approx(lead)
            assert choice.loss >= 0
            assert choice.points_loss == pytest.approx(choice.points - choices[0].points)
            assert (choice.grade == "best") == (place == 0)
            if place:
                assert choice.grade == [g for g in limits if choice.cost >= limits[g]][-1]
                assert choice.advice.cost == (None if choice.grade == "good" else choice.cost)
                assert choices[0].advice.gain or not choice.advice.gain
            grades.add(choice.grade)
    assert grades >= {"best", "good", "blunder"}


@pytest.mark.parametrize("game", rules.GAMES)
def test_any_legal_chain_is_ranked_too_and_changes_no_other_figure_unless_it_is_best(game):
    for state in positions(game, 10, 3):
        plan = tuple(bots.suggest(state, "random"))
        for chain in {plan, plan[:1]}:
            ranked = {c.moves: c.points for c in coach.rank(state, also=chain, effort=0.05)}
            usual = {c.moves: c.points for c in coach.rank(state, effort=0.05)}
            assert chain in ranked
            assert len(ranked) - len(usual) in (0, 1)
            if next(iter(ranked)) == next(iter(usual)):
                assert all(ranked[moves] == usual[moves] for moves in ranked.keys() & usual.keys())


def test_the_same_cards_in_another_order_are_not_a_second_choice():
    table, chain = situations.rucki_zucki("3 24 26"), (Lay("26"), Lay("24"), EndTurn())
    assert len(graded(table, also=chain)) == len(graded(table))


def test_a_chain_must_be_the_movers_and_legal():
    with pytest.raises(rules.IllegalMove) as refused:
        graded(situations.rucki_zucki(), also=[Lay("26"), EndTurn(), Draw()])
    assert (refused.value.violation.code, refused.value.violation.at) == ("not_your_turn", 2)


@pytest.mark.parametrize("game", rules.GAMES)
def test_a_review_has_each_turn_with_a_choice_once(game):
    for seed in range(8):
        *steps, _ = playout(game, seed)
        moves = [move for _, move in steps]
        turns = review.turns_with_a_choice(steps[0][0], moves, 1)
        covered = [at for turn in turns for at, _ in enumerate(turn.moves, turn.at)]
        with_choice = {at for at, (s, _) in enumerate(steps) if rules.legal_moves(s, 1)[1:]}
        assert covered == sorted(set(covered))
        assert with_choice <= set(covered)
        for at, view, chain in turns:
            assert at in with_choice
            assert view == rules.view(steps[at][0], 1)
            assert chain == moves[at : at + len(chain)]
            assert rules.validate(view, chain, 1) is None
            assert view.phase != "laying"


def test_a_turn_that_the_record_breaks_off_is_judged_as_far_as_it_went():
    state = read_state(situations.completed(situations.rucki_zucki("3 26 27")))
    (turn,) = review.turns_with_a_choice(state, [Lay("26")], 0)
    assert review.judge(turn).played.moves == (Lay("26"),)


def wins(options, level, other, deals):
    won = 0
    for deal, seat in itertools.product(range(deals), range(2)):
        state = rules.new_match(options, 2, str(deal))
        while plan := bots.suggest(state, level if state.turn == seat else other, str(deal)):
            state = rules.apply(state, plan).state
        won += rules.outcome(state).winners == (seat,)
    return won / (2 * deals)


@pytest.mark.parametrize("options", [rucki_zucki.Options(), twenty_four.Options()])
def test_easy_stands_between_random_and_steady(options):
    assert wins(options, "easy", "random", 100) >= 0.7
    assert 0.2 <= wins(options, "easy", "steady", 150) <= 0.4


@pytest.mark.parametrize("game", rules.GAMES)
def test_easy_does_nothing_absurd(game):
    for state in positions(game, 20, 40):
        plan, careful = bots.suggest(state, "easy"), bots.suggest(state, "steady")
        assert plan[0].type != "call_blind"
        assert plan[0] != Draw() or careful[0] == Draw()
        assert GAMES[game].tactics.keeps_turn(plan[-1]) == GAMES[game].tactics.keeps_turn(
            careful[-1]
        )
        given_up = plan[0].cards if isinstance(plan[0], Exchange) else ()
        assert not any(card.startswith((state.trump, "white")) for card in given_up)


def test_the_example_is_true():
    assert doctest.testmod(coach) == (0, 4)


def test_the_later_playouts_go_to_the_choices_that_may_still_be_best():
    table = situations.twenty_four("? ?", "red-9 red-8 red-2", trick="red-5", won=[3, 0])
    view = read_state(table | {"trump": "blue", "discards": [["?"] * 3, []]})
    plans = [(Play(card),) for card in ("red-9", "red-8", "red-2")]
    search = Search(view, random.Random(0), lambda: None)
    coach._race(view, search, plans, [], deals=200)
    assert [len(search.playouts[plan]) for plan in plans] == [250, 250, 100]


def test_a_joker_that_a_view_shows_is_known_and_one_in_a_complete_state_is_not():
    table = situations.rucki_zucki(hands=[["26"], ["joker"]], round=2, scores=[60, 0])
    best, *_ = coach.rank(read_state(table))
    assert (best.moves, best.win_chance) == ((Lay("26"),), 1)
    assert list(bots.suggest(read_state(table), "strong")) == [Lay("26")]
    complete = read_state(situations.completed(table))
    assert coach.rank(complete, effort=0.2) == coach.rank(rules.view(complete, 0), effort=0.2)


def test_drawing_on_a_full_hand_is_blamed_while_an_opponent_is_nearly_out():
    """In so few deals, drawing happens to win a little more often. It costs 150 points."""
    hands = [["2", "18", "22", "23", "29", "33", "34", "41", "44"], ["?"] * 3, ["?"] * 3, ["?"]]
    laid = "7 13 19 24 26 31 36 38 40 45 46"
    view = read_state(situations.rucki_zucki(laid=laid, hands=hands, options={"rounds": 1}))
    (drawing,) = (each for each in coach.rank(view) if each.moves == (Draw(),))
    assert drawing.grade == "blunder"


def test_a_plan_that_stops_early_or_declares_says_why():
    view = read_state(situations.rucki_zucki("10 35 42 43 44", laid="30"))
    told = reasons_for(view, (Lay("35"), EndTurn()), (Draw(),))
    assert [(each.kind.name, each.facts["cards"]) for each in told] == [
        ("OPENS_OWN_CARDS", ("42",)),
        ("STOPS_EARLY", ("42",)),
    ]
    view = read_state(situations.twenty_four("? ?", "green-1 green-3 blue-2", trick="red-5"))
    told = reasons_for(view, (Play("green-1", "one_high"),), (Play("blue-2"),))
    assert [each.kind.name for each in told] == ["SAVES_FROM_PENALTY", "LOW_CARDS_WIN"]


@pytest.mark.parametrize("game", rules.GAMES)
def test_a_hint_among_equal_choices_gives_its_rule_of_thumb(game):
    advice = [coach.rank(state, effort=0.05)[0].advice for state in positions(game, 20, 4)]
    among_equals = [each for each in advice if each.equal and not each.cost]
    assert sum(bool(each.reasons) for each in among_equals) >= 0.9 * len(among_equals) > 15


def kinds(reasons):
    return [each.kind.name for each in reasons]


def test_no_card_is_called_weak_that_a_declaration_has_just_made_strong():
    table = situations.twenty_four("?", "green-5 green-10", trick="red-1", trump="yellow")
    trick = [{"seat": 0, "card": "red-1", "order": "one_high"}]
    view = read_state(table | {"trick": trick})
    five, ten = (Play("green-5"),), (Play("green-10"),)
    assert bots.suggest(view) == five
    assert habit_behind(view, five, ten) == reasons_for(view, five, ten) == ()
    assert kinds(reasons_for(view, ten, five)) == ["CANNOT_WIN"]


def test_a_card_is_sure_to_win_if_the_only_opponent_has_shown_that_it_cannot_beat_it():
    tricks = [
        {"plays": [{"seat": 0, "card": led}, {"seat": 1, "card": answer}], "winner": 0}
        for led, answer in [("red-9", "blue-2"), ("green-9", "blue-3")]
    ]
    table = situations.twenty_four(
        "red-3 blue-8 yellow-4 yellow-5", "? ? ? ?", trump="green", tricks=tricks, won=[2, 0]
    )
    told = reasons_for(read_state(table), (Play("red-3"),), (Play("blue-8"),))
    assert kinds(told) == ["SURE_TO_WIN"]


def test_a_player_with_no_trump_is_not_told_to_save_them():
    view = read_state(situations.twenty_four("red-3 red-9", "? ?", trump="green"))
    assert kinds(habit_behind(view, (Play("red-9"),), (Play("red-3"),))) == ["LEAD_THE_BEST"]


@pytest.mark.parametrize("game", rules.GAMES)
def test_no_reason_speaks_against_a_choice_that_is_about_equal(game):
    arguments, compared = GAMES[game].coaching.arguments, 0
    for state in positions(game, 20, 6):
        view = rules.view(state, state.turn)
        best, *others = coach.rank(view, effort=0.1)
        given = [reason for each in (best, *others) for reason in each.advice.reasons]
        for equal in (each.moves for each in others if each.grade == "good"):
            for reason, against in itertools.product(given, arguments(view, best.moves, equal)):
                compared += 1
                cards, same = (set(each.facts.get("cards", ())) for each in (reason, against))
                assert reason != against
                assert not (
                    reason.kind == against.kind and cards & same and "other" not in reason.facts
                )
    assert compared > 50


def test_luck_in_who_wins_excuses_no_points():
    """Both win a tenth of the deals, but not the same ones."""
    _, _, drawing = choices_of(TWO_LAYS, won(20, 0), won(20, 30)[::-1])
    assert (drawing.cost, drawing.grade) == (22.5, "mistake")
