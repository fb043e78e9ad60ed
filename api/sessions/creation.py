"""Creates the session that a request asks for. With an idempotency key, a repeat creates no other.

The id and the secrets are derived from one root secret. With a key, the root comes from the key,
which only the caller has, and from a salt, which only the store has. The seed never comes from it.
"""

from typing import NamedTuple

import orjson

import rules
from api.runtime.pacing import paced
from api.sessions import commands, tombstones
from api.sessions.history import latest_scoring
from api.sessions.model import Clock, Seat, Session, Terms
from api.sessions.runner import Runner
from api.sessions.tokens import TokenHashes, derived, digest, new_secret, session_id_from
from api.sessions.tombstones import KEY_SECONDS
from schemas.common.base import Json
from schemas.games.moves import write_moves
from schemas.games.registry import write_options
from schemas.refusals import Code, Refusal
from schemas.sessions.creation import SessionSetup


class Secrets(NamedTuple):
    id: str
    admin: str
    spectator: str
    per_seat: list[str | None]
    """Each seat's token or invite, or None for a bot."""


class _Attempt(NamedTuple):
    """What the store notes about the first request with an idempotency key."""

    salt: str
    fingerprint: str
    at: float
    is_done: bool = False


def create(
    runner: Runner, setup: SessionSetup, owner: str | None, address: str, key: str | None
) -> Secrets:
    """Create a session. An idempotency `key` is the `owner`'s or, without one, the `address`'s."""
    # What the rules may refuse comes first, so that a bad request does not use up its key.
    record = setup.record
    state, events = rules.apply(
        rules.new_match(*setup.match), paced(record.moves if record else ())
    )
    record = record and record.ending_in(state)
    names = setup.names or (record and record.names) or (None,) * setup.match.players
    terms = _terms(setup, owner)

    def make(secrets: Secrets, at: float) -> Secrets:
        seats = (
            commands.seat_for(terms, name, secret) if secret else Seat(name, bot=setup.bots[number])
            for number, (name, secret) in enumerate(zip(names, secrets.per_seat, strict=True))
        )
        session = Session(
            id=secrets.id,
            terms=terms,
            admin=TokenHashes.of(secrets.admin),
            spectator=TokenHashes.of(secrets.spectator),
            seats=tuple(seats),
            # A chosen seed gets no hash, since guessing could find the seed from it.
            seed_hash=None if setup.match.seed else digest(state.match.seed),
            state=state,
            last_round=latest_scoring(events, None),
            created_at=at,
        )
        runner.create(session, record)
        return secrets

    if key is None:
        return make(_secrets(new_secret(), setup), runner.world.now())

    # No owner's name has an "@", so none can be taken for an address.
    name = derived(key, f"note:{owner or '@' + address}")
    ours = _Attempt(new_secret(), derived(key, _normal_form(setup)), runner.world.now())
    noted = runner.store.first_note(name, orjson.dumps(tuple(ours)), KEY_SECONDS)
    first = _Attempt(*orjson.loads(noted))
    if first.fingerprint != ours.fingerprint:
        raise Refusal(Code.IDEMPOTENCY_KEY_REUSED)
    secrets = _secrets(derived(key, first.salt), setup)
    if not first.is_done:
        # The first request may have failed halfway, so any repeat finishes its work.
        tombstones.ask_for_one(runner.store, secrets.id)
        make(secrets, first.at)
        runner.store.note(name, orjson.dumps(tuple(first._replace(is_done=True))), KEY_SECONDS)
    return secrets


def _terms(setup: SessionSetup, owner: str | None) -> Terms:
    clock = setup.terms["clock"]
    values: Json = setup.terms | {"clock": clock and Clock(**clock), "owner": owner}
    return Terms(**values)


def _secrets(root: str, setup: SessionSetup) -> Secrets:
    seats = range(setup.match.players)
    per_seat = [None if seat in setup.bots else derived(root, f"seat {seat}") for seat in seats]
    admin, spectator = derived(root, "admin"), derived(root, "spectator")
    return Secrets(session_id_from(derived(root, "id")), admin, spectator, per_seat)


def _normal_form(setup: SessionSetup) -> str:
    """Return a text that is the same for all bodies that ask for the same session.

    A repeat may reach the last release, so add a new term only where it is not the default.
    """
    (options, *match), record = setup.match, setup.record
    names = setup.names or (None,) * setup.match.players
    asked: list[object] = [options.game, write_options(options), match, setup.terms, names]
    asked += [sorted(setup.bots.items())]
    asked += [write_moves(paced(record.moves)), record.by_bot] if record else [[], []]
    asked += map(tuple, record.conceded if record else ())
    return orjson.dumps(asked, option=orjson.OPT_SORT_KEYS).decode()
