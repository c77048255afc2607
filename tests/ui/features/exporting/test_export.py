import threading

import pytest
from PySide6.QtCore import QPoint
from PySide6.QtWidgets import QFileDialog

from orxdesk_ui.features.exporting import dialog as export_dialog
from orxdesk_ui.features.exporting.dialog import ExportDialog
from tests.exchange.carrying import everything_in
from tests.orx_party import make_party

pytestmark = pytest.mark.backups


@pytest.fixture
def place(tmp_path, monkeypatch):
    (chosen := tmp_path / "place").mkdir()
    monkeypatch.setattr(QFileDialog, "getSaveFileName", lambda *_, **__: (str(chosen / "Saga"), ""))
    monkeypatch.setattr(QFileDialog, "getExistingDirectory", lambda *_: str(chosen))
    return chosen


@pytest.fixture
def dialog(gm, qtbot):
    gm.do("note.create", name="News", text="Rain. %%Plague%%")
    gm.press("Ctrl+Shift+E")
    shown = gm.window.findChild(ExportDialog)
    qtbot.waitUntil(shown.isActiveWindow)
    return shown


def test_the_players_vault_by_mouse(gm, dialog, place, qtbot):
    gm.do("campaign.rename", title="The Test %%is a trap%%")
    gm.click(gm.find("A vault of notes (Markdown)"), QPoint(8, 8))
    gm.click("The players’ copy")
    gm.click("Export…")
    qtbot.waitUntil(lambda: gm.notice.startswith("Exported 2 files"))
    assert everything_in(place)["The Test (for players)/News.md"] == b"Rain.\n"


def test_the_players_html_by_mouse(gm, dialog, place, qtbot):
    gm.click(gm.find("One page for a phone or a browser (HTML)"), QPoint(8, 8))
    gm.click("The players’ copy")
    gm.click("Export…")
    qtbot.waitUntil(lambda: gm.notice.startswith("Exported 1 file"), timeout=30_000)
    assert b"Rain." in (written := (place / "Saga.html").read_bytes())
    assert b"Plague" not in written


def test_json_by_keyboard_asks_before_it_replaces(gm, dialog, place, qtbot):
    (place / "Saga.json").write_text("mine")
    gm.press("Return")
    qtbot.waitUntil(lambda: "already exists" in dialog.problem.text())
    assert (place / "Saga.json").read_text() == "mine"
    gm.press("Shift+Tab", "Shift+Tab", "Space")
    qtbot.waitUntil(lambda: gm.notice.startswith("Exported 1 file"))
    assert b"Plague" in (place / "Saga.json").read_bytes()


def test_cancel_stops_it_and_leaves_nothing(gm, dialog, place, qtbot, monkeypatch):
    gate, export = threading.Event(), export_dialog.export
    monkeypatch.setattr(export_dialog, "export", lambda *a, **k: gate.wait(10) and export(*a, **k))
    gm.click("Export…")
    assert gm.find("Progress").isVisible()
    gm.click("Cancel", within=dialog)
    gate.set()
    qtbot.waitUntil(lambda: dialog.problem.text() == "Cancelled. Nothing was written.")
    assert list(place.iterdir()) == []


def test_a_campaign_whose_file_was_replaced_is_exported_as_the_window_has_it(gm, campaign, place, qtbot):
    gm.window.backup_service.wait()
    older = campaign.path.read_bytes()
    gm.do("note.create", name="News", text="Rain.")
    campaign.path.write_bytes(older)
    gm.window.backup_service.look()
    gm.press("Ctrl+Shift+E")
    gm.click("Export…")
    qtbot.waitUntil(lambda: gm.notice.startswith("Exported 1 file"))
    assert b"Rain." in (place / "Saga.json").read_bytes()


def test_the_players_spreadsheets_by_mouse(gm, dialog, place, qtbot):
    make_party(gm.do)
    gm.do("set", name="Mog", values={"secret": True})
    gm.click(gm.find("Spreadsheets (CSV)"), QPoint(8, 8))
    gm.click("The players’ copy")
    gm.click("Export…")
    qtbot.waitUntil(lambda: gm.notice.startswith("Exported"))
    characters = everything_in(place)["The Test (csv for players)/characters.csv"]
    assert b"Gash" in characters and b"Mog" not in characters
