import os
import sys
import threading

import pytest
from PySide6.QtCore import QTimer
from PySide6.QtWidgets import QApplication, QFileDialog, QMessageBox

from orxdesk import error_log
from orxdesk.actions.things import Set
from orxdesk.campaign import backups, copies, history
from orxdesk.campaign.backups import Reason
from orxdesk_ui import preferences
from orxdesk_ui.features.safety.trouble_bar import TroubleBar
from orxdesk_ui.shell.error_reporter import ErrorReporter
from tests.harms import DISPLACEMENTS, fill_the_disk, page_of, wipe
from tests.orx_party import make_party
from tests.playing import contents, contents_of
from tests.ui.gm import Gm, settle

pytestmark = pytest.mark.backups


@pytest.fixture
def pick(monkeypatch):
    """Sets what the next file dialog answers."""

    def answer(path):
        for dialog in ("getSaveFileName", "getOpenFileName"):
            monkeypatch.setattr(QFileDialog, dialog, lambda *_, **__: (str(path), ""))
        monkeypatch.setattr(QFileDialog, "getExistingDirectory", lambda *_: str(path))
        return path

    return answer


def file_menu(gm, entry):
    bar = gm.window.menuBar()
    gm.click(bar, bar.actionGeometry(bar.actions()[0]).center())
    gm.choose(entry)


def orcs(gm):
    return [orc["name"] for orc in gm.do("list", kind="orc")["items"]]


def reasons(path):
    return [backup.card.reason for backup in backups.of_campaign(path)]


def start_typing(gm):
    make_party(gm.do)
    gm.go_to("Characters")
    gm.fill("Summary", "Half a thought")


def test_backups_are_taken_on_opening_in_play_and_on_closing_but_not_of_an_unchanged_file(
    window, campaign, monkeypatch
):
    take, threads = backups.take, []
    monkeypatch.setattr(backups, "take", lambda *given: threads.append(threading.current_thread()) or take(*given))
    window.open_file(campaign.path)
    assert threads == []
    gm, service = Gm(window), window.backup_service
    service.wait()
    assert reasons(campaign.path) == [Reason.OPENING]
    for play in (True, False):
        if play:
            gm.do("orx.random")
        service.back_up_soon()
        service.look()
        service.wait()
        assert reasons(campaign.path) == [Reason.PLAY, Reason.OPENING]
    assert len(threads) == 3
    assert threading.current_thread() not in threads
    gm.do("orx.random")
    window.close_campaign()
    window.open_file(campaign.path)
    settle()
    window.backup_service.wait()
    assert [backup.card.steps for backup in backups.of_campaign(campaign.path)] == [2, 1, 0]


@pytest.mark.parametrize(("event", "text"), [("closing", "Backing up…"), ("moving", "Putting your version in safety…")])
def test_the_window_lives_and_says_why_while_it_waits_for_a_slow_backup(gm, campaign, monkeypatch, event, text):
    def look():
        if text in gm.texts():
            shown.set()

    gm.window.backup_service.wait()
    gm.do("orx.random")
    verify, shown = copies.verify, threading.Event()
    monkeypatch.setattr(copies, "verify", lambda *given: shown.wait(5) and verify(*given))
    timer = QTimer(interval=10, timeout=look)
    timer.start()
    if event == "closing":
        gm.window.close_campaign()
    else:
        campaign.path.rename(campaign.path.with_suffix(".away"))
        gm.window.backup_service.look()
    timer.stop()
    assert shown.is_set()
    assert backups.of_campaign(campaign.path)[0].card.kinds == {"orc": 1}


def test_a_backup_that_cannot_be_made_is_told(window, campaign, monkeypatch):
    monkeypatch.setenv("ORXDESK_DATA", str(campaign.path / "inside a file"))
    window.open_file(campaign.path)
    gm = Gm(window)
    window.backup_service.wait()
    assert any("No backup could be made" in text for text in gm.texts())
    gm.click("Dismiss")
    assert not window.findChild(TroubleBar).isVisible()


def test_a_checkpoint_is_named_listed_and_restored(gm, campaign, qtmodeltester):
    gm.window.backup_service.wait()
    make_party(gm.do)
    gm.do("season.end")
    file_menu(gm, "Name a Chec")
    gm.type("Before the raid")
    gm.press("Return")
    gm.do("delete", name="Mog")
    file_menu(gm, "Restore")
    dialog = QApplication.activeModalWidget()
    qtmodeltester.check(dialog.backups)
    shown = [dialog.backups.index(0, column).data() for column in (1, 2, 3)]
    assert shown == ["“Before the raid”", "Summer, year 1", "3 characters, 0 other things"]
    gm.click("Restore", within=dialog)
    assert orcs(gm) == ["Gash", "Mog", "Urk"]
    (aside,) = campaign.path.parent.glob("*set aside*")
    assert aside.name in gm.notice
    assert len(contents_of(aside)["entity"]) == 2


def test_the_folder_is_changed_and_a_backup_opened_as_a_copy(gm, campaign, tmp_path, pick):
    make_party(gm.do)
    file_menu(gm, "Restore")
    dialog = QApplication.activeModalWidget()
    pick(tmp_path / "stick")
    gm.click("Change folder…", within=dialog)
    copy = pick(tmp_path / "Copy.orxdesk")
    gm.click("Open as a copy…", within=dialog)
    assert gm.workspace.desk.campaign.path == copy
    assert len(contents_of(campaign.path)["entity"]) == 3
    assert backups.folder() == tmp_path / "stick"


@pytest.mark.parametrize("harm", ["deleted", "is damaged", "is empty"])
def test_starting_after_the_last_campaign_was_harmed_offers_its_backup(gm, window, campaign, harm):
    make_party(gm.do)
    window.close_campaign()
    DISPLACEMENTS[harm](campaign.path, campaign.path.read_bytes())
    window.look_at_the_last_campaign()
    assert campaign.path.name in window.welcome.problem.text()
    gm.press("Return")
    gm.press("Return")
    assert orcs(gm) == ["Gash", "Mog", "Urk"]


def test_a_damaged_campaign_with_no_backup_offers_salvage(window, campaign, do, tmp_path, pick):
    make_party(do)
    wipe(campaign.path, page_of(campaign.path, "step"))
    window.open_file(campaign.path)
    gm = Gm(window)
    pick(tmp_path / "Salvaged")
    gm.click("Salvage what can be read…")
    assert "Orc\N{NBSP}×\N{NBSP}3" in QApplication.activeModalWidget().text()
    assert orcs(gm) == ["Gash", "Mog", "Urk"]


@pytest.mark.parametrize(
    ("harm", "way"),
    [
        ("moved", "Find it…"),
        ("deleted", "Carry on in a new file…"),
        ("was replaced", "Put my version back"),
        ("is damaged", "Put my version back"),
    ],
)
def test_when_the_open_file_is_taken_away_typing_stays_and_play_carries_on(gm, campaign, pick, harm, way):
    gm.window.backup_service.wait()
    older = campaign.path.read_bytes()
    start_typing(gm)
    DISPLACEMENTS[harm](campaign.path, older)
    gm.click_row(gm.page.roster, "Mog")
    assert gm.find("Summary").text() == "Half a thought"
    message = gm.window.findChild(TroubleBar).message.text()
    assert harm in message
    assert "Nothing is lost" in message
    pick(campaign.path.with_name("Elsewhere.orxdesk"))
    gm.click(way)
    assert not gm.window.findChild(TroubleBar).isVisible()
    path = gm.workspace.desk.campaign.path
    assert [row.summary for row in contents_of(path)["entity"]] == ["Half a thought", "", ""]
    assert preferences.recent_files() == [path]


def test_the_other_version_can_be_opened_and_ours_stays_a_backup(gm, campaign):
    gm.window.backup_service.wait()
    older = campaign.path.read_bytes()
    make_party(gm.do)
    campaign.path.write_bytes(older)
    gm.window.backup_service.look()
    for _ in range(40):
        if QApplication.focusWidget().accessibleName() != "Open the other version":
            gm.press("Tab")
    gm.press("Return")
    assert orcs(gm) == []
    (mine,) = (backup for backup in backups.of_campaign(campaign.path) if backup.card.reason is Reason.RESCUE)
    assert mine.card.kinds == {"orc": 3}


@pytest.mark.parametrize(("way", "left"), [("Put my version back", ["Gash", "Mog", "Urk"]), ("Keep this version", [])])
def test_a_file_replaced_while_closed_is_told_until_the_gm_chooses(gm, window, campaign, way, left):
    older = campaign.path.read_bytes()
    make_party(gm.do)
    window.close_campaign()
    DISPLACEMENTS["was replaced"](campaign.path, older)
    for _ in range(2):
        window.open_file(campaign.path)
        settle()
        assert "lacks your latest steps. Nothing is lost" in window.workspace.findChild(TroubleBar).message.text()
    gm.click(way)
    assert orcs(gm) == left
    window.open_file(campaign.path)
    settle()
    assert not window.workspace.findChild(TroubleBar).isVisible()
    (ours,) = (backup for backup in backups.of_campaign(campaign.path) if backup.card.replaced)
    assert ours.card.kinds == {"orc": 3}


def test_a_file_that_comes_back_is_taken_up_again_unasked(gm, campaign):
    make_party(gm.do)
    away = campaign.path.rename(campaign.path.with_suffix(".syncing"))
    gm.window.backup_service.look()
    assert gm.window.findChild(TroubleBar).isVisible()
    away.rename(campaign.path)
    gm.window.backup_service.look()
    assert not gm.window.findChild(TroubleBar).isVisible()
    gm.press("Ctrl+Z")
    assert len(contents_of(campaign.path)["entity"]) == 2


@pytest.mark.parametrize("way", ["Try again", "Carry on in a new file…"])
def test_on_a_full_disk_typing_stays_until_there_is_room(gm, pick, tmp_path, way):
    start_typing(gm)
    words = "Long words. " * 400
    gm.find("Summary").setText(words.strip())
    fill_the_disk(gm.workspace.desk.campaign)
    gm.go_to("Chronicle")
    assert ("is full" in gm.notice, gm.find("Summary").text()) == (True, words.strip())
    fill_the_disk(gm.workspace.desk.campaign, full=way != "Try again")
    pick(tmp_path / "Roomy.orxdesk")
    gm.click(way)
    assert gm.do.show("Gash")["summary"] == words.strip()


def test_a_read_only_file_is_told_before_any_change_and_only_while_it_is_so(gm, campaign, monkeypatch):
    bar, service = gm.window.findChild(TroubleBar), gm.window.backup_service
    with monkeypatch.context() as patch:
        # Permissions do not bind root.
        patch.setattr(os, "access", lambda path, mode: path != campaign.path.resolve())
        service.look()
        assert "is read-only" in bar.message.text()
        gm.click("Try again")
        assert bar.isVisible()
        gm.click("Dismiss")
        service.look()
        assert not bar.isVisible()
        service.try_again()
    service.look()
    assert not bar.isVisible()


def test_an_unexpected_error_rolls_back_is_logged_and_can_be_copied(gm, window, monkeypatch):
    def fail_half_way(self, context):
        run(self, context)
        raise ZeroDivisionError("the gremlin")

    start_typing(gm)
    run, before = Set.run, contents(gm.workspace.desk.campaign)
    with monkeypatch.context() as patch:
        for module in (sys, threading):
            patch.setattr(module, "excepthook", module.excepthook)
        ErrorReporter(window).install()
        patch.setattr(Set, "run", fail_half_way)
        gm.press("Tab")
        (box,) = window.findChildren(QMessageBox)
        assert contents(gm.workspace.desk.campaign) == before
    gm.click("Copy the details", within=box)
    assert "ZeroDivisionError: the gremlin" in QApplication.clipboard().text()
    assert "fail_half_way" in error_log.log_path().read_text()
    assert gm.find("Summary").text() == "Half a thought"
    gm.go_to("Chronicle")
    assert gm.do.show("Gash")["summary"] == "Half a thought"


def test_copies_are_saved_and_the_campaign_checked_from_the_menu(gm, pick, tmp_path):
    start_typing(gm)
    for entry, name in (("Save a Cop&y", "Whole"), ("Save a Copy &Without", "Bare")):
        pick(tmp_path / name)
        file_menu(gm, entry)
        assert contents_of(tmp_path / f"{name}.orxdesk")["entity"][0].summary == "Half a thought"
    assert [b"Make Gash" in (tmp_path / f"{name}.orxdesk").read_bytes() for name in ("Whole", "Bare")] == [True, False]
    file_menu(gm, "C&heck")
    assert QApplication.activeModalWidget().text() == "The campaign is sound."


def test_the_history_page_goes_back_to_a_step_by_keyboard_and_undo_returns(gm):
    make_party(gm.do)
    gm.go_to("History")
    gm.click("Go back to this step")
    assert gm.notice == "Pick a step first."
    gm.press("Ctrl+F")
    gm.type("GASH")
    gm.press("Return", "Tab", "Return")
    assert (orcs(gm), gm.notice) == (["Gash"], "The campaign is as it was after “Make Gash”.")
    assert [gm.page.steps.index(row, 2).data() for row in range(5)] == ["as it is now", "", "", "as it is now", ""]
    gm.press("Ctrl+Z")
    assert orcs(gm) == ["Gash", "Mog", "Urk"]


def test_the_history_page_reads_only_the_steps_in_view(gm, monkeypatch):
    with gm.workspace.desk.campaign.edit("") as step:
        rows = [(n, f"Step {n}") for n in range(1, 100_001)]
        step.db.exec_driver_sql(
            "INSERT INTO step (id, kind, label, made_at, state_id) VALUES (?, 'undo', ?, 1, 0)", rows
        )
    entries, read = history.entries, []
    monkeypatch.setattr(history, "entries", lambda *given: read.extend(found := entries(*given)) or found)
    gm.go_to("History")
    gm.press("End", "Up")
    assert gm.page.table.currentIndex().siblingAtColumn(1).data() == "Undo: Step 1"
    assert 0 < len(read) < 1000
