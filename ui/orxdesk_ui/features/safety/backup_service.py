"""Watches over the open campaign's file: backs it up during play, and rescues it if it is taken away."""

import os
from collections.abc import Callable
from concurrent.futures import Future, ThreadPoolExecutor
from contextlib import suppress
from functools import partial
from typing import TypeVar

from PySide6.QtCore import QObject, QTimer, Signal
from PySide6.QtWidgets import QWidget

from orxdesk.campaign import backups
from orxdesk.campaign.backups import Backup, Reason, replacement
from orxdesk.campaign.backups.recent_steps import RecentSteps
from orxdesk.campaign.campaign import Displaced
from orxdesk.campaign.file import Busy, FileProblem
from orxdesk.text import tr
from orxdesk_ui.desk import Desk
from orxdesk_ui.widgets.background import waiting

T = TypeVar("T")
LOOK_EVERY_MS = 1500
BACK_UP_EVERY_MS = 10 * 60 * 1000


class BackupService(QObject):
    changed = Signal()
    """One of its troubles has begun or ended."""

    def __init__(self, desk: Desk, window: QWidget) -> None:
        super().__init__(desk)
        self._desk, self._window = desk, window
        self.recent_steps = RecentSteps(
            desk.campaign, partial(self._with_progress, tr("Putting your version in safety…"))
        )
        self._working = False
        self._read_only: FileProblem | None = None
        """What was last said of a file that is read-only, so that it is said once."""
        self.write_problem: FileProblem | None = None
        self.backup_problem: FileProblem | None = None
        self.rescued: Backup | None = None
        """The campaign as the window has it, while it is displaced."""
        self.replaced: Backup | None = None
        """The version that the file was when it was last closed, if the file now lacks some of those steps."""
        self._worker = ThreadPoolExecutor(1, "backup")
        self._taking: Future[Backup] | None = None
        self._due: Reason | None = Reason.OPENING
        self._watch, self._interval = QTimer(self, interval=LOOK_EVERY_MS), QTimer(self, interval=BACK_UP_EVERY_MS)
        self._watch.timeout.connect(self.look)
        self._interval.timeout.connect(self.back_up_soon)
        desk.changed.connect(self._on_change)
        desk.autosaved.connect(self._on_change)
        desk.file_failed.connect(self._on_failure)

    @property
    def displaced(self) -> bool:
        return isinstance(self.write_problem, Displaced)

    @property
    def in_danger(self) -> bool:
        """Whether closing now would lose steps."""
        return self.displaced and self.rescued is None

    def start(self) -> None:
        """Begin watching, and take the opening backup once the window has had its turn."""
        self._watch.start()
        self._interval.start()
        QTimer.singleShot(0, self, self._check_for_replacement)
        QTimer.singleShot(0, self, self.look)

    def _check_for_replacement(self) -> None:
        self.replaced = replacement.unsettled(self._desk.campaign.path)
        if self.replaced:
            self.changed.emit()

    def keep_the_replacement(self) -> None:
        replacement.settle(self._desk.campaign.path)
        self.replaced = None
        self.changed.emit()

    def back_up_soon(self) -> None:
        self._due = Reason.PLAY

    def look(self) -> None:
        """Check the file, collect a finished backup, and start one that is due."""
        if self._watch.isActive() and not self._working and not self._desk.campaign.busy:
            self.notice()
            if self._taking and self._taking.done():
                self._collect()
            if self._due and not self._taking and not self.displaced:
                self._taking = self._worker.submit(backups.take, self._desk.campaign.path, self._due)
                self._due = None

    def wait(self) -> None:
        """Block until no backup is being taken."""
        if self._taking:
            self._with_progress(tr("Finishing a backup…"), self._taking.exception)
        if self._taking:
            self._collect()

    def finish(self) -> None:
        """Stop watching, and back up the last steps. One that was never started backs up nothing."""
        started = self._watch.isActive()
        self._watch.stop()
        self._interval.stop()
        self.wait()
        self._worker.shutdown()
        if started and not self.displaced:
            with suppress(FileProblem):
                self._with_progress(tr("Backing up…"), partial(backups.take, self._desk.campaign.path, Reason.PLAY))

    def forget_troubles(self) -> None:
        self.backup_problem = None
        if not self.displaced:
            self.write_problem = None
        self.changed.emit()

    def try_again(self) -> None:
        self._read_only = None
        self.forget_troubles()
        self.notice()

    def notice(self) -> None:
        """Check whether another program has changed the file, or it has become read-only."""
        try:
            self._desk.campaign.notice_other_writers()
            self._notice_read_only()
            if self._due is not Reason.OPENING:
                # Or the first click would take as long as three.
                self._desk.campaign.start_logging()
        except Displaced as problem:
            self._on_failure(problem)
        except FileProblem:
            # A file that is busy is looked at again soon, and any lasting trouble is told by the next action.
            return

    def _notice_read_only(self) -> None:
        """Report a read-only file at once, before the GM has typed a page."""
        path = self._desk.campaign.path.resolve()
        if os.access(path, os.W_OK) and os.access(path.parent, os.W_OK):
            if self._read_only:
                self.write_problem = self._read_only = None
                self.changed.emit()
        elif not self._read_only:
            self._read_only = FileProblem(tr("{file} or its folder is read-only, so it cannot be changed.", file=path))
            self._on_failure(self._read_only)

    def _with_progress(self, text: str, work: Callable[[], T]) -> T:
        """Run work behind a progress dialog. Timers still fire meanwhile, so `look` is held back."""
        was, self._working = self._working, True
        try:
            return waiting.working(self._window, text, work)
        finally:
            self._working = was

    def _collect(self) -> None:
        taking, self._taking = self._taking, None
        assert taking is not None
        try:
            backup = taking.result()
        except Busy:
            self.back_up_soon()
            return
        except FileProblem as problem:
            self.backup_problem = problem
        else:
            self.backup_problem = None
            if not self.displaced:
                self.recent_steps.forget_what_is_in(backup)
        self.changed.emit()

    def _on_change(self) -> None:
        with suppress(FileProblem):
            self.recent_steps.follow()
        if self.write_problem:
            if self.displaced:
                self.back_up_soon()
            self.write_problem = self.rescued = None
            self.changed.emit()

    def _on_failure(self, problem: FileProblem) -> None:
        if isinstance(problem, Busy) or problem is self.write_problem or self._working:
            return
        self.write_problem = problem
        if self.displaced and self.rescued is None:
            self.wait()
            with suppress(FileProblem):
                self.rescued = self.recent_steps.rescue()
                self._desk.campaign.shelter_in(self.rescued.path)
        self.changed.emit()
