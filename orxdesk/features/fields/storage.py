"""Loads and stores the values of fields, and the state of the characters of defined kinds."""

import json
from collections import defaultdict
from collections.abc import Collection, Mapping
from functools import lru_cache
from typing import Any

from msgspec import Struct, structs
from sqlalchemy import Connection

from orxdesk.campaign import entities, file, settings
from orxdesk.campaign.entities import Entity
from orxdesk.campaign.query_cache import cached_query
from orxdesk.campaign.rows import read_rows, row_of, write_difference
from orxdesk.features.definitions.rules.field_set import FieldSet
from orxdesk.features.definitions.rules.structs import with_columns
from orxdesk.features.definitions.storage import field_set
from orxdesk.features.fields.rules.cells import Cell, Cells
from orxdesk.features.fields.rules.values import FieldValues, worked_out
from orxdesk.features.fields.schema import field_value, own_character
from orxdesk.text import tr
from orxdesk.values import replace

_CELLS = "SELECT entity_id, field, row, number, maximum, text, link_id FROM field_value"
_THOSE_OF_KIND = "SELECT id FROM entity WHERE id IN (SELECT value FROM json_each(?)) AND +kind = ? ORDER BY id"
_PUT_CELL = """INSERT INTO field_value (entity_id, field, row, number, maximum, text, link_id)
    VALUES (?, ?, ?, ?, ?, ?, ?) ON CONFLICT (entity_id, field, row) DO UPDATE
    SET number = excluded.number, maximum = excluded.maximum, text = excluded.text, link_id = excluded.link_id"""
_DELETE_CELL = "DELETE FROM field_value WHERE entity_id = ? AND field = ? AND row = ?"
_STATE = "SELECT foe, confined, killed, dead, out, epitaph FROM own_character WHERE id = ?"


class CharacterState(Struct, frozen=True):
    """A row of `own_character`."""

    id: int
    foe: bool = False
    confined: bool = False
    killed: bool = False
    dead: bool = False
    out: bool = False
    epitaph: str = ""


def values_of(db: Connection, entity: Entity) -> FieldValues:
    """The values of a thing's fields. Its `scope` is what their formulas, and its rolls, read."""
    fields = field_set(db, entity.kind)
    rows = file.query(db, f"{_CELLS} WHERE entity_id = ? ORDER BY field, row", entity.id) if fields.fields else ()
    return _values_in(fields, tuple(rows))


def values_of_kind(db: Connection, kind: str, ids: Collection[int] | None = None) -> dict[int, FieldValues]:
    """The values of every thing of a kind, or of those of them that have these `ids`, by id."""
    fields, rows = field_set(db, kind), defaultdict[int, list[Any]](list)
    if ids is None:
        wanted = list(entities.names(db, kind))
    else:
        wanted = [key for (key,) in file.query(db, _THOSE_OF_KIND, json.dumps(sorted(ids)), kind)]
    for row in file.query(db, f"{_CELLS} WHERE entity_id IN (SELECT value FROM json_each(?))", json.dumps(wanted)):
        rows[row[0]].append(row)
    return {key: _values_in(fields, tuple(rows[key])) for key in wanted}


@lru_cache(maxsize=2048)
def _values_in(fields: FieldSet, rows: tuple[Any, ...]) -> FieldValues:
    """The roster asks for everyone after each edit, when all but one are as they were."""
    return worked_out(fields, {(field, row): Cell(*cell) for _, field, row, *cell in rows})


def store_values(db: Connection, entity_id: int, before: Cells, after: FieldValues) -> None:
    store_many(db, {entity_id: before}, {entity_id: after})


def store_many(db: Connection, before: Mapping[int, Cells], after: Mapping[int, FieldValues]) -> None:
    """Write the cells that differ, for each thing by its id, and then the state of those that are characters."""
    put: list[tuple[object, ...]] = []
    gone: list[tuple[object, ...]] = []
    for key, values in after.items():
        old = before[key]
        put += [(key, *place, *structs.astuple(cell)) for place, cell in values.cells.items() if cell != old.get(place)]
        gone += [(key, *place) for place in old if place not in values.cells]
    for statement, rows in ((_PUT_CELL, put), (_DELETE_CELL, gone)):
        if rows:
            file.driver(db).executemany(statement, rows)
    for key, values in after.items():
        if state := state_of(db, key):
            store_state(db, state, state, values)


def fit_to_definitions(db: Connection, entity: Entity) -> None:
    """For a thing whose rows were saved under older definitions: drop the values of fields that have gone since."""
    ids = [each.id for _, each in with_columns(field_set(db, entity.kind).kind)]
    db.execute(field_value.delete().where(field_value.c.entity_id == entity.id, field_value.c.field.not_in(ids)))
    if state := state_of(db, entity.id):
        store_state(db, state, state, values_of(db, entity))


def delete_values(db: Connection, field_ids: Collection[str]) -> None:
    if field_ids:
        db.execute(field_value.delete().where(field_value.c.field.in_(field_ids)))


@cached_query
def states(db: Connection) -> dict[int, CharacterState]:
    return {row["id"]: CharacterState(**row) for row in read_rows(db, own_character)}


def state_of(db: Connection, entity_id: int) -> CharacterState | None:
    """One character's state. Between writes it is quicker than `states`, which reads everyone's again after each."""
    for *flags, epitaph in file.query(db, _STATE, entity_id):
        foe, confined, killed, dead, out = map(bool, flags)
        return CharacterState(entity_id, foe, confined, killed, dead, out, epitaph)
    return None


def store_state(db: Connection, before: CharacterState | None, after: CharacterState, values: FieldValues) -> None:
    """Store a character's state, working out from its values whether it is `dead` or `out`."""
    kind = values.fields.kind
    is_spent = not after.killed and values.holds(kind.dead)
    if (is_spent and kind.final_death) or (before and after.killed and not before.killed):
        epitaph = after.epitaph or tr("{date}. By the GM’s word.", date=settings.date(db))
        after = replace(after, killed=True, epitaph=epitaph)
    after = replace(after, dead=after.killed or is_spent, out=values.holds(kind.out))
    if after != before:
        write_difference(db, [row_of(own_character, before)] if before else (), [row_of(own_character, after)])
