"""A click does no work for what it has left as it was."""

import pytest
from PySide6.QtCore import QEvent, QObject, QPointF
from PySide6.QtWidgets import QLabel

from orxdesk.rules.markup import secret_names
from orxdesk_ui.features.clocks.dial import ClockDial
from orxdesk_ui.games.horse import herd_tile
from orxdesk_ui.games.realm.map.domain_item import DomainItem
from orxdesk_ui.games.realm.map.edit_tools import MoveTool
from orxdesk_ui.widgets.basics import boxed, column
from orxdesk_ui.widgets.flow_layout import FlowLayout, laid_out_once
from orxdesk_ui.widgets.item_views import chronicle_view
from tests.ui.gm import settle


@pytest.fixture
def calls_of(monkeypatch):
    def spy(owner, name):
        calls, real = [], getattr(owner, name)
        monkeypatch.setattr(owner, name, lambda *args: calls.append(args) or real(*args))
        return calls

    return spy


class Events(QObject):
    def __init__(self, widget, kind):
        super().__init__(widget)
        self.kind, self.count = kind, 0
        widget.installEventFilter(self)

    def eventFilter(self, watched, event):  # noqa: N802
        self.count += event.type() == self.kind
        return False


def test_a_roll_judges_its_own_line_and_leaves_the_clocks_and_the_window_alone(gm, calls_of):
    gm.do("orx.create", name="Gash", brute="d10", nasty="d8", grok="d6")
    gm.do("clock.create", name="Doom", segments=4)
    gm.go_to("Scene board")
    gm.do("roll", notation="d6")
    settle()
    judged = calls_of(chronicle_view, "withheld_lines")
    painted = Events(gm.page.findChild(ClockDial), QEvent.Type.Paint)
    laid_out = Events(gm.workspace, QEvent.Type.LayoutRequest)
    gm.do("roll", notation="2d6")
    gm.workspace.desk.say("Something else.")
    settle()
    assert [ids for _, ids in judged] == [{gm.page.chronicle.view.entries.rows[-1].id}]
    assert (painted.count, laid_out.count) == (0, 0)


def test_an_old_line_is_judged_again_when_its_subject_becomes_secret(gm):
    gm.do("orx.create", name="Gash", brute="d10", nasty="d8", grok="d6")
    gm.go_to("Scene board")
    view = gm.page.chronicle.view
    assert view.withheld == set()
    gm.do("set", name="Gash", values={"secret": True})
    assert view.withheld == {view.entries.rows[0].id}
    gm.do("undo")
    assert view.withheld == set()


def test_a_new_secret_reads_only_its_own_name_and_those_that_are_on_screen(gm, calls_of):
    gm.do("note.create", name="The inn", text="Hesk met Brenne.")
    for name in ("Maud Vex", "Ulric Hesk", "Oda Brenne"):
        gm.do("note.create", name=name, secret=name != "Oda Brenne")
    gm.go_to("Journal")
    settle()
    spelt = calls_of(secret_names, "ways_to_say")
    gm.do("set", name="Oda Brenne", values={"secret": True})
    settle()
    assert {name.text for (name,) in spelt} == {"Ulric Hesk", "Oda Brenne"}


def test_a_horse_keeps_its_tile_until_something_on_it_may_have_changed(gm, calls_of):
    dam, _ = (gm.do("horse.create", name=name, type="courser", sex="mare", hits=10)["id"] for name in ("Ash", "Bay"))
    gm.go_to("Stable")
    made = calls_of(herd_tile, "_tile")
    gm.do("set", name=dam, values={"hits": 9})
    assert [horse.name for _, horse, *_ in made] == ["Ash"]
    gm.do("season.end")
    assert [horse.name for _, horse, *_ in made[1:]] == ["Ash", "Bay"]


def test_parts_that_are_shown_together_are_laid_out_once(qtbot, calls_of):
    labels = [QLabel("Part") for _ in range(5)]
    qtbot.addWidget(form := boxed(column(flow := FlowLayout(QLabel("Chip")), *labels)))
    form.resize(200, 400)
    for label in labels:
        label.hide()
    form.show()
    settle()
    passes = calls_of(flow, "_lines")
    with laid_out_once(form):
        for label in labels:
            label.show()
        assert passes == []
    settle()
    assert [label.y() for label in labels] == sorted({label.y() for label in labels})


def test_the_season_s_card_lists_twenty_sides_until_it_is_asked_for_all(gm):
    gm.do("realm.generate", domains=24, sides=2, seed=1)
    for n, domain in enumerate(gm.do("list", kind="domain")["items"]):
        gm.do("set", name=domain["id"], values={"side": f"House {n}"})
    gm.go_to("Domains")

    def listed():
        return max(text.count("House") for text in gm.texts(gm.page.card))

    assert listed() == 20
    gm.click("4 more sides")
    assert listed() == 24


def test_from_afar_only_a_seat_with_a_sign_paints_itself_and_all_have_tooltips(gm, calls_of):
    painted = calls_of(DomainItem, "paint")
    gm.do("realm.generate", domains=12, sides=2, seed=1)
    gm.go_to("Domains")
    view, (secret, plain, *_) = gm.page.view, gm.page.view.map.markers.values()
    gm.do("set", name=secret.domain.id, values={"secret": True})
    view.zoom(0.15 / view.transform().m11())
    painted.clear()
    view.grab()
    assert {each for each, *_ in painted} == {secret, *(each for each in view.map.markers.values() if each.waiting)}
    assert not plain.waiting and plain in view.map.items(plain.pos())
    moving = MoveTool(gm.page.desk, view, view.map, gm.page.reveal)
    moving.pick_up(plain.pos())
    moving.drag(plain.domain, plain.pos() + QPointF(90, 0))
    settle()
    assert plain in {each for each, *_ in painted}
    moving.let_go()
    view.fit()
    view.grab()
    assert {each for each, *_ in painted} == set(view.map.markers.values())


def test_a_hidden_reading_view_is_tinted_only_once_it_is_shown(gm, qtbot):
    gm.do("note.create", name="Blackhand")
    gm.workspace.open_entity(gm.do("note.create", name="Rumours", text="Ask Blackhand.")["id"])
    settle()
    gm.click("Read")
    reader = gm.find("Reading view")
    drawn = reader.document()
    gm.go_to("Chronicle")
    gm.do("set", name="Blackhand", values={"secret": True})
    settle()
    assert reader.document() is drawn
    gm.go_to("Journal")
    qtbot.waitUntil(
        lambda: any(run.format.background().style().value for run in reader.document().begin().textFormats())
    )
