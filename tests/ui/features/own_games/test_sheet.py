from PySide6.QtCore import QPoint
from PySide6.QtWidgets import QApplication

from orxdesk_ui.features.characters import roster
from orxdesk_ui.features.sheets.cell_painting import box_rects
from orxdesk_ui.features.sheets.cell_view import CellView
from orxdesk_ui.features.sheets.items_editor import Column, ItemsView
from orxdesk_ui.widgets.buttons import Button
from tests.ui.features.own_games.wayfarer import FIELDS, add_wayfarer
from tests.ui.gm import settle


def cell(gm, label):
    return gm.find(label, CellView)


def test_every_type_is_edited_in_place_by_mouse_and_by_keyboard(gm):
    gm.workspace.open_entity(add_wayfarer(gm.do))
    gm.click(cell(gm, "Might"))
    gm.type("18")
    gm.press("Tab", "Up", "Tab")
    gm.type("-3")
    gm.press("Return", "Tab", "Up")
    assert cell(gm, "Defence").accessibleDescription() == "9"

    hits = cell(gm, "Hit points")
    gm.click(hits, hits.face.minus.center())
    assert hits.accessibleDescription() == "6/9"
    gm.click(hits, hits.face.bar.topLeft() + QPoint(2, 2))
    cell(gm, "Luck").setFocus()
    gm.press("/")
    gm.type("6")
    gm.press("Return")
    oil = cell(gm, "Lamp oil")
    gm.click(oil, box_rects(6, oil.face.value)[3].center().toPoint())
    gm.press("Left")
    gm.click(cell(gm, "Hungry"))
    gm.click(cell(gm, "Calling"))
    gm.choose("Sage")
    gm.click(cell(gm, "Patron"))
    gm.type("wren")
    QApplication.activePopupWidget().close()
    gm.press("Return")
    gm.click(cell(gm, "Doom"))
    gm.type("Never mind")
    gm.press("Escape")
    gm.click(cell(gm, "Past"))
    gm.type("A ferryman")
    gm.press("Return")
    gm.type("once")

    pack = gm.find("Pack", ItemsView)
    gm.click_row(pack, "Rope", Column.CELLS)
    gm.type("5")
    gm.press("Return")
    gm.click_row(pack, "Rope", Column.CELLS + 1)
    gm.click_row(pack, "Rope", Column.CELLS + 2)
    assert gm.do.show("Wren")["fields"] == {
        "might": 18,
        "wits": 10,
        "grace": -3,
        "blade": "d10",
        "defence": 9,
        "oil": 3,
        "hungry": True,
        "hp": {"now": 1, "max": 9},
        "luck": {"now": 6, "max": 6},
        "calling": "Sage",
        "patron": "Wren",
        "doom": "Drowns at Ennet",
        "past": "A ferryman\nonce",
        "burden": 5,
        "pack": [{"name": "Rope", "weight": 5, "uses": 2, "worn": True}],
    }


def test_a_character_is_made_in_a_form_and_the_rest_is_rolled(gm):
    add_wayfarer(gm.do)
    gm.go_to("Characters")
    gm.click("New character")
    gm.choose("New Wayfarer")
    gm.type("Tam")
    gm.fill("Might", "16")
    gm.load_dice(1, 2, 3, 6, 6, 6)
    gm.click("Make this character")
    assert [cell(gm, label).cell.text for label in ("Might", "Wits", "Grace", "Hit points")] == ["16", "6", "18", "8/8"]


def add_a_field(gm, name, *, of_type=None):
    gm.click("Add a field…")
    gm.type(name)
    if of_type:
        gm.click(of_type, within=QApplication.activePopupWidget())
    gm.press("Return")


def test_an_orc_a_horse_a_domain_and_a_note_take_a_field_in_a_few_inputs(sample_gm):
    gm = sample_gm
    for kind in ("orc", "horse", "domain", "note"):
        thing = gm.do("list", kind=kind)["items"][0]["id"]
        gm.workspace.open_entity(thing)
        add_a_field(gm, "Sanity", of_type="Gauge")
        gm.type("7")
        gm.press("Return", "Down")
        assert gm.do.show(thing)["fields"] == {"sanity": {"now": 6, "max": 7}}, kind


def words_of(pdf):
    return " ".join(pdf.pages[0].extract_text().lower().split())


def test_the_sheet_the_card_and_the_form_print_every_field_but_the_secret_one(do, printed):
    add_wayfarer(do)
    for layout in ("page", "card"):
        words = words_of(printed("--layout", layout))
        assert all(word in words for word in ("might", "14", "d8", "lamp oil", "rope", "test game")), words
        assert "doom" not in words
        assert "drowns" not in words
    assert "drowns at ennet" in words_of(printed("--gm"))
    values = {name: field.get("/V") for name, field in printed("--fillable").get_fields().items()}
    assert values["Wren: Might"] == "14"
    assert sum("Lamp oil" in name for name in values) == 6


def test_an_edit_of_fields_reads_again_only_the_lines_and_links_that_it_can_change(gm, monkeypatch):
    wren = add_wayfarer(gm.do)
    gm.do("kind.change", key="wayfarer", values={"field": [*FIELDS, {"key": "rank", "type": "text", "headline": True}]})
    ash = gm.do("character.create", name="Ash", kind="wayfarer")["id"]
    gm.workspace.open_entity(wren)
    settle()
    listed, read, lines = gm.window.findChild(roster.Roster), [], roster.roster_lines
    monkeypatch.setattr(roster, "roster_lines", lambda db, rows: read.extend(r.id for r in rows) or lines(db, rows))

    gm.do("set", name=wren, values={"fields": {"rank": "Warden"}})
    settle()
    assert (read, listed.lines[wren], ash in listed.lines) == ([wren], "Warden", True)

    gm.do("set", name=ash, values={"notes": "Owes [[Wren]]."})
    settle()
    assert gm.find("Ash", Button).isVisible()
