"""What becomes of an exception that nothing caught: it is logged and shown, and the window lives on."""

from __future__ import annotations

import sys
import threading
from types import TracebackType

from PySide6.QtCore import QObject, Qt, Signal
from PySide6.QtWidgets import QApplication
from shiboken6 import isValid

from orxdesk.lazy import lazy_imports
from orxdesk.refusal import Refusal
from orxdesk.text import tr
from orxdesk_ui.shell.main_window import MainWindow

with lazy_imports():
    from PySide6.QtWidgets import QMessageBox

    from orxdesk import error_log
    from orxdesk_ui.widgets import dialogs


class ErrorReporter(QObject):
    # It may come from another thread, or from the middle of a paint or a transaction.
    _happened = Signal(object)

    def __init__(self, window: MainWindow) -> None:
        super().__init__(window)
        self._window = window
        self._box: QMessageBox | None = None
        self._happened.connect(self._show, Qt.ConnectionType.QueuedConnection)

    def install(self) -> None:
        sys.excepthook = self._catch
        threading.excepthook = lambda failed: self._happened.emit(failed.exc_value)

    def _catch(self, kind: type[BaseException], error: BaseException, trace: TracebackType | None) -> None:
        if not isinstance(error, Refusal):
            sys.__excepthook__(kind, error, trace)
        if isValid(self):
            self._happened.emit(error)

    def _show(self, error: BaseException) -> None:
        if not self._window.verify_campaign():
            return  # That was the cause, and the GM has been told.
        if isinstance(error, Refusal) and self._window.workspace:
            self._window.workspace.desk.refuse(str(error))
            return
        details = error_log.record(error)
        if self._box is None or not isValid(self._box) or not self._box.isVisible():
            text = tr(
                "Something unexpected went wrong. The campaign is as it was after the last finished action, "
                "and you can carry on.\n\nThe details are also in {log}.",
                log=error_log.log_path(),
            )
            copying = {tr("Copy the details"): lambda: QApplication.clipboard().setText(details)}
            self._box = dialogs.tell(
                QApplication.activeModalWidget() or self._window, "orxdesk", text, details, copying
            )
