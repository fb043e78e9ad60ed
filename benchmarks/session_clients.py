"""Plays sessions for the benchmarks."""

import contextlib
import socket
from collections.abc import Callable, Iterator
from pathlib import Path

import httpx

from benchmarks import workload
from schemas.common.base import Json
from tests.support.servers import Redis, Server

RECORD = workload.ordinary_record()
CLOCK = {"seconds": 600}


class Match:
    """A session in which a record's moves are made one by one."""

    def __init__(self, client: httpx.Client, record: Json, **terms: object) -> None:
        setup = {key: value for key, value in record.items() if key != "moves"}
        created = client.post("/sessions", json=setup | terms).raise_for_status().json()
        self._client, self._moves, self._tokens = client, record["moves"], created["tokens"]
        self.id: str = created["id"]
        self._turn = self.version = 0

    def _headers(self, seat: int) -> dict[str, str]:
        return {"Authorization": f"Bearer {self._tokens[seat]}"}

    @contextlib.contextmanager
    def following(self, seat: int) -> Iterator[Callable[[], object]]:
        """Open a seat's stream, and yield a function that reads it up to the latest version."""
        path = f"/sessions/{self.id}/stream"
        with self._client.stream("GET", path, headers=self._headers(seat)) as stream:
            lines = stream.iter_lines()
            yield lambda: next(line for line in lines if line == f"id: {self.version}")

    def step(self) -> float:
        """Make the next move, and return the seconds that it took."""
        body = {"version": self.version, "move": self._moves[self.version]}
        headers = self._headers(self._turn)
        response = self._client.post(f"/sessions/{self.id}/moves", json=body, headers=headers)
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


def idle_stream(server: Server, client: httpx.Client) -> socket.socket:
    """Open a stream of a new session, in which nobody moves."""
    created = client.post("/sessions", json={"game": "24", "players": 3}).json()
    connection = socket.create_connection(("127.0.0.1", server.port), 10)
    connection.sendall(
        f"GET /sessions/{created['id']}/stream HTTP/1.1\r\nHost: bench\r\n"
        f"Authorization: Bearer {created['tokens'][0]}\r\n\r\n".encode()
    )
    if not connection.recv(4096).startswith(b"HTTP/1.1 200"):
        raise RuntimeError("a stream was refused")
    return connection


def each_store(folder: Path) -> Iterator[tuple[str, dict[str, str]]]:
    """Yield each store's name, and the settings that choose it."""
    yield "SQLite", {}
    with Redis("redis-server", folder / "redis") as redis:
        yield "Redis", {"REDIS_URL": redis.url}
