"""Shares a worker between the strong bots, whose search takes a thousand times a move."""

from collections.abc import Sequence

from flask import Flask, current_app

from api.observability.metrics import hurried_turns
from api.runtime.pacing import Pace, waiting_lock
from rules import Move, State, bots
from schemas.refusals import Code, Refusal

WAITING_IN_SESSIONS = 16
WAITING_IN_ALL = 128
_EXTENSION = "schiri.thinking"


class Thinking:
    """One search runs at a time: more would finish no sooner, and slow all else down."""

    def __init__(self) -> None:
        self._searching = waiting_lock()
        self._waiting: set[object] = set()

    def suggest(self, state: State, level: str, seed: str) -> Sequence[Move]:
        if level == "strong" and len(self._waiting) >= WAITING_IN_ALL:
            raise Refusal(Code.OVERLOADED)
        return self._think(state, level, seed)

    def suggest_in_time(self, state: State, level: str, seed: str) -> Sequence[Move]:
        """Never refuses: in a session people are waiting, so a bot would rather think less."""
        if level == "strong" and len(self._waiting) >= WAITING_IN_SESSIONS:
            hurried_turns(state.match.options.game).inc()
            level = "steady"
        return self._think(state, level, seed)

    def _think(self, state: State, level: str, seed: str) -> Sequence[Move]:
        if level != "strong":
            return bots.suggest(state, level, seed)
        self._waiting.add(ticket := object())
        try:
            with self._searching:
                return bots.suggest(state, level, seed, Pace())
        finally:
            self._waiting.remove(ticket)


def install(app: Flask) -> Thinking:
    thinking = app.extensions[_EXTENSION] = Thinking()
    return thinking


def current_thinking() -> Thinking:
    thinking: Thinking = current_app.extensions[_EXTENSION]
    return thinking
