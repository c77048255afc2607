"""What the first window leaves undone."""

import sqlite3
import subprocess
import sys
import threading
from contextlib import closing

import pytest
from PySide6.QtWidgets import QApplication, QMessageBox

from orxdesk.campaign import backups
from orxdesk.campaign.campaign import Campaign
from orxdesk_ui import preferences
from orxdesk_ui.registry import REGISTRY
from orxdesk_ui.shell.error_reporter import ErrorReporter
from orxdesk_ui.shell.main_window import MainWindow
from tests.playing import Player

pytestmark = pytest.mark.backups

OTHERS = ("odd", "torg", "realm", "horse")
_OPEN = """
import pathlib, sys
from orxdesk_ui.registry import REGISTRY
from orxdesk_ui.shell.application import MainWindow, make_application
app, window = make_application(), MainWindow(REGISTRY, welcome=False)
window.show()
window.open_at_start(pathlib.Path(sys.argv[1]))
print(*sys.modules)
while "orxdesk_ui.features.overview.game_cards" not in sys.modules:
    app.processEvents()
print(*sys.modules)
window.close()
"""


def imported_at_start(path):
    """In a new process, the modules that are imported by the first window, and by the time that it has its cards."""
    printed = subprocess.check_output([sys.executable, "-c", _OPEN, path], text=True, timeout=120)
    return [line.split() for line in printed.splitlines()]


def test_the_overview_imports_no_actions_of_the_games_that_are_not_played(tmp_path, monkeypatch):
    monkeypatch.setenv("XDG_CONFIG_HOME", str(tmp_path))
    with Campaign.create(path := tmp_path / "Orcs.orxdesk", REGISTRY) as campaign:
        Player(campaign)("orx.random")
    _, imported = imported_at_start(path)
    unwanted = ["alembic", "icepool", "shapely", *(f"orxdesk.games.{key}.actions.base" for key in OTHERS)]
    assert "orxdesk.games.orx.storage" in imported
    assert [name for name in unwanted if name in imported] == []


def test_the_first_window_imports_no_more_of_a_game_than_its_manifest(sample_copy, tmp_path, monkeypatch):
    monkeypatch.setenv("XDG_CONFIG_HOME", str(tmp_path))
    imported, _ = imported_at_start(sample_copy)
    games = {name for name in imported if name.startswith("orxdesk.games.")}
    assert games == {f"orxdesk.games.{key}" for key in REGISTRY.games}
    assert len([name for name in imported if name.startswith("orxdesk")]) < 270


def test_a_window_made_for_a_missing_file_says_so_on_the_welcome_page(qtbot, tmp_path):
    qtbot.addWidget(window := MainWindow(REGISTRY, welcome=False))
    window.show()
    window.open_file(tmp_path / "Gone.orxdesk")
    assert window.welcome.problem.isVisible()
    assert "does not exist" in window.welcome.problem.text()
    assert window.menuBar().actions()[0].menu().actions()


@pytest.mark.parametrize("page", ["overview", "orx.board"])
def test_a_campaign_that_cannot_be_played_is_refused_at_start_and_not_backed_up(qtbot, tmp_path, monkeypatch, page):
    with Campaign.create(path := tmp_path / "Orcs.orxdesk", REGISTRY) as campaign:
        Player(campaign)("orx.random")
    with closing(sqlite3.connect(path)) as db, db:
        db.execute("DELETE FROM orx_stat WHERE stat = 'grok'")
    before = path.read_bytes()
    preferences.set_layout(path, {"page": page})
    qtbot.addWidget(window := MainWindow(REGISTRY, welcome=False))
    monkeypatch.setattr(sys, "excepthook", sys.excepthook)
    monkeypatch.setattr(threading, "excepthook", threading.excepthook)
    ErrorReporter(window).install()
    window.show()
    window.open_at_start(path)
    qtbot.waitUntil(lambda: window.workspace is None)
    QApplication.processEvents()
    assert "what ORX needs is missing" in window.welcome.problem.text()
    assert (window.findChildren(QMessageBox), backups.of_campaign(path), path.read_bytes()) == ([], [], before)


def test_the_opening_backup_follows_the_check_that_start_puts_off(qtbot, tmp_path):
    Campaign.create(path := tmp_path / "New.orxdesk", REGISTRY).close()
    qtbot.addWidget(window := MainWindow(REGISTRY, welcome=False))
    window.open_at_start(path)
    qtbot.waitUntil(lambda: len(backups.of_campaign(path)) == 1)
