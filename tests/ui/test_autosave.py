"""Typing is on disk within two seconds, and when the program is told to stop."""

import os
import signal
import subprocess
import sys
import time
from pathlib import Path

import pytest
from PySide6.QtWidgets import QLineEdit

from orxdesk.campaign import copies
from orxdesk.user_data import data_folder
from orxdesk_ui import desk
from orxdesk_ui.widgets import dialogs
from orxdesk_ui.widgets.form_draft import saved_draft_keys
from orxdesk_ui.widgets.maker_form import MakerForm
from tests.harms import DISPLACEMENTS
from tests.orx_party import make_party
from tests.playing import contents_of
from tests.ui.gm import settle

pytestmark = pytest.mark.backups


def on_disk(campaign, column="summary"):
    return getattr(contents_of(campaign.path)["entity"][0], column)


@pytest.fixture
def sheet(gm):
    make_party(gm.do)
    gm.go_to("Characters")
    return gm


def reopen(gm, campaign):
    """As after a kill: nothing is asked, and nothing more is saved."""
    gm.workspace.desk.blockSignals(True)
    gm.window.close_campaign(ask=False)
    gm.window.open_file(campaign.path)
    settle()


def test_the_timer_leaves_room_for_a_slow_disk():
    assert desk.AUTOSAVE_MS <= 1000


@pytest.mark.parametrize(("field", "column"), [("Summary", "summary"), ("Notes", "notes"), ("Name", "name")])
def test_steady_typing_is_saved_each_second_undisturbed_and_is_one_undo(sheet, campaign, field, column):
    before = on_disk(campaign, column)
    sheet.fill(field, "Half ")
    for typed, more in (("Half", "a "), ("Half a", "thought"), ("Half a thought", "")):
        sheet.pause()
        assert on_disk(campaign, column).strip() == typed
        sheet.type(more)
    sheet.go_to("Chronicle")
    assert on_disk(campaign, column) == "Half a thought"
    sheet.press("Ctrl+Z")
    assert (on_disk(campaign, column), len(contents_of(campaign.path)["entity"])) == (before, 3)


def test_what_was_saved_on_the_way_leaves_no_trace(sheet, campaign):
    sheet.do("note.create", name="Diary", text="[[Gash]] and [[Gro]]")
    sheet.fill("Name", "Gro")
    sheet.pause()
    sheet.type("g")
    sheet.press("Return")
    assert sheet.do.show("Diary")["notes"] == "[[Grog]] and [[Gro]]"


@pytest.mark.parametrize("ending", [("Escape",), ("Ctrl+A", "Delete", "Return")], ids=["escape", "refused"])
def test_typing_that_is_given_up_is_taken_back(sheet, campaign, ending):
    before = contents_of(campaign.path)
    sheet.fill("Name", "G")
    sheet.pause()
    sheet.press(*ending)
    assert (contents_of(campaign.path), sheet.find("Name").text()) == (before, "Gash")


def test_a_name_that_is_empty_for_a_moment_is_not_complained_of(sheet):
    sheet.fill("Name", "G")
    sheet.press("Backspace")
    sheet.pause()
    assert (sheet.notice, sheet.find("Name").text()) == ("", "")


@pytest.mark.parametrize(("key", "left"), [("Return", "Wolves howl"), ("Escape", "Rain")])
def test_a_cell_is_saved_while_it_is_open(gm, campaign, key, left):
    def rows():
        return [row.text for row in contents_of(campaign.path)["roll_table_cell"]]

    gm.workspace.open_entity(gm.do("table.create", name="Omens", text="Rain\nFog")["id"])
    grid = gm.page.view.grid
    grid.setFocus()
    grid.setCurrentIndex(grid.model().index(0, 1))
    gm.press("Return")
    gm.type("Wolves")
    gm.pause()
    assert rows() == ["Wolves", "Fog"]
    gm.type(" howl")
    gm.press(key)
    assert rows() == [left, "Fog"]


@pytest.mark.parametrize("kind", ["orc", "odd", "torg", "afg"])
def test_a_half_made_character_comes_back_until_it_is_cancelled(gm, campaign, kind):
    gm.workspace.desk.maker_wanted.emit(kind, None)
    if kind != "torg":
        gm.click("Surprise me")
    gm.fill("Name", "Vera")
    before = gm.page.detail._action()
    gm.pause()
    reopen(gm, campaign)
    assert (gm.find("Name").text(), gm.page.detail._action()) == ("Vera", before)
    gm.click("Cancel")
    assert saved_draft_keys(gm.workspace.desk) == []


def test_a_half_made_horse_comes_back_and_closing_asks_about_it(gm, campaign, monkeypatch):
    asked = []
    monkeypatch.setattr(dialogs, "may_discard", lambda parent, question: asked.append(question) or len(asked) > 1)
    gm.workspace.open_page("horse.stable")
    gm.click("Add the first horse")
    assert not gm.window.findChild(MakerForm).begun
    gm.type("Thistle")
    gm.pause()
    reopen(gm, campaign)
    gm.workspace.open_page("overview")
    assert not gm.window.close_campaign()
    assert (gm.find("The horse’s name").text(), "horse is only half made" in asked[0]) == ("Thistle", True)
    assert gm.window.close_campaign()
    gm.window.open_file(campaign.path)
    assert saved_draft_keys(gm.workspace.desk) == []


def test_a_narration_and_a_new_table_come_back(gm, campaign):
    gm.go_to("Chronicle")
    gm.fill("Narration", "The gate")
    gm.go_to("Tables")
    gm.click("New table")
    gm.fill("List", "Rain")
    gm.pause()
    reopen(gm, campaign)
    assert gm.find("List").toPlainText() == "Rain"
    gm.go_to("Chronicle")
    assert isinstance(line := gm.find("Narration"), QLineEdit) and line.text() == "The gate"


@pytest.mark.skipif(sys.platform != "linux", reason="It lists the open files")
def test_every_connection_is_closed_before_my_version_is_put_back(sheet, campaign, monkeypatch):
    def rename(source, target, **how):
        if source == campaign.path:
            held.append([fd for fd in Path("/proc/self/fd").iterdir() if fd.resolve() == source])
        real(source, target, **how)

    campaign.close()
    sheet.window.backup_service.wait()
    older, held, real = campaign.path.read_bytes(), [], copies.rename
    sheet.workspace.players.show_this.trigger()
    sheet.do("set", name="Gash", values={"summary": "Mine"})
    DISPLACEMENTS["lacks your latest steps"](campaign.path, older)
    sheet.window.backup_service.look()
    monkeypatch.setattr(copies, "rename", rename)
    sheet.click("Put my version back")
    assert (held, on_disk(campaign), sheet.workspace.players.players.showing.title) == ([[]], "Mine", "Gash")


TYPIST = """
import signal
import sys
from pathlib import Path
from PySide6.QtCore import QTimer
from orxdesk_ui import desk
from orxdesk_ui.registry import REGISTRY
from orxdesk_ui.shell import application
from orxdesk_ui.widgets import dialogs
from tests.ui.gm import Gm

def start(window):
    gm = Gm(window)
    window.workspace.desk.maker_wanted.emit("orc", None)
    gm.find("Name").setText("Vera")
    window.workspace.open_entity(1)
    gm.find("Summary").setText("Half a thought")
    print("typed", flush=True)
    dialogs.may_discard(window, "A question is open.")

signal.signal(signal.SIGINT, signal.default_int_handler)
signal.signal(signal.SIGHUP, signal.SIG_DFL)
if sys.argv[2] != "SIGKILL":
    desk.AUTOSAVE_MS = 10**9
application.MainWindow.showEvent = lambda window, _: QTimer.singleShot(0, lambda: start(window))
sys.exit(application.run_window(Path(sys.argv[1]), REGISTRY))
"""


@pytest.mark.skipif(sys.platform == "win32", reason="It has no such signals")
@pytest.mark.parametrize("name", ["SIGTERM", "SIGHUP", "SIGINT", "SIGKILL"])
def test_the_real_program_has_saved_when_a_signal_ends_it(campaign, do, tmp_path, name):
    def drafts():
        return [path.read_text() for path in (data_folder() / "drafts").glob("*/*.json")]

    make_party(do)
    command = [sys.executable, "-c", TYPIST, str(campaign.path), name]
    settings = os.environ | {"XDG_CONFIG_HOME": str(tmp_path)}
    with subprocess.Popen(command, stdout=subprocess.PIPE, env=settings) as program:
        try:
            assert program.stdout.readline() == b"typed\n"
            for _ in range(600 * (name == "SIGKILL")):
                if on_disk(campaign) == "Half a thought" and drafts():
                    break
                time.sleep(0.1)
            program.send_signal(getattr(signal, name))
            assert program.wait(60) == (-signal.SIGKILL if name == "SIGKILL" else 0)
        finally:
            program.kill()
    assert (on_disk(campaign), ["Vera" in draft for draft in drafts()]) == ("Half a thought", [True])
