"""The main window's menu bar, and the commands in it that need no campaign."""

from collections.abc import Callable
from functools import partial
from pathlib import Path

from PySide6.QtCore import QObject
from PySide6.QtGui import QAction, QActionGroup, QKeySequence
from PySide6.QtWidgets import QApplication, QMainWindow, QMenu

from orxdesk.actions.registry import Registry
from orxdesk.actions.sample import offered_samples
from orxdesk.lazy import lazy_imports
from orxdesk.text import tr
from orxdesk_ui import preferences
from orxdesk_ui.features.manual.commands import HelpCommands
from orxdesk_ui.shell.file_commands import FileCommands
from orxdesk_ui.shell.workspace import Workspace
from orxdesk_ui.theme.style import apply_theme
from orxdesk_ui.widgets.commands import command
from orxdesk_ui.widgets.menus import add_entry, with_overflow

with lazy_imports():
    from orxdesk_ui.features.exporting.dialog import ExportDialog
    from orxdesk_ui.shell.about import about
    from orxdesk_ui.widgets import dialogs


class MainMenus(QObject):
    def __init__(
        self,
        window: QMainWindow,
        registry: Registry,
        files: FileCommands,
        help_commands: HelpCommands,
        *,
        create_file: Callable[[Path], None],
        open_file: Callable[[Path], None],
        open_sample: Callable[[str], None],
        close_campaign: Callable[[], bool],
    ) -> None:
        super().__init__(window)
        self._window, self._files, self._help = window, files, help_commands
        self._create_file, self._open_file, self._open_sample = create_file, open_file, open_sample
        self._workspace: Workspace | None = None
        self.new = command(window, tr("&New Campaign…"), self._choose_new, QKeySequence.StandardKey.New)
        self.open = command(window, tr("&Open…"), self._choose_old, QKeySequence.StandardKey.Open)
        self._export = command(window, tr("&Export…"), self._open_export, "Ctrl+Shift+E")
        self._close = command(window, tr("&Close Campaign"), close_campaign, "Ctrl+W")
        self._quit = command(window, tr("&Quit"), window.close, "Ctrl+Q")
        self._about = command(window, tr("&About orxdesk"), lambda: about(window, registry))
        self._quit.setMenuRole(QAction.MenuRole.QuitRole)
        self._about.setMenuRole(QAction.MenuRole.AboutRole)
        self._themes = self._theme_commands()
        self._recent, self._samples = QMenu(tr("Open &Recent"), window), QMenu(tr("Open a &Sample"), window)
        self._recent.aboutToShow.connect(self._list_recent)
        self._samples.aboutToShow.connect(self._list_samples)
        self._more_play = QMenu(tr("&More"), window)
        self._menus = [window.menuBar().addMenu(tr(name)) for name in ("&File", "&Edit", "&View", "&Play", "&Help")]

    def fill(self, w: Workspace | None) -> None:
        """Lay the menus out for a workspace and the page in front there, or for the welcome page."""
        self._workspace = w
        for action in (self._export, *self._files.for_a_campaign, self._close):
            action.setEnabled(w is not None)
        opening = [self.new, self.open, self._recent.menuAction(), self._samples.menuAction()]
        contents: list[list[list[QAction]]] = [
            [
                opening,
                [w.imports.files, w.imports.folder, self._export, w.print_sheets] if w else [],
                [*self._files.for_a_campaign, self._files.restore],
                [self._close],
                [self._quit],
            ],
            [[w.history.undo, w.history.redo], [w.find_anything, w.new_person]] if w else [],
            [
                *([[w.back, w.forward, *w.turn_pages], w.page_commands, [w.tear_off, w.view_as]] if w else []),
                self._themes,
            ],
            [
                with_overflow(w.page.commands, self._more_play),
                [w.calendar.pass_day, w.real_dice, w.footer.overrule],
                w.players.commands,
            ]
            if w
            else [],
            [self._help.all, [self._about]],
        ]
        for menu, groups in zip(self._menus, contents, strict=True):
            menu.clear()
            menu.menuAction().setEnabled(bool(groups))
            for group in groups:
                menu.addActions(group)
                menu.addSeparator()

    def _list_recent(self) -> None:
        self._recent.clear()
        for path in preferences.recent_files():
            add_entry(self._recent, path.stem, partial(self._open_file, path), str(path))

    def _list_samples(self) -> None:
        self._samples.clear()
        for sample in offered_samples():
            add_entry(self._samples, sample.title, partial(self._open_sample, sample.key), sample.blurb)

    def _theme_commands(self) -> list[QAction]:
        def choose(theme: str) -> None:
            preferences.set_theme(theme)
            if isinstance(app := QApplication.instance(), QApplication):
                apply_theme(app, theme)

        group = QActionGroup(self._window)
        for theme, text in (("system", "Theme: as the S&ystem"), ("light", "Theme: &Light"), ("dark", "Theme: &Dark")):
            action = group.addAction(command(self._window, tr(text), partial(choose, theme)))
            action.setCheckable(True)
            action.setChecked(theme == preferences.theme())
        return group.actions()

    def _choose_new(self) -> None:
        if path := dialogs.choose_new_file(self._window):
            self._create_file(path)

    def _choose_old(self) -> None:
        if path := dialogs.choose_old_file(self._window):
            self._open_file(path)

    def _open_export(self) -> None:
        if self._workspace and self._workspace.desk.save_fields():
            ExportDialog(self._workspace.desk, self._window).show()
