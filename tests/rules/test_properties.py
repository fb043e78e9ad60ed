"""What must hold in every registered game, checked along seeded random matches."""

import contextlib
import dataclasses
import itertools
import json
import random

import orjson
import pytest

import rules
from rules.events import RoundScored, RoundStarted
from schemas.games.moves import write_moves
from schemas.games.registry import WIRE_GAMES, read_state, write_state
from tests.support.playouts import playout, reshuffled

SEEDS = range(12)


@pytest.fixture(scope="module", params=list(itertools.product(rules.GAMES, SEEDS)), ids=str)
def steps(request):
    return list(playout(*request.param))


def sample(steps, size=30):
    return random.Random(len(steps)).sample(steps, min(size, len(steps)))


def seats_and_spectator(state):
    return [*range(len(state.hands)), None]


def conceivable_moves(state, rng):
    """Every move of the game that its schema can express, with a sample of the card lists."""
    schema = WIRE_GAMES[state.match.options.game].move
    deck = rules.game_of(state).DECK
    hand = deck.names(state.hands[state.turn or 0])
    lists = [cards for size in range(5) for cards in itertools.combinations(hand[:6], size)]
    lists += [tuple(rng.sample(deck.cards, 2)) for _ in range(5)]
    for move in schema.MOVES.values():
        choices = [
            [*getattr(schema.fields[field.name], "names", lists), *[None][: field.default is None]]
            for field in dataclasses.fields(move)
        ]
        for values in itertools.product(*choices):
            with contextlib.suppress(rules.Malformed):
                yield move(*values)


def test_a_move_is_listed_exactly_when_it_validates_and_applies(steps):
    rng = random.Random(0)
    for state, _ in sample(steps):
        listed = rules.legal_moves(state)
        results = {rules.apply(state, [move]).state for move in listed}
        assert len(results) == len(listed)
        valid = set()
        for move in conceivable_moves(state, rng):
            if violation := rules.validate(state, [move]):
                with pytest.raises(rules.IllegalMove) as refused:
                    rules.apply(state, [move])
                assert refused.value.violation == violation
            elif move in listed:
                valid.add(move)
            elif getattr(move, "order", None) or getattr(move, "trump", None):
                assert rules.after(state, move) in results  # a redundant declaration
            else:
                pytest.fail(f"{move} is valid but not listed")
        assert valid == set(listed)


def test_explain_marks_exactly_the_cards_that_a_legal_move_uses(steps):
    for state, _ in sample(steps[:-1]):
        used = set()
        for move in write_moves(rules.legal_moves(state)):
            used |= {move.get("card"), *move.get("cards", ())}
            used |= {"joker"} if move["type"] == "lay_joker" else set()
        explained = rules.explain(state)
        assert tuple(explained) == rules.game_of(state).DECK.names(state.hands[state.turn])
        assert {card for card in explained if not explained[card]} == used - {None}


def cards_in(document):
    """Every card that a written state names, from the top of its fields down."""
    for key, value in document.items():
        if key in ("hands", "discards"):
            yield from itertools.chain(*value)
        elif key in ("stock", "laid"):
            yield from value
        elif key == "card" or (key == "joker" and value):
            yield value if key == "card" else key
        elif key in ("trick", "tricks", "plays"):
            for entry in value:
                yield from cards_in(entry)


def test_cards_are_conserved(steps):
    deck = sorted(rules.game_of(steps[0][0]).DECK.cards)
    for state, _ in steps:
        assert sorted(cards_in(write_state(state))) == deck


def test_every_state_and_view_survives_json(steps):
    for state, _ in steps:
        for document in (state, *(rules.view(state, seat) for seat in seats_and_spectator(state))):
            assert read_state(json.loads(orjson.dumps(write_state(document)))) == document
        assert read_state(write_state(state)) == state


def test_a_view_answers_as_its_complete_state_does(steps):
    rng = random.Random(1)
    for state, _ in sample(steps, 10):
        moves = list(conceivable_moves(state, rng))
        for seat in range(len(state.hands)):
            view = rules.view(state, seat)
            assert rules.legal_moves(view, seat) == rules.legal_moves(state, seat)
            assert rules.explain(view, seat) == rules.explain(state, seat)
            assert rules.outcome(view) == rules.outcome(state)
            assert set(rules.pending(view)) <= set(rules.pending(state))
            for move in moves:
                assert rules.validate(view, [move], seat) == rules.validate(state, [move], seat)


def test_a_chain_in_a_view_is_judged_truly_or_not_at_all(steps):
    rng = random.Random(2)
    judged = 0
    for start, (state, _) in enumerate(steps[:-1]):
        chain = [move for _, move in steps[start : start + rng.randint(1, 3)] if move]
        chain.append(rng.choice(steps[:-1])[1])
        for seat in (state.turn, None):
            with contextlib.suppress(rules.HiddenInformation):
                verdict = rules.validate(rules.view(state, state.turn), chain, seat)
                assert verdict == rules.validate(state, chain, seat)
                judged += 1
    assert judged > len(steps) / 2


def told(state, move, seat):
    """What `seat` learns of a move, up to the point where cards are shown or dealt to it."""
    events = []
    for _, event in rules.apply(state, [move]).events:
        is_own = getattr(event, "seat", None) == seat and hasattr(event, "cards")
        if isinstance(event, RoundScored | RoundStarted):
            break
        events.append(type(event) if is_own else event.seen_by(seat))
    return events


def verdicts(state, moves, seat):
    """With their facts, which are all that a message is made of."""
    return [rules.validate(state, [move], seat) for move in moves]


def test_hidden_cards_change_nothing_that_a_seat_is_told(steps):
    rng = random.Random(3)
    compared = 0
    for state, _ in sample(steps, 15):
        moves = rng.sample(list(conceivable_moves(state, rng)), 60)
        for seat in seats_and_spectator(state):
            twin = reshuffled(state, seat, rng)
            assert rules.view(twin, seat) == rules.view(state, seat)
            if seat is not None:
                assert verdicts(twin, moves, seat) == verdicts(state, moves, seat)
            for move, twin_move in indistinguishable_moves(state, twin, seat):
                assert told(twin, twin_move, seat) == told(state, move, seat)
                compared += 1
    assert compared


def indistinguishable_moves(state, twin, seat):
    """Moves that are legal in both states, and exchanges of equally many hidden cards."""
    ours, theirs = rules.legal_moves(state), rules.legal_moves(twin)
    for move in ours[:8]:
        if move in theirs:
            yield move, move
        elif hasattr(move, "cards") and seat != state.turn:
            yield move, next(other for other in theirs if len(other.cards) == len(move.cards))


def test_events_name_no_card_that_the_seat_cannot_see(steps):
    for state, move in steps[:-1]:
        after, events = rules.apply(state, [move])
        for seat in seats_and_spectator(state):
            visible = {"?", *cards_in(write_state(rules.view(after, seat)))}
            for _, event in events:
                assert set(getattr(event.seen_by(seat), "cards", ())) <= visible


def test_the_match_ends_with_the_lowest_total_winning(steps):
    final, _ = steps[-1]
    match = final.match
    start = match.options.starting_total
    assert (final.turn, final.phase) == (None, "over")
    assert [row.round for row in match.sheet] == list(range(1, match.round + 1))
    assert match.round <= match.options.last_round
    for seat, total in enumerate(match.scores):
        assert total == start + sum(row.points[seat] for row in match.sheet)
        assert (seat in rules.outcome(final).winners) == (total == min(match.scores))
