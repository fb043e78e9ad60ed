"""Two complete states that look alike to a seat get the same answers, as far as it may be told."""

import itertools
import random

import pytest

import rules
from rules.cards import FACE_DOWN
from schemas import move_to_json, state_to_json
from tests.support.client import outcome
from tests.support.playouts import playout, reshuffled
from tests.support.situations import BACKS, completed, rucki_zucki, twenty_four
from tests.support.spec import OPERATIONS, SPEC

POSITIONS = 40
DESCRIBED = "?describe=true"
# A record holds the seed, and an observer's state is all that it knows.
NOT_FOR_FORWARDING = {"/records/review", "/moves/observe"}
# These take no state. The views of their first deal are checked apart.
FROM_A_SEED = {"/states", "/records/replay"}


def chain_from(state, rng):
    """Legal moves, with now and then one that suits other cards."""
    chain = []
    for _ in range(rng.randint(1, 4)):
        if state.turn is None:
            break
        source = state if rng.random() < 0.7 else reshuffled(state, None, rng)
        chain.append(move := rng.choice(rules.legal_moves(source)))
        if rules.validate(state, [move]):
            break
        state = rules.after(state, move)
    return list(map(move_to_json, chain))


def twins(game):
    """A seat, two states, and a chain that was chosen with the first one's hidden cards."""
    rng = random.Random(game)
    for seed in range(POSITIONS):
        states = [state for state, move in itertools.islice(playout(game, seed), 90) if move]
        state = rng.choice(states[:3] if seed % 3 == 0 else states)
        seat = state.turn if rng.random() < 0.8 else rng.randrange(state.match.players)
        both = state, reshuffled(state, seat, rng)
        yield seat, list(map(state_to_json, both)), chain_from(state, rng)


def requests_of(seat, chain, players):
    bots = [{"seat": other, "level": "random"} for other in range(players) if other != seat]
    return [
        ("/moves/validate", {"moves": chain}),
        ("/moves/preview", {"moves": chain}),
        ("/moves/legal", {"explain": True}),
        ("/moves/apply", {"moves": chain, "views": True}),
        ("/moves/apply", {"moves": chain, "views": True, "bots": bots}),
        ("/states/concede", {"views": True}),
        ("/states/view", {}),
    ]


def is_news(event, seat, own_moves):
    """Whether the seat rightly learns of a card by it. What a bot does follows from its cards."""
    is_own_card = event["type"] in ("dealt", "drawn") and event["seat"] == seat and event["cards"]
    return is_own_card or event["type"] == "round_scored" or event["index"] >= own_moves > 0


def forwarded(status, body, seat, own_moves):
    if "views" not in body:
        return status, body
    view = body["views"][seat]
    known = list(itertools.takewhile(lambda e: not is_news(e, seat, own_moves), view["events"]))
    return status, view if known == view["events"] and not body["moves"][own_moves:] else known


def assert_shows_only_its_own(view, whole):
    state, seat = view["state"], view["seat"]
    hidden = [state["stock"]]
    for piles in (state["hands"], state.get("discards", [])):
        hidden += [pile for owner, pile in enumerate(piles) if owner != seat]
    for event in view["events"]:
        if event["type"] in ("dealt", "drawn", "discarded") and event["seat"] != seat:
            hidden.append(event["cards"])
    assert ({*itertools.chain(*hidden)} <= {FACE_DOWN}, state["seed"]) == (True, None)
    assert state["hands"][seat] == whole["hands"][seat]
    assert not view["legal_moves"] or state["turn"] == seat


@pytest.mark.parametrize("game", rules.GAMES)
def test_a_seat_is_told_the_same_whatever_it_cannot_see(client, game):
    codes = set()
    for number, (seat, states, chain) in enumerate(twins(game)):
        asked = requests_of(seat, chain, len(states[0]["hands"]))
        told = []
        for state in states:
            items = [{"path": p, "body": {"state": state, "seat": seat, **b}} for p, b in asked]
            if number % 4:
                responses = client.ask("/batch" + DESCRIBED, requests=items)["responses"]
                answers = [(each["status"], each["body"]) for each in responses]
            else:
                sent = (client.post(it["path"] + DESCRIBED, json=it["body"]) for it in items)
                answers = [(response.status_code, response.json()) for response in sent]
            for _, body in answers:
                codes.add((body.get("violation") or body).get("code"))
                for view in body.get("views", ()):
                    assert_shows_only_its_own(view, body["state"])
            own_moves = [len(body.get("moves", ())) for _, body in asked]
            picture = client.post("/states/picture", json={"state": state, "seat": seat}).text
            pairs = zip(answers, own_moves, strict=True)
            told.append([picture, *(forwarded(*answer, seat, own) for answer, own in pairs)])
        assert told[0] == told[1]
    assert codes >= {None, "not_your_turn", "card_not_in_hand"}


@pytest.mark.parametrize("game", rules.GAMES)
def test_without_a_seat_a_violation_names_no_card_that_the_first_mover_could_not_see(game):
    rng, kept_back = random.Random(0), 0
    for seed in range(20):
        steps = list(itertools.islice(playout(game, seed), 60))
        for start in range(len(steps) - 5):
            state, end = steps[start][0], start + rng.randint(1, 4)
            wrong = rng.choice(rules.legal_moves(reshuffled(steps[end][0], None, rng)))
            chain = [*(move for _, move in steps[start:end]), wrong]
            if violation := rules.validate(state, chain):
                with pytest.raises(rules.IllegalMove) as refused:
                    rules.apply(state, chain)
                assert refused.value.violation == violation
                named = {*violation.facts.get("hand", ()), *violation.facts.get("cards", ())}
                held = rules.GAMES[game].DECK.names(state.hands[state.turn])
                assert named - {"joker"} <= set(held)
                kept_back += violation.code == "card_not_in_hand" and not named
    assert kept_back


def test_a_chain_cannot_peek_at_a_blind_call(client):
    state = client.ask("/states", game="24", players=3, seed="demo")["state"]
    for card in ("white-24", "red-9"):
        moves = [{"type": "call_blind"}, {"type": "exchange", "cards": [card]}]
        for path in ("/moves/apply", "/moves/validate"):
            response = client.post(path, json={"state": state, "moves": moves, "seat": 0})
            assert outcome(response) == (422, "hidden_information")


def test_the_dealer_is_told_the_rule_without_the_hand(client):
    state = client.ask("/states", game="rucki-zucki", players=2, seed="demo")["state"]
    moves = [{"type": "draw"}, {"type": "lay", "card": "2"}]
    record = {"game": "rucki-zucki", "players": 2, "seed": "demo", "moves": moves}
    told = {"code": "card_not_in_hand", "message": "The card is not in your hand.", "index": 1}
    for answer in (
        client.ask("/moves/validate", state=state, moves=moves),
        client.refusal("/moves/apply", state=state, moves=moves),
        client.refusal("/records/replay", **record),
        client.refusal("/records/review", **record, seat=0),
        client.refusal("/sessions", record=record),
    ):
        assert answer["violation"] == told | {"params": {}}


def test_a_refused_chain_does_not_show_the_next_rounds_hand(client):
    state = completed(rucki_zucki(hands=[BACKS, ["26"]], laid="19 20 23 24 25", turn=1))
    going_out = {"type": "lay", "card": "26"}
    dealt = client.ask("/moves/apply", state=state, move=going_out)["state"]
    # Neither the turn nor the stock's size gives away that new cards have come.
    assert (dealt["round"], dealt["turn"], len(dealt["stock"])) == (2, 1, len(state["stock"]))
    moves = [going_out, {"type": "lay", "card": min({*dealt["stock"]} - {"joker"})}]
    for answer in (
        client.ask("/moves/validate", state=state, moves=moves),
        client.refusal("/moves/apply", state=state, moves=moves),
    ):
        assert answer["violation"] == {
            "code": "card_not_in_hand",
            "message": "The card is not in your hand.",
            "index": 1,
            "params": {},
        }


def test_a_later_seat_must_follow_and_its_cards_are_not_named(client):
    state = completed(twenty_four("red-1 red-2", "red-3 blue-4"))
    moves = [{"type": "play", "card": card} for card in ("red-1", "blue-4")]
    violation = client.ask("/moves/validate", state=state, moves=moves)["violation"]
    assert (violation["message"], violation["params"]) == (
        "You must follow red.",
        {"colour": "red"},
    )


@pytest.mark.parametrize("game", rules.GAMES)
def test_the_views_of_a_deal_and_of_a_replay_hide_the_others_cards(client, game):
    setup = {"game": game, "players": 3, "seed": "a", "views": True}
    dealt = client.ask("/states" + DESCRIBED, **setup, bots=[{"seat": 0}, {"seat": 1}])
    replayed = client.ask("/records/replay" + DESCRIBED, **setup, moves=dealt["moves"])
    assert replayed["views"] == dealt["views"]
    for view in dealt["views"]:
        assert_shows_only_its_own(view, dealt["state"])


def test_every_stateless_route_with_a_seat_or_views_is_covered():
    def fields(operation):
        schema = operation["requestBody"]["content"]["application/json"]["schema"]["$ref"]
        return SPEC["components"]["schemas"][schema.rpartition("/")[2]]["properties"].keys()

    routes = {
        p for _, p, op in OPERATIONS if "requestBody" in op and fields(op) & {"seat", "views"}
    }
    covered = {"/states/picture", *(path for path, _ in requests_of(0, [], 2))}
    assert routes - NOT_FOR_FORWARDING - FROM_A_SEED == covered
