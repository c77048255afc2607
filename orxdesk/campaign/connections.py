"""Connecting to a campaign file: any journal beside it is dealt with first, and it is checked before it is trusted."""

import os
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from sqlalchemy import Connection
from sqlalchemy.exc import DBAPIError

from orxdesk.campaign import early_check, file
from orxdesk.campaign.schema.catalogue import whole_metadata
from orxdesk.campaign.schema.core import campaign
from orxdesk.lazy import lazy_imports
from orxdesk.text import tr

with lazy_imports():
    from orxdesk.campaign import stray_journals

# On macOS, only `fullfsync` gets a write past the drive's cache.
_PRAGMAS = ("synchronous = EXTRA", "fullfsync = ON", "foreign_keys = ON", "temp_store = MEMORY")


def connect(path: Path, *, wait: bool = True) -> Connection:
    """A connection that never makes the file, and that leaves BEGIN to its caller."""
    journals = [os.fspath(file.journal_of(path, kind)) for kind in ("journal", "wal")]
    _settle_journals(path, journals)
    db = file.connect_unguarded(path, wait=wait)
    db.info[_settle_journals] = path, journals
    return db


def guard_against_journals(db: Connection) -> None:
    """Deal with any journal beside the file. Call it before each transaction, since SQLite looks for one each time."""
    _settle_journals(*db.info[_settle_journals])


def create_tables(path: Path, title: str) -> None:
    """Write an empty campaign into the empty file at `path`."""
    db = connect(path)
    try:
        db.exec_driver_sql("BEGIN IMMEDIATE")
        db.exec_driver_sql(f"PRAGMA application_id = {file.APPLICATION_ID}")
        db.exec_driver_sql(f"PRAGMA user_version = {file.FORMAT_VERSION}")
        whole_metadata().create_all(db, checkfirst=False)
        db.execute(campaign.insert(), {"id": 1, "title": title, "quarter": 0})
        db.commit()
    except DBAPIError as error:
        raise file.explain(path, error) from error
    finally:
        db.close()


def open_checked(path: Path, *, wait: bool = True) -> Connection:
    """Connect to a campaign, once it is known to be sound and in today's format."""
    file.check_header(path)
    with file.explained(path):
        db = connect(path, wait=wait)
        try:
            db.exec_driver_sql("BEGIN")
            check_integrity(path, db)
            if file.format_of(db) < file.FORMAT_VERSION:
                raise file.Outdated(
                    tr("{file} was saved by an older orxdesk. Open it to bring it up to date.", file=path)
                )
            file.check_tables(path, db)
            db.rollback()
            for pragma in _PRAGMAS:
                db.exec_driver_sql(f"PRAGMA {pragma}")
            file.reset_timeout(db)
        except BaseException:
            db.close()
            raise
    return db


def check_quickly(path: Path) -> None:
    """Raise if the file is missing, foreign or cut short. It takes no longer for a large one."""
    file.check_header(path)
    with reading(path, wait=False) as db:
        _check_length(path, db)


@contextmanager
def reading(path: Path, *, wait: bool = True) -> Iterator[Connection]:
    """A connection of its own, inside one read. It does not check the file."""
    with file.LOCKS_HELD, file.explained(path):
        db = connect(path, wait=wait)
        try:
            db.exec_driver_sql("BEGIN")
            db.exec_driver_sql("SELECT count(*) FROM sqlite_master").all()
            yield db
        finally:
            db.close()


def check_integrity(path: Path, db: Connection) -> None:
    """Raise `Damaged` if the file is cut short, corrupt, or holds triggers or views. It suits any format."""
    file.check_format(path, file.format_of(db))
    _check_length(path, db)
    if db.exec_driver_sql("SELECT 1 FROM sqlite_master WHERE type IN ('trigger', 'view')").first():
        raise file.Damaged(tr("{file} holds triggers or views that orxdesk did not make, so it stays shut.", file=path))
    if early_check.has_passed(path):
        return
    if (verdict := db.exec_driver_sql("PRAGMA quick_check(1)").scalar_one()) != "ok":
        raise file.damaged(path, verdict.splitlines()[-1])


def _check_length(path: Path, db: Connection) -> None:
    # SQLite misses whole pages, but reads the lost end of the last one as zeros.
    if path.stat().st_size % db.exec_driver_sql("PRAGMA page_size").scalar_one():
        raise file.damaged(path, tr("it is cut short"))


def _settle_journals(path: Path, journals: list[str]) -> None:
    if any(map(os.path.exists, journals)) and path.is_file():
        stray_journals.settle(path)
