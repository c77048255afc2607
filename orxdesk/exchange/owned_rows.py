"""The rows that make up a character, a roll table, a note or a prepared adventure, as the schema says."""

from collections import defaultdict
from collections.abc import Callable, Iterable, Mapping, Sequence
from functools import cache, lru_cache
from typing import Any

from sqlalchemy import Column, Connection, Table, func, select
from sqlalchemy.dialects import sqlite
from sqlalchemy.exc import IntegrityError

from orxdesk.actions import check
from orxdesk.actions.registry import Registry, registry_of
from orxdesk.campaign.entities import Entity
from orxdesk.campaign.rows import Rows, Values, read_rows
from orxdesk.campaign.schema import core
from orxdesk.campaign.schema.catalogue import all_tables
from orxdesk.campaign.schema.columns import PAIR, RANK, holds_entity_id
from orxdesk.exchange.field_support import FieldSupport
from orxdesk.exchange.manifest import Exchange
from orxdesk.refusal import Refusal
from orxdesk.text import tr


def carried_kinds(registry: Registry) -> list[str]:
    """The kinds whose things can be copied to another campaign."""
    return [*registry.character_kinds, *registry.collect(Exchange, lambda each: each.carried_kinds)]


@lru_cache(maxsize=4)
def tables_carried(registry: Registry) -> list[Table]:
    """Parents first: the tables of these kinds, and those whose key begins with the key of one of them."""
    roots = {
        core.entity_tag,
        *(registry.kinds[key].table for key in carried_kinds(registry)),
        *registry.collect(Exchange, lambda each: each.carried),
    }
    carried, left = list[Table](), registry.collect(Exchange, lambda each: each.left_behind)
    for table in all_tables().values():
        parents = {key.column.table for key in owner(table).foreign_keys}
        if table in roots or (table not in left and parents.intersection(carried)):
            carried.append(table)
    return carried


def owner(table: Table) -> Column[Any]:
    """The column that holds the id of the entity that a row belongs to."""
    return next(iter(table.primary_key))


@cache
def pointers(table: Table) -> list[Column[Any]]:
    """The columns that hold an entity's id."""
    return [column for column in table.columns if holds_entity_id(column)]


def column_values(
    db: Connection, table: Table, field: Callable[[Exchange], Iterable[tuple[Column[Any], object]]]
) -> dict[str, object]:
    """By column name, the values that one field of the manifests, such as `reset`, gives for this table."""
    return {column.name: value for column, value in registry_of(db).collect(Exchange, field) if column.table is table}


def read(db: Connection, things: Sequence[Entity]) -> dict[int, list[tuple[Table, Values]]]:
    """By id, each thing's rows as they would be out of play, with the shared rows that it needs."""
    registry = registry_of(db)
    needs = registry.collect(Exchange, lambda each: each.needs)
    found = {
        thing.id: [row for kind, find in needs if kind == thing.kind for row in find(db, thing)] for thing in things
    }
    for table in tables_carried(registry):
        reset = column_values(db, table, lambda each: each.reset)
        for row in read_rows(db, table):
            if (key := row[owner(table).name]) in found:
                found[key].append((table, row | reset))
    return found


def insert(db: Connection, things: Sequence[tuple[Rows, Mapping[int, int]]]) -> None:
    """Write rows from another campaign, each lot with the new id for each of its old ones. Refuses what does not fit.

    A row that cannot do without something that has no new id is left out. A shared row is added if its key is new.
    """
    by_table = defaultdict[Table, list[Values]](list)
    for rows, ids in things:
        for table, row in rows:
            stayed = [column for column in pointers(table) if row[column.name] not in ids]
            if all(column.nullable for column in stayed):
                by_table[table].append(repointed(table, row | {column.name: None for column in stayed}, ids))
    if not by_table:
        return
    for support in registry_of(db).extensions(FieldSupport):
        support.fit(db, by_table)
    for table in [table for table in by_table if RANK in table.info]:
        column = table.c[table.info[RANK]]
        for rank, row in enumerate(by_table[table], (db.scalar(select(func.max(column))) or 0) + 1):
            row[column.name] = rank
    try:
        for table in (table for table in all_tables().values() if by_table[table]):
            db.exec_driver_sql("PRAGMA defer_foreign_keys = ON")
            db.execute(sqlite.insert(table).on_conflict_do_nothing(), by_table[table])
        faults = check.row_faults(db, rules=False)
    except IntegrityError as error:
        faults = [f"{error.orig}."]
    if faults:
        raise Refusal(tr("What was picked does not fit this campaign. {fault}", fault=faults[0]))


def repointed(table: Table, row: Values, ids: Mapping[int, int]) -> Values:
    """The row with each entity's id that is in `ids` replaced."""
    row = row | {column.name: ids.get(row[column.name], row[column.name]) for column in pointers(table)}
    if pair := table.info.get(PAIR):
        row |= dict(zip(pair, sorted(row[name] for name in pair), strict=True))
    return row
