"""Builds pages while the GM is idle, so that none is slow when it is first opened."""

from PySide6.QtCore import QEvent, QObject, Qt, QTimer
from PySide6.QtGui import QInputEvent
from PySide6.QtWidgets import QApplication

from orxdesk_ui.shell.main_window import MainWindow

STILL_MS = 500
_BETWEEN_STEPS_MS = 10


class PagePreloader(QTimer):
    def __init__(self, window: MainWindow) -> None:
        """The window must have been shown."""
        super().__init__(window, interval=STILL_MS)
        self._window = window
        self.timeout.connect(self._work)
        window.windowHandle().installEventFilter(self)
        self.start()

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if isinstance(event, QInputEvent):
            self.start(STILL_MS)
        return False

    def _work(self) -> None:
        self.start(STILL_MS)
        workspace, service = self._window.workspace, self._window.backup_service
        if service and service.in_danger:
            return
        if workspace and not workspace.desk.campaign.busy and self._is_quiet() and workspace.prepare_a_page():
            self.start(_BETWEEN_STEPS_MS)

    def _is_quiet(self) -> bool:
        """Whether no menu, dialog, other window or drag is in use. The event filter does not see those."""
        elsewhere = QApplication.activePopupWidget() or QApplication.activeWindow() not in (None, self._window)
        return not elsewhere and QApplication.mouseButtons() == Qt.MouseButton.NoButton
