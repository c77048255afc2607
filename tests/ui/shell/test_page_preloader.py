from PySide6.QtCore import QPoint, Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication

from orxdesk.campaign import history
from orxdesk_ui.shell import page_preloader
from orxdesk_ui.shell.page_preloader import PagePreloader
from orxdesk_ui.widgets.page import Page


def made(gm):
    return len(gm.workspace.findChildren(Page))


def make_ready(gm):
    while gm.workspace.prepare_a_page():
        QApplication.processEvents()


def test_making_the_pages_ready_changes_nothing_that_the_gm_can_see(sample_gm):
    gm, workspace = sample_gm, sample_gm.workspace
    gm.find("Campaign title").setFocus()

    def seen():
        step = workspace.desk.read(history.newest_id)
        return step, workspace.page, QApplication.focusWidget(), gm.notice, gm.window.size(), workspace.back.isEnabled()

    before = seen()
    make_ready(gm)
    assert made(gm) >= len(workspace.sidebar.pages.rows)
    assert seen() == before
    assert [page for page in workspace.findChildren(Page) if page.isVisible()] == [workspace.page]
    gm.do("set", name="Gash", values={"name": "Gnash"})
    gm.go_to("Scene board")
    assert gm.find("Gnash’s Stats").isVisible()


def test_a_page_that_was_made_ready_opens_on_the_campaign_as_it_is_by_then(gm):
    gm.do("orx.create", name="Gash", brute="d10", nasty="d8", grok="d6", descriptors=["Hook", "Loud", "Big"])
    gm.do("night.create", name="The Mill", game="orx")
    make_ready(gm)
    orc = gm.do("orx.random")["id"]
    gm.do("set", name="Gash", values={"alive": False})
    table = gm.do("table.create", name="Road", text="Wolves\nRain")["id"]
    night = gm.do("night.create", name="The Ford", game="orx")["id"]
    gm.do("night.first", name="The Ford")

    opened = {}
    for title in ("Characters", "Tables", "Adventures"):
        gm.go_to(title)
        opened[title] = gm.page.selected
    gm.go_to("Print")
    opened["Print"] = [each.printable.entity_id for each in gm.page.picker.chosen]
    assert opened == {"Characters": orc, "Tables": table, "Adventures": night, "Print": [orc]}


def test_pages_are_made_only_while_the_hands_are_still(gm, qtbot, monkeypatch):
    monkeypatch.setattr(page_preloader, "STILL_MS", 20)
    PagePreloader(gm.window)
    handle, empty_spot = gm.window.windowHandle(), QPoint(600, gm.window.height() - 5)
    QTest.mousePress(handle, Qt.MouseButton.LeftButton, pos=empty_spot)
    qtbot.wait(100)
    assert made(gm) == 1
    QTest.mouseRelease(handle, Qt.MouseButton.LeftButton, pos=empty_spot)
    qtbot.waitUntil(lambda: made(gm) > 1)
