"""Making and changing tables."""

from collections.abc import Iterable, Iterator, Mapping
from typing import Any

from sqlalchemy import Connection

from orxdesk.actions.action import Arguments, Name, Notes, Ref, Reply, validated
from orxdesk.actions.context import Context
from orxdesk.actions.edit import Edit
from orxdesk.campaign.entities import Entity
from orxdesk.exchange.copying import Copy
from orxdesk.features.roll_tables import storage
from orxdesk.features.roll_tables.actions.lookup import any_table
from orxdesk.features.roll_tables.rules.pasting import read_list
from orxdesk.features.roll_tables.rules.ranges import parse_range
from orxdesk.features.roll_tables.rules.table import RollTable, Row, checked, die_for
from orxdesk.refusal import Refusal
from orxdesk.text import tr
from orxdesk.values import replace


class RowGiven(Arguments, kw_only=True, frozen=True):
    range: int | str
    cells: tuple[str, ...]
    crossed: bool = False


class _Fields(Arguments, kw_only=True, frozen=True):
    die: str | None = None
    columns: tuple[Name, ...] | None = None
    rows: tuple[RowGiven, ...] | None = None
    apart: bool | None = None
    cross_off: bool | None = None


def _rows(given: tuple[RowGiven, ...]) -> tuple[Row, ...]:
    return tuple(Row(*parse_range(str(row.range)), row.cells, row.crossed) for row in given)


class CreateTable(Edit, tag="table.create", kw_only=True, frozen=True):
    """Make a roll table from `rows`, or from the `text` of a pasted list, and reply with its `id`.

    The `die` is worked out if left out. With `cross_off`, each row is crossed off when it is rolled.
    """

    name: Name
    die: str = ""
    text: Notes | None = None
    columns: tuple[Name, ...] = ()
    rows: tuple[RowGiven, ...] | None = None
    apart: bool = False
    cross_off: bool = False

    def run(self, context: Context) -> Reply:
        if (self.text is None) == (self.rows is None):
            raise Refusal(tr("table.create: give either “text” or “rows”."))
        if self.text is not None:
            table, _, notes, _ = read_list(self.text, self.name, self.die)
        else:
            rows, notes = _rows(self.rows or ()), ""
            table = RollTable(self.name, self.die or die_for([row.range for row in rows]), rows)
        table = replace(table, columns=self.columns or table.columns, apart=self.apart, cross_off=self.cross_off)
        entity = storage.create(context.db, table, notes=notes)
        context.label = tr("Make the table {name}", name=entity.name)
        return {"id": entity.id}


class CopyTable(Edit, tag="table.copy", kw_only=True, frozen=True):
    """Copy a table, and reply with the copy's `id`. A copy of a built-in chart keeps its name and takes its place."""

    name: Ref

    def run(self, context: Context) -> Reply:
        table = any_table(context.db, self.name)
        if table.id:
            return Copy(name=table.id).run(context)
        context.label = tr("Copy the table {name}", name=table.name)
        return {"id": storage.create(context.db, table).id}


def set_fields(context: Context, entity: Entity, values: Mapping[str, Any]) -> None:
    table, to = storage.load(context.db, entity), validated(values, _Fields, "set")
    changed = replace(
        table,
        die=table.die if to.die is None else to.die,
        columns=table.columns if to.columns is None else to.columns,
        rows=table.rows if to.rows is None else _rows(to.rows),
        apart=table.apart if to.apart is None else to.apart,
        cross_off=table.cross_off if to.cross_off is None else to.cross_off,
    )
    storage.store(context.db, table, changed)


def show(db: Connection, entity: Entity) -> Reply:
    table = storage.load(db, entity)
    return {
        "die": table.die,
        "columns": list(table.columns),
        "rows": row_values(table.rows),
        "apart": table.apart,
        "cross_off": table.cross_off,
    }


def row_values(rows: Iterable[Row]) -> list[Reply]:
    return [
        {"range": str(row.range), "cells": list(row.cells)} | ({"crossed": True} if row.crossed else {}) for row in rows
    ]


def faults(db: Connection) -> Iterator[str]:
    for table in storage.load_all(db):
        try:
            checked(table)
        except Refusal as refusal:
            yield tr("The table {name} cannot be rolled. {why}", name=table.name, why=refusal)


ACTIONS = (CreateTable, CopyTable)
