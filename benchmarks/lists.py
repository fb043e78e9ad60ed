"""Measures what a page of an owner's list of sessions costs as the store fills."""

import contextlib
import statistics
from dataclasses import replace
from pathlib import Path

from api.runtime.thinking import Thinking
from api.sessions import codec, creation
from api.sessions.extension import Sessions
from api.sessions.lists import listing_of
from api.sessions.stores import Commit
from api.sessions.tokens import new_session_id
from api.settings import Settings
from benchmarks import harness
from benchmarks.harness import ratio, report
from benchmarks.session_clients import client_of
from schemas.limits import SESSION_PAGE
from schemas.sessions.creation import SessionSetupSchema
from tests.support.servers import OWNER_KEY, OWNER_KEYS, Redis

SIZES = (10_000, 100_000)
ROUNDS = 100


def _fill(settings: Settings, size: int) -> None:
    """Fill the store with copies of a session. Each tag gets a page of them, evenly spread."""
    runner = Sessions(settings, Thinking()).runner
    setup = SessionSetupSchema().load({"game": "24", "players": 4})
    first = runner.load(creation.create(runner, setup, "club", "", None).id)
    for number in range(size):
        terms = replace(first.terms, tags=(f"user:{number % (size // SESSION_PAGE)}",))
        session = replace(first, id=new_session_id(), terms=terms, created_at=runner.world.now())
        commit = Commit(codec.encode_session(session), {}, 3600, listing=listing_of(session))
        runner.store.commit(session.id, 0, commit)
    runner.store.close()


def run(folder: Path) -> None:
    for store in ("SQLite", "Redis"):
        with contextlib.ExitStack() as stack:
            clients = []
            for size in SIZES:
                own, url = folder / f"{store}-{size}", ""
                own.mkdir()
                if store == "Redis":
                    url = stack.enter_context(Redis("redis-server", own, "--appendonly", "no")).url
                _fill(Settings(redis_url=url or None, data_dir=own / "data"), size)
                server = harness.gunicorn(own, REDIS_URL=url, SCHIRI_OWNER_KEYS=OWNER_KEYS)
                clients.append(stack.enter_context(client_of(stack.enter_context(server))))
            seconds: list[list[float]] = [[] for _ in SIZES]
            for tag in range(ROUNDS):
                for client, measured in zip(clients, seconds, strict=True):
                    page = client.get(f"/sessions?tag=user:{tag}", headers={"X-API-Key": OWNER_KEY})
                    if len(page.json()["sessions"]) != SESSION_PAGE:
                        raise RuntimeError("a page was short")
                    measured.append(page.elapsed.total_seconds())
        small, large = seconds
        figure = f"{ratio(large, small)} of {1000 * statistics.median(small):.0f} ms"
        report(f"{store}: a full page among {SIZES[1]:,} against {SIZES[0]:,}", figure)
