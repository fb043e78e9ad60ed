"""Following cards that people have dealt, with no rule in the client."""

import itertools
import json

import pytest

import rules
from api.openapi.examples import OBSERVATIONS
from rules import twenty_four
from rules.events import Dealt, Drawn
from schemas.games.moves import write_move
from schemas.games.registry import write_options, write_state
from tests.support import situations
from tests.support.client import pointers
from tests.support.playouts import playout

NAMES = ["Ada", "Ben"]


def as_json(value):
    return json.loads(json.dumps(value))


def true_view(state, seat):
    return as_json(write_state(rules.view(state, seat))) | {"sheet": []}


def first_view(client, state):
    match, table = state.match, write_state(state)
    opening = [*table.get("laid", ()), "joker"][0] if "laid" in table else None
    standing = {"round": match.round, "dealer": match.dealer, "scores": match.scores}
    setup = {
        "game": table["game"],
        "players": match.players,
        "options": write_options(match.options),
    }
    return client.ask("/states/observe", **setup, **standing, opening=opening)["state"]


def as_heard(move, is_own):
    written = write_move(move)
    return (
        written | {"cards": ["?"] * len(move.cards)}
        if "cards" in written and not is_own
        else written
    )


def follow(client, steps, seat):
    """Gives the last round's scoring."""
    view = scoring = None
    for state, move in steps[:-1]:
        view = view or first_view(client, state)
        hands = write_state(state)["hands"]
        shown = [] if seat is None else [{"seat": seat, "cards": hands[seat]}]
        seen = client.ask(
            "/moves/observe", state=view, shown=shown, move=as_heard(move, state.turn == seat)
        )
        assert seen["valid"], seen
        end = rules.game_of(state).play(state, move)
        if not (view := seen["state"]):
            tally = seen["tally"]
            tally |= {"hands": write_state(end)["hands"]} if "hands" in tally else {}
            scoring = client.ask("/scores/round", **tally)
            continue
        expected = true_view(end, seat)
        for known, true in zip(view["hands"], write_state(end)["hands"], strict=True):
            assert (len(known), set(known) - {"?", *true}) == (len(true), set())
        assert view | {"hands": None} == expected | {"hands": None}
        if seat is not None and "?" not in view["hands"][view["turn"]]:
            assert seen["legal_moves"] == as_json(list(map(write_move, rules.legal_moves(end))))
    return scoring


@pytest.mark.parametrize("seat", [0, None], ids=["a seat", "a spectator"])
@pytest.mark.parametrize("game", rules.GAMES)
def test_whole_matches_are_followed_to_their_totals(client, game, seat):
    matches = (list(itertools.islice(playout(game, seed), 161)) for seed in itertools.count())
    for steps in itertools.islice((steps for steps in matches if steps[-1][1] is None), 8):
        end, scoring = steps[-1][0], follow(client, steps, seat)
        assert (scoring["over"], tuple(scoring["scores"])) == (True, end.match.scores)
        assert (tuple(scoring["winners"]), tuple(scoring["losers"])) == rules.outcome(end)


@pytest.mark.parametrize("game", rules.GAMES)
def test_no_legal_move_is_refused_and_each_view_is_the_true_one(game):
    """In Python, for many more matches."""
    for seed in range(150):
        seat, view = [0, 1, None][seed % 3], None
        for state, move in itertools.islice(playout(game, seed), 120):
            if not move:
                break
            if state.turn != seat and isinstance(move, twenty_four.Exchange):
                heard = twenty_four.FaceDownExchange(("?",) * len(move.cards))
            else:
                heard = move
            end = rules.game_of(state).play(state, move)
            seen = rules.observe(view or rules.view(state, seat), [heard])
            assert seen.violation is None, (state, move)
            if view := seen.state:
                events = rules.game_of(state).move_events(state, move, end)
                gained = [
                    e.cards for e in events if isinstance(e, Dealt | Drawn) and e.seat == seat
                ]
                view = rules.observe(view, shown={seat: sum(gained, ())} if gained else {}).state
                rules.check(view)
                assert rules.view(view, seat) == rules.view(end, seat)


def plays(text):
    moves = []
    for word in text.split():
        card, _, trump = word.partition(">")
        moves.append({"type": "play", "card": card, "trump": trump})
    return moves


def observed(client, text, language="en", **options):
    state = {
        "game": "24",
        "turn": 0,
        "trump": "green",
        "hands": [["?"] * 6] * 2,
        "options": options,
    }
    body = {"state": state, "moves": plays(text), "names": NAMES}
    return client.post("/moves/observe", json=body, headers={"Accept-Language": language}).json()


@pytest.mark.parametrize(
    ("played", "options", "colour"),
    [
        ("red-9 blue-4 red-8 red-3", {}, "red"),
        ("red-9 green-4 red-3", {}, "red"),
        ("red-9 green-4 red-3", {"trump_any_time": True}, None),
        ("red-9 blue-4 red-8 red-3", {"trump_any_time": True}, "red"),
        ("green-9 blue-4 red-8 white-24", {}, "green"),
        ("white-24 blue-4 red-8 green-3", {}, "green"),
        ("green-9 white-24 green-3", {}, None),
        ("red-9 blue-4 blue-9 white-24", {}, None),
        # The 24 is red only from the second trick on.
        ("red-2>red blue-4 blue-9 white-24", {"two_changes_trump": True}, None),
        ("red-2>red red-1 red-9 blue-4 blue-9 white-24", {"two_changes_trump": True}, "red"),
        (
            "red-2>blue yellow-4 red-8 red-3",
            {"two_changes_trump": True, "trump_any_time": True},
            "red",
        ),
    ],
)
def test_a_card_proves_that_its_holder_did_not_follow_colour(client, played, options, colour):
    violation = observed(client, played, **options)["violation"]
    assert (violation and (violation["code"], violation["params"]["colour"])) == (
        colour and ("revoked", colour)
    )


def test_slips_are_told_in_the_players_words_and_change_nothing(client):
    revoked = observed(client, "red-11 red-2 red-9 blue-4 red-8 red-3")
    assert revoked["violation"] == {
        "code": "revoked",
        "message": "Ben did not follow red in trick 2, but held red 3.",
        "index": 5,
        "params": {"seat": 1, "colour": "red", "trick": 2, "card": "red-3"},
    }
    assert (revoked["state"], revoked["events"], revoked["tally"]) == (None, [], None)
    twice = observed(client, "red-9 red-9", "de")["violation"]
    assert twice["message"] == "Das kann nicht sein: Ada hat Rot 9 in Stich 1 gespielt."


RUCKI_ZUCKI = {"game": "rucki-zucki", "turn": 1, "hands": [["26"], ["27", "?"]], "laid": ["25"]}


@pytest.mark.parametrize(
    ("asked", "code", "message"),
    [
        ({"move": {"type": "lay", "card": "26"}}, "card_elsewhere", "Ada holds the 26"),
        ({"move": {"type": "lay", "card": "25"}}, "card_elsewhere", "the 25 lies on the board"),
        ({"move": {"type": "lay", "card": "1"}}, "not_adjacent", "field 1"),
        ({"shown": [{"seat": 1, "cards": [26]}]}, "card_elsewhere", "Ada holds the 26"),
        (
            {"shown": [{"seat": 1, "cards": [27, 3, 4]}]},
            "card_not_in_hand",
            "Ben holds 2 cards, not 3.",
        ),
    ],
)
def test_a_card_that_cannot_be_there_is_refused(client, asked, code, message):
    violation = client.ask("/moves/observe", state=RUCKI_ZUCKI, names=NAMES, **asked)["violation"]
    assert (violation["code"], message in violation["message"]) == (code, True)


@pytest.mark.parametrize(
    ("state", "card", "place", "message"),
    [
        (
            RUCKI_ZUCKI | {"stock": ["3", *"?" * 42]},
            "3",
            {"place": "stock"},
            "the 3 is in the draw pile",
        ),
        (
            RUCKI_ZUCKI | {"joker": {"field": "24", "seat": 0}},
            "joker",
            {"place": "board", "field": "24"},
            "the joker lies on the board",
        ),
        (
            situations.twenty_four("? ?", "? ?", discards=[["red-3"], []]),
            "red-3",
            {"place": "discards", "seat": 0},
            "Ada has put down red 3",
        ),
    ],
)
def test_a_card_that_is_known_to_lie_elsewhere_is_in_no_hand(client, state, card, place, message):
    shown = [{"seat": 1, "cards": [card]}]
    violation = client.ask("/moves/observe", state=state, names=NAMES, shown=shown)["violation"]
    assert (violation["code"], violation["params"]) == ("card_elsewhere", {"card": card, **place})
    assert message in violation["message"]


@pytest.mark.parametrize(
    ("path", "body", "pointer", "message"),
    [
        ("/states/observe", {"game": "rucki-zucki", "players": 2}, "/opening", None),
        ("/states/observe", {"game": "rucki-zucki", "players": 2, "opening": 47}, "/opening", None),
        ("/states/observe", {"game": "24", "players": 2, "opening": "red-1"}, "/opening", None),
        ("/states/observe", {"game": "24", "players": 6}, "/players", "2 to 5 players"),
        (
            "/states/observe",
            {"game": "24", "players": 2, "scores": [0, 9]},
            "/scores",
            "has already",
        ),
        (
            "/moves/observe",
            {
                "state": RUCKI_ZUCKI | {"scores": [0, 0, 0]},
                "names": [*"ABC"],
                "waive": ["own_joker"],
            },
            "/state/scores",
            "exactly one total",
        ),
        ("/moves/observe", {"state": RUCKI_ZUCKI}, "/move", None),
        ("/moves/observe", {"state": 7, "move": {"type": "draw"}}, "/state", None),
        (
            "/moves/observe",
            {"state": RUCKI_ZUCKI | {"laid": ["26"]}, "move": {"type": "draw"}},
            "/state/laid",
            "the 26 only once",
        ),
        (
            "/moves/observe",
            {
                "state": {"game": "24", "turn": 0, "hands": [["red-3", "red-3"]]},
                "waive": ["revoked"],
            },
            "/state/hands/0/1",
            "Count red 3 only once",
        ),
        (
            "/moves/observe",
            {"state": RUCKI_ZUCKI, "shown": [{"seat": 2, "cards": ["3"]}]},
            "/shown/0/seat",
            "only 2 are playing",
        ),
        (
            "/moves/observe",
            {"state": RUCKI_ZUCKI, "shown": [{"seat": 1, "cards": ["99"]}]},
            "/shown/0/cards/0",
            None,
        ),
    ],
)
def test_bad_input_is_located_alone_and_in_a_batch(client, path, body, pointer, message):
    problem = client.refusal(path, **body)
    assert pointers(problem) == [pointer]
    assert message in problem["message"] if message else "message" not in problem
    (item,) = client.ask("/batch", requests=[{"path": path, "body": body}])["responses"]
    assert item == {"status": 422, "body": problem}


def test_other_routes_still_take_no_face_down_exchange(client):
    state = {"game": "24", "turn": 0, "phase": "exchange", "trump": "red", "hands": [["?"] * 6] * 2}
    move = {"type": "exchange", "cards": ["?"] * 4}
    assert pointers(client.refusal("/moves/validate", state=state, move=move))[0] == "/move/cards/0"
    assert (
        client.ask("/moves/observe", state=state, move=move)["violation"]["code"]
        == "too_many_cards"
    )


@pytest.mark.parametrize("game", rules.GAMES)
def test_an_observed_view_serves_other_routes(client, game):
    view = client.ask("/moves/observe", **OBSERVATIONS[game]["value"])["state"]
    assert client.ask("/moves/legal", state=view)["moves"]
    assert client.ask("/moves/rank", state=view)["choices"]
    assert client.post("/states/picture", json={"state": view}).is_success
