"""The Domains page: the map, its tools, the season, and a card beside it."""

from functools import partial

from PySide6.QtCore import QPoint, QPointF
from PySide6.QtWidgets import QWidget

from orxdesk.actions.campaign import EndSeason
from orxdesk.actions.realm.mapping import CreateDomain
from orxdesk.campaign import chronicle
from orxdesk.campaign import realm as storage
from orxdesk.rules.realm.geography import borders
from orxdesk.rules.realm.mapping import free_spot
from orxdesk.rules.realm.peace import yet_to_act
from orxdesk.rules.realm.realm import DomainType, Realm, Stock
from orxdesk.text import counted, tr
from orxdesk_ui.desk import Desk
from orxdesk_ui.games.realm.domain_card import DomainCard
from orxdesk_ui.games.realm.map_view import MapView
from orxdesk_ui.games.realm.realm_card import Legend, RealmCard
from orxdesk_ui.games.realm.tools import AddTool, LinkTool, MoveTool, Tool
from orxdesk_ui.page import Page
from orxdesk_ui.theme.fonts import px
from orxdesk_ui.widgets.basics import STRETCH, ElidedLabel, Panel, boxed, column, row, scrolled
from orxdesk_ui.widgets.buttons import Button, command, command_button
from orxdesk_ui.widgets.empty import EmptyState
from orxdesk_ui.widgets.fields import Segments
from orxdesk_ui.widgets.flow import discard

_TOOLS = {
    "play": (tr("Play"), "cursor-default-outline", "P"),
    "county": (tr("County"), "barley", "O"),
    "city": (tr("City"), "castle", "C"),
    "move": (tr("Move"), "cursor-move", "M"),
    "link": (tr("Link"), "vector-line", "L"),
}


class MapPage(Page):
    def __init__(self, desk: Desk) -> None:
        super().__init__(desk)
        self._realm = Realm()
        self.view, self._legend, self._realm_card = MapView(desk), Legend(desk), RealmCard(desk)
        self.card: DomainCard | None = None
        self._tools = self._make_tools()
        self.tool_buttons = Segments({name: label for name, (label, _, _) in _TOOLS.items()}, self._use_tool)
        for name, (label, icon, key) in _TOOLS.items():
            self.tool_buttons.buttons[name].set_icon(icon)
            self.tool_buttons.buttons[name].grey(None, f"{self._tools[name].hint} ({key})")
            self.commands.append(command(self, tr("Tool: {tool}", tool=label), partial(self._use_tool, name), key))
        zooms = [
            command(self, tr("Zoom In"), lambda: self.view.zoom(1.25), "+ | =", "plus"),
            command(self, tr("Zoom Out"), lambda: self.view.zoom(0.8), "-", "minus"),
            command(self, tr("Show the Whole Map"), self.view.fit, "0", "fit-to-screen-outline"),
        ]
        self.commands += [
            command(self, tr("Next Domain to Act"), self._go_to_next, "N"),
            command(self, tr("Ship…"), lambda: self.card.ship.click() if self.card else None, "S"),
            command(self, tr("End the Season"), self._end_season, "Ctrl+E"),
            *zooms,
        ]
        for n in range(9):
            command(self, "", partial(self._act, n), str(n + 1))

        self._waiting = Button("", self._go_to_next, role="flat", hint=tr("Go to the next (N)"))
        self._end = Button("", self._end_season, role="primary", hint=tr("Ctrl+E. One Undo takes it all back."))
        self._hint = ElidedLabel(self.view.tool.hint, "muted")
        self._empty = EmptyState(
            "map-outline",
            tr("An empty sea"),
            tr("Counties and cities stand here, trade along their links, and take one action each a season."),
            *(Button(tr("Add a {type}", type=tr(t)), partial(self._add, t, None), icon="plus") for t in DomainType),
        )
        corner = Panel("card", column(*(command_button(zoom, role="flat") for zoom in zooms), gap=0, margin=2))
        self.view.setLayout(row(STRETCH, column(STRETCH, corner), margin=10))
        bar = Panel(
            "top", column(row((self.tool_buttons, 1), self._waiting, self._end), self._hint, gap=4, margin=(10, 6))
        )
        self._cards = column(self._realm_card)
        side = Panel("right", column(scrolled(boxed(self._cards))))
        side.setMinimumWidth(px(290))
        self.split(boxed(column(bar, (self.view, 1), (self._empty, 1), self._legend, gap=0)), side, 300)
        self.setFocusProxy(self.view)
        self.view.picked.connect(self._pick)
        self.view.entered.connect(lambda: self.card and self.card.name.setFocus())
        self._realm_card.picked.connect(self._pick)

    @property
    def selected(self) -> int | None:
        return self.card.domain_id if self.card else None

    def refresh(self) -> None:
        before, self._realm = self._realm, self.desk.read(storage.load)
        realm = self._realm
        self._show_map_or_first_step()
        self._select(self.selected)
        if self.view.fitted and (self.view.tool is self.view.play_tool or not before.domains):
            self.view.fit()
        self._legend.show_realm(realm)
        waiting = len(yet_to_act(realm))
        self._waiting.set_label(
            counted(waiting, "{n} has yet to act", "{n} have yet to act") if waiting else tr("All have acted")
        )
        self._waiting.setVisible(bool(realm.domains))
        self._end.set_label(tr("End {season}", season=tr(realm.date.season)))

    def reveal(self, entity_id: int) -> None:
        self._select(entity_id)
        if domain := self._realm.domains.get(entity_id):
            self.view.bring_into_view(domain)

    def _select(self, domain_id: int | None) -> None:
        domain_id = domain_id if domain_id in self._realm.domains else None
        if domain_id != self.selected:
            self._swap_card(domain_id)
        self.view.map.show_realm(self._realm, domain_id)
        self._realm_card.setVisible(self.card is None)
        (self.card or self._realm_card).show_realm(self._realm)
        if self.card is None:
            self._realm_card.chronicle.show_entries(self.desk.read(chronicle.read, chronicle.Filter(), 40))

    def _swap_card(self, domain_id: int | None) -> None:
        old: QWidget = self.card or self._realm_card
        if old.isAncestorOf(self.focusWidget() or self):
            self.setFocus()
        if self.card:
            discard(self.card)
        self.card = None if domain_id is None else DomainCard(self.desk, self._realm, domain_id)
        if self.card:
            self._cards.addWidget(self.card)
            self.card.picked.connect(self._pick)
            self.card.stock_dragged.connect(self._drag_stock)
            self.card.stock_dropped.connect(self._drop_stock)
            self.card.show()

    def _pick(self, domain_id: int | None) -> None:
        if self.desk.save_fields():
            self.reveal(domain_id or 0)
            self.moved.emit()

    def _make_tools(self) -> dict[str, Tool]:
        kit = (self.desk, self.view, self.view.map, self._pick)
        tools: dict[str, Tool] = {"play": self.view.play_tool, "move": MoveTool(*kit), "link": LinkTool(*kit)}
        for domain_type in DomainType:
            tools[domain_type] = tool = AddTool(*kit)
            tool.place = partial(self._add, domain_type)
        return tools

    def _use_tool(self, name: str) -> None:
        self.view.tool.let_go()
        self.view.tool = self._tools[name]
        self.tool_buttons.choose(name)
        self._hint.say(self.view.tool.hint)
        self._show_map_or_first_step()
        self.setFocus()

    def _show_map_or_first_step(self) -> None:
        has_use = bool(self._realm.domains) or isinstance(self.view.tool, AddTool)
        self._empty.setVisible(not has_use)
        self.view.setVisible(has_use)

    def _add(self, domain_type: DomainType, point: QPointF | None) -> None:
        """A new domain joins the side of the selected one, and is linked to those that it borders."""
        realm = self._realm
        x, y = free_spot(realm) if point is None else (round(point.x()), round(point.y()))
        beside = realm.domains.get(self.selected or 0) or next(reversed(list(realm.domains.values())), None)
        names = {domain.name for domain in realm.domains.values()}
        action = CreateDomain(
            name=next(name for n in range(1, len(names) + 2) if (name := f"{domain_type.label} {n}") not in names),
            type=domain_type,
            side=beside.side_id if beside else tr("The Crown"),
            x=x,
            y=y,
            links=tuple(borders({d.id: (d.x, d.y) for d in realm.domains.values()}, (x, y))),
        )
        self.desk.run(action, lambda reply: self._name_the_new(reply["id"]))

    def _name_the_new(self, domain_id: int) -> None:
        self._pick(domain_id)
        if self.card:
            self.card.name.setFocus()
            self.card.name.selectAll()
            self.card.name.returnPressed.connect(self.setFocus)

    def _act(self, n: int) -> None:
        if self.card and (button := self.card.deeds.widgets.get(n)):
            button.click()

    def _go_to_next(self) -> None:
        waiting = [domain.id for domain in yet_to_act(self._realm)]
        if waiting:
            self._pick(next((key for key in waiting if key > (self.selected or 0)), waiting[0]))
        else:
            self.desk.say(tr("Every domain has acted. Ctrl+E ends the season."))

    def _end_season(self) -> None:
        self.desk.run(EndSeason())

    def _drag_stock(self, what: Stock, at: QPoint) -> None:
        tool = self.view.play_tool
        if tool.held is None and self.selected:
            tool.carry(self._realm.domains[self.selected], what)
        if tool.held:
            tool.drag(tool.held, self.view.mapToScene(self.view.viewport().mapFromGlobal(at)))

    def _drop_stock(self, at: QPoint) -> None:
        tool, inside = self.view.play_tool, self.view.viewport().mapFromGlobal(at)
        held = tool.held
        tool.let_go()
        if held and self.view.viewport().rect().contains(inside):
            tool.drop(held, self.view.mapToScene(inside))
