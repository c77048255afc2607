"""Reading and writing a game's rows. Only what differs is written."""

from collections import defaultdict
from collections.abc import Iterable, Mapping, Sequence
from enum import Enum
from functools import cache
from typing import Any

from sqlalchemy import Boolean, Connection, Table

from orxdesk.campaign import file, rowlog
from orxdesk.campaign.query_cache import EVERY_ID

Values = dict[str, Any]
Rows = Iterable[tuple[Table, Values]]


def row_of(table: Table, value: object, /, **others: object) -> tuple[Table, Values]:
    """A row whose columns are the attributes of `value` with the same names, except for `others`."""
    return table, {name: others[name] if name in others else getattr(value, name) for name in table.c.keys()}  # noqa: SIM118


def read_rows(db: Connection, table: Table, wanted: str = EVERY_ID) -> list[Values]:
    """The rows in the order of the primary key: all, or those whose keys begin with the ids that are `wanted`."""
    sql, names, flags = _every_row(table)
    rows = [dict(zip(names, row, strict=True)) for row in file.query(db, sql.format(wanted))]
    for name in flags:
        for row in rows:
            if row[name] is not None:
                row[name] = bool(row[name])
    return rows


def read_children(db: Connection, table: Table, parent: str, wanted: str = EVERY_ID) -> Mapping[Any, list[Values]]:
    """As `read_rows`, grouped by their `parent` column, which is taken out of them."""
    groups = defaultdict(list)
    for row in read_rows(db, table, wanted):
        groups[row.pop(parent)].append(row)
    return groups


def with_enums(row: Values, **enums: type[Enum]) -> Values:
    """The row with each named column turned into a member of its enum. A null stays None."""
    return row | {name: enum(row[name]) for name, enum in enums.items() if row[name] is not None}


def unchanged_ids(before: Mapping[int, object], after: Mapping[int, object]) -> set[int]:
    """The keys whose values are the very same objects in both, so that their rows need not be compared."""
    return {key for key, value in before.items() if after.get(key) is value}


def insert_rows(db: Connection, table: Table, rows: Sequence[Values]) -> None:
    """Insert rows that have the same columns, in plain SQL: SQLAlchemy takes longer to prepare it than to run it."""
    if rows:
        names = list(rows[0])
        file.driver(db).executemany(rowlog.insertion(table.name, names), ([row[n] for n in names] for row in rows))


def write_difference(db: Connection, before: Rows, after: Rows) -> None:
    """Turn the rows `before` into the rows `after`. Both list a parent ahead of its children."""
    old, new = _by_key(before), _by_key(after)
    for (table, key), values in new.items():
        if (previous := old.get((table, key))) is None:
            insert_rows(db, table, [values])
        elif previous != values:
            changed = {name: value for name, value in values.items() if previous[name] != value}
            rowlog.write(db, rowlog.RowChange(table.name, _key(table, values), previous, changed))
    for (table, key), values in reversed(old.items()):
        if (table, key) not in new:
            rowlog.write(db, rowlog.RowChange(table.name, _key(table, values), values, None))


def put_row(db: Connection, table: Table, values: Values) -> None:
    """Insert or update one row. (`INSERT OR REPLACE` would delete it first, and its children with it.)"""
    matching = (table.c[name] == value for name, value in _key(table, values).items())
    if not db.execute(table.update().where(*matching), values).rowcount:
        db.execute(table.insert(), values)


@cache
def _every_row(table: Table) -> tuple[str, list[str], list[str]]:
    """The SQL with a place for the ids, its columns, and those of them that are flags."""
    # SQLAlchemy takes a millisecond to compile each, and the first window reads dozens.
    columns, order = (", ".join(f'"{column.name}"' for column in each) for each in (table.c, table.primary_key))
    sql = f'SELECT {columns} FROM "{table.name}" WHERE "{_key_columns(table)[0]}" {{}} ORDER BY {order}'
    return sql, table.c.keys(), [column.name for column in table.c if isinstance(column.type, Boolean)]


@cache
def _key_columns(table: Table) -> list[str]:
    return [column.name for column in table.primary_key]


def _key(table: Table, values: Values) -> Values:
    return {name: values[name] for name in _key_columns(table)}


def _by_key(rows: Rows) -> dict[tuple[Table, tuple[Any, ...]], Values]:
    return {(table, tuple(map(values.__getitem__, _key_columns(table)))): values for table, values in rows}
