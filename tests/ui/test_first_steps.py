"""A newcomer's way from an empty campaign, by keyboard."""

from PySide6.QtCore import QEventLoop, Qt, QTimer
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication
from shiboken6 import isValid

from orxdesk_ui.widgets.commands import command


def run(gm, words):
    gm.press("Ctrl+K")
    gm.type(words)
    gm.press("Return")


def focused():
    return QApplication.focusWidget().accessibleName()


def test_the_arrows_move_among_the_games_as_they_lie(gm, qtbot):
    qtbot.waitUntil(lambda: focused() == "Play ORX")
    gm.press("Down")
    assert focused() == "Play Domains"
    gm.press("Right", "Up")
    assert focused() == "Play Into the Odd"


def test_enter_takes_an_empty_pages_first_step(gm):
    run(gm, "players")
    gm.press("Return")
    gm.type("Ana")
    gm.press("Return")
    assert gm.do("show", name="Ana")["plays"] == []
    assert focused() == "Character, side or domain"


def test_a_page_is_found_by_what_it_is_for(gm):
    run(gm, "dungeon")
    assert gm.workspace.page_key == "maps"


def test_add_a_field_means_the_sheet_that_is_in_front(gm):
    run(gm, "random odd")
    run(gm, "field")
    assert gm.workspace.page_key == "characters"
    assert "A NEW FIELD FOR EVERY INTO THE ODD CHARACTER" in gm.texts(QApplication.activePopupWidget())


def test_a_side_is_given_to_a_player_from_its_card(gm):
    gm.do("realm.generate", domains=3, sides=2, seed=1)
    gm.workspace.open_page("realm.map")
    side = next(iter(gm.page.view.scene().realm.sides.values()))
    gm.workspace.open_entity(side.id)
    gm.click("Give to a player")
    gm.choose("A new player")
    gm.type("Ana")
    gm.press("Return")
    assert gm.do("show", name="Ana")["plays"] == [side.name]
    gm.click("Played by Ana")
    gm.choose("Take it from Ana")
    assert gm.do("show", name="Ana")["plays"] == []


def test_the_palette_outlasts_a_command_that_shows_its_progress(gm):
    def slow():
        QApplication.processEvents()
        alive.append(isValid(palette))

    def press_enter():
        QTest.keyClick(palette.query, Qt.Key.Key_Return)
        loop.quit()

    alive, loop = [], QEventLoop()
    command(gm.workspace, "Take Long", slow)
    gm.press("Ctrl+K")
    gm.type("take long")
    palette = QApplication.activePopupWidget()
    # Qt deletes nothing by itself outside an event loop.
    QTimer.singleShot(0, press_enter)
    loop.exec()
    assert alive == [True]


def test_a_narrow_window_gives_the_page_the_sidebars_room(gm):
    wide = gm.workspace.sidebar.width()
    gm.window.resize(1100, 600)
    gm.go_to("Journal")
    assert (gm.window.width(), gm.workspace.page_key) == (1100, "journal")
    assert gm.workspace.sidebar.width() < wide / 3
