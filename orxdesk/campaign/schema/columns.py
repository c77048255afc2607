"""The metadata that every table joins, and the column shapes that they share."""

from collections.abc import Iterable, Mapping
from functools import cache
from typing import Any

from sqlalchemy import Boolean, CheckConstraint, Column, ForeignKey, Integer, MetaData, Table, Text

# A migration can only drop or change a constraint that has a name.
metadata = MetaData(
    naming_convention={
        "pk": "pk_%(table_name)s",
        "fk": "fk_%(table_name)s_%(column_0_N_name)s",
        "uq": "uq_%(table_name)s_%(column_0_N_name)s",
        "ix": "ix_%(table_name)s_%(column_0_N_name)s",
        "ck": "ck_%(table_name)s_%(constraint_name)s",
    }
)

UNLOGGED = {"logged": False}
"""The `info` of a table that Undo leaves alone."""
DERIVED = UNLOGGED | {"derived": True}
"""The `info` of a table that is worked out from the others, and so need not be exported."""
LINKS_IN = "links_in"
"""In a table's `info`, a column whose `[[links]]` count as backlinks from the entity that its key begins with."""
LINKS_TO = "links_to"
"""In a table's `info`, a column of ids, each of which gets a backlink from the entity that its key begins with."""
SEARCHED = "searched"
"""In a table's `info`, a column of text by which search finds the entity that its key begins with."""
GROUP = "group"
"""In a table's `info`, a column that parts a thing's rows. A second import replaces only the parts that it has."""
PAIR = "pair"
"""In a table's `info`, two columns of ids, of which the lower comes first."""
HELD_BY = "held_by"
"""In a table of entities' `info`, the columns that point to what holds each. Whoever plays that knows of it."""
STANDS_IN = "stands_in"
"""Beside `HELD_BY`, a column that points to where each thing is. Whoever plays its holder knows of that too."""
RANK = "rank"
"""In a table's `info`, a column that orders its rows. Rows from another campaign go last."""


def key(name: str, parent: str | None = None) -> Column[int]:
    """A part of the primary key. With a parent, the row is deleted along with that one."""
    references = [ForeignKey(parent, ondelete="CASCADE")] if parent else []
    return Column(name, Integer, *references, primary_key=True, autoincrement=False)


def reference(name: str, target: str) -> Column[int]:
    """An optional pointer, which is cleared when its target is deleted."""
    return Column(name, Integer, ForeignKey(target, ondelete="SET NULL"), index=True)


def number(name: str, low: int | None = 0, high: int | None = None, *, optional: bool = False) -> Column[int]:
    bounds = [f'"{name}" {sign} {limit}' for sign, limit in ((">=", low), ("<=", high)) if limit is not None]
    checks = [CheckConstraint(" AND ".join(bounds), name=name)] if bounds else []
    return Column(name, Integer, *checks, nullable=optional)


def flag(name: str) -> Column[bool]:
    return Column(name, Boolean, CheckConstraint(f'"{name}" IN (0, 1)', name=name), nullable=False)


def words(name: str) -> Column[str]:
    return Column(name, Text, nullable=False)


def choice(name: str, values: Iterable[str] | Iterable[int], *, optional: bool = False) -> Column[Any]:
    lawful = list(values)
    numeric = isinstance(lawful[0], int)
    # In a CHECK, SQLite would build a table of an IN's values anew for every row that it writes or verifies.
    check = CheckConstraint(" OR ".join(f'"{name}" = ' + (f"{v}" if numeric else f"'{v}'") for v in lawful), name=name)
    return Column(name, Integer() if numeric else Text(), check, nullable=optional)


@cache
def holds_entity_id(column: Column[Any]) -> bool:
    return (column.table.name, column.name) == ("entity", "id") or any(
        holds_entity_id(key.column) for key in column.foreign_keys
    )


@cache
def is_needed(column: Column[Any]) -> bool:
    """Whether a row is hidden along with the row that this column points to. A pointer to a picture never is."""
    return not column.nullable and any(key.column.table.name != "picture" for key in column.foreign_keys)


def owner_columns(table: Table) -> list[Column[Any]]:
    """In a table of entities, the columns that point to their owners, as a domain's does to its side."""
    if "id" not in table.c or not holds_entity_id(table.c.id):
        return []
    return [column for column in table.c if column.name != "id" and is_needed(column) and holds_entity_id(column)]


def tables_in(names: Mapping[str, object]) -> list[Table]:
    """The tables among a module's `globals()`, alone or as the values of a dictionary."""
    listed = (each for value in names.values() for each in (value.values() if isinstance(value, dict) else [value]))
    return [each for each in listed if isinstance(each, Table)]
