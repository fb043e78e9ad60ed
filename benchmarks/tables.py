"""Plays sessions for the benchmarks."""

import contextlib
from collections.abc import Iterator
from pathlib import Path

import httpx

from schemas.base import Json
from tests.support.servers import Redis, Server


class Match:
    """Plays a record into a session."""

    def __init__(self, client: httpx.Client, record: Json, **terms: object) -> None:
        setup = {key: value for key, value in record.items() if key != "moves"}
        created = client.post("/sessions", json=setup | terms).raise_for_status().json()
        self._client, self._moves, self._tokens = client, record["moves"], created["tokens"]
        self.id: str = created["id"]
        self._turn = self.version = 0

    @property
    def headers(self) -> dict[str, str]:
        """With the token of the seat that is to move."""
        return {"Authorization": f"Bearer {self._tokens[self._turn]}"}

    def step(self) -> float:
        """Make the next move, and give the seconds that it took."""
        body = {"version": self.version, "move": self._moves[self.version]}
        response = self._client.post(f"/sessions/{self.id}/moves", json=body, headers=self.headers)
        self._turn = response.raise_for_status().json()["state"]["turn"]
        self.version += 1
        return response.elapsed.total_seconds()

    def play_out(self) -> None:
        while self.version < len(self._moves):
            self.step()


@contextlib.contextmanager
def client_of(server: Server) -> Iterator[httpx.Client]:
    limits = httpx.Limits(max_connections=None)
    with httpx.Client(base_url=server.url, trust_env=False, timeout=60, limits=limits) as client:
        yield client


def each_store(folder: Path) -> Iterator[tuple[str, dict[str, str]]]:
    """Its name, and the settings that choose it."""
    yield "SQLite", {}
    with Redis("redis-server", folder / "redis") as redis:
        yield "Redis", {"REDIS_URL": redis.url}
