"""Starting the window."""

import signal
import sys
from pathlib import Path
from types import TracebackType

from PySide6.QtCore import QRectF, Qt, QTimer
from PySide6.QtGui import QIcon, QPainter, QPixmap
from PySide6.QtWidgets import QApplication

from orxdesk.refusal import Refusal
from orxdesk_ui.shell import dialogs, preferences
from orxdesk_ui.shell.main_window import MainWindow
from orxdesk_ui.theme.style import apply_theme
from orxdesk_ui.widgets.dice_view import DieFace, paint_face


def run_window(path: Path | None) -> int:
    app = QApplication(sys.argv[:1])
    app.setOrganizationName("orxdesk")
    app.setApplicationName("orxdesk")
    apply_theme(app, preferences.theme())
    app.styleHints().colorSchemeChanged.connect(lambda: apply_theme(app, preferences.theme()))
    app.setWindowIcon(_icon())
    window = MainWindow()

    def report(kind: type[BaseException], error: BaseException, trace: TracebackType | None) -> None:
        if isinstance(error, Refusal) and window.workspace:
            window.workspace.desk.refuse(str(error))
            return
        sys.__excepthook__(kind, error, trace)
        if app.activeModalWidget() is None:
            dialogs.report_bug(window, error)

    sys.excepthook = report
    app.commitDataRequest.connect(lambda: window.workspace and window.workspace.desk.save_everything())
    # Python sees Ctrl+C only when it next runs, so something has to make it run.
    signal.signal(signal.SIGINT, lambda *_: QTimer.singleShot(0, window.close))
    pulse = QTimer(app, interval=500)
    pulse.timeout.connect(lambda: None)
    pulse.start()
    window.show()
    if path is not None:
        window.open_file(path)
    return app.exec()


def _icon() -> QIcon:
    pixmap = QPixmap(128, 128)
    pixmap.fill(Qt.GlobalColor.transparent)
    with QPainter(pixmap) as painter:
        paint_face(painter, QRectF(pixmap.rect()), DieFace(sides=20, text="orx"))
    return QIcon(pixmap)
