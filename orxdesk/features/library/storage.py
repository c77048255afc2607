"""The library's entries, and characters to and from them."""

from collections.abc import Sequence
from typing import Any, Literal

import msgspec
from msgspec import Struct
from sqlalchemy import Connection, Table, select
from sqlalchemy.exc import IntegrityError

from orxdesk.actions.registry import registry_of
from orxdesk.campaign.entities import Entity
from orxdesk.campaign.query_cache import cached_query
from orxdesk.campaign.rows import Values
from orxdesk.campaign.schema.columns import holds_entity_id
from orxdesk.features.fields import storage as fields
from orxdesk.features.library.schema import entry
from orxdesk.lazy import lazy_imports
from orxdesk.refusal import Refusal
from orxdesk.text import name_key, tr
from orxdesk.values import replace

with lazy_imports():
    from orxdesk.actions import check
    from orxdesk.exchange import copying
Shelf = Literal["item", "foe", "template"]


class Entry(Struct, frozen=True):
    id: int
    shelf: Shelf
    name: str
    kind: str
    """A character's. An item has none."""
    line: str
    """A few words that tell it from others: an item's details, or a character's figures."""


class _Character(Struct):
    entity: Entity
    rows: list[tuple[str, dict[str, Any]]]


@cached_query
def entries(db: Connection) -> list[Entry]:
    """In the order of their names."""
    rows = db.execute(select(*(entry.c[name] for name in Entry.__struct_fields__)))
    return sorted((Entry(*row) for row in rows), key=lambda each: (name_key(each.name), each.id))


def body(db: Connection, entry_id: int) -> str:
    return str(db.scalar(select(entry.c.body).where(entry.c.id == entry_id)))


def add(db: Connection, shelf: Shelf, name: str, kind: str, line: str, text: str) -> int:
    """Add an entry and return its id, or that of one which is the same in every way."""
    values = {"shelf": shelf, "name": name, "kind": kind, "line": line, "body": text}
    return db.scalar(select(entry.c.id).filter_by(**values)) or db.execute(entry.insert(), values).lastrowid


def change(db: Connection, entry_id: int, **values: str) -> None:
    db.execute(entry.update().where(entry.c.id == entry_id), values)


def remove(db: Connection, entry_id: int) -> None:
    db.execute(entry.delete().where(entry.c.id == entry_id))


def packed(db: Connection, character: Entity) -> str:
    """The body of an entry that holds a character as it is now."""
    # msgspec cannot encode the subclass of `str` that SQLAlchemy names things with.
    rows = [
        (str(table.name), {str(key): value for key, value in row.items()})
        for table, row in copying.rows_of(db, character.id)
    ]
    return msgspec.json.encode(_Character(character, rows)).decode()


def make_characters(db: Connection, kept: Entry, names: Sequence[str]) -> list[Entity]:
    """New characters from an entry. What it pointed to that has since been deleted, such as a field, is left out."""
    registry = registry_of(db)
    if kept.kind not in registry.character_kinds:
        raise Refusal(tr("{name} is of the kind “{kind}”, which is gone.", name=kept.name, kind=kept.kind))
    tables = {table.name: table for table in copying.copied_tables(registry)}
    game = registry.games[registry.game_of_kind[kept.kind]]
    old_faults = check.broken_invariants(db, game)
    try:
        saved = msgspec.json.decode(body(db, kept.id), type=_Character)
        valid = ((tables[name], _still_valid(db, tables[name], row, saved.entity.id)) for name, row in saved.rows)
        rows = [(table, row) for table, row in valid if row is not None]
        made = [copying.create_like(db, replace(saved.entity, name=name, kind=kept.kind)) for name in names]
        for each in made:
            copying.insert(db, rows, {saved.entity.id: each.id})
            fields.fit_to_definitions(db, each)
    except (msgspec.DecodeError, KeyError, IntegrityError):
        raise Refusal(tr("The library’s record of {name} is damaged.", name=kept.name)) from None
    if new_faults := [fault for fault in check.broken_invariants(db, game) if fault not in old_faults]:
        raise Refusal(tr("{name} no longer fits this campaign. {fault}", name=kept.name, fault=new_faults[0]))
    return made


def _still_valid(db: Connection, table: Table, row: Values, own_id: int) -> Values | None:
    """The row with each pointer to something deleted cleared, or None if it cannot do without one."""
    for key in table.foreign_keys:
        column, value = key.parent, row[key.parent.name]
        if value is None or (value == own_id and holds_entity_id(column)):
            continue
        if db.scalar(select(key.column).where(key.column == value).limit(1)) is None:
            if not column.nullable:
                return None
            row = row | {column.name: None}
    return row
