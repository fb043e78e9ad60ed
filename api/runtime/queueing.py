"""What a worker has little of, given out so that no client can shut out another."""

import contextlib
import threading
from collections import Counter, deque
from collections.abc import Callable, Iterator

from schemas.refusals import Code, Refusal

_LOOK_SECONDS = 0.5


class Room:
    """An amount that clients hold for a while. Half as much again is for those that hold little."""

    def __init__(self, size: int, when_full: str) -> None:
        self._size = size
        self._when_full = when_full
        self._held = Counter[str]()
        self._total = 0
        self._lock = threading.Lock()

    def take(self, client: str, amount: int) -> None:
        with self._lock:
            holds_little = self._held[client] + amount <= self._size / 4
            if self._total + amount > self._size * (1.5 if holds_little else 1):
                raise Refusal(Code.OVERLOADED, self._when_full)
            self._held[client] += amount
            self._total += amount

    def give_back(self, client: str, amount: int) -> None:
        with self._lock:
            self._held[client] -= amount
            if not self._held[client]:
                del self._held[client]
            self._total -= amount

    @contextlib.contextmanager
    def taken(self, client: str, amount: int) -> Iterator[None]:
        self.take(client, amount)
        try:
            yield
        finally:
            self.give_back(client, amount)


class Line:
    """Lets a few in at once. Clients that wait take turns."""

    def __init__(self, places: int, for_each: int = 1) -> None:
        self._places, self._for_each = places, for_each
        self._inside: list[str] = []
        self._waiting: dict[str, deque[threading.Event]] = {}
        """The client that has waited longest for its turn is first."""
        self._lock = threading.Lock()

    def __len__(self) -> int:
        with self._lock:
            return len(self._inside) + sum(map(len, self._waiting.values()))

    @contextlib.contextmanager
    def place(self, client: str, give_up: Callable[[], None] | None = None) -> Iterator[None]:
        """`give_up` is called now and then during the wait, and may raise."""
        turn = threading.Event()
        with self._lock:
            self._waiting.setdefault(client, deque()).append(turn)
            self._let_in()
        try:
            while not turn.wait(give_up and _LOOK_SECONDS) and give_up:
                give_up()
            yield
        finally:
            with self._lock:
                behind = self._waiting.pop(client, deque())
                if turn.is_set():
                    self._inside.remove(client)
                else:
                    behind.remove(turn)
                if behind:
                    self._waiting[client] = behind
                self._let_in()

    def _let_in(self) -> None:
        for client in list(self._waiting):
            if len(self._inside) == self._places:
                return
            if self._inside.count(client) < self._for_each:
                self._inside.append(client)
                (turns := self._waiting.pop(client)).popleft().set()
                if turns:
                    self._waiting[client] = turns


def waiting_lock() -> threading.BoundedSemaphore:
    """For holding across a pause. A `Lock` made before gevent has patched would stop the worker."""
    return threading.BoundedSemaphore()
