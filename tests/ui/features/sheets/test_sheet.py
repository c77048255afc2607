import sqlite3
from contextlib import closing
from functools import partial

import pytest
from PySide6.QtCore import QMimeData, QPointF, Qt, QUrl
from PySide6.QtGui import QDragEnterEvent, QDropEvent, QImage
from PySide6.QtWidgets import QApplication, QLabel

from orxdesk.campaign import file
from orxdesk_ui.features.sheets.items_editor import Column
from orxdesk_ui.widgets import dialogs
from tests.orx_party import make_party


@pytest.fixture
def page(gm):
    make_party(gm.do)
    gm.go_to("Characters")
    return gm.page


def drop(widget, path):
    data = QMimeData()
    data.setUrls([QUrl.fromLocalFile(str(path))])
    how = (Qt.DropAction.CopyAction, data, Qt.MouseButton.LeftButton, Qt.KeyboardModifier.NoModifier)
    QApplication.sendEvent(widget, QDragEnterEvent(widget.rect().center(), *how))
    QApplication.sendEvent(widget, QDropEvent(QPointF(5, 5), *how))


def test_notes_land_on_the_character_they_were_typed_on(gm, page):
    gm.fill("Notes", "Owes three teeth")
    gm.click_row(page.roster, "Mog")
    assert [gm.do.show(name)["notes"] for name in ("Gash", "Mog")] == ["Owes three teeth", ""]
    assert gm.find("Notes").toPlainText() == ""


def test_typing_is_saved_when_the_window_closes(gm, page, window, do):
    gm.fill("Notes", "Last words")
    window.close()
    assert do.show("Gash")["notes"] == "Last words"


def test_typing_outlives_a_change_from_elsewhere(gm, page):
    gm.fill("Notes", "Half a thou")
    gm.do("orx.loot", orc="Gash", text="Hat", value=1)
    gm.type("ght")
    gm.press("Tab")
    assert gm.do.show("Gash")["notes"] == "Half a thought"


@pytest.fixture
def lock(campaign, monkeypatch):
    """Another program, which takes the file's write lock on `execute("BEGIN IMMEDIATE")`."""
    monkeypatch.setattr(file, "_BUSY_SECONDS", 0)
    with closing(sqlite3.connect(campaign.path, isolation_level=None)) as other:
        yield other


def test_a_sheet_that_cannot_be_read_does_not_leave_the_last_one_in_its_place(lock, gm, page):
    name = gm.find("Name")
    lock.execute("BEGIN EXCLUSIVE")
    gm.click_row(page.roster, "Mog")
    assert ("Another program" in gm.notice, name.isVisible()) == (True, False)
    lock.execute("ROLLBACK")
    gm.click_row(page.roster, "Urk")
    assert gm.find("Name").text() == "Urk"


@pytest.mark.parametrize("way_out", ["Mog", "Graveyard", "Chronicle"])
def test_typing_stays_on_screen_while_the_file_is_locked(lock, gm, page, way_out):
    leave = {"Mog": partial(gm.click_row, page.roster), "Graveyard": gm.click, "Chronicle": gm.go_to}[way_out]
    gm.fill("Notes", "Precious")
    lock.execute("BEGIN IMMEDIATE")
    leave(way_out)
    assert ("Another program" in gm.notice, gm.find("Notes").toPlainText()) == (True, "Precious")
    lock.rollback()
    leave(way_out)
    assert gm.do.show("Gash")["notes"] == "Precious"


def test_a_row_being_edited_outlives_a_locked_file_and_a_change_elsewhere(lock, gm, page):
    gm.click_row(gm.find("Descriptors"), "Loud")
    gm.type("Louder")
    gm.do("orx.loot", orc="Mog", text="Hat")
    lock.execute("BEGIN IMMEDIATE")
    gm.press("Return")
    lock.rollback()
    gm.click_row(page.roster, "Mog")
    assert gm.do.show("Gash")["descriptors"] == ["Hook", "Louder", "Hungry"]


def test_a_sheets_own_window_asks_before_closing_on_unwritten_typing(lock, gm, page, monkeypatch):
    monkeypatch.setattr(dialogs, "may_discard_typing", lambda parent: False)
    gm.click("More")
    gm.choose("Open in its own window")
    (own,) = gm.workspace.own_windows.windows.values()
    gm.fill("Notes", "Precious", within=own)
    lock.execute("BEGIN IMMEDIATE")
    assert not own.close()
    lock.rollback()


def test_a_pause_in_typing_saves_notes(gm, page, qtbot):
    gm.workspace.desk.autosave_timer.setInterval(1)
    gm.fill("Notes", "So far")
    qtbot.waitUntil(lambda: gm.do.show("Gash")["notes"] == "So far")
    gm.type(", so good")
    assert gm.find("Notes").toPlainText() == "So far, so good"


def test_an_empty_name_is_refused_and_the_old_one_returns(gm, page):
    gm.fill("Name", " ")
    gm.press("Return")
    assert (gm.notice, gm.find("Name").text()) == ("A name cannot be empty.", "Gash")


def test_undo_reaches_the_campaign_from_a_field_with_nothing_typed(gm, page):
    gm.fill("Name", "Gashed")
    gm.press("Return", "Ctrl+Z")
    assert gm.find("Name").text() == "Gash"


def test_stats_and_fate_are_edited_on_their_dice_and_pips(gm, page):
    gm.click_die(gm.find("Nasty"), 12)
    gm.choose("Its normal size")
    gm.click_die(gm.find("Brute"), 6)
    gm.choose("Its size for now")
    gm.click("Grok: Crippling Losses 1")
    pips = gm.find("Fate")
    gm.click(pips, pips.centre_of(3).toPoint())
    gm.press("Up")
    gash = gm.do.show("Gash")
    assert gash["normal"] == {"brute": "d10", "nasty": "d12", "grok": "d8"}
    assert gash["stats"] == {"brute": "d6", "nasty": "d12", "grok": "d6"}
    assert (gash["fate"], gash["fate_spent"]) == (4, 1)
    assert {"injured", "crippled"} <= set(gm.texts())


def test_descriptors_and_loot_are_edited_in_their_rows(gm, page):
    descriptors = gm.find("Descriptors")
    gm.click_row(descriptors, "Loud")
    gm.type("Very Loud")
    gm.press("Return", "Down", "Del")
    gm.click_row(descriptors, "Hook", Column.MENU)
    gm.choose("Mark as lost")
    gm.click("Add Loot…")
    gm.type("Hat")
    gm.press("Return")
    gm.click_row(gm.find("Loot"), "Hat", Column.MARK)
    gm.type("3")
    gm.click_row(page.roster, "Mog")
    gash = gm.do.show("Gash")
    assert (gash["descriptors"], gash["loot_items"]) == (["Very Loud"], [{"text": "Hat", "value": 3}])


@pytest.mark.filterwarnings("ignore:.*QDragEnterEvent")  # The newer form is missing from older Qt.
def test_a_dropped_picture_becomes_the_portrait(gm, page, tmp_path):
    image = QImage(2000, 1000, QImage.Format.Format_RGB32)
    image.fill(Qt.GlobalColor.green)
    image.save(str(tmp_path / "gash.png"))
    (tmp_path / "bad.png").write_text("not a picture")
    drop(gm.find("Portrait"), tmp_path / "gash.png")
    assert gm.find("Portrait").pixmap.width() == 900
    drop(gm.find("Portrait"), tmp_path / "bad.png")
    assert "cannot be read as a picture" in gm.notice
    gm.press("Ctrl+Z")
    assert gm.find("Portrait").pixmap.isNull()


def test_a_successor_pays_for_the_dead(gm, page):
    gm.do("set", name="Gash", values={"fate": 5, "fate_spent": 5, "loot": 2})
    gm.do("set", name="Gash", values={"alive": False})
    gm.click("Make a successor")
    assert {"Spent Fate and Loot came to 7, which costs 2 steps.", "2 steps too many, of 7 steps"} <= set(gm.texts())
    gm.click("Surprise me")
    assert "All 7 steps spent" in gm.texts()


def test_deleting_says_what_it_touches_and_undo_restores(gm, page):
    gm.click("More")
    gm.choose("Delete")
    assert gm.notice == "Gash is deleted. 1 line of the chronicle keeps the name, without a link."
    gm.press("Ctrl+Z")
    assert gm.do.show("Gash")["descriptors"] == ["Hook", "Loud", "Hungry"]


def test_markup_in_a_name_is_only_text(gm, page, window):
    gm.fill("Name", "<b>Grub</b> & co")
    gm.press("Return")
    assert gm.find("Undo Change Gash’s name")
    gm.go_to("Scene board")
    assert "<b>Grub</b> & co" in gm.texts()
    assert all(label.textFormat() == Qt.TextFormat.PlainText for label in window.findChildren(QLabel))


def test_a_half_made_orc_waits_while_another_is_looked_at(gm, page):
    for step in ("begin", "return"):
        gm.click("New character")
        gm.choose("New orc")
        if step == "begin":
            gm.type("Pusk")
            gm.click_row(page.roster, "Mog")
    assert gm.find("Name").text() == "Pusk"


def test_a_sheet_that_is_turned_back_to_shows_what_changed_meanwhile(gm):
    ids = [gm.do("orx.random")["id"] for _ in range(3)]
    for each in (*ids, ids[-2]):
        gm.workspace.open_entity(each)
    gm.do("set", name=ids[-1], values={"name": "Urk the Changed"})
    for each in (ids[0], ids[-1]):
        gm.workspace.open_entity(each)
        assert gm.find("Name").text() == gm.do("show", name=each)["name"]
