"""At a real table the people are right: other boards, revokes, and slips of the app."""

import itertools
import random

import pytest

import rules
from rules import rucki_zucki, twenty_four
from rules.scoring import score_round
from schemas import state_to_json
from tests.api.test_observing import NAMES, as_heard
from tests.support import situations
from tests.support.client import pointers
from tests.support.playouts import random_board, random_options

LOCKS = {"no_exchange_at_6": True, "blind_from_25": True, "starting_points": 6}
DROPS = {"drop_out": True, "no_drop_out_at_12": True, "declare_on_lead_only": True}
FACE_DOWN = {"game": "rucki-zucki", "turn": 0, "hands": [["?"] * 5] * 2, "laid": ["25"]}


def lay(card):
    return {"type": "lay", "card": card}


def play(card, **declared):
    return {"type": "play", "card": card, **declared}


def codes(seen):
    assert seen["valid"], seen
    return [remark["code"] for remark in seen["remarks"]]


def assert_serves_the_other_routes(client, view, state):
    shown = [{"seat": state.turn, "cards": state_to_json(state)["hands"][state.turn]}]
    view = client.ask("/moves/observe", state=view, shown=shown)["state"]
    assert client.ask("/moves/legal", state=view, explain=True)["moves"]
    assert client.ask("/moves/rank", state=view)["choices"]
    assert client.post("/states/picture", json={"state": view}).is_success


def follow_a_round(client, view, state, choose, rng):
    """Gives the codes of all remarks. The totals must be those of the real cards."""
    game, remarked, sample_at = rules.game_of(state), set(), rng.randrange(3, 12)
    for step in itertools.count():
        if step == sample_at:
            assert_serves_the_other_routes(client, view, state)
        move, hand = choose(state), state_to_json(state)["hands"][state.turn]
        shown = [{"seat": state.turn, "cards": rng.sample(hand, min(len(hand), rng.randrange(3)))}]
        heard = as_heard(move, is_own=False)
        seen = client.ask("/moves/observe", state=view, seat=state.turn, shown=shown, move=heard)
        remarked |= set(codes(seen))
        state, view = game.play(state, move), seen["state"]
        if state.turn is None:
            break
    tally = seen["tally"]
    tally |= {"hands": state_to_json(state)["hands"]} if "hands" in tally else {}
    true = score_round(state.match, game.reasons(state)).match.scores
    assert client.ask("/scores/round", **tally)["scores"] == list(true)
    return remarked


def test_rounds_on_any_board_are_followed_without_naming_it(client):
    rng, fields, remarked = random.Random(0), set(), set()

    def choose(state):
        moves = rules.legal_moves(state)
        on_joker_fields = [move for move in moves if "joker" in getattr(move, "field", "")]
        fields.update(move.field for move in on_joker_fields[-1:])
        return on_joker_fields[-1] if on_joker_fields else rng.choice(moves)

    for seed in range(10):
        options, players = rucki_zucki.Options(random_board(rng)), rng.randint(3, 6)
        state = rules.new_match(options, players, str(seed))
        opening = [*state_to_json(state)["laid"], "joker"][0]
        view = client.ask("/states/observe", game="rucki-zucki", players=players, opening=opening)
        remarked |= follow_a_round(client, view["state"], state, choose, rng)
    assert (remarked, bool(fields - {"joker-1"})) == ({"not_adjacent"}, True)


def test_rounds_with_revokes_and_unseen_exchanges_are_followed_to_their_totals(client):
    rng, remarked, waive = random.Random(0), set(), ["must_follow_colour", "revoked"]

    def choose(state):
        if state.phase == "play" and rng.random() < 0.3:
            return twenty_four.Play(rng.choice(twenty_four.DECK.names(state.hands[state.turn])))
        return rng.choice(rules.legal_moves(state))

    for seed in range(12):
        state = rules.new_match(random_options("twenty-four", rng), rng.randint(2, 5), str(seed))
        setup = {"players": state.match.players, "options": state_to_json(state)["options"]}
        view = client.ask("/states/observe", game="24", **setup, waive=waive)["state"]
        remarked |= follow_a_round(client, view, state, choose, rng)
    assert remarked == set(waive)


@pytest.mark.parametrize("game", rules.GAMES)
def test_whatever_may_be_waived_leaves_a_possible_view(game):
    rng, rules_of, remarked = random.Random(0), rules.GAMES[game], set()
    waivable = rules_of.observing.WAIVABLE
    for seed in range(40):
        options = (
            rucki_zucki.Options()
            if game == "rucki-zucki"
            else twenty_four.Options(**LOCKS, **DROPS)
        )
        state = rules.new_match(options, 3, str(seed))
        view = rules.view(state)
        while view:
            seen = rules.observe(
                view, [move := any_move(state, rng)], shown_of(state, rng), waive=waivable
            )
            if not seen.violation:
                remarked |= {remark.code for remark in seen.remarks}
                state, view = rules_of.play(state, move), seen.state
                if view:
                    rules.check(view)
                    rules.check(rules.guess(view))
    assert remarked == set(waivable)


def shown_of(state, rng):
    return {
        state.turn: rules.game_of(state).DECK.names(state.hands[state.turn])[: rng.randrange(2)]
    }


def any_move(state, rng):
    """With the mover's own cards, but with no regard for the rules."""
    hand = rules.game_of(state).DECK.names(state.hands[state.turn])
    if isinstance(state, rucki_zucki.State):
        lays = [rucki_zucki.Lay(card) for card in hand if card != "joker"]
        jokers = [rucki_zucki.LayJoker(hand[0])] * 3 if "joker" in hand[1:] else []
        return rng.choice([*lays, *jokers, rucki_zucki.Draw(), rucki_zucki.EndTurn()])
    if state.phase == "play":
        declared = rng.choice([{}, {}, {"order": "one_high"}, {"trump": "blue"}])
        return twenty_four.Play(rng.choice(hand), **declared)
    wishes = [twenty_four.CallBlind(), twenty_four.Exchange(hand[:2]), twenty_four.DropOut()]
    return rng.choice([*wishes, *rules.legal_moves(state)])


def test_a_named_board_is_held_against_the_table(client):
    setup = {"game": "rucki-zucki", "players": 2, "opening": "25"}
    unnamed = client.ask("/states/observe", **setup, options={"rounds": 1, "board": None})["state"]
    assert unnamed["waived"] == codes(client.ask("/moves/observe", state=unnamed, move=lay("3")))
    named = client.ask("/states/observe", **setup, options={"board": "blue"})["state"]
    refused = client.ask("/moves/observe", state=named, move=lay("3"))
    assert ("waived" in named, refused["violation"]["code"]) == (False, "not_adjacent")


def test_a_waiver_hides_no_other_rule_and_lets_an_app_join_any_board(client):
    state = situations.twenty_four("? ?", "red-3 blue-4 ", trick="red-5", won=[4, 0])
    state["hands"][0] = ["?"]
    asked = {"state": state, "waive": ["must_follow_colour"]}
    assert codes(client.ask("/moves/observe", **asked, move=play("blue-4"))) == asked["waive"]
    refused = client.ask("/moves/observe", **asked, move=play("blue-4", order="one_high"))
    assert refused["violation"]["code"] == "order_needs_one"
    apart = FACE_DOWN | {"laid": ["1", "46"], "waived": ["own_joker"]}
    joined = client.ask("/moves/observe", state=apart, waive=["Not Adjacent"])["state"]
    assert joined["waived"] == ["not_adjacent", "own_joker"]


def test_a_tally_carries_what_was_waived(client):
    tally = {"game": "24", "won": [3, 3], "blind": True, "options": {"blind_from_25": True}}
    assert client.refusal("/scores/round", **tally)["code"] == "impossible_state"
    assert client.ask("/scores/round", **tally, waived=["blind_needs_25"])["points"] == [-12, -12]


@pytest.mark.parametrize("code", ["card_elsewhere", "revoked", "nonsense"])
def test_a_code_that_cannot_be_waived_is_refused_with_those_that_can(client, code):
    for path, body in [
        ("/moves/observe", {"state": FACE_DOWN}),
        ("/states/observe", {"game": "rucki-zucki", "players": 2, "opening": "25"}),
    ]:
        problem = client.refusal(path, **body, waive=[code])
        assert (pointers(problem), "not_adjacent, own_joker" in problem["detail"]) == (
            ["/waive/0"],
            True,
        )
    with pytest.raises(rules.Malformed, match="These can: not_adjacent"):
        rules.first_view(rucki_zucki.Options(), 2, "25", waive=[code])


@pytest.mark.parametrize("known", [["red-3"], [f"red-{rank}" for rank in range(1, 7)]])
def test_a_card_that_may_have_been_exchanged_is_not_held_against_its_player(client, known):
    state = {
        "game": "24",
        "turn": 1,
        "phase": "exchange",
        "trump": "green",
        "hands": [["?"] * 6] * 2,
    }
    moves = [{"type": "exchange", "cards": ["?"]}, play("red-9"), play("blue-4")]
    seen = client.ask(
        "/moves/observe", state=state, shown=[{"seat": 1, "cards": known}], moves=moves
    )
    assert codes(seen) == []


def test_a_seat_catches_a_missed_turn(client):
    seen = client.ask("/moves/observe", state=FACE_DOWN, seat=1, move=lay("26"), names=NAMES)
    assert seen["violation"]["message"] == "It is not your turn: Ada is to move."
    assert pointers(client.refusal("/moves/observe", state=FACE_DOWN, seat=2, move=lay("26"))) == [
        "/seat"
    ]


def test_a_card_is_shown_from_its_position_on(client):
    shown = [{"seat": 0, "cards": [1, 2, 3, 4, 5]}, {"seat": 0, "cards": [6], "at": 1}]
    asked = {"state": FACE_DOWN, "move": {"type": "draw"}, "names": NAMES}
    hands = client.ask("/moves/observe", **asked, shown=shown)["state"]["hands"]
    assert hands[0] == list("123456")
    too_early = client.ask("/moves/observe", **asked, shown=[it | {"at": 0} for it in shown])
    assert too_early["violation"]["message"] == "That cannot be: Ada holds 5 cards, not 6."
    too_late = client.refusal("/moves/observe", **asked, shown=[shown[1] | {"at": 2}])
    assert pointers(too_late) == ["/shown/0/at"]
