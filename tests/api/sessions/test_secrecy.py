"""Nothing hidden reaches a seat, a spectator, the log or the store."""

import contextlib
import json
import random
import re

import pytest
import redis

import rules
from api.sessions.tokens import stream_token_of
from rules.cards import FACE_DOWN
from schemas.games.moves import write_moves
from schemas.games.registry import WIRE_GAMES, read_state, write_state
from tests.support.client import outcome
from tests.support.playouts import reshuffled
from tests.support.sessions import Session, messages
from tests.support.spec import conforms

SEED = "a-seed-that-must-stay-secret"


def hidden_from(seat, state):
    piles = (*enumerate(state.hands), *enumerate(getattr(state, "discards", ())))
    deck = rules.game_of(state).DECK
    return {*state.stock, *(c for owner, pile in piles if owner != seat for c in deck.names(pile))}


def strings_in(document):
    """Every string, but for board fields and the hands that a finished round laid open."""
    if isinstance(document, dict):
        kept = [value for key, value in document.items() if key not in ("field", "reasons")]
        yield from strings_in(kept)
    elif isinstance(document, list):
        for item in document:
            yield from strings_in(item)
    elif isinstance(document, str):
        yield document


def before_the_new_deal(events):
    """Split off the events of the old round, whose cards have since been shuffled away."""
    kinds = [event["type"] for event in events]
    cut = kinds.index("round_started") if "round_started" in kinds else 0
    return events[:cut], events[cut:]


@pytest.mark.parametrize(
    ("game", "options"),
    [("rucki-zucki", {"rounds": 2}), ("twenty-four", {"drop_out": True, "max_rounds": 2})],
)
def test_no_step_of_a_match_shows_a_hidden_card_or_the_seed(client, game, options):
    rng = random.Random(5)
    setup = {"game": game, "players": 3, "seed": SEED, "options": options}
    session = Session(client, **setup)
    state = read_state(client.ask("/states", **setup)["state"])
    audience = [*enumerate(session.tokens), (None, session.spectator), (None, session.admin)]
    version = 0

    def check(seat, told, earlier):
        assert SEED not in json.dumps(told)
        old_round, current = before_the_new_deal(told.pop("events", []))
        played = {event.get("card") for event in old_round}
        assert not set(strings_in(old_round)) & hidden_from(seat, earlier) - played
        assert not set(strings_in([told, current])) & hidden_from(seat, state)

    with contextlib.ExitStack() as stack:
        streams = [messages(stack.enter_context(session.stream(t, after=0))) for _, t in audience]
        while moves := rules.legal_moves(state):
            check_refusals(client, session, state, version, rng)
            earlier, move = state, rng.choice(moves)
            state = rules.after(state, move)
            check(
                earlier.turn,
                session.move(earlier.turn, version, *write_moves([move])).json(),
                earlier,
            )
            for (seat, token), stream in zip(audience, streams, strict=True):
                (update,) = session.get(token, "/events", after=version).json()["updates"]
                message = next(stream)
                conforms("StreamMessage", message)
                assert (message["version"], message["events"]) == (version + 1, update["events"])
                for told in (session.seen_by(token), update, message):
                    check(seat, told, earlier)
            version += 1
    assert state.match.round == 2


def check_refusals(client, session, state, version, rng):
    """A refusal must be the one that a state with other hidden cards would give."""
    seat = rng.choice([state.turn, rng.randrange(3)])
    card = rng.choice(sorted(hidden_from(seat, state) - {"joker"}))
    chain = write_moves(
        [*rules.legal_moves(state, seat)[-1:], rules.game_of(state).move_with(state, card)]
    )
    # The chain ends with the same card twice, which is never legal.
    chain.append(chain[-1])
    refused = session.move(seat, version, *chain)
    view = write_state(rules.view(reshuffled(state, seat, rng), seat))
    expected = client.post(
        "/moves/validate", json={"state": view, "moves": chain, "seat": seat}
    ).json()
    assert refused.status_code == 422
    assert refused.json().get("violation") == expected.get("violation")
    assert outcome(session.get(session.tokens[seat], "/record")) == (409, "match_running")


def test_a_chain_built_to_fail_does_not_reveal_the_coming_cards(client):
    session = Session(client, "twenty-four")
    refusals = set()
    for card in WIRE_GAMES["twenty-four"].move.fields["card"].names:
        exchange = {"type": "exchange", "cards": [card]}
        response = session.move(0, 0, {"type": "call_blind"}, exchange, {"type": "look"})
        assert outcome(response) == (422, "hidden_information")
        refusals.add(response.text)
    assert (len(refusals), session.seen_by(session.admin)["version"]) == (1, 0)


def test_a_chain_cannot_probe_the_last_card_of_the_stock(client):
    session = Session(client)
    for version in range(35):
        session.draw(version)
    for number in range(1, 47):
        response = session.move(1, 35, {"type": "draw"}, {"type": "lay", "card": number})
        assert outcome(response) == (422, "hidden_information")


def test_looking_through_the_stream_token_claims_the_seat_too(client):
    session = Session(client, seating="invite")
    derived = stream_token_of(session.join(0).json()["token"])
    assert FACE_DOWN not in session.seen_by(derived)["state"]["hands"][0]
    assert outcome(session.join(0)) == (409, "invite_used")


def test_secrets_are_long_and_reach_neither_the_store_nor_the_log(client, host, store_settings):
    session = Session(client, seating="invite")
    token = session.join(0).json()["token"]
    stream_token = session.seen_by(token)["stream_token"]
    with session.stream(token) as response:
        next(messages(response))
    assert outcome(client.get(f"{session.path}/stream?token={token}")) == (403, "forbidden")
    assert client.put(f"{session.path}/stream?token={stream_token}&{'x' * 5000}").status_code == 414

    if store_settings:
        with redis.from_url(store_settings["REDIS_URL"]) as server:
            (key,) = server.keys(f"*{session.created['id']}*")
            stored = repr(server.hgetall(key))
    else:
        stored = repr([path.read_bytes() for path in (host.log.parent / "data").iterdir()])
    logged = host.log.read_text()
    assert "stream_token" in stored
    assert f"{session.path}/stream" in logged
    for secret in (token, stream_token, session.admin, session.spectator, *session.invites):
        assert re.fullmatch("[0-9a-f]{32,}", secret)
        assert secret not in stored + logged
