from collections import Counter

from PySide6.QtCore import QEvent, QObject, QStringListModel
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication, QLineEdit

from orxdesk_ui.theme.colours import DARK, LIGHT
from orxdesk_ui.theme.style import apply_theme
from orxdesk_ui.widgets.completer import Completer
from tests.ui.gm import settle


class Restylings(QObject):
    def __init__(self):
        super().__init__()
        self.counts = Counter()

    def eventFilter(self, watched, event):  # noqa: N802
        if event.type() == QEvent.Type.StyleChange and watched.isWidgetType() and watched.accessibleName():
            self.counts[watched] += 1
        return False


def test_building_a_page_styles_each_control_once(gm, qapp):
    qapp.installEventFilter(restylings := Restylings())
    gm.workspace.open_page("history")
    qapp.removeEventFilter(restylings)
    assert set(restylings.counts.values()) == {1}


def test_every_window_follows_the_theme(gm, qapp):
    gm.workspace.tear_off.trigger()
    gm.workspace.players.blank.trigger()
    windows = [each for each in QApplication.topLevelWidgets() if each.isVisible()]
    assert len(windows) == 3

    def grounds():
        settle()
        return {window.palette().window().color().name() for window in windows}

    assert all(window.style().inherits("QStyleSheetStyle") for window in windows)
    assert grounds() == {LIGHT.page}
    apply_theme(qapp, "dark")
    assert grounds() == {DARK.page}


def test_a_list_of_completions_is_themed(window):
    line = QLineEdit(window)
    line.setCompleter(completer := Completer(line, QStringListModel(["Grub", "Grok"], line)))
    line.show()
    QTest.keyClicks(line, "gr")
    settle()
    assert completer.popup().grab().toImage().pixelColor(0, 9).name() == LIGHT.ghost


def test_the_list_of_known_tags_is_themed(gm):
    gm.workspace.open_entity(gm.do("note.create", name="Plans")["id"])
    gm.fill("Add a tag", "w")
    assert LIGHT.hover in gm.find("Add a tag").completer().popup().styleSheet()
