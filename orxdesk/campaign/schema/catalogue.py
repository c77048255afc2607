"""The whole schema. A table joins `metadata` only as its module is imported, so whatever needs them all asks here."""

from collections.abc import Iterable, Mapping
from functools import cache
from pathlib import Path

import msgspec
from sqlalchemy import MetaData, Table

from orxdesk.campaign.schema.columns import metadata
from orxdesk.lazy import import_now, lazy_imports

with lazy_imports():
    from orxdesk.campaign.schema import calendar, core, notes

OUTLINE_FILE = Path(__file__).parents[1] / "migrations" / "versions" / "outline.json"
_lazy_tables: list[object] = [core, notes, calendar]


class TableOutline(msgspec.Struct, frozen=True):
    columns: tuple[str, ...]
    logged: bool = True


@cache
def outline() -> Mapping[str, TableOutline]:
    """The names of every table and its columns, without declaring any. `packaging/write_revision.py` writes them."""
    return msgspec.json.decode(OUTLINE_FILE.read_bytes(), type=dict[str, TableOutline])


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


def logged_tables() -> list[Table]:
    """The tables whose changes history records, in the order of `all_tables`."""
    return [table for table in all_tables().values() if table.info.get("logged", True)]
