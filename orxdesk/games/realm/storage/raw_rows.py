"""Reads whole tables as plain tuples, which is several times faster than reading them through SQLAlchemy."""

from collections.abc import Sequence
from functools import lru_cache
from typing import Any, TypeVar

import msgspec
from sqlalchemy import Connection, Table

from orxdesk.campaign import file
from orxdesk.campaign.query_cache import cached_query

T = TypeVar("T")
Row = tuple[Any, ...]


@cached_query
def raw_rows(db: Connection, table: Table) -> list[Any]:
    """In the order of the primary key. Flags come as 0 and 1."""
    order = ", ".join(f'"{column.name}"' for column in table.primary_key)
    return file.query(db, f"SELECT {column_list(table)} FROM {table.name} ORDER BY {order}")


@cached_query
def every(db: Connection, kind: type[T], table: Table) -> tuple[T, ...]:
    """Each row of a table, as a struct."""
    return tuple(made(kind, table, row) for row in raw_rows(db, table))


def made(kind: type[T], table: Table, row: Sequence[Any], /, **others: object) -> T:
    """A struct whose fields are a row's columns, and `others`."""
    return msgspec.convert(by_column(table, row) | others, kind, strict=False)


def column_list(table: Table) -> str:
    return ", ".join(f'"{name}"' for name in _columns(table))


def by_column(table: Table, row: Sequence[Any]) -> dict[str, Any]:
    return dict(zip(_columns(table), row, strict=True))


@lru_cache
def _columns(table: Table) -> list[str]:
    """As plain strings, since msgspec takes no others."""
    return [str(column.name) for column in table.c]
