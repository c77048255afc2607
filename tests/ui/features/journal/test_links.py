from PIL import Image
from PySide6.QtCore import QEvent, Qt
from PySide6.QtGui import QHelpEvent
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication, QToolTip

from tests.maps import encoded
from tests.secrets import everything_players_get


def test_a_link_is_completed_followed_and_linked_back(gm, open_note):
    eowyn = gm.do("odd.create", name="Éowyn")["id"]
    inn = open_note()
    gm.type("See [[eo")
    gm.press("Return")
    assert gm.page.view.editor.toPlainText() == "See [[Éowyn]]"
    gm.press("Ctrl+Return")
    assert gm.page.selected == eowyn
    gm.click("Inn")
    assert gm.page.selected == inn


def test_completion_tells_namesakes_apart_and_offers_headings(gm, open_note):
    _, second = (gm.do("note.create", name="Gash", text=text)["id"] for text in ("Elder", "Younger\n## Youth"))
    open_note()
    gm.press("Ctrl+L")
    gm.type("ga")
    assert "Younger" in gm.find("Link to").choices.rows[1].label
    gm.press("Down", "Tab", "Left", "Left")
    gm.type("#y")
    gm.press("Return")
    assert gm.page.view.editor.toPlainText() == f"[[Gash#Youth#^{second}]]"


def test_a_link_has_a_preview_and_dice_roll_when_clicked(gm, open_note, spot):
    gm.do("note.create", name="<Mill>", text="Knee-deep in **eels**")
    open_note(text="Go to [[<Mill>|the mill]] with 2d6+1 men", writing=False)
    reader = gm.page.view.reader
    at = spot(reader, "the mill")
    QApplication.sendEvent(reader.viewport(), QHelpEvent(QEvent.Type.ToolTip, at, reader.mapToGlobal(at)))
    assert "&lt;Mill&gt;" in QToolTip.text()
    assert "<strong>eels</strong>" in QToolTip.text()
    gm.load_dice(3, 4, 1, 1)
    gm.click(reader, spot(reader, "2d6"))
    assert gm.notice == "2d6+1 rolls 8."
    gm.press("Ctrl+R")
    editor = gm.page.view.editor
    QTest.mouseClick(
        editor.viewport(), Qt.MouseButton.LeftButton, Qt.KeyboardModifier.ControlModifier, spot(editor, "2d6")
    )
    assert gm.notice == "2d6+1 rolls 3."


def test_a_link_to_nothing_offers_to_make_it(gm, open_note, spot):
    open_note(text="[[Maud]]\n\n> [!secret] [[Witch]]", writing=False)
    for name, secret in (("Maud", False), ("Witch", True)):
        gm.click(gm.page.view.reader, spot(gm.page.view.reader, name))
        gm.choose("Make the person")
        made = gm.do.show(name)
        assert (gm.page.selected, made["kind"], made["secret"]) == (made["id"], "person", secret)
        gm.click("Inn")


def test_an_unclear_link_asks_which_is_meant(gm, open_note):
    gm.do("note.create", name="Gash")
    creature = gm.do("odd.create", name="Gash")["id"]
    open_note(text="[[Gash]]", writing=False)
    gm.press("Tab", "Return")
    QApplication.activePopupWidget().actions()[1].trigger()
    assert gm.do.show("Inn")["text"] == f"[[Gash#^{creature}]]"


def test_renaming_in_the_window_moves_the_links_and_deleting_names_them(gm, open_note):
    gm.do("note.create", name="Road", text="To [[Inn]]")
    open_note()
    gm.press("F2")
    gm.type("Tavern")
    gm.press("Return")
    assert gm.do.show("Road")["text"] == "To [[Tavern]]"
    gm.click("More")
    gm.choose("Delete")
    assert "The links to Tavern in Road now lead nowhere." in gm.notice


def test_a_sheet_has_tags_a_secret_flag_and_links_in_its_notes(gm, spot):
    inn = gm.do("note.create", name="Inn")["id"]
    gm.workspace.open_entity(gm.do("odd.create", name="Ezra")["id"])
    gm.click("Secret")
    gm.fill("Add a tag", "spy, #rich")
    gm.press("Return")
    gm.click("#spy")
    gm.choose("Remove")
    gm.fill("Notes", "At [[Inn]] now")
    gm.press("Escape")
    shown = gm.do.show("Ezra")
    assert (shown["secret"], shown["tags"]) == (True, ["rich"])
    gm.click(notes := gm.find("Notes"), spot(notes, "Inn"))
    assert gm.page.selected == inn


def test_dice_in_a_secret_paragraph_are_rolled_in_secret(gm, open_note, spot):
    open_note(text="1d4 guests\n\n> [!secret]\n> 1d8 spies", writing=False)
    gm.load_dice(3, 7)
    for dice in ("1d4", "1d8"):
        gm.click(gm.page.view.reader, spot(gm.page.view.reader, dice))
    assert gm.notice == "1d8 rolls 7."
    got = everything_players_get(gm.workspace.desk.campaign)
    assert ("1d4 rolls 3." in got, "1d8" in got) == (True, False)


def test_a_note_from_a_secret_template_is_secret(gm, open_note):
    open_note("Cultist", "Serves the Eel.", folder="Templates", secret=True)
    gm.click("New from a template")
    gm.choose("Cultist")
    made = gm.do.show("New cultist")
    assert (made["text"], made["secret"]) == ("Serves the Eel.", True)


def test_a_link_may_name_a_built_in_chart(gm, open_note):
    open_note()
    gm.type("[[Nowhere]] [[names of in")
    gm.press("Return", "Ctrl+R")
    reader = gm.page.view.reader
    assert [reader.document().find(name).charFormat().fontItalic() for name in ("Nowhere", "inns")] == [True, False]
    gm.press("Tab", "Tab", "Return")
    assert gm.page.view.key == "Names of inns"


def test_a_picture_is_drawn_while_a_note_is_written_and_is_deleted_whole(gm):
    def teal_pixels():
        image = field.viewport().grab().toImage()
        across = (image.pixelColor(x, 60).name() for x in range(image.width()))
        return sum(colour == "#008080" for colour in across)

    def code_width():
        return field.cursorRect(field.document().find(")")).x() - field.cursorRect(field.document().find("[")).x()

    code = gm.do("note.picture", picture=encoded(Image.new("RGB", (900, 600), "teal")))["text"]
    gm.workspace.open_entity(gm.do("person.create", name="Wat", notes=f"Him: {code}")["id"])
    (field := gm.find("Notes")).setFocus()
    gm.press("Ctrl+End")
    assert 176 <= teal_pixels() <= 181 and code_width() < 25
    gm.press("Left")
    assert code_width() > 100
    gm.press("Right", "Backspace")
    assert (field.toPlainText(), teal_pixels()) == ("Him: ", 0)
