"""Queues the searches of strong bots and the coach, which each cost as much as a thousand moves."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import TypeAlias, TypeVar

from flask import Flask, current_app

from api.observability.metrics import hurried_turns
from api.runtime.current_client import current_client
from api.runtime.hang_ups import stop_if_client_has_gone
from api.runtime.pacing import Share
from api.runtime.queueing import Line, Room
from rules import Move, State, bots

T = TypeVar("T")
Search: TypeAlias = Callable[[Callable[[], None]], T]
"""A search that is ready to run. Its argument is the function to call between playouts."""

WAITING_BOTS = 16
WAITING_SEARCHES = 128
_EXTENSION = "schiri.thinking"


class Thinking:
    """A worker's searches. One runs at a time: more would finish no sooner, and slow all else."""

    def __init__(self) -> None:
        self._searching = Line(places=1)
        self._advising = Line(places=1)
        self._room = Room(WAITING_SEARCHES, "This worker has too many searches waiting.")
        # Searches have their own share of time, since every client's next one waits for them.
        self._time = Share()

    def suggest(self, state: State, level: str, seed: str) -> Sequence[Move]:
        if level != "strong":
            return bots.suggest(state, level, seed)
        return self.advise([partial(bots.suggest, state, level, seed)])[0]

    def suggest_in_time(self, state: State, level: str, seed: str) -> Sequence[Move]:
        """Return a session bot's moves. People are waiting, so a busy worker plays `steady`."""
        if level == "strong" and len(self._searching) >= WAITING_BOTS:
            hurried_turns(state.match.options.game).inc()
            level = "steady"
        if level != "strong":
            return bots.suggest(state, level, seed)
        with self._searching.place(current_client()):
            return bots.suggest(state, level, seed, self._time.pause)

    def advise(self, searches: Sequence[Search[T]]) -> list[T]:
        """Run all the searches in full and return their results, or refuse them all at once."""
        client, found = current_client(), []
        with self._room.taken(client, len(searches)):
            for search in searches:
                # Advice has its own queue first, so that no bot waits for more than one of these.
                with self._advising.place(client), self._searching.place("advice"):
                    stop_if_client_has_gone()
                    found.append(search(self._time.pause))
        return found


def install(app: Flask) -> Thinking:
    thinking = app.extensions[_EXTENSION] = Thinking()
    return thinking


def current_thinking() -> Thinking:
    thinking: Thinking = current_app.extensions[_EXTENSION]
    return thinking
