"""A session as its creator holds it, and a reader of event streams."""

import contextlib
import json


def bearer(token):
    return {"Authorization": f"Bearer {token}"}


class Table:
    def __init__(self, client, game="rucki-zucki", players=2, **setup):
        self.client = client
        self.created = client.ask("/sessions", game=game, players=players, **setup)
        self.path = f"/sessions/{self.created['id']}"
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


def messages(response):
    """The data of each Server-Sent Event, whose id must be its version."""
    assert response.status_code == 200
    fields = {}
    for line in response.iter_lines():
        name, _, value = line.partition(": ")
        fields[name] = value
        if not line:
            if "data" in fields:
                message = json.loads(fields["data"])
                assert fields["id"] == str(message["version"])
                yield message
            fields = {}
