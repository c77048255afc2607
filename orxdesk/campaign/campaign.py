"""An open campaign. `edit` is the only way to change it."""

from collections.abc import Callable, Hashable, Iterator
from contextlib import contextmanager, suppress
from dataclasses import dataclass, field
from pathlib import Path
from typing import Protocol, Self

from sqlalchemy import Connection

from orxdesk.campaign import connections, file, history, rowlog
from orxdesk.campaign.backups import replacement
from orxdesk.campaign.known_kinds import KnownKinds, attach
from orxdesk.campaign.query_cache import QueryCache
from orxdesk.campaign.rowlog import ChangeSet
from orxdesk.lazy import lazy_imports
from orxdesk.progress import Progress, report
from orxdesk.text import one_line, tr

with lazy_imports():
    from orxdesk.campaign.notes import links, search


class Displaced(file.FileProblem):
    """The open campaign's file was moved, deleted, or replaced by one that lacks some of its steps."""


def _versions(db: Connection) -> tuple[int, ...]:
    """The file's data version (which another program's write changes), schema version and format."""
    return tuple(file.query(db, f"PRAGMA {what}_version")[0][0] for what in ("data", "schema", "user"))


@dataclass
class Step:
    """A transaction under way. Its label, which Undo shows, may be improved until it ends."""

    db: Connection
    log: rowlog.RowLog
    label: str
    continues: int | None = None
    progress: Progress = lambda share: None
    """Hears how far the linking and indexing at its end have come, and may raise to cancel the step."""
    changes: list[rowlog.RowChange] = field(default_factory=list)
    change_set: ChangeSet = field(default_factory=ChangeSet)

    def gather(self) -> None:
        """Take in the rows that have changed so far. Long work does so as it goes, so that its end is no long wait."""
        changes, change_set = self.log.drain()
        self.changes += changes
        self.change_set |= change_set


@dataclass
class Amendable:
    """A step that a later edit may take the place of: see `Campaign.amending`."""

    id: int | None = None
    changes: list[rowlog.RowChange] = field(default_factory=list)


class Reader(Protocol):
    """Another connection to a campaign's file."""

    def close(self) -> None: ...


class Campaign:
    """An open campaign file: its connection, its transactions, and the listeners that hear of each change."""

    source: Path
    """The file that it reads, which is another than `path` only while it is displaced."""
    _db: Connection
    _written: bool
    _changed_elsewhere: bool
    """Another program has written, and the listeners have yet to hear of it."""

    def __init__(self, path: Path, registry: KnownKinds) -> None:
        self.path, self.registry = path, registry
        self.listeners: list[Callable[[ChangeSet], None]] = []
        self.landmark: history.Landmark | None = None
        """The newest step that is known to have been on disk."""
        self.readers: dict[Hashable, Reader] = {}
        """Kept open for their next use. They are closed with the campaign, and whenever its file may be another."""
        self._displaced: Displaced | None = None
        self._amendable: Amendable | None = None
        self._between_reads = False
        """The transaction of a `shared_read` is open, and nothing is using it."""
        stamp = file.stamp_of(path)
        self._attach(connections.open_checked(path), stamp)

    @classmethod
    def create(cls, path: Path, registry: KnownKinds, title: str | None = None) -> Self:
        try:
            path.touch(exist_ok=False)
        except FileExistsError:
            raise file.FileProblem(tr("{file} already exists, and was left as it is.", file=path)) from None
        except OSError as error:
            raise file.FileProblem(tr("{file} cannot be made: {why}.", file=path, why=error.strerror)) from error
        try:
            stem = path.stem.encode(errors="replace").decode()
            connections.create_tables(path, one_line(title or stem) or tr("Campaign"))
        except BaseException:
            path.unlink()
            raise
        replacement.settle(path)
        return cls(path, registry)

    @property
    def busy(self) -> bool:
        """Whether a read or a change is under way, as it can be while a progress dialog lets timers run."""
        return self._db.in_transaction() and not self._between_reads

    def close(self) -> None:
        self._end_shared_read()
        self.close_readers()
        self._db.close()

    def close_readers(self) -> None:
        while self.readers:
            self.readers.popitem()[1].close()

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.close()

    @contextmanager
    def read(self) -> Iterator[Connection]:
        """One consistent view of the file. Reads may nest."""
        if self._between_reads:
            self._between_reads = False
            try:
                with file.sqlite_explained(self.path):
                    yield self._db
            finally:
                self._between_reads = self._db.in_transaction()
        elif self._db.in_transaction():
            yield self._db
        else:
            with self._transaction("BEGIN"):
                yield self._db

    @contextmanager
    def shared_read(self) -> Iterator[None]:
        """Let the reads inside this share one transaction, which spares each the locking. A change ends it early."""
        if self._db.in_transaction():
            yield
            return
        with self._transaction("BEGIN"):
            self._between_reads = True
            try:
                yield
            finally:
                self._between_reads = False

    @contextmanager
    def edit(self, label: str) -> Iterator[Step]:
        """One transaction and, if it changes any row, one step of history. It is on disk when the block ends."""
        amendable, self._amendable = self._amendable, None
        with self._writing():
            step = Step(self._db, self._cache.log, label)
            amended = amendable.id if amendable and amendable.id == history.newest_id(self._db) else None
            if amendable and amended:
                rowlog.apply(self._db, [change.reversed() for change in reversed(amendable.changes)])
                step.gather()
            own = slice(len(step.changes), None)
            yield step
            step.gather()
            if links.follow(self._db, step.changes[own], lambda share: step.progress(share / 2)):
                step.gather()
            if step.changes:
                search.follow(self._db, step.changes, lambda share: step.progress((1 + share) / 2))
                step.progress(1)
                history.record(self._db, step.label, step.changes, amended or step.continues)
        if step.changes:
            if amendable and self.landmark:
                amendable.id, amendable.changes = self.landmark.id, step.changes[own]
            self._announce(step.change_set)

    @contextmanager
    def amending(self, amendable: Amendable | None) -> Iterator[None]:
        """Make the edit inside this replace `amendable`, if that is still the newest step. One Undo covers both."""
        self._amendable = amendable
        try:
            yield
        finally:
            self._amendable = None

    def start_logging(self) -> None:
        """Install the row log's triggers, which the first change otherwise does. It writes nothing to the file."""
        if self._displaced is None:
            self._cache.log.install(self._transaction("BEGIN", commit=True))

    def undo(self) -> str:
        return self._move_in_history(history.undo)

    def redo(self) -> str:
        return self._move_in_history(history.redo)

    def go_back(self, step_id: int) -> str:
        return self._move_in_history(lambda db, play: history.go_back(db, step_id, play))

    def replay(self, stored: history.StoredStep) -> None:
        """Add the step that came next in another copy of this campaign."""
        self._move_in_history(lambda db, play: history.replay(db, stored, play))

    def notice_other_writers(self) -> None:
        """Tell the listeners if another program has changed the file since the last look. It may be `Displaced`."""
        if not self.busy:
            self._follow_file(wait=False)
            if self._changed_elsewhere:
                self._announce(ChangeSet())

    def shelter_in(self, copy: Path) -> None:
        """While it is displaced, read from a copy. Writes are refused until it has its own file again."""
        db = connections.open_checked(copy)
        self.close()
        attach(db, self.registry)
        self._db, self.source = db, copy

    def move_to(self, path: Path) -> None:
        """Carry on in another file, which must have every step that this campaign has had."""
        self._reconnect(path, wait=True)
        self.notice_other_writers()

    def _move_in_history(self, move: Callable[[Connection, history.Play], str]) -> str:
        change_set = ChangeSet()

        def play(changes: list[rowlog.RowChange], share: float) -> None:
            nonlocal change_set
            rowlog.apply(self._db, changes)
            made, touched = self._cache.log.drain()
            search.follow(self._db, made)
            change_set |= touched
            report(share)

        with self._writing():
            label = move(self._db, play)
        self._announce(change_set)
        return label

    def _attach(self, db: Connection, stamp: file.Stamp | None) -> None:
        self._db, self._seen, self._displaced = db, stamp, None
        self._written = self._changed_elsewhere = False
        self._cache = db.info[QueryCache] = QueryCache(db)
        attach(db, self.registry)
        self.source = self.path
        with self.read():
            self._versions, self.landmark = _versions(db), history.landmark(db)

    def _follow_file(self, *, wait: bool) -> None:
        """Follow what others have done to the file, unless that would lose a step."""
        self._end_shared_read()
        stamp = file.stamp_of(self.path)
        if self._displaced is None:
            if stamp and self._seen and stamp.identity == self._seen.identity:
                with suppress(file.Damaged), file.waiting(self._db, wait):
                    connections.guard_against_journals(self._db)
                    if self._is_continued(rewritten=stamp != self._seen):
                        self._seen = stamp
                        return
        elif stamp == self._seen:
            raise self._displaced.with_traceback(None)
        try:
            self._reconnect(self.path, wait=wait)
        except file.Busy:
            raise
        except file.FileProblem as problem:
            gone = tr("{file} was moved or deleted while it was open.", file=self.path)
            self._seen, self._displaced = stamp, Displaced(str(problem) if stamp else gone)
            raise self._displaced from problem

    def _is_continued(self, *, rewritten: bool) -> bool:
        """Whether the file still has the same tables and our newest step. Notes any steps that others have added."""
        if rewritten:
            # A program that writes over the file need not change the counter that SQLite trusts its cache by.
            self._db.exec_driver_sql("PRAGMA shrink_memory")
            self._db.rollback()
            self._cache.forget_all()
            self.close_readers()
        with self.read() as db:
            versions = _versions(db)
            if versions[1:] != self._versions[1:] or not history.has(db, self.landmark):
                return False
            if rewritten or versions != self._versions:
                self._versions, self.landmark, self._changed_elsewhere = versions, history.landmark(db), True
        return True

    def _reconnect(self, path: Path, *, wait: bool) -> None:
        """Reconnect to the file at `path`, which must have our newest step."""
        stamp, db = file.stamp_of(path), connections.open_checked(path, wait=wait)
        try:
            with file.explained(path):
                if not history.has(db, self.landmark):
                    raise Displaced(tr("{file} was replaced by a version that lacks your latest steps.", file=path))
                db.rollback()
        except BaseException:
            db.close()
            raise
        self.close()
        self.path = path
        self._attach(db, stamp)
        self._changed_elsewhere = True

    def _announce(self, change_set: ChangeSet) -> None:
        if self._changed_elsewhere:
            # Whoever hears of a change reads the file, and must know that more than that may be new in it.
            self._changed_elsewhere, change_set = False, ChangeSet(everything=True)
        for listener in list(self.listeners):
            listener(change_set)

    def _end_shared_read(self) -> None:
        if self._between_reads:
            self._between_reads = False
            self._cache.set_in_transaction(False)
            self._db.rollback()

    @contextmanager
    def _writing(self) -> Iterator[None]:
        if self.busy:
            raise RuntimeError("A campaign cannot be changed from inside a read or another change")
        self._follow_file(wait=True)
        self.start_logging()
        if not self._written:
            # No WAL: between transactions the one file is the whole campaign, and is safe to copy or sync.
            with file.explained(self.path):
                file.query(self._db, "PRAGMA journal_mode = DELETE")
            self._written = True
        with self._cache.writing(), self._transaction("BEGIN IMMEDIATE", commit=True):
            yield
            newest = history.landmark(self._db)
        self.landmark = newest
        if (stamp := file.stamp_of(self.path)) and self._seen and stamp.identity == self._seen.identity:
            self._seen = stamp

    @contextmanager
    def _transaction(self, begin: str, *, commit: bool = False) -> Iterator[None]:
        self._end_shared_read()
        connections.guard_against_journals(self._db)
        self._db.begin()
        try:
            with file.sqlite_explained(self.path):
                file.query(self._db, begin)
                self._cache.set_in_transaction(True)
                yield
                if commit:
                    # As a statement, so that a COMMIT that fails is still rolled back below.
                    file.query(self._db, "COMMIT")
        finally:
            self._cache.set_in_transaction(False)
            self._db.rollback()
