"""Plays a match of each game over HTTP, with random moves and no knowledge of the rules.

Usage: python3 examples/play.py [URL]
"""

import json
import random
import sys
from typing import Any
from urllib.request import Request, urlopen

URL = sys.argv[1].rstrip("/") if len(sys.argv) > 1 else "http://127.0.0.1:8000"


def post(path: str, **body: object) -> Any:
    request = Request(URL + path, json.dumps(body).encode(), {"Content-Type": "application/json"})
    with urlopen(request, timeout=10) as response:
        return json.load(response)


def play(game: str, players: int) -> None:
    state = post("/states", game=game, players=players)["state"]
    while moves := post("/moves/legal", state=state)["moves"]:
        answer = post("/moves/apply", state=state, move=random.choice(moves))
        state = answer["state"]
        for event in answer["events"]:
            if event["type"] == "round_scored":
                print(f"{game}, round {event['round']}: {event['scores']}")
    print(f"{game} is over. Winning seats: {post('/scores', state=state)['winners']}")


if __name__ == "__main__":
    play("rucki-zucki", players=3)
    play("twenty-four", players=3)
