"""Runs a backend that keeps its matches in its own SQLite file, and knows no rule of either game.

Usage: python3 examples/own_database.py FILE [URL]
"""

import json
import random
import sqlite3
import sys
from contextlib import closing
from typing import Any
from urllib.error import HTTPError
from urllib.request import Request, urlopen

Json = dict[str, Any]


class Refused(Exception):
    """A refused request, with a text to show to the player."""


class Backend:
    def __init__(self, db: sqlite3.Connection, url: str) -> None:
        self._db, self._url = db, url
        db.execute("CREATE TABLE IF NOT EXISTS matches (id INTEGER PRIMARY KEY, version, document)")
        db.execute("CREATE TABLE IF NOT EXISTS events (id INTEGER PRIMARY KEY, match, seat, event)")
        db.execute("CREATE INDEX IF NOT EXISTS events_of_seat ON events (match, seat)")

    def deal(self, game: str, players: int, bots: list[Json]) -> int:
        answer = self._ask("/states", game=game, players=players, bots=bots)
        setup = {name: answer["state"][name] for name in ("game", "options", "seed")}
        record = setup | {"players": players, "moves": [], "conceded": []}
        with self._db:
            match_id = self._db.execute("INSERT INTO matches (version) VALUES (0)").lastrowid or 0
            self._save(match_id, 0, {"bots": bots, "record": record}, answer)
        return match_id

    def view(self, match_id: int, seat: int, after: int = 0) -> Any:
        """Return what this seat's player may see, without the first `after` events."""
        query = "SELECT event FROM events WHERE match = ? AND seat = ? ORDER BY id LIMIT ?, -1"
        with self._db:
            self._db.execute("BEGIN")  # so that no move comes between the view and its events
            view = self._load(match_id)[1]["views"][seat]
            rows = self._db.execute(query, [match_id, seat, after])
            return view | {"events": [json.loads(event) for (event,) in rows]}

    def move(self, match_id: int, seat: int, move: Json) -> None:
        """Make a move. Take `seat` from your own login, and never from the player's request."""
        version, match = self._load(match_id)
        body = {"state": match["state"], "seat": seat, "bots": match["bots"], "move": move}
        self._save(match_id, version, match, self._ask("/moves/apply", **body))

    def concede(self, match_id: int, seat: int) -> None:
        version, match = self._load(match_id)
        if seat in match["state"].get("conceded", ()):
            return
        match["bots"].append({"seat": seat})
        answer = self._ask("/states/concede", state=match["state"], seat=seat, bots=match["bots"])
        ends = answer["state"]["turn"] is None and not answer["moves"]
        record = match["record"]
        record["conceded"].append({"seat": seat, "at": len(record["moves"]), "ends": ends})
        self._save(match_id, version, match, answer)

    def replay(self, match_id: int) -> Any:
        return self._ask("/records/replay", **self._load(match_id)[1]["record"])

    def _load(self, match_id: int) -> tuple[int, Any]:
        query = "SELECT version, document FROM matches WHERE id = ?"
        version, document = self._db.execute(query, [match_id]).fetchone()
        return version, json.loads(document)

    def _save(self, match_id: int, version: int, match: Json, answer: Json) -> None:
        """Store the new state, and add to each seat's events, which may be read much later."""
        told = [
            (match_id, view["seat"], json.dumps(event))
            for view in answer["views"]
            for event in view.pop("events")
        ]
        match["record"]["moves"] += answer["moves"]
        match |= {"state": answer["state"], "views": answer["views"]}
        update = (
            "UPDATE matches SET version = version + 1, document = ? WHERE (id, version) = (?, ?)"
        )
        with self._db:
            if not self._db.execute(update, [json.dumps(match), match_id, version]).rowcount:
                raise Refused("The match has moved on. Please try again.")
            self._db.executemany("INSERT INTO events VALUES (NULL, ?, ?, ?)", told)

    def _ask(self, path: str, **body: object) -> Any:
        content = json.dumps(body | {"views": True}).encode()
        try:
            with urlopen(
                Request(f"{self._url}{path}?describe=true", content), timeout=30
            ) as answer:
                return json.load(answer)
        except HTTPError as error:
            with error:
                problem = json.load(error)
            raise Refused(problem.get("violation", {}).get("message", problem["detail"])) from None


def main(file: str, url: str = "http://127.0.0.1:8000") -> None:
    with closing(sqlite3.connect(file)) as db:
        backend = Backend(db, url.rstrip("/"))
        for game in ("rucki-zucki", "twenty-four"):
            match_id = backend.deal(game, players=3, bots=[{"seat": 1}, {"seat": 2}])
            while choices := (view := backend.view(match_id, 0))["legal_moves"]:
                backend.move(match_id, 0, random.choice(choices))
            print(f"{game}: {view['events'][-1]['text']}")


if __name__ == "__main__":
    if len(sys.argv) not in (2, 3):
        sys.exit(__doc__)
    main(*sys.argv[1:])
