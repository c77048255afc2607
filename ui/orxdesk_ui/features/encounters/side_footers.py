"""The controls under the party and under the foes, which put more of them on the board."""

from functools import partial

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QLineEdit, QMenu, QWidget

from orxdesk.actions.action import Reply
from orxdesk.features.encounters.actions.combatants import MOST_AT_ONCE, AddCombatants, Place
from orxdesk.features.encounters.rules.board import Board, Combatant, Side
from orxdesk.rules.naming import LONGEST_NAME, matching
from orxdesk.sheets.blocks import Offer
from orxdesk.text import name_key, tr
from orxdesk_ui.desk import Desk
from orxdesk_ui.widgets.basics import STRETCH, row, tip, when_polished
from orxdesk_ui.widgets.buttons import Button, PopupButton
from orxdesk_ui.widgets.fields import NumberBox
from orxdesk_ui.widgets.menus import add_entry, add_offers


class PartyFooter(QWidget):
    def __init__(self, desk: Desk) -> None:
        super().__init__()
        self._desk, self.board = desk, Board("")
        self.add = PopupButton(tr("Add"), self._offer_members, icon="plus", hint=tr("Add to the party (Shift+A)."))
        self.add.setAccessibleName(tr("Add to the party"))
        self.setLayout(row(self.add, STRETCH))

    def new_character(self) -> None:
        if kinds := self.board.kinds:
            self._desk.maker_wanted.emit(min(kinds, key=lambda kind: kind.foe).key, None)

    def _offer_members(self, menu: QMenu) -> None:
        for kind in self.board.kinds:
            add_entry(menu, tr("New {kind}…", kind=kind.title), partial(self._desk.maker_wanted.emit, kind.key, None))
        absent = (each for each in self.board.combatants if each.alive and not each.present and each.side is Side.PARTY)
        joining = [Offer(tr("{name} joins", name=each.name), Place(name=each.id, side=Side.PARTY)) for each in absent]
        add_offers(menu, self._desk, joining)


class FoesFooter(QWidget):
    """Adds a number of foes: of a character that the game has, or of a new one with the name that is typed."""

    added = Signal()

    def __init__(self, desk: Desk) -> None:
        super().__init__()
        self._desk, self.board = desk, Board("")
        self._chosen: Combatant | None = None
        self.line, self._count = QLineEdit(), NumberBox(tr("How many"), 1, MOST_AT_ONCE)
        self.line.setAccessibleName(tr("Foe"))
        self.line.setPlaceholderText(tr("A foe’s name, old or new (A)"))
        self.line.setMaxLength(LONGEST_NAME)
        self._count.setPrefix("×")
        self._count.setToolTip(tip(tr("How many")))
        known = PopupButton("", self._offer_known, icon="chevron-down", hint=tr("Characters that you have made"))
        add = Button(tr("Add"), self._add_foes, icon="plus")
        add.setAccessibleName(tr("Add foes"))
        when_polished(self, lambda: self._count.setFixedHeight(add.sizeHint().height()))
        self.setFocusProxy(self.line)
        self.line.returnPressed.connect(self._add_foes)
        self._count.lineEdit().returnPressed.connect(self._add_foes)
        self.setLayout(row((self.line, 1), known, self._count, add, gap=4))

    def _offer_known(self, menu: QMenu) -> None:
        known = (c for c in self.board.combatants if not c.extra and (c.side is Side.FOES or not c.present))
        for each in sorted(known, key=lambda each: (each.side is Side.PARTY, name_key(each.name))):
            add_entry(menu, each.name, partial(self._choose, each))
        if menu.isEmpty():
            menu.addAction(tr("No foes yet")).setEnabled(False)

    def _choose(self, combatant: Combatant) -> None:
        self._chosen = combatant
        self.line.setText(combatant.name)
        self._count.setFocus()
        self._count.selectAll()

    def _add_foes(self) -> None:
        text, count = self.line.text(), self._count.value()
        if known := [each.id for each in matching(self.board.combatants, text)]:
            chosen = self._chosen.id if self._chosen and self._chosen.id in known else known[-1]
            self._desk.run(AddCombatants(name=chosen, count=count), self._added)
        elif self.board.kinds:
            kind = max(self.board.kinds, key=lambda kind: kind.foe)
            self._desk.run(AddCombatants(name=text, kind=kind.key, count=count), self._added)

    def _added(self, reply: Reply) -> None:
        self.line.clear()
        self._count.setValue(1)
        self.added.emit()
