"""Typing is never lost, never lands elsewhere and never buries another writer's change."""

import sqlite3

import pytest
from PySide6.QtGui import QImage
from PySide6.QtWidgets import QApplication

from orxdesk.campaign import file
from orxdesk.rules.markup.pictures import find_pictures
from orxdesk.rules.markup.secrets import without_secrets

pytestmark = pytest.mark.backups


def pause(gm):
    gm.pause()


def test_typing_lands_on_the_note_it_was_typed_in(gm, open_note):
    gm.do("note.create", name="Mill", text="Wet")
    open_note()
    gm.type("Good ale")
    gm.click_row(gm.page.list, "Mill")
    assert [gm.do.show(name)["text"] for name in ("Inn", "Mill")] == ["Good ale", "Wet"]
    gm.click(gm.page.view.editor)
    assert not gm.page.view.editor.document().isUndoAvailable()


def test_escape_and_closing_keep_what_was_typed(gm, do, open_note):
    open_note()
    gm.type("One")
    gm.press("Escape")
    assert do.show("Inn")["text"] == "One"
    gm.click(gm.page.view.editor)
    gm.type(" two")
    gm.window.close()
    assert do.show("Inn")["text"] == "One two"


def test_many_pauses_make_one_step(gm, open_note):
    open_note(text="Go:")
    for word in ("a", "b", "c"):
        gm.type(f" {word}")
        pause(gm)
    assert gm.do.show("Inn")["text"] == "Go: a b c"
    gm.press("Escape", "Ctrl+Z")
    assert gm.page.view.editor.toPlainText() == "Go:"
    gm.press("Ctrl+Y")
    assert gm.page.view.editor.toPlainText() == "Go: a b c"


@pytest.mark.parametrize("noticed", [True, False])
def test_a_scripts_change_is_kept_and_told(gm, do, open_note, noticed):
    open_note(text="Top\n\nEnd")
    gm.type(" mine")
    do("set", name="Inn", values={"text": "Theirs\nTop\n\nEnd"})
    gm.window.backup_service.notice() if noticed else pause(gm)
    assert "Both changes are kept" in gm.notice
    gm.type("!")
    pause(gm)
    assert do.show("Inn")["text"] == "Theirs\nTop\n\nEnd mine!"


@pytest.mark.parametrize("noticed", [True, False])
def test_typing_outlives_its_note(gm, do, open_note, noticed):
    do("note.create", name="Mill")
    open_note()
    gm.type("Precious")
    do("delete", name="Inn")
    gm.window.backup_service.notice() if noticed else pause(gm)
    assert (do.show("Typed in Inn")["text"], do.show("Mill")["text"]) == ("Precious", "")
    assert "Typed in Inn" in gm.notice
    assert gm.page.view.editor.draft.entity.id == gm.page.selected


def test_while_the_file_is_locked_the_words_stay_on_view(monkeypatch, request, campaign):
    monkeypatch.setattr(file, "_BUSY_SECONDS", 0)
    gm, open_note = map(request.getfixturevalue, ("gm", "open_note"))
    gm.do("note.create", name="Mill")
    inn = open_note()
    gm.type("Precious")
    other = sqlite3.connect(campaign.path, isolation_level=None)
    other.execute("BEGIN IMMEDIATE")
    gm.click_row(gm.page.list, "Mill")
    assert (gm.page.selected, gm.page.view.editor.toPlainText()) == (inn, "Precious")
    other.close()
    gm.click_row(gm.page.list, "Mill")
    assert [gm.do.show(name)["text"] for name in ("Inn", "Mill")] == ["Precious", ""]


def test_looking_at_a_note_does_not_rewrite_it(gm, open_note):
    open_note(text="a\r\nb\u00a0c\u2028d")
    gm.press("Escape")
    assert gm.do("undo")["step"] == "Make the note Inn"


def test_the_usual_shortcuts(gm, open_note):
    open_note(text="😀 word")
    editor = gm.page.view.editor
    for keys, text in [
        ("Ctrl+B", "😀 **word**"),
        ("Ctrl+I", "😀 ***word***"),
        ("Ctrl+B", "😀 *word*"),
        ("Ctrl+Z", "😀 ***word***"),
        ("Ctrl+Shift+H", "# 😀 ***word***"),
        ("Ctrl+Z", "😀 ***word***"),
        ("Ctrl+Shift+L", "- 😀 ***word***"),
        ("Return", "- 😀 ***word***\n- "),
        ("Ctrl+]", "- 😀 ***word***\n    - "),
        ("Return", "- 😀 ***word***\n\n"),
    ]:
        gm.press(keys)
        assert editor.toPlainText() == text, keys


def test_what_is_typed_or_pasted_in_a_secret_stays_secret(gm, open_note):
    open_note(text="Open\n\nOne")
    gm.press("Ctrl+Shift+X", "Return")
    QApplication.clipboard().setText("Two\n\nThree")
    gm.press("Ctrl+V", "Return", "Return")
    gm.type("Plain")
    text = gm.page.view.editor.toPlainText()
    assert text == "Open\n\n> [!secret]\n> One\n> Two\n> \n> Three\n\nPlain"
    assert without_secrets(text) == "Open\n\nPlain"
    gm.press("Up", "Up", "Ctrl+Shift+X")
    assert gm.page.view.editor.toPlainText() == "Open\n\nOne\nTwo\n\nThree\n\nPlain"


def test_a_pasted_picture_is_kept_in_the_campaign(gm, open_note):
    open_note()
    image = QImage(40, 30, QImage.Format.Format_RGB32)
    image.fill(0)
    QApplication.clipboard().setImage(image)
    gm.press("Ctrl+V", "Ctrl+R")
    [(_, picture)] = find_pictures(gm.do.show("Inn")["text"])
    assert gm.page.view.reader.document().pictures[picture.source].size() == image.size()
