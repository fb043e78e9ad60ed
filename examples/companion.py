"""Follows a match that is played with real cards. It knows no rule: Schiri does.

Usage: python3 examples/companion.py GAME NAME NAME... [--url URL]

Type each move, whoever makes it: "lay 26", "lay_joker 30", "draw", "end_turn", "look",
"call_trump red", "exchange red-3 ? ?", "play red-1 order=one_high". Put the player's name first,
and a missed turn is noticed. Also:

    show NAME CARD...    cards that you know a player holds, such as your own
    hint                 what the coach would do, if the mover's whole hand is known
    allow                the table plays on, although the last line was refused
    list                 this round's lines, with their numbers
    fix NUMBER [LINE]    replace an earlier line, or remove it
    insert NUMBER LINE   put a forgotten line before that one
    undo                 take the last line back
    join NAME SIZE... FIELD=VALUE...
                         begin in mid-round, with who is to move, the size of each hand and what
                         lies there: "join Ben 3 4 laid=25,26", "join Ben 4 4 trump=red won=0,2".
                         In mid-trick, add its cards in order: "trick=blue-1/order=one_high,blue-7"
"""

import argparse
import contextlib
import itertools
import json
from collections.abc import Iterator, Sequence
from typing import Any
from urllib.error import HTTPError
from urllib.request import Request, urlopen

Json = dict[str, Any]
Words = list[str]

# Which field of a move takes the words after its type.
FIELDS = {"lay": "card", "play": "card", "lay_joker": "field", "call_trump": "colour"}


class Refused(Exception):
    """A refusal to show to the players. `faults` has the pointer and code of each bad field."""

    def __init__(self, text: str, errors: Sequence[Json] = ()) -> None:
        super().__init__(text)
        self.faults = [(error.get("pointer"), error["code"]) for error in errors]


@contextlib.contextmanager
def printing_refusals() -> Iterator[None]:
    try:
        yield
    except Refused as refusal:
        print(refusal)


def played_card(seat: int, typed: object) -> Json:
    """Read a card of a trick, such as "red-1/order=one_high"."""
    card, *declared = str(typed).split("/")
    return {"seat": seat, "card": card, **dict(each.partition("=")[::2] for each in declared)}


class Companion:
    def __init__(self, url: str, game: str, names: list[str]) -> None:
        self.url, self.names = url.rstrip("/"), names
        self.setup = {"game": game, "players": len(names)}
        self.first: Json = {}
        self.view: Json = {}
        self.lines: list[Words] = []
        self.refused: tuple[Words, str] | None = None

    def ask(self, path: str, **body: Any) -> Any:
        data = json.dumps(body | {"names": self.names}).encode()
        try:
            with urlopen(Request(f"{self.url}{path}?describe=true", data), timeout=30) as answer:
                return json.load(answer)
        except HTTPError as refusal:
            with refusal:
                problem = json.load(refusal)
            text = problem.get("message", problem["detail"])
            raise Refused(text, problem.get("errors", ())) from None

    def play(self) -> None:
        standing: Json = {}
        while True:
            result = self.play_round(standing)
            print(*result["lines"], sep="\n")
            print("Totals:", *map("{} {}".format, self.names, result["scores"]))
            if result["over"]:
                print("Won by:", *(self.names[seat] for seat in result["winners"]))
                return
            standing = {"round": result["next_round"], "dealer": result["next_dealer"]}
            standing["scores"] = result["scores"]

    def play_round(self, standing: Json) -> Any:
        try:
            first = self.ask("/states/observe", **self.setup, **standing)
        except Refused as refusal:
            if ("/opening", "required") not in refusal.faults:
                raise
            first = None
        while not first:
            opening = input("Which card was turned up? ")
            with printing_refusals():
                first = self.ask("/states/observe", **self.setup, **standing, opening=opening)
        self.first = self.view = first["state"]
        self.lines, self.refused = [], None
        while True:
            with printing_refusals():
                words = input(f"{self.names[self.view['turn']]}> ").split()
                if words and (tally := self.obey(words)):
                    return self.score(tally)

    def obey(self, words: Words) -> Any:
        """Carry out a typed line, and return the tally if that ends the round."""
        lines = self.lines
        match words:
            case ["hint"]:
                best = self.ask("/moves/rank", state=self.view)["choices"][0]
                print(f"{best['label']}. {best['text']}")
            case ["list"]:
                print(*(f"{n}: {' '.join(line)}" for n, line in enumerate(lines, 1)), sep="\n")
            case ["undo"]:
                return self.replay(lines[:-1])
            case ["fix" | "insert" as how, number, *line] if number.isdecimal() and int(number):
                at = int(number) - 1
                return self.replay(
                    [*lines[:at], *filter(None, [line]), *lines[at + (how == "fix") :]]
                )
            case ["allow"] if self.refused:
                line, code = self.refused
                self.first = self.ask("/moves/observe", state=self.first, waive=[code])["state"]
                self.replay(lines)
                return self.follow(line)
            case ["join", name, *rest]:
                self.join(self.seat_of(name), rest)
            case _:
                return self.follow(words)
        return None

    def follow(self, line: Words) -> Any:
        seat = self.seat_of(line[0]) if line[0] in self.names else None
        seen = self.ask("/moves/observe", state=self.view, seat=seat, **self.sightings([line]))
        self.refused = seen["violation"] and (line, seen["violation"]["code"])
        tally = self.accept(seen, [*self.lines, line])
        for remark in seen["remarks"]:
            print(f"({remark['message']})")
        for event in seen["events"]:
            print(event["text"])
        return tally

    def replay(self, lines: list[Words]) -> Any:
        """Send the whole round again, as these lines tell it."""
        if not lines:
            self.view, self.lines = self.first, []
            return None
        return self.accept(
            self.ask("/moves/observe", state=self.first, **self.sightings(lines)), lines
        )

    def accept(self, seen: Json, lines: list[Words]) -> Any:
        if not seen["valid"]:
            raise Refused(seen["violation"]["message"])
        if seen["state"]:
            self.view, self.lines = seen["state"], lines
        return seen["tally"]

    def join(self, turn: int, words: Words) -> None:
        kept = ("game", "options", "round", "dealer", "scores", "waived")
        state: Json = {name: self.first.get(name) for name in kept} | {"turn": turn}
        state["hands"] = [["?"] * int(word) for word in words if word.isdecimal()]
        for name, text in (word.split("=", 1) for word in words if "=" in word):
            values = [
                int(each) if each.lstrip("-").isdecimal() else each for each in text.split(",")
            ]
            state[name] = values if isinstance(self.first.get(name), list) else values[0]
        if "joker" in state:
            state["joker"] = {"field": state["joker"]}
        if trick := state.get("trick"):
            seats = [(turn + step) % len(self.names) for step in range(len(self.names))]
            before = [seat for seat in seats if seat not in state.get("out", ())][-len(trick) :]
            state["trick"] = list(map(played_card, itertools.cycle(before), trick))
        nothing = [{"seat": turn, "cards": []}]
        self.first = self.ask("/moves/observe", state=state, shown=nothing)["state"]
        self.replay([])

    def seat_of(self, name: str) -> int:
        if name not in self.names:
            raise Refused(f"Who is that? The players are {', '.join(self.names)}.")
        return self.names.index(name)

    def sightings(self, lines: list[Words]) -> Json:
        moves: list[Json] = []
        shown: list[Json] = []
        for line in lines:
            word, *rest = line[1:] if line[0] in self.names and line[1:] else line
            if word == "show":
                seat = self.seat_of("".join(rest[:1]))
                shown.append({"seat": seat, "cards": rest[1:], "at": len(moves)})
                continue
            move: Json = dict(each.split("=", 1) for each in rest if "=" in each)
            plain = [each for each in rest if "=" not in each]
            move |= {FIELDS[word]: " ".join(plain)} if word in FIELDS else {"cards": plain}
            moves.append(move | {"type": word})
        return {"moves": moves, "shown": shown}

    def score(self, tally: Any) -> Any:
        """Ask for unknown hands, and score the round. After a refusal, retype the last move."""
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
