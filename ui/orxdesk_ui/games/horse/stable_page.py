"""The Stable page: the herd, planner, calendar and pedigree views, with a side panel."""

from collections.abc import Callable
from functools import cached_property, partial
from typing import TypeVar

from PySide6.QtCore import QPoint, Qt
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QMenu, QStackedWidget

from orxdesk.games.horse.actions.base import load
from orxdesk.games.horse.actions.mating import PairAll
from orxdesk.games.horse.rules import glossary
from orxdesk.games.horse.rules.horse import Horse
from orxdesk.games.horse.rules.house_rules import RETIRING_AGE
from orxdesk.games.horse.rules.stud import Stud
from orxdesk.games.horse.sheets import offers
from orxdesk.lazy import lazy_imports
from orxdesk.sheets.blocks import Offer
from orxdesk.sheets.checked_offer import checked_offer
from orxdesk.text import counted, tr
from orxdesk_ui.desk import Desk
from orxdesk_ui.features.calendar.chip import ask_for_years, end_season, pass_years
from orxdesk_ui.games.horse.breeder_panel import BreederPanel
from orxdesk_ui.games.horse.herd_panel import HerdPanel
from orxdesk_ui.games.horse.new_horse import DRAFT
from orxdesk_ui.games.horse.side_panel import SidePanel
from orxdesk_ui.theme.fonts import px
from orxdesk_ui.widgets.basics import Panel, boxed, column, row
from orxdesk_ui.widgets.buttons import Button, PopupButton
from orxdesk_ui.widgets.commands import campaign_wide, command
from orxdesk_ui.widgets.empty_state import EmptyState
from orxdesk_ui.widgets.fields import Segments
from orxdesk_ui.widgets.form_draft import saved_draft_keys
from orxdesk_ui.widgets.house_rule_menu import add_house_rule
from orxdesk_ui.widgets.menus import add_entry, add_offers, offer_menu, popup_menu
from orxdesk_ui.widgets.page import Page

with lazy_imports():
    from orxdesk_ui.games.horse.calendar_view import CalendarView
    from orxdesk_ui.games.horse.pedigree_view import PedigreeView
    from orxdesk_ui.games.horse.planner import Planner

V = TypeVar("V", "Planner", "CalendarView", "PedigreeView")
_MODES = {
    "herd": (tr("Herd"), "barn", "1"),
    "planner": (tr("Planner"), "crystal-ball", "2"),
    "calendar": (tr("Calendar"), "calendar-month-outline", "3"),
    "pedigree": (tr("Pedigree"), "family-tree", "4"),
}
"""By the name of the page's attribute for each view. All but the herd are built when first chosen."""


class StablePage(Page):
    def __init__(self, desk: Desk) -> None:
        super().__init__(desk)
        self._stud = Stud()
        self._picked: int | None = None
        self.herd, self._breeders = HerdPanel(desk), BreederPanel(desk)
        text = tr("Start with a mare and a stallion. Foals are carried, born and grown as the seasons end.")
        first = Button(tr("Add the first horse"), self._new_horse, icon="plus", role="primary").editing(desk)
        self._empty = EmptyState("horse-variant", tr("An empty stable"), text, first)
        self._stack, self.side = QStackedWidget(), SidePanel(desk)
        for view in (self.herd, self._empty):
            self._stack.addWidget(view)
        for source in (self.herd.view, self.side):
            source.picked.connect(self._pick)
        self.side.adding = DRAFT in saved_draft_keys(desk)
        self.side.form_wanted.connect(self._go_back_to_the_form)
        self.side.detail.left.connect(self.setFocus)
        self.herd.view.menu_wanted.connect(self._open_horse_menu)
        self.herd.view.matched.connect(self._offer_match)
        body = column(self._breeders, (self._stack, 1), margin=10)
        self.split(boxed(column(self._top_bar(), (body, 1), gap=0)), self.side, px(400))
        self.commands = [
            command(self, tr("New Horse…"), self._new_horse, "N"),
            command(self, tr("Breed With…"), partial(self._offer, offers.breeding_offers), "B"),
            command(self, tr("Standing Pairing…"), partial(self._offer, offers.pairing_offers), "P"),
            command(self, tr("Aid the Latest Roll"), self._aid, "A"),
            command(self, tr("Rename the Horse"), self.side.start_renaming, "F2"),
            campaign_wide(command(self, tr("End the Season"), self._end_season, "Ctrl+E")),
            command(self, tr("Let the Stud Run…"), self._more.click, "R"),
            campaign_wide(command(self, tr("Let Years Pass…"), partial(ask_for_years, self, desk), "Y")),
            *(command(self, label, partial(self._use_mode, name), key) for name, (label, _, key) in _MODES.items()),
        ]

    @cached_property
    def planner(self) -> "Planner":
        return self._added(Planner(self.desk))

    @cached_property
    def calendar(self) -> "CalendarView":
        return self._added(CalendarView())

    @cached_property
    def pedigree(self) -> "PedigreeView":
        return self._added(PedigreeView())

    @property
    def selected(self) -> int | None:
        return self._picked

    @property
    def manual(self) -> str:
        return "stable.md#the-planner" if self._modes.chosen == "planner" else ""

    def refresh(self) -> None:
        self._stud = self.desk.read(load)
        self._end.set_label(tr("End {season}", season=self._stud.date.season_name))
        self._breeders.show_stud(self._stud)
        self._show()

    def reveal(self, entity_id: int) -> None:
        self._picked = entity_id
        self.side.adding = False
        self._show()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() == Qt.Key.Key_Escape and self.hasFocus():
            self.side.picked.emit(None)
        else:
            super().keyPressEvent(event)

    def _added(self, view: V) -> V:
        self._stack.addWidget(view)
        view.picked.connect(self._pick)
        return view

    def _top_bar(self) -> Panel:
        self._modes = Segments({name: each[0] for name, each in _MODES.items()}, self._use_mode)
        for name, (label, icon, key) in _MODES.items():
            self._modes.buttons[name].set_icon(icon)
            self._modes.buttons[name].grey(None, f"{label} ({key})")
        self._end = Button("", self._end_season, role="primary", hint=tr("Ctrl+E. One Undo takes it all back."))
        new = Button(tr("New horse"), self._new_horse, icon="plus", hint=tr("Add a grown horse (N)"))
        self._more = PopupButton("", self._offer_long_runs, icon="chevron-down", hint=tr("Let the stud run (R)"))
        for button in (self._end, new, self._more):
            button.editing(self.desk)
        return Panel("top", row((self._modes, 1), new, self._end, self._more, gap=4, margin=(10, 5)))

    def _offer_long_runs(self, menu: QMenu) -> None:
        pairing = checked_offer(self._stud, tr("Pair every mare with the best stallion"), PairAll(), glossary.STANDING)
        add_offers(menu, self.desk, [pairing])
        add_house_rule(menu, self.desk, RETIRING_AGE)
        menu.addSeparator()
        for years in (1, 3, 10):
            add_entry(
                menu,
                counted(years, "Let {n} year pass", "Let {n} years pass"),
                partial(pass_years, self, self.desk, years),
            )

    def _show(self) -> None:
        stud, view = self._stud, getattr(self, self._modes.chosen)
        horse = stud.get(self._picked)
        self._picked = horse.id if horse else None
        if stud.horses:
            view.show_stud(stud, self._picked)
        self._stack.setCurrentWidget(view if stud.horses else self._empty)
        self.side.show_stud(stud, horse)

    def _use_mode(self, mode: str) -> None:
        self._modes.choose(mode)
        self._show()
        (self.herd if mode == "herd" else self.calendar.table if mode == "calendar" else self).setFocus()

    def _pick(self, horse_id: int | None) -> None:
        if self.desk.save_fields():
            self._picked, self.side.adding = horse_id, False
            self.moved.emit()
        self._show()

    def _new_horse(self) -> None:
        if self.desk.save_fields():
            self._picked, self.side.adding = None, True
            self._show()
            self.side.form.setFocus()

    def _go_back_to_the_form(self) -> None:
        if not self.isVisible():
            self.desk.page_wanted.emit("horse.stable")
        self._new_horse()

    def _end_season(self) -> None:
        end_season(self, self.desk, lambda _: self._pick(None))

    def _horse(self) -> Horse | None:
        if (horse := self._stud.get(self._picked)) is None:
            self.desk.refuse(tr("Pick a horse first."))
        return horse

    def _aid(self) -> None:
        if horse := self._horse():
            self.desk.take(offers.aid_offer(self._stud, horse))

    def _offer(self, choices: Callable[[Stud, Horse], list[Offer]]) -> None:
        if horse := self._horse():
            offer_menu(self, self.desk, choices(self._stud, horse)).popup(self.side.mapToGlobal(QPoint(px(24), px(96))))

    def _offer_match(self, mare_id: int, stallion_id: int, at: QPoint) -> None:
        stud = self._stud
        offer_menu(self, self.desk, offers.match_offers(stud, stud.horses[mare_id], stud.horses[stallion_id])).popup(at)

    def _open_horse_menu(self, at: QPoint) -> None:
        if (horse := self._horse()) and (card := self.side.card):
            stud, menu = self._stud, popup_menu(self)
            submenus = {tr("Breed with"): offers.breeding_offers, tr("Standing pairing"): offers.pairing_offers}
            for label, choices in list(submenus.items())[: 1 + horse.mare]:
                (submenu := menu.addMenu(label)).setToolTipsVisible(True)
                add_offers(submenu, self.desk, choices(stud, horse))
                submenu.setEnabled(not submenu.isEmpty())
            add_offers(menu, self.desk, [offers.aid_offer(stud, horse), *offers.naming_offers(stud, horse)])
            menu.addSeparator()
            card.add_entries(menu)
            menu.popup(at)
