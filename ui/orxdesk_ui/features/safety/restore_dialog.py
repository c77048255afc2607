"""The list of backups, from which one is restored, and the choice of their folder."""

from pathlib import Path
from typing import Any

from PySide6.QtCore import Qt, Signal
from PySide6.QtWidgets import QDialog, QFileDialog, QWidget

from orxdesk.actions.registry import Registry
from orxdesk.campaign import backups, copies
from orxdesk.campaign.backups import Backup
from orxdesk.refusal import Refusal
from orxdesk.text import counted, tr
from orxdesk_ui import preferences
from orxdesk_ui.features.manual.commands import HelpCommands
from orxdesk_ui.features.safety import backup_text
from orxdesk_ui.theme.fonts import px
from orxdesk_ui.widgets import dialogs
from orxdesk_ui.widgets.background import waiting
from orxdesk_ui.widgets.basics import STRETCH, ElidedLabel, Label, Panel, column, row, tip
from orxdesk_ui.widgets.buttons import Button
from orxdesk_ui.widgets.empty_state import EmptyState
from orxdesk_ui.widgets.fields import Dropdown
from orxdesk_ui.widgets.item_views.row_table import RowTable
from orxdesk_ui.widgets.item_views.rows_model import RowsModel


class _Backups(RowsModel[Backup]):
    headings = (tr("MADE"), tr("OCCASION"), tr("SEASON"), tr("CONTENTS"))
    columns = len(headings)

    def __init__(self, parent: QWidget, registry: Registry) -> None:
        super().__init__(parent, lambda backup: backup.path)
        self._registry = registry

    def cell(self, row: Backup, column: int, role: int) -> Any:
        card = row.card
        text = (
            backup_text.format_time(card.made_at),
            backup_text.occasion(card),
            card.season,
            backup_text.size(self._registry, card),
        )[column]
        return {Qt.ItemDataRole.DisplayRole.value: text, Qt.ItemDataRole.ToolTipRole.value: tip(text)}.get(role)


class RestoreDialog(QDialog):
    restore_wanted = Signal(Path, Path)
    """A backup, and the campaign whose place it is to take."""
    copy_made = Signal(Path)

    def __init__(self, campaign: Path | None, registry: Registry, parent: QWidget) -> None:
        super().__init__(parent)
        self.setWindowTitle(tr("Backups – orxdesk"))
        HelpCommands(self, lambda: "safety.md#restoring")
        self.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        self._registry = registry
        self.backups = _Backups(self, registry)
        self.table = RowTable(tr("Backups"), self.backups, (210, None, 150, 240))
        self.campaign = Dropdown(tr("Campaign"))
        self.campaign.offer(_campaigns(campaign))
        self._details, self.problem = Label("", wrap=True), Label("", "bad", wrap=True)
        self._folder = ElidedLabel(role="muted")
        text = tr("One is made when a campaign is opened, every ten minutes of play, and when it is closed.")
        self._empty = EmptyState("backup-restore", tr("No backups yet"), text)
        self._restore = Button(tr("Restore"), self._ask_to_restore, icon="backup-restore", role="primary")
        self._copy = Button(tr("Open as a copy…"), self._make_copy, icon="content-save-outline")
        promise = tr("Restoring destroys nothing: the present file is backed up, and kept beside the restored one.")
        self.setLayout(
            column(
                row(Label(tr("Backups"), "title"), STRETCH, (self.campaign, 2)),
                (Panel("card", column(self.table, self._empty, margin=8)), 1),
                self._details,
                Label(promise, "muted", wrap=True),
                self.problem,
                row(
                    Button(tr("Change folder…"), self._choose_folder, icon="folder-open-outline"),
                    (self._folder, 1),
                    self._restore,
                    self._copy,
                    Button(tr("Close"), self.reject),
                ),
                gap=10,
                margin=16,
            )
        )
        self.resize(px(900), px(540))
        self.campaign.activated.connect(self._list)
        self.table.selectionModel().selectionChanged.connect(self._describe)
        self.table.entered_on.connect(self._ask_to_restore)
        self._list()
        self.table.setFocus()

    @property
    def chosen(self) -> Backup | None:
        rows = self.table.selectionModel().selectedRows()
        return self.backups.rows[rows[0].row()] if rows else None

    def _list(self) -> None:
        self.table.clearSelection()
        self.backups.sync(backups.including_moved(self.campaign.chosen) if self.campaign.chosen else [])
        self.table.setVisible(bool(self.backups.rows))
        self._empty.setVisible(not self.backups.rows)
        self.table.selectRow(0)
        self._folder.say(tr("New backups go to {folder}", folder=backups.folder()))
        self._describe()

    def _describe(self) -> None:
        self.problem.say("")
        for button in (self._restore, self._copy):
            button.setEnabled(self.chosen is not None)
        if backup := self.chosen:
            card = backup.card
            steps = counted(card.steps, "{n:,} step", "{n:,} steps")
            self._details.say(
                f"{card.title or backup.path.name}, {steps}: {backup_text.contents(self._registry, card.kinds)}."
            )
        else:
            self._details.say("")

    def _ask_to_restore(self) -> None:
        if backup := self.chosen:
            campaign = self.campaign.chosen
            # Once closed, it could be deleted under its own key handler while the progress is shown.
            self.hide()
            self.restore_wanted.emit(backup.path, campaign)
            self.accept()

    def _make_copy(self) -> None:
        suggested = copies.free_name(preferences.usual_folder() / self.campaign.chosen.name, tr("restored"))
        if (backup := self.chosen) and (path := dialogs.choose_new_file(self, tr("Open as a copy"), suggested)):
            try:
                waiting.working(self, tr("Copying the backup…"), lambda: backups.restore_as(backup.path, path))
            except Refusal as refusal:
                self.problem.say(str(refusal))
            else:
                self.hide()
                self.copy_made.emit(path)
                self.accept()

    def _choose_folder(self) -> None:
        if name := QFileDialog.getExistingDirectory(self, tr("Keep backups in"), str(backups.folder())):
            try:
                backups.choose_folder(Path(name))
            except Refusal as refusal:
                self.problem.say(str(refusal))
            else:
                self._list()


def _campaigns(first: Path | None) -> list[tuple[Path, str]]:
    known = [Path(backup.card.source) for backup in backups.of_all_campaigns() if backup.card.source]
    paths = dict.fromkeys([first.absolute(), *known] if first else known)
    return [(path, f"{path.stem}   ·   {path.parent}") for path in paths]
