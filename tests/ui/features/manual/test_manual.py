import re
from pathlib import Path

import pytest
from PySide6.QtCore import QPoint
from PySide6.QtGui import QDesktopServices
from PySide6.QtWidgets import QApplication, QDialog

from orxdesk_ui.features.manual.book import CONTENTS, FRONT, Book, Location
from orxdesk_ui.features.manual.chapter_view import ChapterView
from orxdesk_ui.features.manual.window import HelpWindow
from orxdesk_ui.features.printing.catalogue import categories
from orxdesk_ui.manifest import all_specs, ui_of
from orxdesk_ui.registry import REGISTRY
from orxdesk_ui.shell import shortcut_reference
from orxdesk_ui.theme.style import apply_theme
from tests.ui.gm import Gm, settle

DOCS = Path(__file__).parents[4] / "docs"


@pytest.fixture(scope="module")
def book():
    return Book()


def manual():
    settle()
    (shown,) = (w for w in QApplication.topLevelWidgets() if isinstance(w, HelpWindow) and w.isVisible())
    return shown


def top_line(view):
    return view.cursorForPosition(QPoint(1, 16)).block().text()


def click_words(gm, view, words):
    cursor = view.document().find(words, view.position)
    cursor.setPosition(cursor.selectionStart() + 1)
    view.setTextCursor(cursor)
    view.ensureCursorVisible()
    gm.click(view, view.cursorRect(cursor).center())


def test_every_link_and_picture_resolves(book):
    assert book.broken_links() == []
    outward = [target for name in book.names for target in book[name].targets() if target.startswith("../")]
    assert [target for target in outward if not (DOCS / target.partition("#")[0]).exists()] == []


def test_a_broken_link_is_found(tmp_path):
    (tmp_path / "a.md").write_text(
        "# A\n## Don't `go`\n## Don't go\n[1](#dont-go) [2](a.md#dont-go-1) [3](https://example.org)\n"
        "[4](b.md) [5](#gone) ![6](images/gone.png)",
        encoding="utf-8",
    )
    assert Book(tmp_path).broken_links() == ["a.md: b.md", "a.md: #gone", "a.md: images/gone.png"]


def test_the_contents_list_every_chapter(book):
    assert sorted(name for part in book.parts.values() for name in part) == sorted(book.names - {CONTENTS})


def test_the_manual_gives_the_key_of_everything_that_prints():
    table = (DOCS / "printing.md").read_text("utf-8").partition("## What there is")[2].partition("![")[0]
    documented = {key for line in table.splitlines()[4:] if line for key in re.findall("`(.+?)`", line.split("|")[2])}
    assert documented == {each.key for each in categories(REGISTRY)}


def test_every_page_and_maker_names_its_place(book):
    askers = [
        *all_specs(REGISTRY).values(),
        *(maker for game in REGISTRY.games.values() for maker in ui_of(REGISTRY, game.key).makers),
    ]
    assert [each.manual for each in askers if not each.manual or FRONT.follow(each.manual) not in book] == []


def test_the_shortcut_reference_is_current(sample_gm):
    written = (DOCS / "shortcuts.md").read_text(encoding="utf-8")
    assert "| Ctrl+E | End the Season |" in written
    assert written == shortcut_reference.reference(sample_gm.window), "Run packaging/write_shortcut_reference.py"


def test_f1_with_no_campaign_opens_the_contents_and_escape_closes_them(window):
    gm = Gm(window)
    gm.press("F1")
    assert (shown := manual()).view.place == FRONT
    gm.press("Escape")
    assert not shown.isVisible()


def test_f1_follows_what_is_on_screen(sample_gm, book, qtbot):
    def asked():
        with qtbot.waitActive(sample_gm.window):
            sample_gm.window.activateWindow()
        sample_gm.press("F1")
        view = manual().view
        assert top_line(view) == next(s.title for s in book[view.place.chapter].sections if s.place == view.place)
        manual().close()
        return view.place

    sample_gm.go_to("Domains")
    assert asked() == Location("domains.md", "play-a-season")
    sample_gm.click("Edit map")
    assert asked() == Location("domains.md", "make-a-map")
    sample_gm.go_to("Stable")
    sample_gm.click("Planner")
    assert FRONT.follow(sample_gm.page.manual) in book
    sample_gm.workspace.desk.maker_wanted.emit("orc", None)
    assert asked() == Location("orx.md", "make-the-orcs")


def test_f1_on_a_sheet_in_its_own_window(gm, qtbot):
    gm.workspace.desk.window_wanted.emit(gm.do("orx.random")["id"])
    qtbot.waitUntil(lambda: QApplication.activeWindow() not in (None, gm.window))
    gm.press("F1")
    assert manual().view.place == Location("orx.md", "make-the-orcs")


def test_a_modal_dialog_does_not_block_its_help(gm):
    gm.press("Ctrl+Shift+E", "F1")
    assert manual().view.place == Location("export.md")
    assert isinstance(manual().parent(), QDialog)
    manual().parent().close()


def test_links_the_contents_and_back(window):
    gm = Gm(window)
    gm.press("F1")
    shown = manual()
    click_words(gm, shown.view, "Keyboard shortcuts")
    assert top_line(shown.view) != "The manual"
    gm.click_row(shown.outline, "\N{EM SPACE}Domains")
    assert top_line(shown.view) == "Domains"
    gm.press("Alt+Left")
    assert shown.view.place == Location("shortcuts.md")
    gm.click("Back", within=shown)
    assert shown.view.place == FRONT
    assert shown.view.verticalScrollBar().value() > 0


def test_search_by_keyboard(window):
    gm = Gm(window)
    gm.press("F1", "Ctrl+F")
    shown = manual()
    gm.type("SALVAGE")
    gm.press("Return")
    assert shown.view.place == Location("safety.md", "salvage")
    assert {each.cursor.selectedText().lower() for each in shown.view.extraSelections()} == {"salvage"}
    gm.press("Down")
    assert shown.view.place != Location("safety.md", "salvage")
    gm.press("Ctrl+F")
    gm.type("xyzzy(*")
    assert "No section has all of those words." in gm.texts(shown)
    gm.press("Return", "Escape")
    assert shown.isVisible()
    assert "Installing" in [entry.text for entry in shown.outline.entries.rows]


def test_the_place_is_kept_through_a_change_of_width_and_theme(window, qapp, qtbot):
    window.help.open("domains.md#make-war")
    view = (shown := manual()).view
    before = view.document()
    shown.resize(640, 400)
    apply_theme(qapp, "dark")
    qtbot.waitUntil(lambda: view.document() is not before)
    assert top_line(view) == "Make war"
    assert view.document().idealWidth() <= view.viewport().width() + 2


def test_only_web_links_leave_the_manual(window, tmp_path, qtbot, monkeypatch):
    (tmp_path / "a.md").write_text("# A\n\n[the web](https://example.org) and [a file](../LICENSE)", encoding="utf-8")
    monkeypatch.setattr(QDesktopServices, "openUrl", (opened := []).append)
    qtbot.addWidget(view := ChapterView(Book(tmp_path)))
    view.followed.connect(opened.append)
    view.show()
    view.go(Location("a.md"))
    click_words(Gm(window), view, "the web")
    assert not view.document().find("a file").charFormat().anchorHref()
    assert [url.toString() for url in opened] == ["https://example.org"]
