"""The File menu's commands that keep a campaign safe, and the offers for one that will not open."""

from collections.abc import Callable
from functools import partial
from pathlib import Path
from typing import ParamSpec

from PySide6.QtCore import QObject
from PySide6.QtGui import QAction
from PySide6.QtWidgets import QWidget

from orxdesk.actions.check import faults_of_file
from orxdesk.actions.registry import Registry
from orxdesk.campaign import backups, copies, file
from orxdesk.lazy import lazy_imports
from orxdesk.refusal import Refusal
from orxdesk.text import tr
from orxdesk_ui import preferences
from orxdesk_ui.desk import Desk
from orxdesk_ui.widgets.background import waiting
from orxdesk_ui.widgets.commands import command

with lazy_imports():
    from orxdesk.actions.salvage import salvage
    from orxdesk.campaign.saving_copy import save_copy
    from orxdesk_ui.features.safety.restore_dialog import RestoreDialog
    from orxdesk_ui.widgets import dialogs

P = ParamSpec("P")
_MOST_FAULTS = 12
_SEARCHED_BYTES = 2**21


def _may_hold_rows(path: Path) -> bool:
    """Whether a file that looks like another program's may be a campaign that has lost its header."""
    try:
        with file.LOCKS_HELD, path.open("rb") as opened:
            return b"CONSTRAINT pk_entity" in opened.read(_SEARCHED_BYTES) or bool(
                path.stat().st_size and backups.including_moved(path)
            )
    except OSError:
        return False


class FileCommands(QObject):
    def __init__(
        self,
        window: QWidget,
        registry: Registry,
        *,
        current_desk: Callable[[], Desk | None],
        wait_for_backup: Callable[[], object],
        open_file: Callable[[Path], None],
        close_campaign: Callable[[], bool],
    ) -> None:
        super().__init__(window)
        self._window, self._registry = window, registry
        self._current_desk, self._wait_for_backup = current_desk, wait_for_backup
        self._open_file, self._close_campaign = open_file, close_campaign
        self.for_a_campaign = [
            self._command(tr("Save a Cop&y…"), partial(self._save_copy, history=True), "Ctrl+Shift+S"),
            self._command(tr("Save a Copy &Without History…"), partial(self._save_copy, history=False)),
            self._command(tr("Name a Chec&kpoint…"), self._ask_for_checkpoint),
            self._command(tr("C&heck This Campaign"), self._check),
        ]
        self.restore = command(window, tr("Restore a &Backup…"), self.show_backups)

    def offers(self, path: Path, problem: Refusal) -> dict[str, Callable[[], None]]:
        """The remedies, by their labels, for a campaign that would not open."""
        ways: dict[str, Callable[[], None]] = {}
        has_backups = isinstance(problem, file.Lost) and bool(backups.including_moved(path))
        if has_backups:
            ways[tr("Restore a backup…")] = partial(self.show_backups, path)
        if isinstance(problem, file.Damaged) or (isinstance(problem, file.Lost) and _may_hold_rows(path)):
            ways[tr("Salvage what can be read…")] = partial(self._showing_refusals, self._salvage, path)
        return ways

    def show_backups(self, path: Path | None = None) -> None:
        self._wait_for_backup()
        desk = self._current_desk()
        dialog = RestoreDialog(path or (desk.campaign.path if desk else None), self._registry, self._window)
        dialog.restore_wanted.connect(self.put_back)
        dialog.copy_made.connect(self._open_file)
        dialog.open()

    def _command(self, text: str, run: Callable[[Desk], None], keys: str = "") -> QAction:
        def with_the_desk() -> None:
            if desk := self._current_desk():
                desk.save_fields()
                self._showing_refusals(run, desk)

        return command(self._window, text, with_the_desk, keys)

    def _showing_refusals(self, run: Callable[P, None], *args: P.args, **kwargs: P.kwargs) -> None:
        try:
            run(*args, **kwargs)
        except Refusal as refusal:
            dialogs.tell(self._window, "orxdesk", str(refusal))

    def _save_copy(self, desk: Desk, *, history: bool) -> None:
        suggested = copies.free_name(preferences.usual_folder() / desk.campaign.path.name, tr("copy"))
        if path := dialogs.choose_new_file(self._window, tr("Save a copy"), suggested):
            work = partial(save_copy, desk.campaign.source, path, history=history)
            waiting.working(self._window, tr("Saving a copy…"), work)
            desk.say(tr("A copy is saved as {file}.", file=path))

    def _ask_for_checkpoint(self, desk: Desk) -> None:
        desk.ask(tr("Name this checkpoint"), lambda name: self._showing_refusals(self._take_checkpoint, desk, name))

    def _take_checkpoint(self, desk: Desk, name: str) -> None:
        work = partial(backups.take, desk.campaign.path, backups.Reason.CHECKPOINT, name, source=desk.campaign.source)
        waiting.working(self._window, tr("Making a backup…"), work)
        desk.say(tr("The checkpoint “{name}” is kept for good, under File > Restore a Backup.", name=name))

    def _check(self, desk: Desk) -> None:
        found = waiting.working(
            self._window, tr("Checking…"), partial(faults_of_file, desk.campaign.source, desk.registry)
        )
        if found:
            ways = self.offers(desk.campaign.path, file.Damaged())
            details = "\n".join(found) if found[_MOST_FAULTS:] else ""
            dialogs.tell(self._window, tr("Check"), "\n".join(found[:_MOST_FAULTS]), details, ways)
        else:
            dialogs.tell(self._window, tr("Check"), tr("The campaign is sound."))

    def put_back(self, backup: Path, campaign: Path) -> None:
        """Close the open campaign, restore `backup` over `campaign`, and open that."""
        window = self._window
        was_open = desk.campaign.path if (desk := self._current_desk()) else None
        if not self._close_campaign():
            return
        try:
            aside = waiting.working(window, tr("Restoring…"), partial(backups.restore, backup, campaign))
        except Refusal as refusal:
            if was_open:
                self._open_file(was_open)
            dialogs.tell(window, "orxdesk", str(refusal))
            return
        self._open_file(campaign)
        if desk := self._current_desk():
            kept = tr(" The file that was there is kept beside it as “{name}”.", name=aside.name) if aside else ""
            desk.say(tr("The backup is restored.") + kept)

    def _salvage(self, damaged: Path) -> None:
        window = self._window
        if path := dialogs.choose_new_file(window, tr("Salvage into"), copies.free_name(damaged, tr("salvaged"))):
            with waiting.progress(window, tr("Reading what is left…")) as report:
                result = salvage(damaged, path, self._registry, report)
            self._open_file(path)
            dialogs.tell(window, tr("Salvage"), result.report(self._registry))
