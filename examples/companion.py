"""Follows a match that is played with real cards. It knows no rule: Schiri does.

Usage: python3 examples/companion.py GAME NAME NAME... [--url URL]

Type each move, whoever makes it: "lay 26", "lay_joker 30", "draw", "end_turn", "look",
"call_trump red", "exchange red-3 ? ?", "play red-1 order=one_high". Also:

    show NAME CARD...   cards that you know a player holds, such as your own
    hint                what the coach would do, if the mover's whole hand is known
    undo                take the last line back
"""

import argparse
import contextlib
import json
from typing import Any
from urllib.error import HTTPError
from urllib.request import Request, urlopen

# Which field of a move takes the words after its type.
FIELDS = {"lay": "card", "play": "card", "lay_joker": "field", "call_trump": "colour"}


class Refused(Exception):
    pass


class Companion:
    def __init__(self, url: str, game: str, names: list[str]) -> None:
        self.url, self.names = url.rstrip("/"), names
        self.setup = {"game": game, "players": len(names)}
        self.views: list[Any] = []

    def ask(self, path: str, **body: Any) -> Any:
        data = json.dumps(body | {"names": self.names}).encode()
        try:
            with urlopen(Request(f"{self.url}{path}?describe=true", data), timeout=30) as answer:
                return json.load(answer)
        except HTTPError as refusal:
            with refusal:
                problem = json.load(refusal)
            raise Refused(problem.get("message", problem["detail"])) from None

    def play(self) -> None:
        standing: dict[str, Any] = {}
        while True:
            result = self.play_round(standing)
            print(*result["lines"], sep="\n")
            print("Totals:", *map("{} {}".format, self.names, result["scores"]))
            if result["over"]:
                print("Won by:", *(self.names[seat] for seat in result["winners"]))
                return
            standing = {"round": result["next_round"], "dealer": result["next_dealer"]}
            standing["scores"] = result["scores"]

    def play_round(self, standing: dict[str, Any]) -> Any:
        self.views, opening = [], None
        while not self.views:
            try:
                self.views = [
                    self.ask("/states/observe", **self.setup, **standing, opening=opening)["state"]
                ]
            except Refused as refusal:
                if "/opening" not in str(refusal):
                    raise
                opening = input("Which card was turned up? ")
        while True:
            try:
                words = input(f"{self.names[self.views[-1]['turn']]}> ").split()
                if words and (tally := self.follow(*words)):
                    return self.score(tally)
            except Refused as refusal:
                print(refusal)

    def follow(self, word: str, *rest: str) -> Any:
        """Gives the tally once the round has ended."""
        if word == "undo":
            del self.views[max(1, len(self.views) - 1) :]
            return None
        if word == "hint":
            best = self.ask("/moves/rank", state=self.views[-1])["choices"][0]
            print(f"{best['label']}. {best['text']}")
            return None
        seen = self.ask("/moves/observe", state=self.views[-1], **self.sighting(word, *rest))
        if not seen["valid"]:
            raise Refused(seen["violation"]["message"])
        for event in seen["events"]:
            print(event["text"])
        if seen["state"]:
            self.views.append(seen["state"])
        return seen["tally"]

    def sighting(self, word: str, *rest: str) -> dict[str, Any]:
        if word == "show":
            if not rest or rest[0] not in self.names:
                raise Refused(f"Whose cards? The players are {', '.join(self.names)}.")
            return {"shown": [{"seat": self.names.index(rest[0]), "cards": rest[1:]}]}
        move: dict[str, Any] = dict(each.split("=", 1) for each in rest if "=" in each)
        plain = [each for each in rest if "=" not in each]
        move |= {FIELDS[word]: " ".join(plain)} if word in FIELDS else {"cards": plain}
        return {"move": move | {"type": word}}

    def score(self, tally: Any) -> Any:
        """If this is refused, the last move is typed again."""
        for seat, hand in enumerate(tally.get("hands", ())):
            if "?" in hand:
                tally["hands"][seat] = input(f"What does {self.names[seat]} hold? ").split()
        return self.ask("/scores/round", **tally)


def main() -> None:
    parser = argparse.ArgumentParser(
        description=__doc__, formatter_class=argparse.RawTextHelpFormatter
    )
    parser.add_argument("game", help="rucki-zucki or 24")
    parser.add_argument("names", nargs="+", help="clockwise; the last one deals first")
    parser.add_argument("--url", default="http://127.0.0.1:8000")
    given = parser.parse_args()
    try:
        with contextlib.suppress(EOFError, KeyboardInterrupt):
            Companion(given.url, given.game, given.names).play()
    except Refused as refusal:
        parser.exit(1, f"{refusal}\n")


if __name__ == "__main__":
    main()
