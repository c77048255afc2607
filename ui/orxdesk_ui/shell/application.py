"""Starting the window."""

import signal
import sys
from pathlib import Path

from PySide6.QtCore import QEvent, Qt, QTimer, Signal
from PySide6.QtGui import QFileOpenEvent, QIcon
from PySide6.QtWidgets import QApplication

from orxdesk.actions.registry import Registry
from orxdesk_resources import ICON
from orxdesk_ui import preferences
from orxdesk_ui.shell.error_reporter import ErrorReporter
from orxdesk_ui.shell.garbage_collector import GarbageCollector
from orxdesk_ui.shell.main_window import MainWindow
from orxdesk_ui.shell.page_preloader import PagePreloader
from orxdesk_ui.theme.style import apply_theme


class Application(QApplication):
    file_wanted = Signal(Path)
    """macOS hands over a double-clicked file as an event, and not as an argument."""

    def event(self, event: QEvent) -> bool:
        if isinstance(event, QFileOpenEvent) and event.file():
            self.file_wanted.emit(Path(event.file()))
            return True
        return super().event(event)


def make_application() -> Application:
    app = Application(sys.argv[:1])
    app.setOrganizationName("orxdesk")
    app.setApplicationName("orxdesk")
    apply_theme(app, preferences.theme())
    app.styleHints().colorSchemeChanged.connect(lambda: apply_theme(app, preferences.theme()))
    app.setDesktopFileName("orxdesk")
    app.setWindowIcon(_icon())
    return app


def run_window(path: Path | None, registry: Registry) -> int:
    app = make_application()
    window = MainWindow(registry, welcome=path is None)
    app.file_wanted.connect(window.open_file, Qt.ConnectionType.QueuedConnection)
    ErrorReporter(window).install()
    app.commitDataRequest.connect(lambda: _save_typing(window))
    for name in ("SIGINT", "SIGTERM", "SIGHUP", "SIGBREAK"):
        # Under nohup a signal is ignored, and is to stay so.
        if hasattr(signal, name) and signal.getsignal(number := getattr(signal, name)) is not signal.SIG_IGN:
            # Python sees a signal only when it next runs, which the garbage collector's timer sees to.
            signal.signal(number, lambda *_: QTimer.singleShot(0, lambda: _stop(window)))
    GarbageCollector(app)
    window.show()
    if path is not None:
        window.open_at_start(path)
    else:
        window.look_at_the_last_campaign()
    PagePreloader(window)
    exit_code = app.exec()
    window.close_campaign(ask=False)
    return exit_code


def _save_typing(window: MainWindow) -> None:
    # An action that is under way saved the fields before it began.
    if window.workspace and not window.workspace.desk.campaign.busy:
        window.workspace.desk.save_everything()


def _stop(window: MainWindow) -> None:
    """Save what is typed and quit, on a signal. Any open dialog ends too, since nobody may be there to answer."""
    _save_typing(window)
    QApplication.exit(0)


def _icon() -> QIcon:
    # X11 is given only the sizes that an icon lists, and a drawing lists none.
    drawing, icon = QIcon(str(ICON)), QIcon()
    for size in (16, 32, 48, 128):
        icon.addPixmap(drawing.pixmap(size))
    return icon
