"""A campaign's SQLite file: its header, its errors as sentences for the GM, and plain queries.

It imports SQLAlchemy lazily, so that `early_check` can begin before that is loaded.
"""

from __future__ import annotations

import os
import sqlite3
import threading
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from functools import cache
from pathlib import Path, PurePath
from typing import Any, NamedTuple, cast
from urllib.parse import quote

from orxdesk.lazy import lazy_imports
from orxdesk.refusal import Refusal
from orxdesk.text import tr

with lazy_imports():
    from sqlalchemy import Connection, Engine, create_engine, exc, pool

    from orxdesk.campaign.schema.catalogue import outline
    from orxdesk.campaign.schema.core import campaign

SUFFIX = ".orxdesk"
APPLICATION_ID = int.from_bytes(b"ORXD")
FORMAT_VERSION = 2
"""Kept in `user_version`. It is also the number of the newest revision under `migrations`."""

SQLITE_MAGIC = b"SQLite format 3\0"
_BUSY_SECONDS = 3
# An evening's play has several hundred, and one that writes is slow to prepare, with the triggers that log it.
_STATEMENTS_KEPT = 1024
# Closing any handle on a file drops every POSIX lock that this process has on it, another thread's too.
LOCKS_HELD = threading.RLock()
_opener = ContextVar[Callable[[], sqlite3.Connection]]("opener")


class FileProblem(Refusal):
    """The file cannot be read or written. It was not changed."""


class Busy(FileProblem):
    """Another program has the file locked for now."""


class Lost(FileProblem):
    """No campaign is where one was expected, so a backup may help."""


class Damaged(Lost):
    """The file is corrupt. Some of it may be salvaged."""


class Outdated(FileProblem):
    """The file is in an older format, and has to be migrated."""


class Stamp(NamedTuple):
    """A file's identity, size and times on disk, used to notice that another program replaced or rewrote it."""

    identity: tuple[int, int, int]
    """Its mode is a part of this, since a connection to a read-only file stays read-only."""
    size: int
    modified: int
    changed: int


def stamp_of(path: Path) -> Stamp | None:
    try:
        seen = path.stat()
    except OSError:
        return None
    return Stamp((seen.st_dev, seen.st_ino, seen.st_mode), seen.st_size, seen.st_mtime_ns, seen.st_ctime_ns)


def connect_unguarded(path: Path, *, wait: bool = True) -> Connection:
    """As `connections.connect`, but SQLite would play back any journal beside the file, even a stray one."""
    uri = uri_to_open(path)
    _opener.set(
        lambda: sqlite3.connect(
            uri, uri=True, isolation_level=None, timeout=_BUSY_SECONDS * wait, cached_statements=_STATEMENTS_KEPT
        )
    )
    db = _engine().connect()
    db.exec_driver_sql("PRAGMA trusted_schema = OFF")
    return db


@cache
def _engine() -> Engine:
    """An engine keeps the SQL that it has compiled, so one serves every file, and is told which to open next."""
    return create_engine(
        "sqlite://", creator=lambda: _opener.get()(), poolclass=pool.NullPool, query_cache_size=_STATEMENTS_KEPT
    )


def uri_to_open(path: Path, mode: str = "rw") -> str:
    """The URI that opens a file in one of SQLite's modes. The usual one never makes the file."""
    return f"{sqlite_uri(path.absolute())}?mode={mode}"


def sqlite_uri(path: PurePath) -> str:
    """A path as a `file:` URI. `as_uri` would give a Windows network path a host, which SQLite refuses."""
    name = path.as_posix()
    return f"file://{'' if name.startswith('/') else '/'}{quote(os.fsencode(name), safe='/:')}"


def driver(db: Connection) -> sqlite3.Connection:
    """The `sqlite3` connection under SQLAlchemy's."""
    return cast(sqlite3.Connection, db.connection.driver_connection)


def query(db: Connection, sql: str, *values: object) -> list[Any]:
    """Run SQL on the driver and return its rows. SQLAlchemy takes ten times as long over a small statement."""
    return driver(db).execute(sql, values).fetchall()


@contextmanager
def waiting(db: Connection, wait: bool) -> Iterator[None]:
    """Inside this, unless `wait`, a locked file is refused at once."""
    if wait:
        yield
        return
    _set_timeout(db, 0)
    try:
        yield
    finally:
        reset_timeout(db)


def reset_timeout(db: Connection) -> None:
    """Make a connection wait the usual time for another program's lock."""
    _set_timeout(db, _BUSY_SECONDS)


def _set_timeout(db: Connection, seconds: int) -> None:
    db.exec_driver_sql(f"PRAGMA busy_timeout = {seconds * 1000}")
    db.rollback()


def has_rows(db: Connection, *tables: str) -> bool:
    """Whether any of the tables with these names has a row."""
    return any(query(db, f'SELECT 1 FROM "{table}" LIMIT 1') for table in tables)


def format_of(db: Connection) -> int:
    return int(db.exec_driver_sql("PRAGMA user_version").scalar_one())


def damaged(path: Path, detail: object) -> Damaged:
    return Damaged(tr("{file} is damaged ({detail}). It was left as it is.", file=path, detail=detail))


def journal_of(path: Path, kind: str = "journal") -> Path:
    """Where SQLite looks for the file's rollback journal, or with "wal" for its write-ahead log."""
    real = Path(os.path.realpath(path)) if os.path.islink(path) else path  # noqa: PTH114
    return real.with_name(f"{real.name}-{kind}")


@contextmanager
def explained(path: Path) -> Iterator[None]:
    """Turns the complaints of SQLite and of the system into refusals that name `path`."""
    try:
        with sqlite_explained(path):
            yield
    except UnicodeDecodeError as error:
        raise damaged(path, tr("its list of tables cannot be read")) from error
    except OSError as error:
        raise FileProblem(tr("{file} cannot be written: {why}.", file=path, why=error.strerror)) from error


@contextmanager
def sqlite_explained(path: Path) -> Iterator[None]:
    """As `explained`, for SQLite's errors only: the work may write other files, whose errors are not this one's."""
    try:
        yield
    except (exc.DBAPIError, sqlite3.Error) as error:
        raise explain(path, error) from error


def explain(path: Path, error: exc.DBAPIError | sqlite3.Error) -> Refusal:
    """SQLite's complaint as a sentence for the GM."""
    cause = error.orig if isinstance(error, exc.DBAPIError) else error
    code = getattr(cause, "sqlite_errorcode", 0)
    if code == sqlite3.SQLITE_READONLY_DBMOVED:
        return FileProblem(tr("{file} was moved, replaced or deleted while it was open. Open it again.", file=path))
    match code & 0xFF:
        case sqlite3.SQLITE_CORRUPT | sqlite3.SQLITE_NOTADB:
            return damaged(path, tr("part of it is missing or overwritten"))
        case sqlite3.SQLITE_CONSTRAINT:
            return Refusal(tr("The campaign cannot hold that value ({detail}).", detail=cause))
        case sqlite3.SQLITE_BUSY | sqlite3.SQLITE_LOCKED:
            return Busy(tr("Another program is using {file}. Nothing was changed; try again in a moment.", file=path))
        case sqlite3.SQLITE_READONLY | sqlite3.SQLITE_CANTOPEN | sqlite3.SQLITE_PERM:
            template = "{file} or its folder is read-only or out of reach. Nothing was changed."
        case sqlite3.SQLITE_FULL:
            template = "The disk that holds {file} is full. Nothing was changed."
        case sqlite3.SQLITE_IOERR:
            template = "The disk that holds {file} is full, failing or unplugged. Nothing was changed."
        case _:
            template = "{file} could not be used ({detail}). Nothing was changed."
    return FileProblem(tr(template, file=path, detail=cause))


def check_header(path: Path) -> None:
    """Raise unless the file's header is that of a campaign in a format that we know."""
    # SQLite would write to another program's WAL database merely by opening it, so look first.
    try:
        if path.exists() and not path.is_file():
            raise FileProblem(tr("{file} is a folder or a device, not a campaign.", file=path))
        with LOCKS_HELD, path.open("rb") as file:
            header = file.read(100)
    except FileNotFoundError:
        raise Lost(tr("{file} does not exist.", file=path)) from None
    except OSError as error:
        raise FileProblem(tr("{file} cannot be read: {why}.", file=path, why=error.strerror)) from error
    if not header:
        raise Lost(tr("{file} is empty: it holds no campaign.", file=path))
    if header.startswith(SQLITE_MAGIC) and len(header) < 100:
        raise damaged(path, tr("it is cut short"))
    if not header.startswith(SQLITE_MAGIC) or int.from_bytes(header[68:72]) != APPLICATION_ID:
        raise Lost(tr("{file} is not an orxdesk campaign.", file=path))
    # While a journal stands beside it, the header may be that of a write which never finished.
    if not journal_of(path).exists():
        check_format(path, int.from_bytes(header[60:64]))


def check_format(path: Path, version: int) -> None:
    if version > FORMAT_VERSION:
        raise FileProblem(tr("{file} was saved by a newer orxdesk. Update orxdesk to open it.", file=path))
    if version < 1:
        raise damaged(path, tr("it does not say what format it is in"))


def check_tables(path: Path, db: Connection) -> None:
    """Raise `Damaged` unless the file has today's tables and columns, and its title and date."""
    listing = "SELECT t.name, group_concat(c.name) FROM sqlite_master t, pragma_table_info(t.name) c"
    listed = db.exec_driver_sql(f"{listing} WHERE t.sql LIKE 'CREATE TABLE%' GROUP BY t.name")
    found = {name: set(columns.split(",")) for name, columns in listed}
    for name, table in outline().items():
        if found.get(name) != set(table.columns):
            raise damaged(path, tr("its table “{table}” is missing or altered", table=name))
    if db.execute(campaign.select()).first() is None:
        raise damaged(path, tr("its title and date are missing"))
