"""The connection through which players see a campaign.

It gets a TEMP view under the name of each table. SQLite looks in `temp` first, so every loader reads through the views
unchanged, and none can forget to ask. What rests on a withheld row is withheld too, by the foreign keys: a row that
needs it goes, and an optional pointer to it is cleared.
"""

import json
from collections import defaultdict
from collections.abc import Callable, Collection, Iterable, Iterator, Sequence
from contextlib import contextmanager
from functools import partial
from pathlib import Path
from typing import Any, Self

from sqlalchemy import Column, Connection, Table, Text

from orxdesk.campaign import connections, entities, file
from orxdesk.campaign.audience import GM, Audience
from orxdesk.campaign.campaign import Campaign
from orxdesk.campaign.known_kinds import attach, known_kinds
from orxdesk.campaign.query_cache import selected_ids
from orxdesk.campaign.schema.catalogue import all_tables
from orxdesk.campaign.schema.columns import holds_entity_id, is_needed
from orxdesk.campaign.secrecy import knowledge, names, shown_names
from orxdesk.campaign.secrecy.declarations import (
    ABSENT,
    Blanked,
    Columns,
    Declaration,
    Figures,
    Foes,
    Fogged,
    RowFilter,
    Scope,
    SqlFunction,
)

_ID_TABLES = ("hidden", "absent", "foe", "obscured")


class PlayerView:
    """A campaign as one player or all may know it. Close a `read` before a change, which would wait for it."""

    _scope: Scope

    def __init__(
        self,
        campaign: Campaign | Connection,
        audience: Audience,
        declarations: Sequence[Declaration],
        sorts: Callable[[Connection], names.Sorts],
        figures: Callable[[Connection], Figures],
    ) -> None:
        self._audience, self._sorts, self._figures = audience, sorts, figures
        if isinstance(campaign, Campaign):
            self._path, registry = campaign.source, campaign.registry
        else:
            self._path, registry = Path(file.query(campaign, "PRAGMA database_list")[0][2]), known_kinds(campaign)
        self._foes = [each for each in declarations if isinstance(each, Foes)]
        self._fogs = [each for each in declarations if isinstance(each, Fogged)]
        self._version: int | None = None
        with file.sqlite_explained(self._path):
            self._db = connections.connect(self._path)
            attach(self._db, registry)
            self._db.info[entities.has_name_key] = shown_names.HAS_NAME_KEY
            try:
                self._create_views(declarations)
            except BaseException:
                self.close()
                raise

    def close(self) -> None:
        self._db.close()

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.close()

    @contextmanager
    def read(self, whole: Connection | None = None) -> Iterator[Connection]:
        """One consistent view. Reads may nest.

        `whole` is the GM's connection, if it has nothing uncommitted. Its cache saves working out again what is hidden.
        """
        if self._db.in_transaction():
            yield self._db
            return
        with file.sqlite_explained(self._path):
            try:
                while (version := self._begin()) != self._version:
                    self._version = None
                    self._catch_up(whole or self._db)
                    # If another program wrote meanwhile, the GM's connection may be a step behind.
                    self._version, whole = version, None
                yield self._db
            finally:
                self._db.rollback()

    def _begin(self) -> int:
        """Start a read, and return a number that changes whenever the campaign does."""
        self._db.exec_driver_sql("BEGIN")
        file.query(self._db, "SELECT 1 FROM main.campaign")
        return int(file.query(self._db, "PRAGMA data_version")[0][0])

    def _catch_up(self, whole: Connection) -> None:
        """Work out what is hidden now, and commit it to the TEMP tables."""
        db = self._db
        db.info.pop(Scope, None)  # Or the kinds would be those of the last state.
        scope = scope_of(whole, self._audience, self._foes, self._sorts(whole), self._figures(whole))
        scope.db = db
        scope.obscured = frozenset(key for each in self._fogs for key in each.obscured(scope))
        absent = scope.hidden.union(*(each.absent(scope) for each in self._fogs))
        for table, ids in zip(_ID_TABLES, (scope.hidden, absent, scope.foes, scope.obscured), strict=True):
            file.query(db, f"DELETE FROM temp.{table}")
            file.query(db, f"INSERT INTO temp.{table} SELECT value FROM json_each(?)", json.dumps(list(ids)))
        db.commit()
        self._scope = db.info[Scope] = scope

    def _create_views(self, declarations: Sequence[Declaration]) -> None:
        by_table = defaultdict[Table, list[Columns | RowFilter | Blanked]](list)
        for each in (SqlFunction("redact", Scope.redact), *declarations):
            if isinstance(each, SqlFunction):
                file.driver(self._db).create_function(each.name, -1, partial(self._call, each.function))
            elif isinstance(each, Columns | RowFilter | Blanked):
                by_table[each.table].append(each)
        id_tables = (f"CREATE TEMP TABLE {name} (id INTEGER PRIMARY KEY)" for name in _ID_TABLES)
        for statement in ("PRAGMA temp_store = MEMORY", "BEGIN", *id_tables):
            file.query(self._db, statement)
        for table in all_tables().values():
            file.query(self._db, f'CREATE TEMP VIEW "{table.name}" AS {_view(table, by_table[table])}')
        file.query(self._db, "COMMIT")
        self._db.rollback()

    def _call(self, function: Callable[..., Any], *arguments: object) -> Any:
        return function(self._scope, *arguments)


def audience_of(db: Connection) -> Audience:
    """Whose connection this is."""
    audience: Audience = db.info[Scope].audience if Scope in db.info else GM
    return audience


def scope_of(
    db: Connection, audience: Audience, declarations: Iterable[Declaration], sorts: names.Sorts, figures: Figures
) -> Scope:
    """Work out what some players do not know now, on any connection."""
    hidden, foes = names.hidden_ids(db, sorts, audience), foes_of(db, audience, declarations)
    return Scope(db, audience, hidden, foes, names.load(db, sorts, audience), figures)


def foes_of(db: Connection, audience: Audience, declarations: Iterable[Declaration]) -> frozenset[int]:
    """The ids of the characters that are foes now, but for any that the audience plays. It reads on any connection."""
    declared = (each for each in declarations if isinstance(each, Foes))
    queries = (f'SELECT id FROM main."{each.table.name}" WHERE {each.where}' for each in declared)
    return frozenset[int]().union(*(selected_ids(db, query) for query in queries)) - knowledge.played_by(db, audience)


def has_sheet(db: Connection, entity_id: int) -> bool:
    """Whether this connection may read a character's sheet. Players may not read a foe's."""
    return entity_id not in without_sheets(db)


def without_sheets(db: Connection) -> Collection[int]:
    """The ids of the characters whose sheets this connection may not read."""
    return db.info[Scope].foes if Scope in db.info else ()


def is_obscured(db: Connection, entity_id: int) -> bool:
    """Whether fog keeps a thing's figures from this connection."""
    return Scope in db.info and entity_id in db.info[Scope].obscured


def _view(table: Table, declarations: Sequence[Columns | RowFilter | Blanked]) -> str:
    declared = [each for each in declarations if isinstance(each, Columns)]
    expressions = _expressions(table, declared)
    columns = []
    for column in table.columns:
        shown = expressions.get(column.name) or _blank(column)
        for each in declarations:
            if isinstance(each, Blanked) and column.name not in each.kept:
                shown = f"CASE WHEN {each.where} THEN {_blank(column)} ELSE {shown} END"
        if column.nullable and holds_entity_id(column) and not _cascades(column):
            shown = f"CASE WHEN {_is_known(column)} THEN {shown} END"
        columns.append(f'{shown} AS "{column.name}"')
    conditions = [] if declared else ["0"]
    conditions += [_is_known(column) for column in table.columns if is_needed(column)]
    optional = (column for column in table.columns if column.nullable and _cascades(column))
    conditions += [f"({_is_known(column)}) IS NOT FALSE" for column in optional]
    conditions += [f"({each.where or 1}) IS NOT TRUE" for each in declarations if isinstance(each, RowFilter)]
    return f"""SELECT {", ".join(columns)} FROM main."{table.name}" WHERE {" AND ".join(conditions) or 1}"""


def _expressions(table: Table, declared: Iterable[Columns]) -> dict[str, str]:
    """By column, the SQL for what players get of it, or the empty text if that is nothing."""
    found: dict[str, str] = {}
    for each in declared:
        for name in each.names:
            if name in found or name not in table.c:
                raise ValueError(f"{table.name}.{name} is declared twice, or is no column")
            found[name] = ""
        found |= {name: f'"{name}"' for name in each.public.split()}
        found |= {
            name: f"""CASE WHEN "{name}" != '' THEN redact("{name}") ELSE "{name}" END""" for name in each.typed.split()
        }
        found |= each.masked
    return found


def _cascades(column: Column[Any]) -> bool:
    """Whether a row goes with what this points to. Such a pointer needs no mask, and so keeps the use of its index."""
    return any(key.ondelete == "CASCADE" for key in column.foreign_keys)


def _blank(column: Column[Any]) -> str:
    return "NULL" if column.nullable else "''" if isinstance(column.type, Text) else "0"


def _is_known(column: Column[Any]) -> str:
    own = f'main."{column.table.name}"."{column.name}"'
    if holds_entity_id(column):
        return f"{own} NOT IN {ABSENT}"
    return " AND ".join(
        f'EXISTS (SELECT 1 FROM temp."{key.column.table.name}" parent WHERE parent."{key.column.name}" = {own})'
        for key in column.foreign_keys
    )
