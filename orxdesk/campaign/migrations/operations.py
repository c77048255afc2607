"""What revisions are written with. These know nothing of today's tables, so an old revision never changes meaning."""

import re
from collections.abc import Callable, Iterable, Iterator, Mapping

from alembic import op
from sqlalchemy import Connection

from orxdesk.campaign import history
from orxdesk.campaign.rowlog import RowChange, Values, insertion

NewColumns = Mapping[str, int | str | None]
"""By `table.column`, the value that the rows from before take."""


def apply_schema(sql: str, new_columns: NewColumns) -> None:
    """Run CREATE statements. A table that exists already is rebuilt with its rows, and history is made to fit it.

    A new column takes its value from `new_columns`, or is null. A column that is left out is dropped.
    """
    db = op.get_bind()
    added: dict[str, dict[str, int | str | None]] = {}
    dropped: dict[str, set[str]] = {}
    for statement in sql.split(";\n")[:-1]:
        named = re.match(r'\s*CREATE TABLE "?(\w+)', statement)
        if not named or not (before := _columns(db, table := named[1])):
            db.exec_driver_sql(statement)
            continue
        db.exec_driver_sql(f'CREATE TEMP TABLE old_rows AS SELECT * FROM "{table}"')
        db.exec_driver_sql(f'DROP TABLE "{table}"')
        db.exec_driver_sql(statement)
        after = _columns(db, table)
        added[table] = {column: new_columns.get(f"{table}.{column}") for column in after if column not in before}
        dropped[table] = {*before} - {*after}
        values = ", ".join(f'"{column}"' if column in before else "?" for column in after)
        db.exec_driver_sql(f'INSERT INTO "{table}" SELECT {values} FROM old_rows', tuple(added[table].values()))
        db.exec_driver_sql("DROP TABLE old_rows")

    def fitted(change: RowChange) -> list[RowChange]:
        if change.table not in added:
            return [change]
        is_update = change.before is not None and change.after is not None
        gained, lost = {} if is_update else added[change.table], dropped[change.table]
        before, after = (
            None if row is None else {column: value for column, value in row.items() if column not in lost} | gained
            for row in (change.before, change.after)
        )
        return [] if is_update and not after else [change._replace(before=before, after=after)]

    if any(added.values()) or any(dropped.values()):
        rewrite_steps(fitted)


def rewrite_steps(rewrite: Callable[[RowChange], Iterable[RowChange]]) -> None:
    """Replace each row change in history with those that `rewrite` gives for it, so that Undo works on the new tables.

    In an update, a long text is a splice and not a string: see `splices`.
    """
    db = op.get_bind()
    for step_id, old in steps(db):
        if (new := [each for change in old for each in rewrite(change)]) != old:
            replace_changes(db, step_id, new)


def steps(db: Connection) -> Iterator[tuple[int, list[RowChange]]]:
    """The id and the changes of each step that has any, in order."""
    for step_id in db.exec_driver_sql("SELECT id FROM step WHERE changes NOT NULL ORDER BY id").scalars().all():
        yield step_id, changes_of(db, step_id)


def changes_of(db: Connection, step_id: int) -> list[RowChange]:
    """A step's changes. A damaged one has none, and so stays as it is for Check to report."""
    return history.unpack(db.exec_driver_sql("SELECT changes FROM step WHERE id = ?", (step_id,)).scalar()) or []


def replace_changes(db: Connection, step_id: int, changes: list[RowChange]) -> None:
    db.exec_driver_sql("UPDATE step SET changes = ? WHERE id = ?", (history.pack(changes), step_id))


def insert(db: Connection, table: str, row: Values) -> None:
    db.exec_driver_sql(insertion(table, list(row)), tuple(row.values()))


def _columns(db: Connection, table: str) -> list[str]:
    return list(db.exec_driver_sql("SELECT name FROM pragma_table_info(?)", (table,)).scalars())
