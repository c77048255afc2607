"""One set of editors serves every character of a kind."""

from collections import Counter

import pytest
from PySide6.QtWidgets import QAbstractItemView, QLabel, QScrollArea, QWidget

from orxdesk_ui.features.sheets.block_editor import BlockEditor
from orxdesk_ui.features.sheets.cell_faces import Line, Tile
from orxdesk_ui.features.sheets.cell_view import CellView
from orxdesk_ui.features.sheets.items_editor import Column, ItemsView
from orxdesk_ui.features.sheets.sheet_page import SheetPage
from orxdesk_ui.theme.style import style_window
from orxdesk_ui.widgets.flow_layout import finish_layouts
from tests.orx_party import make_party
from tests.ui.features.own_games.wayfarer import add_wayfarer
from tests.ui.gm import settle


def turn_to(gm, name):
    gm.workspace.open_entity(gm.do.show(name)["id"])
    settle()


@pytest.fixture
def twins(gm):
    """Wren's sheet is open, and Finch has the same values."""
    add_wayfarer(gm.do)
    fields = {key: gm.do.show("Wren")["fields"][key] for key in ("might", "wits", "grace", "doom", "pack")}
    gm.do("character.create", name="Finch", kind="wayfarer", fields=fields)
    turn_to(gm, "Wren")


def in_a_cell(label):
    return lambda gm: gm.click(gm.find(label, CellView))


def in_the_pack(column):
    return lambda gm: gm.click_row(gm.find("Pack", ItemsView), "Rope", column)


PLACES = {
    "the summary": (lambda gm: gm.fill("Summary", ""), lambda shown: shown["summary"]),
    "a tag": (lambda gm: gm.fill("Add a tag", ""), lambda shown: shown["tags"][0]),
    "the age": (lambda gm: gm.fill("Age", ""), lambda shown: shown["age"]),
    "the notes": (lambda gm: gm.fill("Notes", ""), lambda shown: shown["notes"]),
    "a number": (in_a_cell("Might"), lambda shown: shown["fields"]["might"]),
    "a long text": (in_a_cell("Past"), lambda shown: shown["fields"]["past"]),
    "a row": (in_the_pack(Column.TEXT), lambda shown: shown["fields"]["pack"][0]["name"]),
    "a row’s column": (in_the_pack(Column.CELLS), lambda shown: shown["fields"]["pack"][0]["weight"]),
}


@pytest.mark.usefixtures("twins")
@pytest.mark.parametrize("place", PLACES)
def test_typing_lands_on_the_character_it_was_typed_on(gm, place):
    begin, read = PLACES[place]
    finch = gm.do.show("Finch")
    begin(gm)
    gm.type("1")
    gm.pause()
    gm.type("7")
    turn_to(gm, "Finch")  # As Back or a link does, with no click to take the focus away first.
    gm.type("5")
    gm.press("Return")
    gm.pause()
    assert (str(read(gm.do.show("Wren"))), gm.do.show("Finch")) == ("17", finch)
    begin(gm)
    gm.type("3")
    gm.click_row(gm.page.roster, "Wren")
    assert [str(read(gm.do.show(name))) for name in ("Wren", "Finch")] == ["17", "3"]


@pytest.mark.usefixtures("twins")
@pytest.mark.parametrize("place", ["the summary", "the notes", "a number", "a row"])
def test_typing_on_a_character_who_is_deleted_meanwhile_lands_on_no_other(gm, place):
    finch = gm.do.show("Finch")
    PLACES[place][0](gm)
    gm.type("17")
    gm.do("delete", name="Wren")
    gm.type("5")
    gm.press("Return")
    gm.pause()
    assert (gm.find("Name").text(), gm.find("Summary").text(), gm.do.show("Finch")) == ("Finch", "", finch)


def test_a_question_that_is_answered_on_another_sheet_is_about_the_first(gm):
    for name in ("Ezra", "Mab"):
        gm.do("odd.create", name=name, weapons=[], gear=["Torch x3"])
    turn_to(gm, "Ezra")
    asked = []
    gm.workspace.desk.asked.connect(asked.append)
    gm.click_row(gm.find("Gear", ItemsView), "Torch x3", Column.MENU)
    gm.choose("Count")
    turn_to(gm, "Mab")
    asked[0].answer("5")
    assert [gm.do.show(name)["gear"] for name in ("Ezra", "Mab")] == [["Torch ×5"], ["Torch x3"]]


def orcs(do):
    make_party(do)
    do("orx.loot", orc="Mog", text="Hat", value=2)
    do("set", name="Mog", values={"age": 0, "tags": ["cook"], "notes": "Owes [[Gash]]", "crippled": {"grok": 1}})
    do("set", name="Urk", values={"alive": False})
    return "Gash", "Mog", "Urk", "Gash"


def explorers(do):
    do("odd.create", name="Ezra", weapons=["whip (d4, Tangle 4+)", "mace (d8)"], gear=["Rope"], hp=4)
    do("odd.create", name="Mab", weapons=[], gear=[], hp=2)
    do("set", name="Mab", values={"detachment": True, "secret": True})
    return "Ezra", "Mab", "Ezra"


def knights(do):
    do("torg.create", name="Quin", template="Storm Chaser")
    do("torg.create", name="Tolwyn", template="Storm Chaser")
    do("set", name="Tolwyn", values={"ord": True, "wounds": 2, "skills": {"dodge": 0, "lifting": 2}})
    return "Quin", "Tolwyn", "Quin"


def wayfarers(do):
    add_wayfarer(do)
    do("character.create", name="Finch", kind="wayfarer", fields={"past": "Long\nago\nand\nfar"}, parents=["Wren"])
    return "Wren", "Finch", "Wren"


def all_that_shows(sheet):
    def described(widget):
        rows = widget.model().rowCount() if isinstance(widget, QAbstractItemView) else None
        properties = ("accessibleName", "accessibleDescription", "toolTip", "text", "plainText", "checked", "readOnly")
        return repr((type(widget).__name__, rows, widget.size(), *map(widget.property, properties)))

    # The chart fills in over time, and a field keeps its clear overlay once it has had a tint.
    shown = (each for each in sheet.findChildren(QWidget) if type(each).__name__ not in ("SurvivalChart", "_Overlay"))
    return Counter(
        described(each) for each in shown if each.isVisible() and not (isinstance(each, QLabel) and not each.text())
    )


@pytest.mark.parametrize("make", [orcs, explorers, knights, wayfarers])
def test_a_sheet_that_is_turned_to_shows_what_a_new_one_would(gm, qtbot, make):
    first, *others = make(gm.do)
    turn_to(gm, first)
    for name in others:
        turn_to(gm, name)
        qtbot.addWidget(new := SheetPage(gm.workspace.desk, gm.page.selected))
        style_window(new)
        new.resize(gm.page.detail.size())
        new.show()
        for _ in range(3):
            settle()
        assert all_that_shows(gm.page.detail) == all_that_shows(new)
        new.hide()


def test_turning_among_kinds_that_have_been_shown_makes_no_widget(gm):
    make_party(gm.do)
    add_wayfarer(gm.do)
    for name in ("Gash", "Wren"):
        turn_to(gm, name)
    made = set(gm.page.findChildren(QWidget))
    for name in ("Mog", "Wren", "Urk"):
        turn_to(gm, name)
        assert gm.find("Name").text() == name
    assert set(gm.page.findChildren(QWidget)) == made


@pytest.mark.usefixtures("twins")
def test_each_sheet_is_found_scrolled_as_it_was_left(gm):
    bar = gm.page.detail.findChild(QScrollArea).verticalScrollBar()
    bar.setValue(200)
    turn_to(gm, "Finch")
    assert bar.value() == 0
    turn_to(gm, "Wren")
    assert bar.value() == 200


@pytest.mark.parametrize("make", [orcs, explorers, knights, wayfarers])
def test_the_first_sheet_of_a_kind_fills_the_screen_before_the_rest_is_made(gm, make):
    gm.do("afg.create", name="Osric")
    gm.go_to("Characters")
    gm.workspace.open_entity(gm.do.show(make(gm.do)[0])["id"])
    finish_layouts()
    at_first = [editor for editor in gm.page.findChildren(BlockEditor) if editor.isVisible()]
    settle()
    finish_layouts()
    later = [editor for editor in gm.page.findChildren(BlockEditor) if editor.isVisible() and editor not in at_first]
    assert later
    assert all(editor.visibleRegion().isEmpty() for editor in later)


@pytest.mark.usefixtures("twins")
def test_an_edit_touches_only_the_cells_that_follow_from_it(gm, monkeypatch):
    touched, show_cell = [], CellView.show_cell
    monkeypatch.setattr(CellView, "show_cell", lambda view, cell: (touched.append(cell.label), show_cell(view, cell)))
    gm.do("set", name="Wren", values={"fields": {"grace": 18}})
    assert touched == ["Grace", "Defence"]
    assert gm.do("chronicle")["items"][-1]["text"] == "The GM rules on Wren: grace from 12 to 18."


def test_the_roster_works_out_only_the_lines_that_are_in_sight(gm):
    for n in range(30):
        gm.do("afg.create", name=f"Cousin {n}", age=20 + n)
    gm.go_to("Characters")
    roster, last = gm.page.roster, gm.do.show("Cousin 29")["id"]
    assert 0 < len(roster.lines) < 15
    turn_to(gm, "Cousin 29")
    assert "49" in roster.lines[last]
    gm.do("set", name=last, values={"age": 77})
    assert ("77" in roster.lines[last], len(roster.lines) < 15) == (True, True)


@pytest.mark.usefixtures("twins")
def test_a_list_s_heading_follows_its_help(gm):
    gm.do("field.change", kind="wayfarer", key="pack", values={"help": "All that is carried"})
    turn_to(gm, "Finch")
    [heading] = (each for each in gm.page.findChildren(QLabel) if each.text() == "PACK")
    assert "All that is carried" in heading.toolTip()


@pytest.mark.usefixtures("twins")
def test_a_click_that_takes_the_focus_from_the_page_paints_only_what_changes(gm, monkeypatch):
    gm.page.setFocus()
    hungry, painted = gm.find("Hungry", CellView), set()
    for face in (Tile, Line):
        monkeypatch.setattr(face, "paint", lambda face, *_, **__: painted.add(face.cell.label))
    gm.click(hungry)
    assert painted == {"Hungry"}
