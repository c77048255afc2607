"""The chronicle, the tint and the import preview each show what players will not get, and why."""

import pytest
from PySide6.QtWidgets import QLabel

from orxdesk_ui.widgets.markdown.secret_tint import SecretTint
from tests import worlds
from tests.ui.features.importing.test_import import drop
from tests.ui.gm import settle


def test_the_chronicle_marks_what_players_do_not_get(gm, qtbot):
    gm.do("odd.create", name="Drazkovic")
    gm.do("set", name="Drazkovic", values={"secret": True})
    for text in ("Pip finds a seal %%a forgery%% and runs.", "%% The mayor is next", "Rain."):
        gm.do("chronicle.add", text=text)
    gm.go_to("Chronicle")
    settle()
    view = gm.page.view
    laid = [view.laid(n) for n in range(len(view.entries.rows))]
    assert [line.withheld for line in laid] == [True, False, True, False]
    assert laid[1].words == "Pip finds a seal a forgery and runs."
    assert laid[2].size.height() > laid[3].size.height()
    gm.do("set", name="Drazkovic", values={"secret": False})
    qtbot.waitUntil(lambda: not view.laid(0).withheld)


def test_the_tint_names_the_secret_thing(gm):
    gm.do("odd.create", name="Ulric Vantongeren", role="monster")
    gm.do("set", name="Ulric Vantongeren", values={"secret": True, "name": "The Bishop"})
    gm.go_to("Chronicle")
    gm.click(line := gm.find("Narration"))
    gm.type("Ask Vantongeren")
    settle()
    line.setCursorPosition(6)
    assert "“The Bishop”" in line.findChild(SecretTint).reason_at(line.cursorRect().center())


@pytest.mark.filterwarnings("ignore:.*QDragEnterEvent:DeprecationWarning")
def test_the_preview_shows_notes_as_they_read_and_names_each_file_once(gm, tmp_path):
    files = {"npcs.csv": "Our town\nName,Job,GM notes\nAda,Smith,A spy", "more folk.csv": "Name,Job\nBo,Cook"}
    dialog = drop(gm.window, worlds.save(tmp_path, files))
    shown = dialog.contents.notes.toPlainText()
    assert "Job: Smith" in shown and "A spy" in shown and "[!secret]" not in shown
    labels = [label.text() for label in dialog.findChildren(QLabel)]
    assert labels.count("npcs.csv") == 1 and "COLUMN 3: GM NOTES" in labels
    dialog.reject()
