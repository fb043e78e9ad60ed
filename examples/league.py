"""Runs a league with no database of its own: it asks Schiri for all that it needs to know.

So its sessions must outlast the season: start Schiri with SCHIRI_SESSION_TTL_MAX=31536000.

Usage: OWNER_KEY=secret python3 examples/league.py [URL]
"""

import hashlib
import hmac
import json
import os
import sys
from collections import Counter
from collections.abc import Iterator, Sequence
from typing import Any
from urllib.error import HTTPError
from urllib.parse import urlencode
from urllib.request import Request, urlopen

DAY = 24 * 60 * 60
SEASON = 365 * DAY


class League:
    def __init__(self, url: str, owner_key: str, name: str) -> None:
        self._url, self._key, self._tag = url.rstrip("/"), owner_key, f"league:{name}"

    def call(self, method: str, path: str, body: Any = None, **headers: str) -> Any:
        data = None if body is None else json.dumps(body).encode()
        sent = {name.replace("_", "-"): value for name, value in headers.items()}
        sent |= {"X-API-Key": self._key, "Content-Type": "application/json"}
        try:
            with urlopen(
                Request(self._url + path, data, sent, method=method), timeout=10
            ) as answer:
                return json.loads(answer.read() or "null")
        except HTTPError as refusal:
            with refusal:
                problem = json.load(refusal)
            detail = problem["detail"]
            faults = [(error.get("pointer"), error["code"]) for error in problem.get("errors", ())]
            if ("/ttl", "out_of_range") in faults:
                detail += f" A season would be lost, so set SCHIRI_SESSION_TTL_MAX={SEASON} there."
            sys.exit(f"Schiri refuses {method} {path}: {detail}")

    def sessions(self, **query: str) -> Iterator[Any]:
        while True:
            page = self.call("GET", f"/sessions?{urlencode(query)}")
            yield from page["sessions"]
            if page["next_cursor"] is None:
                return
            query["cursor"] = page["next_cursor"]

    def open_round(self, number: int, groups: Sequence[Sequence[str]]) -> list[Any]:
        """Create a session per group. A repeat within a day returns the same ones, with tokens."""
        return [self._open_table(number, users) for users in groups]

    def _open_table(self, number: int, users: Sequence[str]) -> Any:
        setup = {
            "game": "twenty-four",
            "players": len(users),
            "options": {"max_rounds": 1},
            "names": users,
            "tags": [self._tag, *(f"user:{user}" for user in users)],
            "metadata": {str(seat): user for seat, user in enumerate(users)},
            "rematch_policy": "off",
            "ttl": SEASON,
            # Whoever leaves, or lets two days pass three times in a row, has lost.
            "clock": {"seconds": 2 * DAY},
            "absence": "forfeit",
        }
        # Whoever knows this key can fetch the tokens, so it must not be guessable.
        session = json.dumps([self._tag, number, users]).encode()
        key = hmac.new(self._key.encode(), session, hashlib.sha256).hexdigest()
        return self.call("POST", "/sessions", setup, Idempotency_Key=key)

    def waiting_for(self, user: str) -> list[str]:
        running = self.sessions(tag=f"user:{user}", status="running")
        return [
            session["id"]
            for session in running
            if session["metadata"][str(session["turn"])] == user
        ]

    def forfeit(self, user: str) -> None:
        """Forfeit every running match of a user, such as one who has not turned up."""
        for session in self.sessions(tag=f"user:{user}", status="running"):
            seat = next(seat for seat, name in session["metadata"].items() if name == user)
            self.call("POST", f"/sessions/{session['id']}/seats/{seat}/forfeit")

    def standings(self) -> list[tuple[str, int]]:
        """Return each user's number of wins, the most first."""
        wins: Counter[str] = Counter()
        for session in self.sessions(tag=self._tag, status="over"):
            for seat, user in session["metadata"].items():
                wins[user] += int(seat) in session["winners"]
        return sorted(wins.items(), key=lambda row: (-row[1], row[0]))

    def records(self) -> Iterator[Any]:
        for session in self.sessions(tag=self._tag, status="over"):
            yield self.call("GET", f"/sessions/{session['id']}/record")

    def erase(self, user: str) -> None:
        for session in self.sessions(tag=f"user:{user}"):
            self.call("DELETE", f"/sessions/{session['id']}")


def play_out(league: League, created: Any) -> None:
    """Play a match to its end as the players' phones would, each with its seat's token."""
    path = f"/sessions/{created['id']}"
    while (session := league.call("GET", path))["status"] == "running":
        seat = {"Authorization": f"Bearer {created['tokens'][session['state']['turn']]}"}
        move = league.call("GET", path, **seat)["legal_moves"][-1]
        league.call("POST", f"{path}/moves", {"version": session["version"], "move": move}, **seat)


def main() -> None:
    url = sys.argv[1] if len(sys.argv) > 1 else "http://127.0.0.1:8000"
    league = League(url, os.environ["OWNER_KEY"], name=os.urandom(4).hex())
    opened = league.open_round(1, [["ada", "bo"], ["cy", "di"], ["ada", "cy", "di"]])
    print("Sessions that wait for ada:", len(league.waiting_for("ada")))
    league.forfeit("bo")
    for created in opened:
        play_out(league, created)
    print("Standings:", *(f"{user} {wins}" for user, wins in league.standings()))
    print("Records:", *("/".join(record["summary"]["names"]) for record in league.records()))
    league.erase("ada")
    print("Without ada:", *("/".join(record["summary"]["names"]) for record in league.records()))


if __name__ == "__main__":
    main()
