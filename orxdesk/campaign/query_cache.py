"""Caches for what is loaded from a campaign.

`cached_query` keeps a result until a column that it read is written, or a row of its table comes or goes. Inside
`batch_cache`, as during a print or an export, results are kept for the whole batch instead, on any connection.
"""

import sqlite3
import threading
from collections import defaultdict
from collections.abc import Callable, Hashable, Iterable, Iterator, Mapping
from contextlib import contextmanager
from dataclasses import dataclass, field
from functools import cache, lru_cache, wraps
from typing import Any, Concatenate, ParamSpec, TypeVar

from sqlalchemy import Connection

from orxdesk.campaign import file
from orxdesk.campaign.rowlog import RowChange, RowLog
from orxdesk.campaign.schema.catalogue import outline
from orxdesk.campaign.schema.core import entity

P = ParamSpec("P")
T = TypeVar("T")
BatchCache = dict[object, Any]

EVERY_ID = "NOT NULL"
"""What a `cached_by_id` loader is asked for at first."""
_UNTRACKED = "?"
"""Stands for anything read whose changes the row log does not report. A result that read it is not kept."""
_MOST_STALE = 200
"""If more ids than this have changed, a `cached_by_id` loader reads them all."""
_PROBE_LOCK = threading.Lock()


def cached_query(load: Callable[Concatenate[Connection, P], T]) -> Callable[Concatenate[Connection, P], T]:
    """Cache a loader until its rows change. Callers share the value, so none may alter it. Keep the arguments few."""

    @wraps(load)
    def cached(db: Connection, /, *args: P.args, **kwargs: P.kwargs) -> T:
        if BatchCache in db.info or QueryCache not in db.info:
            return once_per_batch(db, load, *args, **kwargs)
        query_cache: QueryCache = db.info[QueryCache]
        return query_cache.get((load, *args, *kwargs.items()), lambda: load(db, *args, **kwargs))

    return cached


def cached_by_id(
    load: Callable[Concatenate[Connection, str, P], dict[int, T]],
) -> Callable[Concatenate[Connection, P], dict[int, T]]:
    """As `cached_query`, for a loader of many things by id. After a change it is asked only for those that changed.

    Its second argument is SQL that picks them, as in `f"WHERE id {wanted}"`. Each thing may rest only on rows whose
    primary keys begin with its id, and on other cached loaders. The result is in the order of the ids.
    """

    def whole(db: Connection, /, *args: P.args, **kwargs: P.kwargs) -> dict[int, T]:
        return _in_order(load(db, EVERY_ID, *args, **kwargs))

    def cached(db: Connection, /, *args: P.args, **kwargs: P.kwargs) -> dict[int, T]:
        def amend(old: dict[int, T], ids: set[int]) -> dict[int, T]:
            new = load(db, f"IN ({', '.join(map(str, ids))})", *args, **kwargs)
            if all(new.get(key) == old.get(key) for key in ids):
                return old
            amended = old | new
            for gone in ids - new.keys():
                amended.pop(gone, None)
            return amended if new.keys() <= old.keys() else _in_order(amended)

        if BatchCache in db.info or QueryCache not in db.info:
            return once_per_batch(db, whole, *args, **kwargs)
        query_cache: QueryCache = db.info[QueryCache]
        return query_cache.get((load, *args, *kwargs.items()), lambda: whole(db, *args, **kwargs), amend)

    return cached


def _in_order(by_id: dict[int, T]) -> dict[int, T]:
    return by_id if (ids := sorted(by_id)) == list(by_id) else {key: by_id[key] for key in ids}


@cached_query
def selected_ids(db: Connection, sql: str, *values: object) -> frozenset[int]:
    """The result of a query for one column of ids."""
    return frozenset([key for (key,) in file.query(db, sql, *values)])


@contextmanager
def batch_cache(db: Connection, results: BatchCache) -> Iterator[None]:
    """Keep what is loaded inside this in `results`. The campaign must not change for as long as they are used."""
    # A timer can begin another batch on the same connection while this one shows its progress.
    outer, db.info[BatchCache] = db.info.get(BatchCache), results
    try:
        yield
    finally:
        if outer is None:
            del db.info[BatchCache]
        else:
            db.info[BatchCache] = outer


def once_per_batch(
    db: Connection, load: Callable[Concatenate[Connection, P], T], *args: P.args, **kwargs: P.kwargs
) -> T:
    """Call a loader or, inside `batch_cache`, return what it gave for the same arguments before."""
    results: dict[object, T] = db.info.get(BatchCache, {})
    if (key := (load, *args, *kwargs.items())) not in results:
        results[key] = load(db, *args, **kwargs)
    return results[key]


@dataclass
class _Result:
    """A cached value, with the tables and columns that it was read from."""

    by_id: bool
    value: Any = None
    own: set[str] = field(default_factory=set)
    """What its own statements read."""
    borrowed: set[str] = field(default_factory=set)
    """What the cached loaders that it called read."""
    stale: set[int] = field(default_factory=set)
    """If it is `by_id`, the ids that must be read again."""


class QueryCache:
    """One connection's cached results. SQLite says which columns a load read, and `log` which are written."""

    def __init__(self, db: Connection) -> None:
        self._sqlite, self.log = file.driver(db), RowLog(db, self._on_change)
        self._results: dict[Hashable, _Result] = {}
        self._readers = defaultdict[str, set[Hashable]](set)
        self._loading: _Result | None = None
        self._uncommitted = defaultdict[str, set[Any]](set)
        self._data_version = None
        self._in_transaction = self._locked = False

    def set_in_transaction(self, is_open: bool) -> None:
        """Say that a transaction begins or ends. Once it has read, no other program can write, so one look will do."""
        self._in_transaction, self._locked = is_open, False

    def get(self, key: Hashable, load: Callable[[], T], amend: Callable[[T, set[int]], T] | None = None) -> T:
        if (outer := self._loading) is None:
            self._catch_up()
        if (result := self._results.get(key)) is None:
            result = self._load(key, _Result(by_id=amend is not None), load)
        elif amend and result.stale:
            self._drop(key)
            old, ids, result.stale = result.value, result.stale, set()
            self._load(key, result, lambda: amend(old, ids))
        if outer:
            outer.borrowed.update(result.own, result.borrowed)
        value: T = result.value
        return value

    @contextmanager
    def writing(self) -> Iterator[None]:
        """Put this round a transaction that writes. If it fails, what was read of its changes is forgotten."""
        try:
            yield
        except BaseException:
            self.log.reset()
            self._forget(self._uncommitted)
            raise
        finally:
            self._uncommitted.clear()

    def forget_all(self) -> None:
        self._results.clear()
        self._readers.clear()

    def _catch_up(self) -> None:
        if not (self._locked and self._sqlite.in_transaction):
            (version,) = self._sqlite.execute("PRAGMA data_version").fetchone()
            self._locked = self._in_transaction and self._sqlite.in_transaction
            if version != self._data_version:
                self._data_version = version
                self.forget_all()
        self.log.catch_up()

    def _on_change(self, changes: Iterable[RowChange]) -> None:
        written = defaultdict[str, set[Any]](set)
        for table, key, before, after in changes:
            first = next(iter(key.values()))
            for name in (table,) if before is None or after is None else (f"{table}.{column}" for column in after):
                written[name].add(first)
        for name, ids in written.items():
            self._uncommitted[name] |= ids
        self._forget(written)

    def _forget(self, written: Mapping[str, set[Any]]) -> None:
        """`written` has, for each table and column, how the primary keys of its changed rows begin."""
        for name, ids in written.items():
            for key in list(self._readers.get(name, ())):
                result = self._results[key]
                if result.by_id and name not in result.borrowed and len(result.stale) + len(ids) <= _MOST_STALE:
                    result.stale |= ids
                else:
                    self._drop(key)

    def _drop(self, key: Hashable) -> None:
        result = self._results.pop(key)
        for name in result.own | result.borrowed:
            self._readers[name].discard(key)

    def _load(self, key: Hashable, result: _Result, load: Callable[[], object]) -> _Result:
        outer = self._loading
        self._watch(result)
        try:
            result.value = load()
        finally:
            self._watch(outer)
        if _UNTRACKED not in (read := result.own | result.borrowed):
            self._results[key] = result
            for name in read:
                self._readers[name].add(key)
        return result

    def _watch(self, result: _Result | None) -> None:
        self._loading = result
        self._sqlite.set_trace_callback(None if result is None else lambda sql: result.own.update(_read_by(sql)))


@lru_cache(maxsize=1024)
def _read_by(sql: str) -> frozenset[str]:
    """The tables that a statement reads, and each `table.column`, as SQLite tells its authorizer."""
    found = set[str]()

    def authorize(action: int, table: str | None, column: str | None, _: str | None, view: str | None) -> int:
        for name in outline().keys() & {table, view and view.lower()}:
            found.add(name if outline()[name].logged else _UNTRACKED)
        if action == sqlite3.SQLITE_READ and table in outline() and column:
            found.add(f"{table}.{column}")
        elif table == "sqlite_sequence":
            # Loaders read the last entity id there, which changes only as an entity is inserted.
            found.add(entity.name)
        return sqlite3.SQLITE_OK

    with _PROBE_LOCK:
        probe = _probe()
        probe.set_authorizer(authorize)
        try:
            probe.execute(f"EXPLAIN {sql}").close()
        except sqlite3.Error:
            found.add(_UNTRACKED)
    return frozenset(found)


@cache
def _probe() -> sqlite3.Connection:
    """An empty database in which statements are only prepared.

    The campaign's own connection would not do: an authorizer is not called for a cached statement, and setting one
    expires them all. Each table is a view here, since SQLite reports every view that a query uses, but neither a table
    nor a column that only `USING` reads. So join with `USING` only on a primary key, which never changes.
    """
    probe = sqlite3.connect(":memory:", cached_statements=0, check_same_thread=False)
    probe.execute("BEGIN")
    probe.execute("CREATE TABLE makes_sqlite_sequence (id INTEGER PRIMARY KEY AUTOINCREMENT)")
    for name, table in outline().items():
        columns = ", ".join(f'NULL AS "{column}"' for column in table.columns)
        probe.execute(f'CREATE VIEW "{name}" AS SELECT {columns}')
    probe.commit()
    return probe
