"""Beside the map when no domain is picked: who has yet to act, and the sides."""

from functools import partial

from PySide6.QtCore import Signal
from PySide6.QtGui import QColor, QIcon, QPixmap
from PySide6.QtWidgets import QColorDialog, QWidget

from orxdesk.actions.things import Delete, Set
from orxdesk.rules.realm.peace import yet_to_act
from orxdesk.rules.realm.realm import Realm, Side
from orxdesk.text import tr
from orxdesk_ui.desk import Desk
from orxdesk_ui.games.realm.map_scene import region_colour
from orxdesk_ui.widgets.basics import Label, Panel, caption, column
from orxdesk_ui.widgets.buttons import Button, add_entry, popup_menu
from orxdesk_ui.widgets.chronicle_view import ChronicleView
from orxdesk_ui.widgets.flow import Flow, Keyed

_MOST_LISTED = 24


class RealmCard(QWidget):
    picked = Signal(int)

    def __init__(self, desk: Desk) -> None:
        super().__init__()
        waiting = Flow(gap=4)
        self._waiting = Keyed[int, Button](waiting, lambda key: Button("", partial(self.picked.emit, key), role="chip"))
        self._note = Label("", "muted", wrap=True)
        self.chronicle = ChronicleView(desk)
        parts = (caption(tr("Yet to act")), waiting, self._note, 6, caption(tr("Chronicle")), (self.chronicle, 1))
        self.setLayout(column(*parts, margin=12))

    def show_realm(self, realm: Realm) -> None:
        waiting = yet_to_act(realm)
        for chip, domain in zip(self._waiting.sync(d.id for d in waiting[:_MOST_LISTED]), waiting, strict=False):
            chip.set_label(domain.name, widest=200)
        more = tr("…and {n} more. ", n=len(waiting) - _MOST_LISTED) if len(waiting) > _MOST_LISTED else ""
        self._note.setText(
            more + tr("Each has a gold dot on the map. N goes to the next.") if waiting else tr("Nobody.")
        )


class _SideButton(Button):
    def __init__(self, desk: Desk, side: Side) -> None:
        self._desk, self._side = desk, side
        super().__init__("", self._open_menu, role="flat", hint=tr("Rename or recolour this side"))

    def show_side(self, side: Side) -> None:
        self._side = side
        self.set_label(side.name, widest=160)
        self._tint()

    def _tint(self) -> None:
        swatch = QPixmap(32, 32)
        swatch.fill(region_colour(self._side))
        self.setIcon(QIcon(swatch))

    def _open_menu(self) -> None:
        menu, desk = popup_menu(self), self._desk
        add_entry(menu, tr("Rename…"), lambda: desk.ask(tr("The side’s name"), partial(self._set, "name")))
        add_entry(menu, tr("Change colour…"), self._recolour)
        add_entry(menu, tr("Delete"), lambda: desk.run(Delete(name=self._side.id)))
        menu.popup(self.below())

    def _recolour(self) -> None:
        if (chosen := QColorDialog.getColor(QColor(self._side.colour), self)).isValid():
            self._set("colour", chosen.name())

    def _set(self, name: str, value: str) -> None:
        self._desk.run(Set(name=self._side.id, values={name: value}))


class Legend(Panel):
    def __init__(self, desk: Desk) -> None:
        flow = Flow(gap=0)
        super().__init__("bottom", column(flow, margin=(6, 2)))
        self._realm = Realm()
        self._sides = Keyed[int, _SideButton](flow, lambda key: _SideButton(desk, self._realm.sides[key]))

    def show_realm(self, realm: Realm) -> None:
        self._realm = realm
        for button, side in zip(self._sides.sync(realm.sides), realm.sides.values(), strict=True):
            button.show_side(side)
        self.setVisible(bool(realm.sides))
