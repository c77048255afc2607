"""The main window: the welcome page or one campaign."""

from collections.abc import Callable
from contextlib import suppress
from functools import cached_property, partial
from pathlib import Path

from PySide6.QtCore import QEvent, QMimeData, QSize, Qt, QTimer
from PySide6.QtGui import (
    QCloseEvent,
    QDragEnterEvent,
    QDropEvent,
    QKeyEvent,
    QKeySequence,
    QMouseEvent,
)
from PySide6.QtWidgets import QApplication, QMainWindow, QStackedWidget

from orxdesk.actions.check import UNLOADABLE, expect_playable, open_migrated, open_playable
from orxdesk.actions.registry import Registry
from orxdesk.actions.sample import EVERYTHING, create_sample, samples
from orxdesk.campaign.campaign import Campaign
from orxdesk.campaign.connections import check_quickly
from orxdesk.campaign.file import SUFFIX, Busy, FileProblem
from orxdesk.lazy import lazy_imports
from orxdesk.refusal import Refusal
from orxdesk.text import tr
from orxdesk.user_data import data_folder
from orxdesk_ui import preferences
from orxdesk_ui.desk import Desk
from orxdesk_ui.features.manual.commands import HelpCommands
from orxdesk_ui.features.safety.backup_service import BackupService
from orxdesk_ui.features.safety.trouble_bar import TroubleBar
from orxdesk_ui.keys import add_menu_key
from orxdesk_ui.manifest import all_specs
from orxdesk_ui.shell.file_commands import FileCommands
from orxdesk_ui.shell.main_menus import MainMenus
from orxdesk_ui.shell.workspace import Workspace
from orxdesk_ui.theme.style import style_window
from orxdesk_ui.widgets.background import waiting
from orxdesk_ui.widgets.flow_layout import finish_layouts
from orxdesk_ui.widgets.form_draft import saved_draft_keys
from orxdesk_ui.widgets.keyed_widgets import discard
from orxdesk_ui.widgets.tab_order import step_focus
from orxdesk_ui.widgets.typing_guard import TypingGuard

with lazy_imports():
    from orxdesk_ui.shell.welcome import Welcome
    from orxdesk_ui.widgets import dialogs

_USUAL_SIZE = QSize(1400, 860)
_ROOM_FOR_THE_FRAME = QSize(8, 36)
_VERIFY_AFTER_MS = 700


class MainWindow(QMainWindow):
    def __init__(self, registry: Registry, *, welcome: bool = True) -> None:
        """Without `welcome`, the caller opens a file at once."""
        super().__init__()
        style_window(self)
        self.registry = registry
        self.workspace: Workspace | None = None
        self.backup_service: BackupService | None = None
        self._unverified: Campaign | None = None
        self._verify_soon = QTimer(self, singleShot=True, interval=_VERIFY_AFTER_MS)
        self._verify_soon.timeout.connect(self.verify_campaign)
        self.files = FileCommands(
            self,
            registry,
            current_desk=lambda: self.workspace.desk if self.workspace else None,
            wait_for_backup=lambda: self.backup_service.wait() if self.backup_service else None,
            open_file=self.open_file,
            close_campaign=self.close_campaign,
        )
        self.help = HelpCommands(self, lambda: self.workspace.manual if self.workspace else "README.md")
        self._menus = MainMenus(
            self,
            registry,
            self.files,
            self.help,
            create_file=self._create_file,
            open_file=self.open_file,
            open_sample=self.open_sample,
            close_campaign=self.close_campaign,
        )

        self._stack = QStackedWidget()
        self.setCentralWidget(self._stack)
        self.setAcceptDrops(True)
        add_menu_key(self)
        TypingGuard(self)
        if not self.restoreGeometry(preferences.geometry("main")):
            self.resize(_USUAL_SIZE.boundedTo(self.screen().availableSize() - _ROOM_FOR_THE_FRAME))
        if welcome:
            self._show_welcome()

    @cached_property
    def welcome(self) -> "Welcome":
        page = Welcome(self._menus.new, self._menus.open)
        page.samples.picked.connect(self.open_sample)
        page.recent.picked.connect(self.open_file)
        self._stack.addWidget(page)
        return page

    def open_file(self, path: Path) -> None:
        self._open_campaign(lambda: open_playable(path, self.registry), path)

    def open_at_start(self, path: Path) -> None:
        """As `open_file`, but the window is painted before each game is proved to load."""
        try:
            self._open_campaign(lambda: open_migrated(path, self.registry), path, verified=False)
        except (*UNLOADABLE, Refusal):
            if self.verify_campaign():
                raise

    def verify_campaign(self) -> bool:
        """Do what `open_at_start` put off, if anything. A damaged campaign is closed and refused, which gives False."""
        if (campaign := self._unverified) is None:
            return True
        self._verify_soon.start()  # In case the campaign or its file is busy.
        try:
            with suppress(Busy):
                if not campaign.busy:
                    expect_playable(campaign)
                    self._unverified = None
        except Refusal as refusal:
            self._unverified = None
            self.close_campaign(ask=False)
            campaign.close()  # It may never have had a workspace.
            self._show_refusal(refusal, campaign.path)
            return False
        if self._unverified is None and self.backup_service:
            self.backup_service.start()
        return True

    def look_at_the_last_campaign(self) -> None:
        """Check the most recent campaign's file, and say at once if it is missing or cut short."""
        for path in preferences.recent_files()[:1]:
            try:
                with suppress(Busy):
                    check_quickly(path)
            except FileProblem as problem:
                self._show_refusal(problem, path)

    def open_sample(self, key: str = EVERYTHING) -> None:
        """Make a fresh sample campaign in the user's data folder, and open it."""
        sample, was = samples()[key], self.workspace

        def fresh_sample() -> Campaign:
            folder = data_folder()
            try:
                folder.mkdir(parents=True, exist_ok=True)
            except OSError as error:
                raise Refusal(tr("{file} cannot be made: {why}.", file=folder, why=error.strerror)) from error
            path, copies = folder / f"{sample.campaign}{SUFFIX}", 1
            while path.exists():
                copies += 1
                path = folder / f"{sample.campaign} {copies}{SUFFIX}"
            with waiting.progress(self, tr("Playing the sample campaign up to now…")) as report:
                return create_sample(path, self.registry, key, report)

        self._open_campaign(fresh_sample)
        if self.workspace and self.workspace is not was:
            self.workspace.open_page(sample.page)
            self.workspace.desk.say(sample.hint)

    def close_campaign(self, *, ask: bool = True) -> bool:
        """Close the campaign, and return False if the GM cancels. Without `ask` it always closes, keeping drafts."""
        if (workspace := self.workspace) is not None and (service := self.backup_service) is not None:
            if not workspace.desk.save_everything() and ask and not dialogs.may_discard_typing(self):
                return False
            if ask and not all(map(dialogs.may_discard_drafts, (self, *workspace.own_windows.windows.values()))):
                return False
            service.notice()
            question = tr("Your latest steps are in no file and no backup. Close anyway?")
            if ask and service.in_danger and not dialogs.may_discard(self, question):
                return False
            workspace.put_away()
            self.workspace = self.backup_service = self._unverified = None
            service.finish()
            workspace.desk.close()
            self._stack.removeWidget(workspace)
            discard(workspace)
            self._show_welcome()
        return True

    def event(self, event: QEvent) -> bool:
        if event.type() == QEvent.Type.WindowActivate and self.workspace:
            self.workspace.desk.front = self
        elif event.type() == QEvent.Type.UpdateRequest:
            finish_layouts()
        return super().event(event)

    def focusNextPrevChild(self, forward: bool) -> bool:
        return step_focus(self._stack, forward) or super().focusNextPrevChild(forward)

    def mousePressEvent(self, event: QMouseEvent) -> None:
        if self.workspace and event.button() in (Qt.MouseButton.BackButton, Qt.MouseButton.ForwardButton):
            (self.workspace.back if event.button() == Qt.MouseButton.BackButton else self.workspace.forward).trigger()

    def dragEnterEvent(self, event: QDragEnterEvent) -> None:
        is_outside_text = event.mimeData().hasText() and event.source() is None
        event.setAccepted(is_outside_text or any(url.isLocalFile() for url in event.mimeData().urls()))

    def dropEvent(self, event: QDropEvent) -> None:
        self._take_soon(event.mimeData())

    def keyPressEvent(self, event: QKeyEvent) -> None:
        """A paste that no field or page has taken is as good as a drop."""
        if self.workspace and event.matches(QKeySequence.StandardKey.Paste):
            self._take_soon(QApplication.clipboard().mimeData())
        else:
            super().keyPressEvent(event)

    def closeEvent(self, event: QCloseEvent) -> None:
        preferences.set_geometry("main", self.saveGeometry())
        app = QApplication.instance()
        event.setAccepted(self.close_campaign(ask=not (isinstance(app, QApplication) and app.isSavingSession())))

    def _take_soon(self, data: QMimeData | None) -> None:
        """The program that the data came from waits until the event's handler returns."""
        if data is not None:
            paths = [Path(url.toLocalFile()) for url in data.urls() if url.isLocalFile()]
            QTimer.singleShot(0, self, partial(self._take_dropped, paths, data.text()))

    def _take_dropped(self, paths: list[Path], text: str) -> None:
        if len(paths) == 1 and paths[0].suffix.lower() == SUFFIX:
            self.open_file(paths[0])
        elif self.workspace and paths:
            self.workspace.imports.preview(paths)
        elif self.workspace:
            self.workspace.imports.preview_text(text)
        else:
            self.welcome.refresh(tr("Make or open a campaign first, and then drop that again to import it."))

    def _show_refusal(self, refusal: Refusal, path: Path | None) -> None:
        offers = self.files.offers(path, refusal) if path else {}
        if self.workspace:
            dialogs.tell(self, "orxdesk", str(refusal), offers=offers)
        else:
            if not self._stack.count():
                self._show_welcome()
            self.welcome.refresh(str(refusal), offers)

    def _open_campaign(
        self, get_campaign: Callable[[], Campaign], path: Path | None = None, *, verified: bool = True
    ) -> None:
        try:
            campaign = get_campaign()
        except Refusal as refusal:
            self._show_refusal(refusal, path)
            return
        if not self.close_campaign():
            campaign.close()
            return
        self._unverified = None if verified else campaign
        preferences.remember_file(campaign.path)
        desk = Desk(campaign)
        desk.front = self
        self.backup_service = BackupService(desk, self)
        trouble = TroubleBar(desk, self.backup_service)
        trouble.file_wanted.connect(self.open_file)
        # Queued, since it closes the campaign that the bar belongs to.
        trouble.restore_wanted.connect(self.files.put_back, Qt.ConnectionType.QueuedConnection)
        trouble.backups_wanted.connect(self.files.show_backups)
        self.workspace = Workspace(desk, trouble)
        desk.setParent(self.workspace)
        self.workspace.rearranged.connect(self._fill_menus)
        self._stack.addWidget(self.workspace)
        self._stack.setCurrentWidget(self.workspace)
        self.workspace.restore_layout()
        drafted = [
            page for key in saved_draft_keys(desk) if (page := key.partition(":")[0]) in all_specs(self.registry)
        ]
        if drafted:
            self.workspace.open_page(drafted[0])
            desk.say(tr("What you had half made is here as you left it."))
        if verified:
            self.backup_service.start()
        else:
            self._verify_soon.start()

    def _show_welcome(self) -> None:
        self.welcome.refresh()
        self.welcome.first.setFocus()
        self._fill_menus()

    def _create_file(self, path: Path) -> None:
        self._open_campaign(lambda: Campaign.create(path, self.registry))

    def _fill_menus(self) -> None:
        self.setWindowTitle(f"{self.workspace.title.whole} – orxdesk" if self.workspace else "orxdesk")
        self._menus.fill(self.workspace)
