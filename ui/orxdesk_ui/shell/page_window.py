"""A page in a window of its own, for a second screen."""

from PySide6.QtCore import QEvent, QSize, Qt, Signal
from PySide6.QtGui import QCloseEvent, QKeySequence
from PySide6.QtWidgets import QMainWindow, QMenu

from orxdesk.text import tr
from orxdesk_ui import preferences
from orxdesk_ui.desk import Desk
from orxdesk_ui.features.manual.commands import HelpCommands
from orxdesk_ui.shell.footer import Footer
from orxdesk_ui.shell.history_commands import HistoryCommands
from orxdesk_ui.theme.fonts import px
from orxdesk_ui.theme.style import style_window
from orxdesk_ui.widgets import dialogs
from orxdesk_ui.widgets.basics import boxed, column
from orxdesk_ui.widgets.commands import command
from orxdesk_ui.widgets.menus import with_overflow
from orxdesk_ui.widgets.page import Page
from orxdesk_ui.widgets.tab_order import step_focus


class PageWindow(QMainWindow):
    closed = Signal()

    def __init__(self, desk: Desk, key: str, title: str, page: Page, manual: str) -> None:
        super().__init__()
        style_window(self)
        self.page, self.footer = page, Footer(desk)
        self._desk, self._geometry_name = desk, key
        self.forced = False
        """It is closing with the campaign, which has already saved or asked."""
        self.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        self.retitle(title)
        self._body = boxed(column((page, 1), self.footer, gap=0))
        self.setCentralWidget(self._body)
        history = HistoryCommands(self, desk)
        close = command(self, tr("&Close Window"), self.close, QKeySequence.StandardKey.Close)
        menus = {tr("&File"): [close], tr("&Edit"): [history.undo, history.redo]}
        play = with_overflow(page.commands, QMenu(tr("&More"), self))
        for name, actions in (menus | {tr("&Play"): [*play, self.footer.overrule]}).items():
            self.menuBar().addMenu(name).addActions(actions)
        self.menuBar().addMenu(tr("&Help")).addActions(HelpCommands(self, lambda: page.manual or manual).all)
        if not self.restoreGeometry(preferences.geometry(key)):
            self.resize(QSize(px(1100), px(680)).boundedTo(self.screen().availableSize() * 0.94))
        page.setFocus()

    def retitle(self, title: str) -> None:
        self.setWindowTitle(f"{title} – orxdesk")

    def event(self, event: QEvent) -> bool:
        if event.type() == QEvent.Type.WindowActivate:
            self._desk.front = self
        return super().event(event)

    def focusNextPrevChild(self, forward: bool) -> bool:
        return step_focus(self._body, forward) or super().focusNextPrevChild(forward)

    def closeEvent(self, event: QCloseEvent) -> None:
        if not self.forced and not self._may_close():
            event.ignore()
            return
        preferences.set_geometry(self._geometry_name, self.saveGeometry())
        self.closed.emit()

    def _may_close(self) -> bool:
        saved = self._desk.save_everything(self) or dialogs.may_discard_typing(self)
        return saved and dialogs.may_discard_drafts(self)
