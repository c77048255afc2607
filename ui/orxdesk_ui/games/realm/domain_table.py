"""Every domain in a table that sorts and is edited in place, with actions on the selected ones."""

from collections.abc import Sequence

from PySide6.QtCore import QModelIndex, Qt, Signal
from PySide6.QtWidgets import QLineEdit, QWidget

from orxdesk.actions.things import Set
from orxdesk.campaign import entities
from orxdesk.games.realm.actions.domain_actions import ActTogether, AppointSteward
from orxdesk.games.realm.rules import domain_actions, standing_orders
from orxdesk.games.realm.rules.fog import UNKNOWN
from orxdesk.games.realm.rules.model import Domain
from orxdesk.games.realm.rules.realm import Realm
from orxdesk.games.realm.rules.ruleset.rule_set import RuleSet
from orxdesk.games.realm.rules.terms import TEMPERAMENT_HELP, Temperament
from orxdesk.sheets.blocks import Offer
from orxdesk.text import tr
from orxdesk_ui.desk import Desk
from orxdesk_ui.games.realm.cards.base import offer
from orxdesk_ui.games.realm.cards.domain_commands import plain_deeds
from orxdesk_ui.games.realm.domain_grid import Column, DomainFilter, DomainGrid, DomainsModel
from orxdesk_ui.games.realm.record_table import Record
from orxdesk_ui.theme.fonts import px
from orxdesk_ui.widgets.basics import column, row
from orxdesk_ui.widgets.buttons import Button, MenuButton
from orxdesk_ui.widgets.menus import offer_menu

_MOST_FIGURES_INSIDE = 6
"""More than these go to the right of the other columns, and the names stay in sight as they are scrolled to."""


def _columns(rules: RuleSet) -> list[Column]:
    names = [Column(tr("Domain"), 108, "name"), Column(tr("Type"), 58, "type"), Column(tr("Side"), 152, "side")]
    play = [Column(tr("Steward"), 66, "steward"), Column(tr("This season"), 110, "action")]
    figures = [
        Column(tr("Walls") if each.label == "Fortification" else each.label, 46, "stock", each.key)
        for each in rules.held
    ]
    if len(figures) > _MOST_FIGURES_INSIDE:
        return [*names, *play, *figures]
    return [*names, *figures, *play]


def _season(realm: Realm, domain: Domain) -> str:
    if domain.id in realm.unseen:
        return UNKNOWN
    if domain.action:
        return realm.rules.actions[domain.action].label
    if domain_actions.waits_for_gm(realm, domain):
        return tr("Yet to act")
    last = tr("Last time: {deed}", deed=domain.reason.partition(":")[0]) if domain.reason else ""
    order = standing_orders.describe(realm, domain)
    return domain_actions.why_idle(realm, domain) or (tr("Orders: {order}", order=order) if order else last)


class DomainTable(QWidget):
    picked = Signal(int)

    def __init__(self, desk: Desk) -> None:
        super().__init__()
        self._desk, self._realm, self._following = desk, Realm(), False
        self.model = DomainsModel(self, desk)
        self._sorted = DomainFilter(self.model)
        self.grid = DomainGrid(desk, self._sorted)
        self.grid.choice_wanted.connect(self._offer_choices)
        self.grid.setSortingEnabled(True)
        self.grid.selectionModel().selectionChanged.connect(self._follow)
        search = QLineEdit(placeholderText=tr("Only rows with…"))
        search.setAccessibleName(tr("Filter the domains"))
        search.textChanged.connect(self._sorted.look_for)
        several = tr("For the selected domains. Shift, Ctrl and Ctrl+A select several.")
        self._menus = (
            MenuButton(desk, tr("Act…"), self._deeds, hint=several),
            MenuButton(desk, tr("Steward…"), self._stewards, hint=several),
        )
        sort = Button(tr("Sort"), self._sort, hint=tr("By the column that the cursor is in. Or click a heading."))
        self.setLayout(column(row((search, 1), sort, *self._menus), (self.grid, 1), margin=10))
        self.setFocusProxy(self.grid)

    def show_realm(self, realm: Realm, *, live: bool) -> None:
        self._realm, self.model.live = realm, live
        if (columns := _columns(realm.rules)) != self.model.shown:
            self._set_columns(columns)
        tags = self._desk.read(entities.tags_by_entity)
        self.model.sync([self._record(domain, tags.get(domain.id, ())) for domain in realm.domains.values()])
        for n, each in enumerate(columns):
            if each.field in ("type", "stock"):
                self.grid.widen_for(n, (record.cells[n] for record in self.model.rows))
        for menu in self._menus:
            menu.setEnabled(live)

    def select(self, key: int | None) -> None:
        """Follow the page to a domain, unless it is among those selected here."""
        if key in self._realm.domains and key not in self._chosen():
            row = self._sorted.mapFromSource(self.model.index(list(self._realm.domains).index(key), 0)).row()
            self._following = True
            self.grid.selectRow(row)
            self._following = False

    def _set_columns(self, columns: list[Column]) -> None:
        self.model.set_columns(columns)
        advance = self.grid.horizontalHeader().fontMetrics().horizontalAdvance
        for n, each in enumerate(columns):
            self.grid.setColumnWidth(n, max(px(each.width), advance(each.title) + px(14)))
        wide = columns[-1].field == "stock"
        self.grid.verticalHeader().setVisible(wide)
        self.grid.setColumnHidden(0, wide)
        self.grid.sortByColumn(0, Qt.SortOrder.AscendingOrder)

    def _record(self, domain: Domain, tags: Sequence[str]) -> Record[int]:
        realm, steward = self._realm, self._realm.steward_of(domain)
        words = {
            "name": domain.name,
            "type": realm.rules.types[domain.type].label,
            "side": realm.sides[domain.side_id].name,
            "steward": steward.label if steward else "",
            "action": _season(realm, domain),
        }
        sight = realm.sight(domain.id)
        figures: dict[str, int | str] = {
            each.key: domain.stock(each.key) if sight.shows(each.key) else UNKNOWN for each in realm.rules.held
        }
        cells = tuple(figures[each.resource] if each.resource else words[each.field] for each in self.model.shown)
        return Record(domain.id, cells, " ".join(f"#{tag}" for tag in tags))

    def _offer_choices(self, index: QModelIndex) -> None:
        if not self.model.live:
            self._desk.refuse(tr("The past can be looked at, but not changed."))
            return
        key, at = self.model.rows[self._sorted.mapToSource(index).row()].key, self.model.shown[index.column()].field
        if at == "type":
            offers = [
                Offer(each.label, Set(name=key, values={"type": each.key})) for each in self._realm.rules.types.in_play
            ]
        elif at == "side":
            offers = [Offer(each.name, Set(name=key, values={"side": each.id})) for each in self._realm.sides.values()]
        else:
            offers = self._stewards() if at == "steward" else self._deeds()
        below = self.grid.viewport().mapToGlobal(self.grid.visualRect(index).bottomLeft())
        offer_menu(self, self._desk, offers).popup(below)

    def _chosen(self) -> tuple[int, ...]:
        rows = self.grid.selectionModel().selectedRows()
        return tuple(sorted(self.model.rows[self._sorted.mapToSource(index).row()].key for index in rows))

    def _follow(self) -> None:
        chosen = self._chosen() if self.grid.hasFocus() and not self._following else ()
        if len(chosen) == 1 and chosen[0] in self._realm.domains:
            self.picked.emit(chosen[0])

    def _sort(self) -> None:
        by, order = max(0, self.grid.currentIndex().column()), Qt.SortOrder
        again = self._sorted.sortColumn() == by and self._sorted.sortOrder() == order.AscendingOrder
        self.grid.sortByColumn(by, order.DescendingOrder if again else order.AscendingOrder)

    def _deeds(self) -> list[Offer]:
        chosen, hint = self._chosen(), tr("Those that cannot are passed over.")
        deeds = plain_deeds(self._realm, *(self._realm.domains[key] for key in chosen))
        every = ((each.label, ActTogether(domains=chosen, action=each.action, make=each.make)) for each in deeds)
        return [offer(self._realm, label, action, hint) for label, action in every if chosen]

    def _stewards(self) -> list[Offer]:
        chosen = self._chosen()
        named = (
            Offer(t.label, AppointSteward(domains=chosen, temperament=t), hint=TEMPERAMENT_HELP[t]) for t in Temperament
        )
        return [Offer(tr("As their side"), AppointSteward(domains=chosen)), *named] if chosen else []
