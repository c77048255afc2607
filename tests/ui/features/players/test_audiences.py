import pytest
from PySide6.QtWidgets import QAbstractButton, QApplication, QLineEdit, QTextBrowser
from shiboken6 import isValid

from orxdesk.campaign.audience import Audience
from orxdesk_ui.entry import main
from orxdesk_ui.features.exporting.dialog import ExportDialog
from orxdesk_ui.widgets.buttons import READ_ONLY
from orxdesk_ui.widgets.navigation_history import Place
from tests.ui.gm import settle

NOTES = "Open.\n\n> [!secret]\n> The miller is a traitor."


@pytest.fixture
def secrets(do):
    """Ann knows of a secret orc and of a paragraph, and Bob of neither."""
    for name in ("Ann", "Bob"):
        do("player.create", name=name)
    do("set", name=do("odd.create", name="Blackhand")["id"], values={"secret": True})
    do("reveal", name="Blackhand", to=["Ann"])
    do("note.create", name="Mill", text=NOTES)
    do("reveal", name="Mill", to=["Ann"], paragraph=1)


def test_players_are_added_from_sheets_and_by_name_and_given_parts(gm):
    gm.do("odd.create", name="Ezra", player="Ann")
    gm.do("realm.create", name="Aldmark", type="county", side="Crown")
    assert not gm.workspace.sidebar.pages.index_of("players").isValid()
    gm.click("Players’ screen")
    gm.choose("Who plays what")
    gm.click("Ann")
    gm.click("New player")
    gm.type("Bob")
    gm.press("Return")
    ann, bob = gm.page.cards.widgets.values()
    gm.click("Character, side or domain", within=bob)
    gm.choose("Side", "Crown")
    assert [gm.do.show(name)["plays"] for name in ("Ann", "Bob")] == [["Ezra"], ["Crown"]]
    gm.click("Ezra", within=ann)
    gm.choose("No longer plays")
    assert gm.do.show("Ann")["plays"] == []
    gm.go_to("Overview")
    assert gm.workspace.sidebar.pages.index_of("players").isValid()


def test_a_thing_says_who_knows_of_it_and_is_revealed_from_there(secrets, gm):
    gm.workspace.open_entity(gm.do.show("Blackhand")["id"])
    gm.click("Known to Ann")
    gm.choose("Bob")
    gm.click("Known to all players")
    gm.choose("Ann")
    assert gm.do.show("Blackhand")["known_to"] == ["Bob"]
    gm.workspace.open_entity(gm.do.show("Mill")["id"])
    gm.click("1 secret paragraph")
    gm.choose("The miller is", "Bob")
    assert "[!secret for Ann, Bob]" in gm.do.show("Mill")["notes"]
    gm.click("Write")
    gm.press("Ctrl+End", "Ctrl+Shift+R")
    gm.choose("Ann")
    assert "[!secret for Bob]" in gm.do.show("Mill")["notes"]
    gm.go_to("Players")
    gm.click("Blackhand")
    gm.choose("Take it back")
    assert gm.do.show("Blackhand")["known_to"] == []


def test_view_as_shows_one_player_s_pages_follows_the_gm_and_changes_nothing(secrets, gm):
    def read():
        settle()
        return " ".join(each.toPlainText() for each in view.findChildren(QTextBrowser) if each.isVisible())

    gm.workspace.open_entity(gm.do.show("Mill")["id"])
    gm.press("F9")
    view = gm.workspace.viewing
    assert (view.heading.whole, "traitor" in read()) == ("Viewing as Ann", True)
    assert not view.pages.sidebar.pages.index_of("history").isValid()
    assert all(each.isReadOnly() for each in view.findChildren(QLineEdit) if hasattr(each, "binding"))
    assert gm.find("New note", within=view).property("greyed")
    assert not gm.find("New note").property("greyed")
    gm.click("Secret", within=view)
    assert "only to look at" in view.pages.footer.message.whole
    assert not gm.do.show("Mill")["secret"]
    view.whose.setCurrentIndex(2)
    view.whose.activated.emit(2)
    assert (view.heading.whole, "Open." in read(), "traitor" in read()) == ("Viewing as Bob", True, False)
    gm.do("reveal", name="Mill", to=["Bob"], paragraph=1)
    assert "traitor" in read()
    gm.do("delete", name="Bob")
    assert (view.heading.whole, "traitor" in read()) == ("Viewing as all players", False)
    gm.click("Back to the GM’s view", within=view)
    assert gm.workspace.viewing is None


def test_the_print_page_and_the_export_dialog_offer_one_player_s_copy(secrets, gm, tmp_path, monkeypatch, qtbot):
    gm.go_to("Print")
    assert gm.page.picker.chosen == []
    gm.click("One player’s")
    gm.page.tick_category("characters")
    assert [(each.printable.title, each.gm_only) for each in gm.page.picker.chosen] == [("Blackhand", False)]
    gm.go_to("Overview")
    assert gm.workspace._stack.made["print"].options.choices.audience.player_id is None
    asked = []
    monkeypatch.setattr(
        "PySide6.QtWidgets.QFileDialog.getSaveFileName",
        lambda parent, title, name, *_, **__: asked.append(name) or (str(tmp_path / "out.html"), ""),
    )
    gm.press("Ctrl+Shift+E")
    dialog = gm.window.findChild(ExportDialog)
    for name in ("One page for a phone or a browser (HTML)", "One player’s", "Export…"):
        gm.click(name, within=dialog)
    qtbot.waitUntil(lambda: "Exported" in gm.notice)
    assert asked[0].endswith("(for Ann).html")
    assert "traitor" in (tmp_path / "out.html").read_text(encoding="utf-8")


def test_the_command_line_prints_and_exports_for_one_player(secrets, campaign, printed, tmp_path, capsys):
    def text(player):
        pages = printed("--for", player, "--what=notes").pages
        return " ".join(word for page in pages for word in page.extract_text().split())

    assert all(words in text("ann") for words in ("traitor", "For Ann alone"))
    assert "traitor" not in text("Bob")
    out = str(tmp_path / "out")
    for command, message in (
        (["print", "-o", out, "--for", "Bob", "--name", "Blackhand"], "Bob may not see “Blackhand”"),
        (["export", out, "--as", "html", "--for", "Cy"], "The players are Ann and Bob"),
        (["export", out, "--as", "json", "--for", "Ann"], "has no players’ copy"),
    ):
        assert main([command[0], str(campaign.path), *command[1:]]) != 0
        assert message in capsys.readouterr().err


def test_view_as_finds_only_what_the_player_knows(secrets, gm):
    def found(words):
        view.pages.open_palette(words)
        palette = QApplication.activePopupWidget()
        rows = [(each.name, each.words()) for each in palette.found.rows]
        palette.close()
        return rows

    gm.press("F9")
    view = gm.workspace.viewing
    assert [name for name, _ in found("traitor") + found("blackh")] == ["Mill", "Blackhand"]
    view.view_as(Audience(player_id=gm.do.show("Bob")["id"]))
    assert found("traitor") == found("blackh") == found("2d6") == []
    assert found("mill") == [("Mill", "Open.")]


def test_view_as_never_offers_to_write_a_note(gm):
    note = gm.do("note.create", name="Blank")["id"]
    gm.press("F9")
    pages = gm.workspace.viewing.pages
    pages.go_to(Place("journal", note))
    shown = {each.accessibleName() for each in pages.page.findChildren(QAbstractButton) if each.isVisible()}
    assert "New note" in shown and not shown & {"Write", "Picture…", "Picture", "Bold"}


def test_no_button_of_view_as_looks_live_and_then_refuses(secrets, gm):
    gm.do("person.create", name="Wat")
    gm.do("clock.create", name="Flood", segments=4)
    gm.do("table.create", name="Weather", text="Rain\nSun")
    gm.press("F9")
    pages, refused = gm.workspace.viewing.pages, []
    for spec in list(pages.sidebar.pages.rows):
        pages.go_to(Place(spec.key))
        for button in pages.page.findChildren(QAbstractButton):
            if isValid(button) and button.isVisible() and button.isEnabled() and not button.property("greyed"):
                pages.desk.say("")
                name = button.accessibleName()
                gm.click(button)
                if popup := QApplication.activePopupWidget():
                    popup.close()
                refused += [(spec.key, name)] * (pages.footer.message.whole == READ_ONLY)
                pages.go_to(Place(spec.key))
    assert refused == []
