"""SQLite's check of a campaign, which is the slowest part of opening it, run on a thread while the program starts."""

import sqlite3
import threading
from contextlib import closing, suppress
from pathlib import Path

from orxdesk.campaign import file
from orxdesk.refusal import Refusal

_passed: set[file.Stamp | None] = set()


def begin(path: Path) -> threading.Thread:
    """Start checking a file. Opening it waits for this, and checks again unless it passed."""
    thread = threading.Thread(target=_check, args=[path], name="check", daemon=True)
    thread.start()
    return thread


def has_passed(path: Path) -> bool:
    """Whether the file, as it now is, was found sound. One check answers once."""
    found = (stamp := file.stamp_of(path)) in _passed
    _passed.discard(stamp)
    return found


def _check(path: Path) -> None:
    with suppress(Refusal, OSError, ValueError, sqlite3.Error), file.LOCKS_HELD:
        file.check_header(path)
        if any(file.journal_of(path, kind).exists() for kind in ("journal", "wal")):
            return  # SQLite would play it back, even if it is a stray one.
        uri = file.uri_to_open(path)
        with closing(sqlite3.connect(uri, uri=True, isolation_level=None, timeout=0)) as db:
            db.executescript("PRAGMA trusted_schema = OFF; BEGIN; SELECT count(*) FROM sqlite_master")
            stamp = file.stamp_of(path)
            if db.execute("PRAGMA quick_check(1)").fetchall() == [("ok",)]:
                _passed.add(stamp)
