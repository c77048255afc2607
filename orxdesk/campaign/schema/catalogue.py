"""The whole schema. A table joins `metadata` only as its module is imported, so whatever needs them all asks here."""

from collections.abc import Iterable, Mapping
from functools import cache

from sqlalchemy import MetaData, Table

from orxdesk.campaign.schema.columns import metadata
from orxdesk.lazy import import_now, lazy_imports

with lazy_imports():
    from orxdesk.campaign.schema import calendar, core, notes

_lazy_tables: list[object] = [core, notes, calendar]


def include(tables: Iterable[Table]) -> None:
    """Count a game's or a feature's lazily imported tables as a part of the schema."""
    _lazy_tables.append(tables)
    all_tables.cache_clear()


def whole_metadata() -> MetaData:
    """The metadata, with every table declared."""
    import_now(*_lazy_tables)
    return metadata


@cache
def all_tables() -> Mapping[str, Table]:
    """Every table by its name. Each comes after those that it points to."""
    return {table.name: table for table in whole_metadata().sorted_tables}
