"""A JSON export, checked and brought into an empty campaign."""

import hashlib
from collections import Counter
from collections.abc import Mapping
from typing import Any

import msgspec
from msgspec import Struct
from sqlalchemy import Connection, MetaData, Table, select
from sqlalchemy.exc import IntegrityError

from orxdesk.actions import check
from orxdesk.actions.action import validated
from orxdesk.actions.registry import Registry, registry_of
from orxdesk.campaign import id_sequences
from orxdesk.campaign.file import FORMAT_VERSION
from orxdesk.campaign.notes import search
from orxdesk.campaign.rows import Values
from orxdesk.campaign.schema import core
from orxdesk.campaign.schema.catalogue import all_tables
from orxdesk.exchange.campaign_json import (
    COUNTED,
    FORMAT,
    ROWS_AT_ONCE,
    TABLES,
    Whole,
    checksum,
    last_ids_of,
    shape_of,
)
from orxdesk.exchange.files.source import Source
from orxdesk.exchange.imports.plan import Item, Plan
from orxdesk.exchange.imports.reader import Match, Reader, Request
from orxdesk.lazy import lazy_imports
from orxdesk.progress import Progress
from orxdesk.refusal import Refusal
from orxdesk.rules.naming import clean_name
from orxdesk.text import counted, name_key, one_line, tr

with lazy_imports():
    from orxdesk.campaign import migrations

_SETTINGS = (core.campaign, core.option, core.game)
_NEVER_EXPORTED = ("step", "search_")


class _Document(msgspec.Struct, forbid_unknown_fields=True):
    format: str
    version: int
    tables: dict[str, Any]
    last_ids: dict[str, Whole]
    checksums: dict[str, str] | None = None


class Contents(Struct, frozen=True):
    rows: dict[str, list[Values]]
    last_ids: dict[str, int]
    sealed: bool
    """Its checksums show that it is as orxdesk wrote it."""


def contents_of(parsed: Any) -> Contents:
    """The rows of a parsed export, migrated to this format and checked as far as they can be without a campaign."""
    if isinstance(parsed, dict) and type(version := parsed.get("version")) is int and version > FORMAT_VERSION:
        raise Refusal(tr("This campaign was exported by a newer orxdesk. Update orxdesk to import it."))
    document = validated(parsed, _Document, tr("This export is damaged"))
    if document.format != FORMAT or document.version < 1:
        raise _damaged(tr("orxdesk never wrote version {n} of “{format}”", n=document.version, format=document.format))
    if document.version < FORMAT_VERSION:
        return _migrated(document)
    return Contents(_checked_rows(document, TABLES, COUNTED), document.last_ids, document.checksums is not None)


def _migrated(document: _Document) -> Contents:
    """An older export, put into tables of its own format and brought up to date as a file would be."""
    with migrations.empty_database(document.version) as db:
        old = MetaData()
        old.reflect(db)
        tables = {name: table for name, table in sorted(old.tables.items()) if not name.startswith(_NEVER_EXPORTED)}
        numbered = "SELECT name FROM sqlite_master WHERE sql LIKE '%AUTOINCREMENT%' ORDER BY name"
        for name, rows in _checked_rows(document, tables, list(db.exec_driver_sql(numbered).scalars())).items():
            if rows:
                _insert(db, tables[name], rows)
        id_sequences.keep(db, document.last_ids)
        migrations.upgrade(db, FORMAT_VERSION)
        migrated = {name: [row._asdict() for row in db.execute(table.select())] for name, table in TABLES.items()}
        return Contents(migrated, last_ids_of(db), document.checksums is not None)


def _checked_rows(document: _Document, schema: Mapping[str, Table], numbered: list[str]) -> dict[str, list[Values]]:
    if document.last_ids.keys() != {*numbered}:
        raise _damaged(tr("“last_ids” must give a number for each of {names}", names=", ".join(numbered)))
    tables = msgspec.structs.asdict(validated(document.tables, _shape_of_all(schema), tr("This export is damaged")))
    if document.checksums is not None:
        for name, rows in (tables | {"last_ids": [document.last_ids[name] for name in numbered]}).items():
            if checksum(rows) != document.checksums.get(name):
                template = (
                    "“{name}” has been edited or damaged since this file was exported. If the change is meant, "
                    "delete “checksums” at the end of the file, and import it again."
                )
                raise Refusal(tr(template, name=name))
    if [row.id for row in tables[core.campaign.name]] != [1]:
        raise _damaged(tr("“campaign” must have one row, with the id 1"))
    for n, picture in enumerate(tables[core.picture.name]):
        if hashlib.sha256(picture.data).hexdigest() != picture.hash:
            raise _damaged(tr("the data of “picture[{n}]” does not match its hash", n=n))
    rows = {name: [msgspec.structs.asdict(row) for row in rows] for name, rows in tables.items()}
    for row in rows[core.entity.name]:
        try:
            row["name_key"] = name_key(clean_name(row["name"]))
        except Refusal as refusal:
            template = "This export is damaged: the row of “entity” with id {id}. {why}"
            raise Refusal(tr(template, id=row["id"], why=refusal)) from None
    return rows


def expect_empty(db: Connection) -> None:
    """Refuse a campaign that holds more than its settings, which the import replaces."""
    for table in TABLES.values():
        if table not in (*_SETTINGS, core.picture) and db.execute(table.select().limit(1)).first():
            raise Refusal(
                tr("A whole campaign can only be imported into an empty one. Make a new campaign, and import it there.")
            )


def restore(db: Connection, contents: Contents, report: Progress) -> None:
    """Fill an empty campaign. After a refusal, the transaction must be rolled back."""
    expect_empty(db)
    db.exec_driver_sql("PRAGMA defer_foreign_keys = ON")
    for table in _SETTINGS:
        db.execute(table.delete())
    held = set(db.scalars(select(core.picture.c.hash)))
    total, done = sum(map(len, contents.rows.values())), 0
    for table in (table for table in all_tables().values() if table.name in TABLES):
        rows = [row for row in contents.rows[table.name] if table is not core.picture or row["hash"] not in held]
        for start in range(0, len(rows), ROWS_AT_ONCE):
            report((done + start) / total)
            _insert(db, table, rows[start : start + ROWS_AT_ONCE])
        done += len(rows)
    # Ids that were given to things since deleted must stay spent.
    id_sequences.keep(db, contents.last_ids)
    if not contents.sealed:
        search.rebuild(db)  # One of the rules is that it is up to date.
    # A campaign that broke a game's rules before it was exported must still be able to come back.
    if found := check.row_faults(db, rules=not contents.sealed):
        raise Refusal(tr("This export is damaged. {fault}", fault=found[0]))


def _insert(db: Connection, table: Table, rows: list[Values]) -> None:
    db.exec_driver_sql("SAVEPOINT batch")
    try:
        db.execute(table.insert(), rows)
    except IntegrityError as error:
        db.exec_driver_sql("ROLLBACK TO batch")
        if len(rows) == 1:
            key = ", ".join(f"{column.name} {rows[0][column.name]}" for column in table.primary_key)
            template = "the row of “{table}” with {key} is there twice, or has a value that it cannot have ({detail})"
            raise _damaged(tr(template, table=table.name, key=key, detail=error.orig)) from None
        for row in rows:
            _insert(db, table, [row])
    db.exec_driver_sql("RELEASE batch")


def _damaged(cause: str) -> Refusal:
    return Refusal(tr("This export is damaged: {cause}.", cause=cause))


def _shape_of_all(schema: Mapping[str, Table]) -> type[msgspec.Struct]:
    fields: Any = [(name, list[shape_of(table)]) for name, table in schema.items()]  # type: ignore[misc]
    return msgspec.defstruct("tables", fields, forbid_unknown_fields=True)


def _recognises(source: Source, registry: Registry) -> Match:
    if not source.head.lstrip().startswith("{"):
        return Match.NO
    # A tool that sorts keys puts "checksums" before "format", but both still come before the rows.
    return Match.CERTAIN if f'"{FORMAT}"' in source.head or '"last_ids"' in source.head else Match.NO


def _read(request: Request) -> Plan:
    contents = contents_of(request.source.json)
    expect_empty(request.db)
    rows = contents.rows
    kinds = Counter(row["kind"] for row in rows[core.entity.name])
    counts = [f"{kind.title} × {kinds[key]:,}" for key, kind in registry_of(request.db).kinds.items() if kinds[key]]
    lines = counted(len(rows[core.chronicle.name]), "{n} line of chronicle", "{n} lines of chronicle")
    pictures = counted(len(rows[core.picture.name]), "{n} picture", "{n} pictures")
    return Plan(
        items=[
            Item(
                tr("Campaign"), one_line(rows[core.campaign.name][0]["title"]), f"{lines} · {pictures}", optional=False
            )
        ],
        make=lambda run: restore(run.context.db, contents, run.progress),
        whole=True,
        remarks=[tr("It holds {things}.", things=", ".join(counts))] if counts else [],
    )


READERS = [Reader(key="json", title=tr("Campaign (JSON)"), suffixes=(".json",), recognises=_recognises, read=_read)]
