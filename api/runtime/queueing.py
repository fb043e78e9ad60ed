"""Shares out what a worker has little of, so that no client can shut out another."""

import contextlib
import threading
from collections import Counter, deque
from collections.abc import Callable, Iterator

from schemas.refusals import Code, Refusal

_GIVE_UP_CHECK_SECONDS = 0.5


class Room:
    """A budget that clients borrow from.

    It has a reserve of half its size, so that a large client cannot shut out a small one.
    """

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
    """A queue for a few places, of which a client may hold `for_each`. Clients take turns."""

    def __init__(self, places: int, for_each: int = 1) -> None:
        self._places, self._for_each = places, for_each
        self._inside: list[str] = []
        self._waiting: dict[str, deque[threading.Event]] = {}
        """The waiting calls by client. The client that has waited longest for its turn is first."""
        self._lock = threading.Lock()

    def __len__(self) -> int:
        with self._lock:
            return len(self._inside) + sum(map(len, self._waiting.values()))

    @contextlib.contextmanager
    def place(self, client: str, give_up: Callable[[], None] | None = None) -> Iterator[None]:
        """Wait for a place and hold it. `give_up` is called during the wait, and may raise."""
        turn = threading.Event()
        with self._lock:
            self._waiting.setdefault(client, deque()).append(turn)
            self._let_in()
        try:
            while not turn.wait(give_up and _GIVE_UP_CHECK_SECONDS) and give_up:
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
    """Return a lock that may be held across a pause."""
    # A `Lock` that was made before gevent has patched would block the whole worker.
    return threading.BoundedSemaphore()
