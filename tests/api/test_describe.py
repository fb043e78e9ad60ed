"""Texts for events and labels for moves, with `?describe=true`."""

import random

import pytest

import rules
from api.words.catalogues import LANGUAGES
from schemas.games.moves import write_move
from schemas.games.registry import write_state
from tests.support.playouts import playout, reshuffled
from tests.support.situations import completed, rucki_zucki, twenty_four

KEEP = {"type": "exchange", "cards": []}


def play(card, **declaration):
    return {"type": "play", "card": card, **declaration}


def described(client, path, language="en", **body):
    headers = {"Accept-Language": language}
    response = client.post(path, params={"describe": "true"}, headers=headers, json=body)
    assert response.is_success, response.text
    return response.json()


def texts(answer):
    return [event["text"] for event in answer["events"]]


def test_a_turn_of_rucki_zucki_and_the_next_deal(client):
    joker = {"field": "26", "seat": 1}
    state = completed(rucki_zucki(hands=[["26"], ["1"]], joker=joker))
    moves = [{"type": "lay", "card": "26"}, {"type": "lay_joker", "field": "27"}]
    body = {"state": state, "moves": moves, "names": ["Ada", None], "views": True}
    assert texts(described(client, "/moves/apply", **body)["views"][0]) == [
        "Ada lays 26.",
        "Ada takes the joker.",
        "Ada lays the joker on field 27.",
        "Round 1 is over: 0 points for Ada and +1 point for Player 2.",
        "Round 2 begins. Ada deals.",
        "Player 2 is dealt 5 cards.",
        "Ada is dealt the 9, the 10, the 23, the 28 and the 30.",
        "The round opens with 19.",
    ]


def test_the_opening_of_a_round_of_24(client):
    put_down = {"type": "exchange", "cards": ["red-5"]}
    call = [{"type": "look"}, {"type": "call_trump", "colour": "red"}]
    moves = [*call, put_down, KEEP, KEEP, {"type": "drop_out"}, {"type": "stay"}]
    setup = {"game": "24", "players": 3, "seed": "words", "options": {"drop_out": True}}
    told = texts(described(client, "/records/replay", **setup, moves=moves))
    assert [text for text in told if "dealt" not in text] == [
        "Player 1 calls red as trump.",
        "Player 1 discards red 5.",
        "Player 1 draws blue 9.",
        "Player 2 keeps all cards.",
        "Player 2 draws no card.",
        "Player 3 keeps all cards.",
        "Player 3 draws no card.",
        "Player 2 drops out of this round.",
        "Player 3 stays in.",
    ]


def test_the_last_trick_of_a_match_in_both_languages(client):
    options = {"two_changes_trump": True}
    state = completed(twenty_four("red-2", "red-1", options=options, scores=[10, 40]))
    moves = [play("red-2", trump="yellow"), play("red-1", order="one_high")]
    body = {"state": state, "moves": moves, "names": ["Ada", "Bo"]}
    assert texts(described(client, "/moves/apply", **body)) == [
        "Ada plays red 2 and declares yellow as trump.",
        "Bo plays red 1 and declares: low cards win.",
        "Ada takes the trick.",
        "From now on, low cards win.",
        "From now on, yellow is trump.",
        "Round 1 is over: -12 points for Ada and +12 points for Bo.",
        "Ada wins. Bo loses.",
    ]
    assert texts(described(client, "/moves/apply", "de", **body))[-2:] == [
        "Runde 1 ist zu Ende: -12 Punkte für Ada und +12 Punkte für Bo.",
        "Ada gewinnt. Bo verliert.",
    ]


def test_a_tie_is_told_in_the_plural(client):
    state = completed(rucki_zucki(hands=[["26"], ["7"]], round=2, scores=[7, 0]))
    answer = described(client, "/moves/apply", state=state, move={"type": "lay", "card": "26"})
    assert texts(answer)[-1] == "Player 1 and Player 2 share the win."


@pytest.mark.parametrize(
    ("path", "body", "labels"),
    [
        ("/moves/legal", {"state": rucki_zucki()}, ["Lay 26", "Draw a card"]),
        ("/moves/suggest", {"state": rucki_zucki()}, ["Lay 26", "End the turn"]),
        (
            "/moves/preview",
            {"state": rucki_zucki("3 26 27"), "move": {"type": "lay", "card": "26"}},
            ["Lay 27", "End the turn"],
        ),
        (
            "/moves/legal",
            {"state": twenty_four("red-1", "?")},
            ["Play red 1", "Play red 1: low cards win"],
        ),
    ],
)
def test_moves_get_labels_in_their_order_and_only_if_asked(client, path, body, labels):
    assert described(client, path, **body)["labels"] == labels
    plain = client.ask(path, **body)
    assert "labels" not in plain
    assert not any("text" in event for event in plain.get("events", ()))


def one_step_of_each_kind(game):
    """With each type of move, the last move of a round, and the last of a match."""
    steps = {}
    for seed in range(6):
        for state, move in list(playout(game, seed))[:-1]:
            kinds = frozenset(event.type for _, event in rules.apply(state, [move]).events)
            steps[seed, move.type, kinds] = state, move
    return steps.values()


@pytest.mark.parametrize("language", LANGUAGES)
@pytest.mark.parametrize("game", rules.GAMES)
def test_no_two_legal_moves_share_a_label(client, game, language):
    for state, _ in one_step_of_each_kind(game):
        answer = described(client, "/moves/legal", language, state=write_state(state))
        assert len(set(answer["labels"])) == len(answer["moves"])


@pytest.mark.parametrize("game", rules.GAMES)
def test_a_text_is_as_secret_as_the_event_that_it_tells(client, game):
    """With other hidden cards, a seat that gets the same event or moves gets the same words."""
    rng, face_down = random.Random(game), 0

    def told(state, move, seat):
        body = {"state": write_state(state), "move": write_move(move), "views": True}
        return described(client, "/moves/apply", **body)["views"][seat]

    for state, move in one_step_of_each_kind(game):
        seat = rng.randrange(len(state.hands))
        twin = reshuffled(state, seat, rng)
        twin_move = move
        if hasattr(move, "cards") and seat != state.turn:
            twin_move = next(m for m in rules.legal_moves(twin) if len(m.cards) == len(move.cards))
        if rules.validate(twin, [twin_move]):
            continue
        ours, theirs = told(state, move, seat), told(twin, twin_move, seat)
        for event, other in zip(ours["events"], theirs["events"], strict=False):
            if event | {"text": ""} == other | {"text": ""}:
                assert event["text"] == other["text"]
                face_down += "?" in event.get("cards", ())
        if ours["legal_moves"] == theirs["legal_moves"]:
            assert ours["labels"] == theirs["labels"]
    assert face_down
