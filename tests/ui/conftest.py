import pytest
from pypdf import PdfReader
from PySide6.QtCore import QEvent, QSettings
from PySide6.QtWidgets import QApplication

from orxdesk_ui.entry import main
from orxdesk_ui.features.safety.backup_service import BackupService
from orxdesk_ui.registry import REGISTRY
from orxdesk_ui.shell.main_window import MainWindow
from orxdesk_ui.theme.style import apply_theme
from tests.ui.gm import Gm, forget_drafts


@pytest.fixture
def window(qapp, qtbot, tmp_path, monkeypatch, request):
    """The main window on its welcome page, with settings of its own."""
    # Or what a test sees would depend on how fast it runs. `Gm.pause` stands for the timer.
    monkeypatch.setattr("orxdesk_ui.desk.AUTOSAVE_MS", 10**9)
    if not request.node.get_closest_marker("backups"):
        monkeypatch.setattr(BackupService, "start", lambda _: None)
    qapp.setOrganizationName("orxdesk-tests")
    QSettings.setDefaultFormat(QSettings.Format.IniFormat)
    QSettings.setPath(QSettings.Format.IniFormat, QSettings.Scope.UserScope, str(tmp_path / "settings"))
    apply_theme(qapp, "light")
    shown = MainWindow(REGISTRY)
    shown.resize(1280, 720)
    with qtbot.waitActive(shown):
        shown.show()
    yield shown
    while popup := QApplication.activePopupWidget():
        popup.close()
    forget_drafts()
    shown.close()
    shown.deleteLater()
    qapp.sendPostedEvents(None, QEvent.Type.DeferredDelete)


@pytest.fixture
def gm(window, campaign):
    """A GM at the window, with an empty campaign open."""
    window.open_file(campaign.path)
    return Gm(window)


@pytest.fixture
def sample_gm(window, sample_copy):
    window.open_file(sample_copy)
    return Gm(window)


@pytest.fixture
def printed(qapp, campaign, tmp_path):
    """Runs `orxdesk print` with some options, and reads the PDF back."""

    def run(*options, file=campaign.path):
        assert main(["print", str(file), "-o", str(tmp_path / "out.pdf"), *options]) == 0
        return PdfReader(tmp_path / "out.pdf", strict=True)

    return run
