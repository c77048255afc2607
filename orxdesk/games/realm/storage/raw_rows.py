"""Reads whole tables as plain tuples, which is several times faster than reading them through SQLAlchemy."""

from functools import lru_cache
from typing import Any

from sqlalchemy import Connection, Table

from orxdesk.campaign import file
from orxdesk.campaign.query_cache import cached_query

Row = tuple[Any, ...]


@cached_query
def raw_rows(db: Connection, table: Table) -> list[Any]:
    """In the order of the primary key. Flags come as 0 and 1."""
    names = ", ".join(f'"{name}"' for name in _columns(table))
    order = ", ".join(f'"{column.name}"' for column in table.primary_key)
    return file.query(db, f"SELECT {names} FROM {table.name} ORDER BY {order}")


def by_column(table: Table, row: Row) -> dict[str, Any]:
    return dict(zip(_columns(table), row, strict=True))


@lru_cache
def _columns(table: Table) -> list[str]:
    """As plain strings, since msgspec takes no others."""
    return [str(column.name) for column in table.c]
