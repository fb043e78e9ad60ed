"""The request examples of the OpenAPI document. The tests execute every one."""

import rules
from api.openapi.stories import STORIES
from rules import twenty_four
from schemas.common.base import Json
from schemas.games.registry import write_state

_RUCKI_ZUCKI, _TWENTY_FOUR = STORIES["rucki-zucki"], STORIES["twenty-four"]
RUCKI_ZUCKI_VIEW = {
    name: _RUCKI_ZUCKI.validate["state"][name] for name in ("game", "turn", "hands", "laid")
}
TWENTY_FOUR_VIEW = {
    "game": "twenty-four",
    "turn": 1,
    "trump": "green",
    "won": [2, 1, 1],
    "hands": [["?"], ["red-3", "white-24"], ["?", "?"]],
    "trick": [{"seat": 0, "card": "red-1", "order": "one_high"}],
}
_TWENTY_FOUR_OPENING = rules.new_match(twenty_four.Options(), 3, "demo")
_TWENTY_FOUR_LOOKED = write_state(rules.after(_TWENTY_FOUR_OPENING, twenty_four.Look()))


def example(summary: str, **body: object) -> Json:
    """Make an example. Its long state comes last, so that the other fields are in view."""
    return {
        "summary": summary,
        "value": dict(sorted(body.items(), key=lambda it: it[0] == "state")),
    }


def _step(number: int, part: str, summary: str, name: str = "") -> Json:
    """Make an example of this part of each game's story. Its name begins with the game's."""
    return {
        game + name: example(
            f"{rules.GAMES[game].TITLE}, step {number}: {summary}", **getattr(story, part)
        )
        for game, story in STORIES.items()
    }


def _without(body: Json, *names: str) -> Json:
    return {name: value for name, value in body.items() if name not in names}


SETUPS = {
    **_step(1, "deal", "deal for Ada and two bots", "-bots"),
    **{
        game: example(
            f"{rules.GAMES[game].TITLE}: the same deal, with only its state",
            **_without(story.deal, "bots", "views", "names"),
        )
        for game, story in STORIES.items()
    },
}
CONCESSIONS = {
    **_step(4, "concede", "Ada gives up, and only bots are left"),
    "twenty-four-goes-on": example(
        "24: if the others are people, a bot plays on for Ada",
        **_TWENTY_FOUR.concede | {"bots": [{"seat": 0}]},
    ),
}
VIEWS = {
    "rucki-zucki": example("Rucki Zucki: what Ada sees", state=_RUCKI_ZUCKI.apply["state"], seat=0),
    "twenty-four": example("24: what a spectator sees", state=_TWENTY_FOUR.apply["state"]),
}
VALIDATIONS = {
    "rucki-zucki": example(
        "Rucki Zucki: 26 lies next to 25",
        state=RUCKI_ZUCKI_VIEW,
        move={"type": "lay", "card": "26"},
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
    **_step(2, "validate", "is Ada's whole turn valid in her view?", "-turn"),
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
APPLICATIONS = _step(3, "apply", "Ada makes her turn, and the bots answer")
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
FIRST_VIEWS = _step(1, "first_view", "the same deal, at a real table")
OBSERVATIONS = dict(
    sorted(
        {
            **_step(2, "opening", "the first moves, and Ada's hand"),
            **_step(3, "refusal", "Ada breaks a rule", "-refused"),
            **_step(4, "waiver", "the table lets that pass", "-waived"),
            **_step(5, "last_moves", "the last moves give the tally", "-tally"),
        }.items(),
        key=lambda named: named[0].startswith("twenty-four"),  # game by game
    )
)
TALLIES = {
    **_step(6, "tally", "score the round that was observed", "-observed"),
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
