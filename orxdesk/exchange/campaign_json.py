"""The form of a whole campaign in JSON. It follows the schema, so a new table travels with no change here."""

import hashlib
from functools import cache
from typing import Annotated, Any

import msgspec
from msgspec import Meta
from sqlalchemy import Column, Connection, Table

from orxdesk.campaign import id_sequences
from orxdesk.campaign.schema import core
from orxdesk.campaign.schema.catalogue import all_tables

FORMAT = "orxdesk-campaign"

TABLES: dict[str, Table] = {
    str(name): table
    for name, table in sorted(all_tables().items())
    if table.info.get("logged", True) or table is core.picture
}
"""The exported tables: all that Undo covers, and the pictures. The others are history, or derived."""

COUNTED = [name for name, table in TABLES.items() if table.dialect_options["sqlite"]["autoincrement"]]
ROWS_AT_ONCE = 2000
Whole = Annotated[int, Meta(ge=-(2**62), le=2**62)]


def last_ids_of(db: Connection) -> dict[str, int]:
    return {name: last for name, last in id_sequences.read(db).items() if name in COUNTED}


def checksum(rows: list[Any]) -> str:
    return hashlib.sha256(b"".join(map(msgspec.json.encode, rows))).hexdigest()[:16]


def columns_of(table: Table) -> list[Column[Any]]:
    return [column for column in table.columns if (table.name, column.name) != ("entity", "name_key")]


@cache
def shape(name: str) -> type[msgspec.Struct]:
    return shape_of(TABLES[name])


def shape_of(table: Table) -> type[msgspec.Struct]:
    """The struct of one exported row. The table may be of an older format."""

    def type_of(column: Column[Any]) -> Any:
        held: Any = Whole if column.type.python_type is int else column.type.python_type
        return held | None if column.nullable else held

    fields = [(str(column.name), type_of(column)) for column in columns_of(table)]
    return msgspec.defstruct(table.name, fields, forbid_unknown_fields=True)
