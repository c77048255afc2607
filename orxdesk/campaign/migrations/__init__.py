"""The file's formats, as Alembic revisions. A revision's id is the `user_version` that it leads to.

A step of history names tables and columns, so a revision rewrites the steps to fit: see `operations`.

Alembic is slow to import, so nothing imports this package unless a file needs it.
"""

from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager
from functools import cache
from pathlib import Path
from types import ModuleType

from alembic import command
from alembic.config import Config
from alembic.script import ScriptDirectory
from sqlalchemy import Connection, NullPool, create_engine

from orxdesk.campaign import connections, file, id_sequences
from orxdesk.campaign.notes import search
from orxdesk.campaign.rowlog import Values
from orxdesk.text import tr

FOLDER = Path(__file__).parent


def migrate(path: Path, verify: Callable[[Connection], object], *, named: Path | None = None) -> None:
    """Bring a file to today's format, or leave it as it was. `verify` sees the result first, and may refuse it."""
    named = named or path
    with file.explained(named):
        db = connections.connect(path)
        try:
            db.exec_driver_sql("PRAGMA synchronous = EXTRA")
            db.exec_driver_sql("PRAGMA fullfsync = ON")
            # With them on, batch mode would delete the children of every table that it rebuilds.
            db.exec_driver_sql("PRAGMA foreign_keys = OFF")
            db.exec_driver_sql("BEGIN IMMEDIATE")
            # Another window may have done it while this one waited for the lock.
            if file.format_of(db) < file.FORMAT_VERSION:
                dangling = _dangling(db)
                upgrade(db, file.FORMAT_VERSION)
                file.check_tables(named, db)
                search.rebuild(db)  # A revision may have moved text that is searched.
                if _dangling(db) > dangling:
                    raise file.damaged(named, tr("bringing it up to date would break its references"))
                verify(db)
                db.commit()
        finally:
            db.close()


def _dangling(db: Connection) -> int:
    return len(db.exec_driver_sql("PRAGMA foreign_key_check").all())


def upgrade(db: Connection, version: int) -> None:
    """Run the revisions inside the caller's transaction."""
    config = Config(attributes={"connection": db})
    config.set_main_option("script_location", str(FOLDER).replace("%", "%%"))
    found, spent = file.format_of(db), {}
    # The header is the one record of the version, so Alembic's own table lasts only as long as this does.
    if found:
        command.stamp(config, str(found))
        spent = id_sequences.read(db)
    command.upgrade(config, str(version))
    db.exec_driver_sql("DROP TABLE alembic_version")
    db.exec_driver_sql(f"PRAGMA user_version = {version}")
    if found:
        id_sequences.keep(db, spent)


def upgraded_rows(version: int, rows: Iterable[tuple[str, Values]]) -> list[tuple[str, Values]]:
    """Some rows of an older format, each with its table's name, as today's format would hold them."""
    for later in range(version + 1, file.FORMAT_VERSION + 1):
        rows = [each for table, row in rows for each in _revision(later).upgraded_row(table, row)]
    return list(rows)


@cache
def _revision(version: int) -> ModuleType:
    return ScriptDirectory(str(FOLDER)).get_revision(str(version)).module


@contextmanager
def empty_database(version: int) -> Iterator[Connection]:
    """The tables of a format, in memory and with no rows. Rows put there can be brought up to date with `upgrade`."""
    db = create_engine("sqlite://", poolclass=NullPool).connect()
    try:
        if version:
            upgrade(db, version)
        yield db
    finally:
        db.close()
