"""Plays one match of each game for the examples, so that each request continues the last."""

from collections.abc import Sequence
from typing import Any, NamedTuple

import rules
from rules import Move, State, bots, rucki_zucki, twenty_four
from rules.cards import FACE_DOWN
from rules.rucki_zucki.events import Laid
from rules.turns import Played
from schemas import move_to_json, state_to_json
from schemas.common.base import Json
from schemas.games.registry import WIRE_GAMES, wire_of
from schemas.referee.observing import write_tally

NAMES = ("Ada", "Ben", "Cem")
ADA, OTHERS = 0, (1, 2)


class Plot(NamedTuple):
    """The set-up of a match, and its few fixed moves. Steady bots make all the others."""

    game: str
    setup: Json
    """The further fields of POST /states."""
    turn: Sequence[Move]
    """Ada's first turn."""
    slip: Move
    """What she tries on her second turn at the real table, against the rules."""
    waive: Sequence[str]


class Story(NamedTuple):
    """The bodies of the requests: first for a dealt match, and then for a real table."""

    deal: Json
    validate: Json
    apply: Json
    concede: Json
    first_view: Json
    opening: Json
    refusal: Json
    waiver: Json
    last_moves: Json
    tally: Json


def _steady(played: Played) -> Sequence[Move]:
    return bots.suggest(played.state)


def _tell(plot: Plot) -> Story:
    options = WIRE_GAMES[plot.game].options.load(plot.setup["options"])
    start = rules.new_match(options, len(NAMES), plot.setup["seed"], plot.setup.get("dealer"))
    dealt = Played(start).with_answers(OTHERS, _steady)
    moved = dealt.then(plot.turn).with_answers(OTHERS, _steady)
    kept = {"bots": [{"seat": seat} for seat in OTHERS], "views": True, "names": NAMES}
    turn = {"seat": ADA, "moves": list(map(move_to_json, plot.turn))}
    return Story(
        {"game": plot.game, "players": len(NAMES), **plot.setup, **kept},
        {**turn, "state": state_to_json(rules.view(dealt.state, ADA))},
        {**turn, **kept, "state": state_to_json(dealt.state)},
        {"seat": ADA, **kept, "state": state_to_json(moved.state)},
        *_at_a_real_table(plot, start, moved),
    )


def _at_a_real_table(plot: Plot, start: State, moved: Played) -> list[Json]:
    """Report the same deal and moves as Ada sees them, then her slip and the rest of the round."""
    first_view, view = _first_view(plot, start)
    opening, seen = _report(view, moved.moves, moved.state, shows=[ADA])
    refusal = {"seat": ADA, "move": move_to_json(plot.slip), "names": NAMES}
    refusal["state"] = state_to_json(seen.state)
    waived: Any = rules.observe(seen.state, [plot.slip], waive=plot.waive)

    # The game's own `play` judges no move, and stops before the scoring.
    play = rules.game_of(start).play
    state, rest = play(moved.state, plot.slip), list[Move]()
    while state.turn is not None:
        rest.append(bots.suggest(state)[0])
        state = play(state, rest[-1])
    last_moves, seen = _report(waived.state, rest, state, shows=[ADA, *OTHERS])
    waiver = {"waive": plot.waive, **refusal}
    return [first_view, opening, refusal, waiver, last_moves, write_tally(seen.end, NAMES)]


def _first_view(plot: Plot, start: State) -> tuple[Json, Any]:
    """Return the body for /states/observe, and the view that it gets."""
    options, dealer = start.match.options, start.match.dealer
    events = rules.game_of(start).deal_events(start)
    opening = next((event.card for event in events if isinstance(event, Laid)), None)
    body = {"game": plot.game, "players": len(NAMES), "options": plot.setup["options"]}
    body |= {"dealer": dealer, **({"opening": opening} if opening else {})}
    waive = WIRE_GAMES[plot.game].waived_unless_named.values()
    return body, rules.first_view(options, len(NAMES), opening, dealer=dealer, waive=waive)


def _report(view: State, moves: Sequence[Move], then: State, shows: list[int]) -> tuple[Json, Any]:
    """Return a body for /moves/observe, and its result. The seats in `shows` show their hands."""
    heard, deck = list(map(_as_heard, moves)), rules.game_of(view).DECK
    hands = {seat: deck.names(then.hands[seat]) for seat in shows if then.hands[seat]}
    shown = [{"seat": seat, "cards": cards, "at": len(moves)} for seat, cards in hands.items()]
    body = {"moves": heard, **({"shown": shown} if shown else {}), "names": NAMES}
    seen = rules.observe(
        view, wire_of(view).observed.chain.read(heard), shown_at={len(moves): hands}
    )
    return body | {"state": state_to_json(view)}, seen


def _as_heard(move: Move) -> Json:
    """Write a move as the table sees it, with the cards of an exchange face down."""
    written = move_to_json(move)
    return (
        written | {"cards": [FACE_DOWN] * len(written["cards"])} if "cards" in written else written
    )


_PLOTS = (
    Plot(
        "rucki-zucki",
        # This seed turns up the 25, and gives Ada a hand that shows what the joker is for.
        {"seed": "demo-2033754", "options": {"rounds": 2}},
        turn=(
            rucki_zucki.Lay("26"),
            rucki_zucki.LayJoker("33"),
            rucki_zucki.Lay("28"),
            rucki_zucki.Lay("40"),
            rucki_zucki.EndTurn(),
        ),
        slip=rucki_zucki.EndTurn(),
        waive=["must_lay_or_draw"],
    ),
    Plot(
        "twenty-four",
        {"seed": "demo", "dealer": 1, "options": {"max_rounds": 2}},
        turn=(twenty_four.Exchange(("blue-2", "blue-7", "green-1")),),
        slip=twenty_four.Play("blue-4"),
        waive=["must_follow_colour", "revoked"],
    ),
)
STORIES = {plot.game: _tell(plot) for plot in _PLOTS}
