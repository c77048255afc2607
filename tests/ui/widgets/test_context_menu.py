import pytest
from PySide6.QtCore import Qt
from PySide6.QtGui import QContextMenuEvent
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication

from orxdesk.campaign import entities


@pytest.mark.parametrize(("action", "listing"), [("person.create", "list"), ("odd.create", "roster")])
def test_a_right_click_in_a_list_opens_the_menu_of_the_thing_under_it(gm, action, listing):
    ann, wat = (gm.do(action, name=name)["id"] for name in ("Ann", "Wat"))
    gm.workspace.open_entity(ann)
    view = getattr(gm.page, listing)
    at = view.visualRect(view.model().index(view.model().rowCount() - 1, 0)).center()
    QTest.mousePress(view.viewport(), Qt.MouseButton.RightButton, pos=at)
    QApplication.sendEvent(view.viewport(), QContextMenuEvent(QContextMenuEvent.Reason.Mouse, at, view.mapToGlobal(at)))
    gm.choose("Delete")
    assert [bool(gm.workspace.desk.read(entities.get, key)) for key in (ann, wat)] == [True, False]
