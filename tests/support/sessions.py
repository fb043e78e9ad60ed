"""A session as its creator holds it, and a reader of event streams."""

import contextlib
import json
import re
import threading
from concurrent.futures import ThreadPoolExecutor
from datetime import datetime


def bearer(token):
    return {"Authorization": f"Bearer {token}"}


class Session:
    def __init__(self, client, game="rucki-zucki", players=2, **setup):
        self._hold(client, client.ask("/sessions", game=game, players=players, **setup))

    @classmethod
    def of(cls, client, created):
        session = cls.__new__(cls)
        session._hold(client, created)
        return session

    def _hold(self, client, created):
        self.client, self.created = client, created
        self.id = self.created["id"]
        self.path = f"/sessions/{self.id}"
        self.admin = self.created["admin_token"]
        self.spectator = self.created["spectator_token"]
        self.tokens = self.created.get("tokens")
        self.invites = self.created.get("invites")

    def get(self, token, route="", **query):
        return self.client.get(self.path + route, params=query, headers=bearer(token))

    def post(self, token, route, **body):
        return self.client.post(self.path + route, json=body, headers=bearer(token))

    def seen_by(self, token):
        response = self.get(token)
        assert response.status_code == 200, response.text
        return response.json()

    def updates(self, token):
        return self.get(token, "/events").json()["updates"]

    def rematch(self, token):
        response = self.post(token, "/rematch")
        assert response.status_code == 200, response.text
        return Session.of(self.client, self.created | {"tokens": self.tokens} | response.json())

    def join(self, seat, **body):
        return self.client.post(f"{self.path}/join", json={"invite": self.invites[seat], **body})

    def move(self, seat, version, *moves):
        return self.post(self.tokens[seat], "/moves", version=version, moves=moves)

    def draw(self, version):
        """In Rucki Zucki for two, the seats can draw in turns 36 times."""
        response = self.move(version % 2, version, {"type": "draw"})
        assert response.status_code == 200, response.text
        return response.json()

    def step(self, rng):
        """Make one random legal move; None once the match is over."""
        turn = self.seen_by(self.spectator)["state"]["turn"]
        if turn is None:
            return None
        session = self.seen_by(self.tokens[turn])
        response = self.move(turn, session["version"], rng.choice(session["legal_moves"]))
        assert response.status_code == 200, response.text
        return response.json()

    def play_out(self, rng):
        return list(iter(lambda: self.step(rng), None))

    @contextlib.contextmanager
    def stream(self, token, headers=None, **query):
        query["token"] = self.seen_by(token)["stream_token"]
        url = self.path + "/stream"
        with self.client.stream("GET", url, params=query, headers=headers) as response:
            yield response


def named_messages(response):
    """The name and data of each Server-Sent Event. Only a version has an id: its number."""
    assert response.status_code == 200
    fields = {}
    for line in response.iter_lines():
        name, _, value = line.partition(": ")
        fields[name] = value
        if not line:
            if "data" in fields:
                message = json.loads(fields["data"])
                assert fields.get("id") == (None if "event" in fields else str(message["version"]))
                yield fields.get("event", "message"), message
            fields = {}


def messages(response):
    """The data of a stream that has not asked for session messages."""
    for name, message in named_messages(response):
        assert name == "message"
        yield message


def seconds_of(time):
    return datetime.fromisoformat(time).timestamp()


def metric(client, name):
    found = re.search(rf"^{re.escape(name)} (.+)", client.get("/metrics").text, re.MULTILINE)
    return float(found[1]) if found else 0


def at_once(*calls):
    start = threading.Barrier(len(calls))

    def run(call):
        start.wait()
        return call()

    with ThreadPoolExecutor(len(calls)) as pool:
        return list(pool.map(run, calls))


def in_whole_seconds(answer):
    """An answer of an earlier release, with its times as they are written now."""
    return json.loads(re.sub(r'(T\d\d:\d\d:\d\d)\.\d+Z"', r'\1Z"', json.dumps(answer)))
