"""Catches every row that a transaction changes, and plays such changes back.

Triggers see what no Python code does: bulk statements and cascades. They are TEMP, so none is stored in the file.
"""

import sqlite3
from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import AbstractContextManager
from functools import cache
from typing import Any, NamedTuple

import msgspec
from msgspec import Struct, field
from sqlalchemy import Connection, Table

from orxdesk.campaign import file, splices
from orxdesk.campaign.schema.catalogue import all_tables, outline
from orxdesk.campaign.schema.columns import holds_entity_id

Values = dict[str, Any]
_Logged = tuple[str, str | None, str | None]
"""A table's name, and a row of it as JSON, before and after."""
_LOGGED_AFTER = "SELECT seq, tbl, old, new FROM row_log WHERE seq > ? AND old IS NOT new ORDER BY seq"
_decode = msgspec.json.Decoder().decode


class RowChange(NamedTuple):
    """One row's insert (`before` is None), delete (`after` is None) or update (only the columns that changed)."""

    table: str
    key: Values
    before: Values | None
    after: Values | None

    def reversed(self) -> "RowChange":
        return self._replace(before=self.after, after=self.before)

    def spliced(self) -> "RowChange":
        """This change with each long text cut down to the part that differs. Only `apply` can read the result."""
        if self.before is None or self.after is None:
            return self
        before, after = {}, {}
        for column, value in self.after.items():
            before[column], after[column] = splices.between(self.before[column], value)
        return self._replace(before=before, after=after)


_Decoded = tuple[RowChange, tuple[Any, ...]]
"""A change, and the ids of the entities that its row is or points to, among which may be None."""


class ChangeSet(Struct, frozen=True):
    """What one transaction touched: its tables, and the entities that the changed rows are or point to."""

    tables: frozenset[str] = field(default_factory=frozenset)
    entities: frozenset[int] = field(default_factory=frozenset)
    everything: bool = False

    def __or__(self, other: "ChangeSet") -> "ChangeSet":
        return ChangeSet(
            self.tables | other.tables, self.entities | other.entities, self.everything or other.everything
        )

    def touches(self, *tables: Table) -> bool:
        return self.everything or any(table.name in self.tables for table in tables)

    def touches_entity(self, entity_id: int) -> bool:
        return self.everything or entity_id in self.entities


class RowLog:
    """One connection's log. `listener` hears of each changed row once, when `catch_up` or `drain` comes to it."""

    def __init__(self, db: Connection, listener: Callable[[list[RowChange]], None]) -> None:
        self._sqlite, self._listener = file.driver(db), listener
        self._installed = False
        self._total_changes = self._heard_through = 0
        self._decoded: dict[_Logged, _Decoded] = {}

    def install(self, transaction: AbstractContextManager[None]) -> None:
        """Unless that has been done, create the log and its triggers inside `transaction`."""
        if not self._installed:
            with transaction:
                self._sqlite.execute(
                    "CREATE TEMP TABLE row_log (seq INTEGER PRIMARY KEY, tbl TEXT, old TEXT, new TEXT)"
                )
                for trigger in _triggers():
                    self._sqlite.execute(trigger)
            self._installed = True

    def catch_up(self) -> None:
        """Tell the listener of the rows that have changed since it last heard. With none, this runs no SQL."""
        if self._installed and self._sqlite.total_changes != self._total_changes:
            if rows := self._sqlite.execute(_LOGGED_AFTER, (self._heard_through,)).fetchall():
                new = {row[1:]: _decoded(*row[1:]) for row in rows}
                self._decoded |= new
                self._heard_through = rows[-1][0]
                self._listener([change for change, _ in new.values()])
            self._total_changes = self._sqlite.total_changes

    def drain(self) -> tuple[list[RowChange], ChangeSet]:
        """Empty the log, and return its changes in order, with what they touched."""
        self.catch_up()
        # They are read again, since a rollback to a savepoint may have taken some out.
        rows = self._sqlite.execute(_LOGGED_AFTER, (0,)).fetchall()
        found = [self._decoded.get(row[1:]) or _decoded(*row[1:]) for row in rows]
        self._sqlite.execute("DELETE FROM row_log")
        self.reset()
        changes, entities = [change for change, _ in found], frozenset().union(*(ids for _, ids in found))
        return changes, ChangeSet(frozenset(change.table for change in changes), entities - {None})

    def reset(self) -> None:
        """Call this when the log has been emptied, as it is by a rollback."""
        self._total_changes, self._heard_through, self._decoded = self._sqlite.total_changes, 0, {}


@cache
def _triggers() -> list[str]:
    return [each for name, table in outline().items() if table.logged for each in _triggers_on(name, table.columns)]


def _triggers_on(table: str, columns: Sequence[str]) -> Iterator[str]:
    old, new = ("json_array({})".format(", ".join(f'{row}."{name}"' for name in columns)) for row in ("OLD", "NEW"))
    for event, logged in (("INSERT", f"NULL, {new}"), ("UPDATE", f"{old}, {new}"), ("DELETE", f"{old}, NULL")):
        yield (
            f'CREATE TEMP TRIGGER "log_{table}_{event}" AFTER {event} ON main."{table}" '
            f"BEGIN INSERT INTO row_log (tbl, old, new) VALUES ('{table}', {logged}); END"
        )


def _decoded(name: str, old: str | None, new: str | None) -> _Decoded:
    columns, key_columns, entity_columns = _shape(name)
    before = dict(zip(columns, _decode(old), strict=True)) if old else {}
    after = dict(zip(columns, _decode(new), strict=True)) if new else {}
    entities = (*map(before.get, entity_columns), *map(after.get, entity_columns))
    key = {column: (before if old else after).pop(column) for column in key_columns}
    if old and new:
        if any(after.pop(column) != value for column, value in key.items()):
            raise ValueError(f"A primary key of {name} was updated; delete the row and insert it again instead")
        after = {column: value for column, value in after.items() if before[column] != value}
        before = {column: before[column] for column in after}
    return RowChange(name, key, before if old else None, after if new else None), entities


def apply(db: Connection, changes: Iterable[RowChange]) -> None:
    """Write changes as a step stores them."""
    for stored in changes:
        change = _unspliced(db, stored)
        try:
            write(db, change)
        except sqlite3.IntegrityError:
            # A cascade is logged in an order that need not be a lawful one to replay. This is not done at the start,
            # because it makes SQLite prepare every statement again.
            file.query(db, "PRAGMA defer_foreign_keys = ON")
            write(db, change)


def _unspliced(db: Connection, change: RowChange) -> RowChange:
    name, key, before, after = change
    for column, new in (after or {}).items():
        if before and after and isinstance(new, list):
            found = file.query(db, f'SELECT "{column}" FROM "{name}" WHERE {_matching(key)}', *key.values())
            after = after | {column: splices.applied(found and found[0][0], before.get(column, []), new)}
    return RowChange(name, key, before, after)


def _matching(key: Values) -> str:
    return " AND ".join(f'"{column}" = ?' for column in key)


def write(db: Connection, change: RowChange) -> None:
    name, key, before, after = change
    where = _matching(key)
    if after is None:
        file.query(db, f'DELETE FROM "{name}" WHERE {where}', *key.values())
    elif before is None:
        file.query(db, insertion(name, [*key, *after]), *key.values(), *after.values())
    else:
        settings = ", ".join(f'"{column}" = ?' for column in after)
        file.query(db, f'UPDATE "{name}" SET {settings} WHERE {where}', *after.values(), *key.values())


def insertion(table: str, columns: Sequence[str], verb: str = "INSERT") -> str:
    """The SQL that inserts one row of these columns."""
    names = ", ".join(f'"{column}"' for column in columns)
    return f'{verb} INTO "{table}" ({names}) VALUES ({", ".join("?" * len(columns))})'


def fits_the_schema(change: RowChange) -> bool:
    """Whether a change names only a table and columns that exist."""
    if change.table not in all_tables():
        return False
    columns, key_columns, _ = _shape(change.table)
    return {*change.key} == {*key_columns} and {*(change.before or ()), *(change.after or ())} <= {*columns}


@cache
def _shape(name: str) -> tuple[Sequence[str], Sequence[str], Sequence[str]]:
    table = all_tables()[name]
    return (
        [column.name for column in table.columns],
        [column.name for column in table.primary_key],
        [column.name for column in table.columns if holds_entity_id(column)],
    )
