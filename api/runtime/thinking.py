"""Shares a worker between strong bots and the coach, whose search takes a thousand times a move."""

import contextlib
from collections.abc import Callable, Iterator, Sequence
from typing import TypeAlias, TypeVar

from flask import Flask, current_app

from api.observability.metrics import hurried_turns
from api.runtime.pacing import Pace, give_way, waiting_lock
from rules import Move, State, bots
from schemas.refusals import Code, Refusal

T = TypeVar("T")
Search: TypeAlias = Callable[[Pace], T]

WAITING_IN_SESSIONS = 16
WAITING_IN_ALL = 128
_EXTENSION = "schiri.thinking"


class Thinking:
    """One search runs at a time: more would finish no sooner, and slow all else down."""

    def __init__(self) -> None:
        self._searching = waiting_lock()
        self._coaching = waiting_lock()
        self._bots: set[object] = set()
        self._rankings: set[object] = set()

    def suggest(self, state: State, level: str, seed: str) -> Sequence[Move]:
        if level == "strong":
            self._require_room(1)
        return self._think(state, level, seed)

    def suggest_in_time(self, state: State, level: str, seed: str) -> Sequence[Move]:
        """Never refuses: in a session people are waiting, so a bot would rather think less."""
        if level == "strong" and len(self._bots) >= WAITING_IN_SESSIONS:
            hurried_turns(state.match.options.game).inc()
            level = "steady"
        return self._think(state, level, seed)

    def coach(self, rankings: Sequence[Search[T]]) -> list[T]:
        """All in full, or none. They line up apart, so that no bot waits for more than one."""
        self._require_room(len(rankings))
        found = []
        with _places(self._rankings, len(rankings)):
            for ranking in rankings:
                with self._coaching, self._searching:
                    found.append(ranking(Pace()))
                give_way()  # or this request would take the locks again before any other
        return found

    def _require_room(self, searches: int) -> None:
        if searches and len(self._bots) + len(self._rankings) + searches > WAITING_IN_ALL:
            raise Refusal(Code.OVERLOADED)

    def _think(self, state: State, level: str, seed: str) -> Sequence[Move]:
        if level != "strong":
            return bots.suggest(state, level, seed)
        with _places(self._bots, 1), self._searching:
            return bots.suggest(state, level, seed, Pace())


@contextlib.contextmanager
def _places(line: set[object], number: int) -> Iterator[None]:
    line.update(tickets := [object() for _ in range(number)])
    try:
        yield
    finally:
        line.difference_update(tickets)


def install(app: Flask) -> Thinking:
    thinking = app.extensions[_EXTENSION] = Thinking()
    return thinking


def current_thinking() -> Thinking:
    thinking: Thinking = current_app.extensions[_EXTENSION]
    return thinking
