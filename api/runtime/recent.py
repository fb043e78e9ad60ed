"""A small cache for values that cannot be computed from their key alone."""

import threading
from typing import Generic, TypeVar

from cachetools import LRUCache

K = TypeVar("K")
V = TypeVar("V")


class Recent(Generic[K, V]):
    """The most recently used values. It has a lock, which cachetools needs among real threads."""

    def __init__(self, most: int) -> None:
        self._cache, self._lock = LRUCache[K, V](most), threading.Lock()

    def get(self, key: K) -> V | None:
        with self._lock:
            return self._cache.get(key)

    def set(self, key: K, value: V) -> None:
        with self._lock:
            self._cache[key] = value
