"""The web around one thing, or of everything, with the picked thing's relations beside it."""

from PySide6.QtCore import Qt

from orxdesk.campaign import entities
from orxdesk.features.relations import storage
from orxdesk.features.relations.actions import queries
from orxdesk.features.relations.actions.webs import ArrangeWeb, FilterWeb, Place
from orxdesk.features.relations.rules.layout import lay_out
from orxdesk.features.relations.rules.ties import End
from orxdesk.features.relations.rules.web import EVERYTHING, Point, Web
from orxdesk.text import tr
from orxdesk_ui.desk import Desk
from orxdesk_ui.features.relations.filter_bar import FilterBar
from orxdesk_ui.features.relations.side_card import SideCard
from orxdesk_ui.features.relations.thing_field import ThingField
from orxdesk_ui.features.relations.web_view import WebView
from orxdesk_ui.features.relations.wording import print_key, remark_on, title_of
from orxdesk_ui.theme.fonts import px
from orxdesk_ui.widgets.basics import STRETCH, ElidedLabel, Label, Panel, boxed, column, row
from orxdesk_ui.widgets.buttons import Button
from orxdesk_ui.widgets.commands import command, command_button
from orxdesk_ui.widgets.empty_state import EmptyState
from orxdesk_ui.widgets.fields import enter
from orxdesk_ui.widgets.page import Page

_PURPOSE = tr(
    "A web shows who is what to whom, with families and the map’s allegiances. "
    "Every person, character, note and domain has a Relation button beside its tags."
)


class WebPage(Page):
    def __init__(self, desk: Desk) -> None:
        super().__init__(desk)
        self._centre_id = EVERYTHING
        self._picked: int | None = None
        self._drawn: tuple[Web, dict[int, Point]] | None = None
        self.view, self._filter = WebView(), FilterBar(desk)
        self._title, self._remark = ElidedLabel(role="title"), Label("", "muted", wrap=True)
        self._card = SideCard(desk, self._open, self._centre_on_picked)
        self._around = ThingField(desk, tr("Web around"), tr("Web around…"))
        self._around.setFixedWidth(px(150))
        self._around.returnPressed.connect(self._centre_on_named, Qt.ConnectionType.QueuedConnection)
        self._everything = command(self, tr("&Everything"), lambda: self._centre_on(EVERYTHING), "Home")
        self._tidy = command(self, tr("&Tidy"), self._forget_places)
        self._on_a_thing = [
            command(self, tr("Add a &Relation"), self._card.relations.begin, "R"),
            command(self, tr("&Centre on It"), self._centre_on_picked),
            command(self, tr("Open &It"), self._open, "O"),
        ]
        self.commands = [
            command(self, tr("Web &Around…"), lambda: enter(self._around), "A"),
            command(self, tr("&Filter the Web"), lambda: enter(self._filter.words), "Ctrl+F"),
            self._everything,
            self._tidy,
            *self._on_a_thing,
            *self.view.zoom_commands(self),
        ]
        buttons = (command_button(each, labelled=True) for each in (self._everything, self._tidy))
        heading = row(self._title, STRETCH, self._around, *buttons, gap=6)
        self._top = Panel("top", column(heading, self._filter, self._remark, gap=6, margin=(12, 8)))
        self._draw = Button(tr("Draw the web"), lambda: desk.run(FilterWeb()), role="primary").editing(desk)
        people = Button(tr("Go to People"), lambda: desk.page_wanted.emit("people"))
        self._empty = EmptyState("vector-line", tr("No relations yet"), _PURPOSE, self._draw, people)
        self.split(boxed(column(self._top, (self.view, 1), (self._empty, 1), gap=0)), self._card, 290)
        self.setFocusProxy(self.view)
        self.view.picked.connect(self._pick)
        self.view.entered.connect(self._centre_on_picked)
        self.view.moved.connect(self._move)
        self.view.joined.connect(self._join)

    @property
    def selected(self) -> int | None:
        return self._centre_id or None

    @property
    def to_show(self) -> str:
        return print_key(self._centre_id)

    def refresh(self) -> None:
        desk = self.desk
        if self._centre_id and desk.read(entities.get, self._centre_id) is None:
            self._centre_id = EVERYTHING
        sorts = {tie.sort for tie in desk.read(queries.all_ties)}
        in_use = desk.read(storage.in_use)
        is_empty = self._centre_id == EVERYTHING and not (sorts and in_use)
        self._empty.setVisible(is_empty)
        self._draw.setVisible(bool(sorts))
        for widget in (self._top, self.view, self._card):
            widget.setVisible(not is_empty)
        web = Web(EVERYTHING, {}, []) if is_empty else desk.read(queries.load_web, self._centre_id)
        places = desk.read(storage.places, self._centre_id)
        if (web, places) != self._drawn:
            self._drawn = web, places
            self.view.show_web(web, lay_out(web, places))
        self._title.say(title_of(web))
        self._remark.say(remark_on(web))
        self._filter.show_filter(self._centre_id, desk.read(storage.web_filter, self._centre_id), sorts)
        self._everything.setEnabled(self._centre_id != EVERYTHING)
        self._tidy.setEnabled(bool(places))
        self._mark(self._picked)

    def reveal(self, entity_id: int) -> None:
        self._centre_id = self._picked = entity_id
        self.refresh()
        self.view.setFocus()

    def _mark(self, key: int | None) -> None:
        web = self.view.shapes.web
        self._picked = key if key in web.nodes else None
        self.view.mark(self._picked)
        self._card.show_thing(web, self._picked)
        for each in self._on_a_thing:
            each.setEnabled(self._picked is not None)

    def _pick(self, key: int | None) -> None:
        self._mark(key)
        if key is not None:
            self.view.bring_into_view(key)

    def _centre_on(self, centre_id: int) -> None:
        if self.desk.save_fields():
            self._around.clear()
            self._centre_id, self._picked = centre_id, centre_id or self._picked
            self.refresh()
            self.view.setFocus()
            self.moved.emit()

    def _centre_on_picked(self) -> None:
        if self._picked is not None:
            self._centre_on(self._picked)

    def _centre_on_named(self) -> None:
        if self._around.text().strip():
            self._around.resolve(self._centre_on)

    def _open(self) -> None:
        if self._picked is not None:
            self.desk.entity_wanted.emit(self._picked)

    def _move(self, key: int, to: Point) -> None:
        """Store a thing's new place, and the present places of the others, which would else be laid out again."""
        stored = self._drawn[1] if self._drawn else {}
        wanted = {each: place for each, place in self.view.shapes.places.items() if each not in stored} | {key: to}
        places = tuple(Place(name=each, x=x, y=y) for each, (x, y) in wanted.items())
        if self.desk.run(ArrangeWeb(around=self._centre_id or None, places=places)):
            self.view.bring_into_view(key)

    def _join(self, key: int, other: int) -> None:
        self._mark(key)
        self._card.relations.begin(End(other, self.view.shapes.web.nodes[other].name))

    def _forget_places(self) -> None:
        if self.desk.run(ArrangeWeb(around=self._centre_id or None)):
            self.view.fit()
