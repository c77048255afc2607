"""Builds indexes of sets that differ little from one call to the next."""

from collections import defaultdict
from collections.abc import Callable, Hashable, Iterable, Mapping
from typing import Generic, TypeVar

K = TypeVar("K", bound=Hashable)
V = TypeVar("V", bound=Hashable)


class Indexer(Generic[K, V]):
    """Files values under their keys. It starts from a copy of its last index, so only what differs is filed.

    `keys_of` must be pure. No index is ever altered, so any thread may keep and read one.
    """

    def __init__(self, keys_of: Callable[[V], Iterable[K]]) -> None:
        self._keys_of = keys_of
        self._last: tuple[frozenset[V], dict[K, tuple[V, ...]]] = frozenset(), {}

    def index(self, values: frozenset[V]) -> Mapping[K, tuple[V, ...]]:
        """By each key that any of the values has, those that have it, in no order."""
        filed, index = self._last
        if len(differing := values ^ filed) > len(values):
            differing, index = values, {}
        changes = defaultdict[K, list[V]](list)
        for value in differing:
            for key in set(self._keys_of(value)):
                changes[key].append(value)
        index = index.copy()
        for key, changed in changes.items():
            old = index.pop(key, None)
            if now := changed if old is None else set(old).symmetric_difference(changed):
                index[key] = tuple(now)
        self._last = values, index
        return index
