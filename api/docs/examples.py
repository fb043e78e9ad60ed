"""The request examples of the OpenAPI document. The tests execute every one."""

import rules
from rules import rucki_zucki, twenty_four
from schemas.base import Json
from schemas.registry import write_state

RUCKI_ZUCKI_VIEW = {
    "game": "rucki-zucki",
    "turn": 0,
    "hands": [["3", "26", "28", "40", "joker"], ["?", "?", "?", "?", "?"]],
    "laid": ["25"],
}
TWENTY_FOUR_VIEW = {
    "game": "twenty-four",
    "turn": 1,
    "trump": "green",
    "won": [2, 1, 1],
    "hands": [["?"], ["red-3", "white-24"], ["?", "?"]],
    "trick": [{"seat": 0, "card": "red-1", "order": "one_high"}],
}
_RUCKI_ZUCKI_OPENING = write_state(rules.new_match(rucki_zucki.Options(), 2, "demo"))
_TWENTY_FOUR_OPENING = rules.new_match(twenty_four.Options(), 3, "demo")
_TWENTY_FOUR_LOOKED = write_state(rules.after(_TWENTY_FOUR_OPENING, twenty_four.Look()))


def example(summary: str, **body: object) -> Json:
    """The state comes last: it is long, and what sets the examples apart should be in view."""
    return {
        "summary": summary,
        "value": dict(sorted(body.items(), key=lambda it: it[0] == "state")),
    }


SETUPS = {
    "rucki-zucki": example("Rucki Zucki for two", game="rucki-zucki", players=2, seed="demo"),
    "twenty-four": example(
        "24 for three, with two options",
        game="twenty-four",
        players=3,
        seed="demo",
        options={"two_changes_trump": True, "drop_out": True},
    ),
    "twenty-four-bots": example(
        "24: a bot opens, and each seat gets its view",
        game="twenty-four",
        players=2,
        seed="demo",
        bots=[{"seat": 0}],
        views=True,
    ),
}
CONCESSIONS = {
    "rucki-zucki": example("Rucki Zucki: seat 0 gives up", state=_RUCKI_ZUCKI_OPENING, seat=0),
    "twenty-four": example(
        "24: a bot plays on for seat 0", state=_TWENTY_FOUR_LOOKED, seat=0, bots=[{"seat": 0}]
    ),
}
VIEWS = {
    "rucki-zucki": example("Rucki Zucki: what seat 0 sees", state=_RUCKI_ZUCKI_OPENING, seat=0),
    "twenty-four": example("24: what a spectator sees", state=_TWENTY_FOUR_LOOKED),
}
VALIDATIONS = {
    "rucki-zucki": example(
        "Rucki Zucki: 26 lies next to 25",
        state=RUCKI_ZUCKI_VIEW,
        move={"type": "lay", "card": "26"},
    ),
    "rucki-zucki-chain": example(
        "Rucki Zucki: a whole turn, with the joker as a bridge",
        state=RUCKI_ZUCKI_VIEW,
        seat=0,
        moves=[
            {"type": "lay", "card": "26"},
            {"type": "lay_joker", "field": "33"},
            {"type": "lay", "card": "28"},
            {"type": "lay", "card": "40"},
            {"type": "end_turn"},
        ],
    ),
    "rucki-zucki-refused": example(
        "Rucki Zucki: no card lies next to 40, so it is refused",
        state=RUCKI_ZUCKI_VIEW,
        move={"type": "lay", "card": "40"},
    ),
    "twenty-four-follow": example(
        "24: red 3 follows red", state=TWENTY_FOUR_VIEW, move={"type": "play", "card": "red-3"}
    ),
    "twenty-four": example(
        "24: red is led, so the white 24 is refused",
        state=TWENTY_FOUR_VIEW,
        move={"type": "play", "card": "white-24"},
    ),
}
PREVIEWS = {
    "rucki-zucki": example(
        "Rucki Zucki: what may follow 26",
        state=RUCKI_ZUCKI_VIEW,
        move={"type": "lay", "card": "26"},
    ),
    "twenty-four": example(
        "24: Ben follows red",
        state=TWENTY_FOUR_VIEW,
        move={"type": "play", "card": "red-3"},
        names=["Ada", "Ben", None],
    ),
}
LEGAL = {
    "rucki-zucki": example("Rucki Zucki: the first turn", state=RUCKI_ZUCKI_VIEW),
    "rucki-zucki-explained": example(
        "Rucki Zucki: 26 opens 27",
        state=RUCKI_ZUCKI_VIEW | {"hands": [["3", "26", "27"], ["?"] * 5]},
        explain=True,
    ),
    "twenty-four": example("24: grey out a hand", state=TWENTY_FOUR_VIEW, explain=True),
}
APPLICATIONS = {
    "rucki-zucki": example("Rucki Zucki: draw", state=_RUCKI_ZUCKI_OPENING, move={"type": "draw"}),
    "twenty-four": example(
        "24: look at three cards, with a view for each seat",
        state=write_state(rules.new_match(twenty_four.Options(), 2, "demo")),
        move={"type": "look"},
        views=True,
    ),
    "twenty-four-bots": example(
        "24: seat 0 keeps its cards, and two bots exchange",
        state=write_state(rules.after(_TWENTY_FOUR_OPENING, twenty_four.CallBlind())),
        seat=0,
        move={"type": "exchange", "cards": []},
        bots=[{"seat": 1}, {"seat": 2, "level": "easy"}],
    ),
}
SCORES = {
    "rucki-zucki": example("Rucki Zucki: what my hand would cost", state=RUCKI_ZUCKI_VIEW),
    "twenty-four": example("24: after four tricks", state=TWENTY_FOUR_VIEW),
}
BATCHES = {
    name: example(
        f"{game.TITLE}: a verdict, the legal moves and the scores",
        requests=[
            {"path": "/moves/validate", "body": VALIDATIONS[name]["value"]},
            {"path": "/moves/legal", "body": LEGAL[name]["value"]},
            {"path": "/scores", "body": SCORES[name]["value"]},
        ],
    )
    for name, game in rules.GAMES.items()
}
SUGGESTIONS = {
    "rucki-zucki": example("Rucki Zucki: a hint", state=RUCKI_ZUCKI_VIEW),
    "twenty-four": example(
        "24: a strong bot calls trump", state=_TWENTY_FOUR_LOOKED, level="strong", seed="demo"
    ),
}
RANKINGS = {
    "rucki-zucki": example(
        "Rucki Zucki: how good is drawing?", state=RUCKI_ZUCKI_VIEW, move={"type": "draw"}
    ),
    "twenty-four": example("24: which colour to call", state=_TWENTY_FOUR_LOOKED),
}
_PEOPLE = ["Ada", "Ben"]
FIRST_VIEWS = {
    "rucki-zucki": example(
        "Rucki Zucki, step 1: the 25 was turned up", game="rucki-zucki", players=2, opening="25"
    ),
    "twenty-four": example("24, step 1: before the deal", game="twenty-four", players=2),
}
_FACE_DOWN = RUCKI_ZUCKI_VIEW | {"hands": [["?"] * 5] * 2, "waived": ["not_adjacent"]}
OBSERVATIONS = {
    "rucki-zucki": example(
        "Rucki Zucki, step 2: Ada sees her hand, and lays a card",
        state=_FACE_DOWN,
        shown=[{"seat": 0, "cards": ["3", "9", "26", "40", "41"]}],
        moves=[{"type": "lay", "card": "26"}, {"type": "end_turn"}],
        names=_PEOPLE,
    ),
    "rucki-zucki-opponent": example(
        "Rucki Zucki, step 3: Ben lays a card that was face down",
        state=_FACE_DOWN
        | {"turn": 1, "hands": [["3", "9", "40", "41"], ["?"] * 5], "laid": ["25", "26"]},
        move={"type": "lay", "card": "27"},
        names=_PEOPLE,
    ),
    "rucki-zucki-tally": example(
        "Rucki Zucki, much later: Ada goes out, which gives the tally",
        state=_FACE_DOWN | {"hands": [["27"], ["?"] * 2], "laid": ["25", "26"]},
        seat=0,
        move={"type": "lay", "card": "27"},
        shown=[{"seat": 1, "cards": ["7", "40"], "at": 1}],
        names=_PEOPLE,
    ),
    "rucki-zucki-waived": example(
        "Rucki Zucki: the table lets Ada pass, so that only gets a remark",
        state=_FACE_DOWN,
        move={"type": "end_turn"},
        waive=["must_lay_or_draw"],
        names=_PEOPLE,
    ),
    "twenty-four": example(
        "24, step 2: the call and the exchanges, as a spectator hears them",
        state={"game": "twenty-four", "turn": 0, "phase": "blind", "hands": [[], []]},
        moves=[
            {"type": "look"},
            {"type": "call_trump", "colour": "green"},
            {"type": "exchange", "cards": ["?", "?"]},
            {"type": "exchange", "cards": []},
        ],
        names=_PEOPLE,
    ),
    "twenty-four-revoked": example(
        "24, step 3: Ben's second card shows that he did not follow",
        state={
            "game": "twenty-four",
            "turn": 0,
            "trump": "green",
            "hands": [["?"] * 6] * 2,
            "discards": [["?", "?"], []],
        },
        moves=[{"type": "play", "card": card} for card in ("red-9", "blue-4", "red-8", "red-3")],
        names=_PEOPLE,
    ),
}
TALLIES = {
    "rucki-zucki": example(
        "Rucki Zucki: seat 0 went out", game="rucki-zucki", hands=[[], ["7", "40"], ["joker"]]
    ),
    "rucki-zucki-sums": example(
        "Rucki Zucki: what each calls out",
        game="rucki-zucki",
        sums=[0, 47, 100],
        names=["Ada", "Ben", "Cem"],
    ),
    "twenty-four": example(
        "24: a yellow round ends the match",
        game="twenty-four",
        round=4,
        scores=[8, 20, 31],
        won=[4, 2, 0],
        trump="yellow",
    ),
}
TRICKS = {
    "twenty-four": example(
        "24: with 1 high, the white 24 is the worst trump",
        trump="green",
        order="one_high",
        plays=[
            {"seat": 0, "card": "red-5"},
            {"seat": 1, "card": "white-24"},
            {"seat": 2, "card": "green-9"},
        ],
    ),
}
REPLAYS = {
    "rucki-zucki": example(
        "Rucki Zucki: undo the last move",
        game="rucki-zucki",
        players=2,
        seed="demo",
        moves=[{"type": "draw"}, {"type": "draw"}, {"type": "draw"}],
        upto=2,
    ),
    "twenty-four": example(
        "24: up to the exchange",
        game="twenty-four",
        players=3,
        seed="demo",
        moves=[{"type": "look"}, {"type": "call_trump", "colour": "red"}],
    ),
}
REVIEWS = {
    name: example(f"{rules.GAMES[name].TITLE}: seat 0's turns", **replay["value"], seat=0)
    for name, replay in REPLAYS.items()
}
PICTURES = {
    "rucki-zucki": example(
        "Rucki Zucki: the board",
        state={
            "game": "rucki-zucki",
            "round": 2,
            "scores": [41, 0, 87],
            "turn": 0,
            "hands": [["3", "16", "27", "33", "44"], ["?", "?", "?"], ["?", "?", "?", "?"]],
            "laid": ["14", "20", "21", "25", "30", "31"],
            "joker": {"field": "26", "seat": 2},
        },
    ),
    "twenty-four": example(
        "24: the trick",
        state={
            "game": "twenty-four",
            "round": 4,
            "scores": [17, 26, 12],
            "turn": 2,
            "trump": "green",
            "won": [1, 0, 0],
            "hands": [
                ["?", "?", "?", "?"],
                ["?", "?", "?", "?"],
                ["blue-11", "yellow-4", "red-3", "red-9", "white-24"],
            ],
            "trick": [
                {"seat": 0, "card": "red-1", "order": "one_high"},
                {"seat": 1, "card": "green-6"},
            ],
        },
    ),
}

SESSION_SETUPS = {
    "rucki-zucki": example("Rucki Zucki, with every token", game="rucki-zucki", players=2),
    "twenty-four": example("24, with invites", game="twenty-four", players=3, seating="invite"),
    "rucki-zucki-bot": example(
        "Rucki Zucki against a bot",
        game="rucki-zucki",
        players=2,
        bots=[{"seat": 1, "level": "strong"}],
    ),
    "twenty-four-bots": example(
        "24 against two bots", game="twenty-four", players=3, bots=[{"seat": 1}, {"seat": 2}]
    ),
    "rucki-zucki-league": example(
        "Rucki Zucki in a league, with undo",
        game="rucki-zucki",
        players=2,
        tags=["league:7", "user:42", "user:43"],
        rematch_policy="when_all_ask",
        undo=True,
    ),
    "twenty-four-record": example(
        "24, from where a record ends",
        record={"game": "twenty-four", "players": 3, "seed": "demo", "moves": [{"type": "look"}]},
    ),
    "twenty-four-lobby": example(
        "24 with a lobby, a clock and a bot that takes its time",
        game="twenty-four",
        players=3,
        seating="invite",
        start="when_full",
        clock={"seconds": 60},
        bots=[{"seat": 2}],
        bot_delay=1.5,
    ),
}
JOINS = {
    "either-game": example("Either game: paste an invite", invite="paste it here", name="North"),
}
INVITATIONS = {"either-game": example("Either game: paste an invite", invite="paste it here")}
RESIGNATIONS = {
    "either-game": example("Either game: leave the session", stay=False),
    "either-game-stay": example("Either game: stay for the rematch", stay=True),
}
UNDOS = {"either-game": example("Either game: after the first move", version=1)}
SESSION_MOVES = {
    "rucki-zucki": example(
        "Rucki Zucki: seat 0 opens by drawing", version=0, move={"type": "draw"}
    ),
    "twenty-four": example("24: seat 0 opens by looking", version=0, move={"type": "look"}),
}
