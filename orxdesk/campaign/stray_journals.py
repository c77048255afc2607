"""Telling the journal of a write that never finished from one that another version of the file left behind.

SQLite plays back any journal that it finds beside a database. So both outcomes are first tried on copies.
"""

import errno
import filecmp
import shutil
import sqlite3
import tempfile
from contextlib import closing, suppress
from enum import Enum, auto
from pathlib import Path
from typing import NamedTuple

from sqlalchemy.exc import DBAPIError

from orxdesk.campaign import copies, file, recorded_rows
from orxdesk.campaign.notes import search, word_index
from orxdesk.text import tr

_CHANGE_COUNTER = slice(24, 28)
_WAL_VERSIONS = slice(18, 20)


class Verdict(Enum):
    """Whether a journal belongs to the file beside it."""

    OWN = auto()
    STRAY = auto()
    DAMAGED_EITHER_WAY = auto()


class _Findings(NamedTuple):
    faults: int
    unrecorded: int
    newest_step: object


def settle(path: Path) -> None:
    """Play back the file's own journal, or rename a stray one. If neither gives a sound file, change nothing."""
    with file.LOCKS_HELD, file.explained(path):
        if (log := file.journal_of(path, "wal")).exists() and _header(path)[_WAL_VERSIONS] != b"\2\2":
            _set_aside(path, log, "wal")
        journal = file.journal_of(path)
        while _is_hot(path):
            before = file.stamp_of(path), file.stamp_of(journal)
            with tempfile.TemporaryDirectory() as scratch, suppress(FileNotFoundError):
                verdict = _judge_or_explain(path, Path(scratch))
                if before != (file.stamp_of(path), file.stamp_of(journal)):
                    continue  # Another program was quicker.
                if verdict is Verdict.DAMAGED_EITHER_WAY:
                    raise file.damaged(path, tr("with the journal beside it and without"))
                if verdict is Verdict.STRAY:
                    _set_aside(path, journal, "journal")
                else:
                    _touch(path, "rw")
                return


def _judge_or_explain(path: Path, scratch: Path) -> Verdict:
    try:
        return judge(path, scratch / "as found", scratch / "rolled back")
    except OSError as error:
        if error.errno not in (errno.ENOSPC, errno.EFBIG, errno.EDQUOT):
            raise
        text = "The disk that holds {folder} is full, and {file} needs room there to recover. Nothing was changed."
        raise file.FileProblem(tr(text, folder=scratch.parent, file=path)) from error


def judge(path: Path, as_found: Path, rolled_back: Path) -> Verdict:
    """Write the file without its journal to `as_found` and with it to `rolled_back`, and say which is right."""
    shutil.copyfile(path, as_found)
    shutil.copyfile(as_found, rolled_back)
    shutil.copyfile(file.journal_of(path), file.journal_of(rolled_back))
    with suppress(sqlite3.DatabaseError):
        _touch(rolled_back, "rw")
    if filecmp.cmp(as_found, rolled_back, shallow=False):
        return Verdict.OWN
    if not _is_sound(as_found):
        return Verdict.OWN if _is_sound(rolled_back) else Verdict.DAMAGED_EITHER_WAY
    if not could_be_own(as_found, rolled_back) or not _is_sound(rolled_back):
        return Verdict.STRAY
    # Half a write can pass SQLite's checks, and so can a mix of two versions. History tells them from a whole one.
    found, rolled = _examine(as_found), _examine(rolled_back)
    if found is None or rolled is None:
        is_stray = found is not None
    elif found.faults != rolled.faults:
        is_stray = found.faults < rolled.faults
    elif found.newest_step != rolled.newest_step:
        is_stray = found.unrecorded <= rolled.unrecorded
    else:
        is_stray = found.unrecorded == 0 < rolled.unrecorded
    return Verdict.STRAY if is_stray else Verdict.OWN


def could_be_own(as_found: Path, rolled_back: Path) -> bool:
    """Whether the file's count of writes is at most one ahead of the journal's, as it is after a crash."""
    found, rolled = (int.from_bytes(_header(each)[_CHANGE_COUNTER]) for each in (as_found, rolled_back))
    return found - rolled in (0, 1)


def _is_hot(path: Path) -> bool:
    """Whether SQLite would play the journal back. It does not while the program that writes it is alive."""
    try:
        _touch(path, "ro")
    except sqlite3.DatabaseError as error:
        return error.sqlite_errorcode == sqlite3.SQLITE_READONLY_ROLLBACK
    return False


def _touch(path: Path, mode: str) -> None:
    uri = file.uri_to_open(path, mode)
    with closing(sqlite3.connect(uri, uri=True, timeout=3 * (mode == "rw"))) as db:
        db.execute("PRAGMA schema_version")


def _header(path: Path) -> bytes:
    with path.open("rb") as opened:
        return opened.read(100)


def _is_sound(copy: Path) -> bool:
    try:
        copies.verify(copy, copy)
    except (file.Damaged, sqlite3.DatabaseError, UnicodeDecodeError):
        return False
    return True


def _examine(copy: Path) -> _Findings | None:
    db = file.connect_unguarded(copy)
    try:
        contradicted, unrecorded = recorded_rows.compare(db)
        faults = contradicted + len(file.query(db, "PRAGMA foreign_key_check"))
        if file.format_of(db) == file.FORMAT_VERSION:
            entries = [(row[0], search.Entry(*row).terms) for row in file.query(db, "SELECT * FROM search_entry")]
            faults += len(search.stale_entries(db)) + word_index.omissions(db, entries)
        return _Findings(faults, unrecorded, file.query(db, "SELECT max(id), made_at, label FROM step"))
    except (sqlite3.DatabaseError, DBAPIError, LookupError, TypeError, ValueError):
        return None
    finally:
        db.close()


def _set_aside(path: Path, journal: Path, kind: str) -> None:
    copies.rename(journal, file.journal_of(copies.free_name(path.resolve(), tr("stray journal")), kind))
